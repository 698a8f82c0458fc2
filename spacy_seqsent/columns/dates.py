"""Dates, as exports write them."""

from __future__ import annotations

import datetime
import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Literal

from dateutil import parser
from dateutil.relativedelta import relativedelta

from ..tables.table import as_text

#: Which comes first in 01/02/03.
Order = Literal["day", "month", "year"]

# 1.2.30 is a version number.
_NUMERIC = re.compile(r"(?!\d\.\d+\.\d\d\b)(\d\d?)([./ -])(\d\d?),?\2(\d{4}|\d\d)\b")
_YEAR_FIRST = re.compile(r"(\d{4})[-/.年](\d{1,2})(?:[-/.月](\d{1,2}))?(?!\d)")
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DAY = r"\d{1,2}(?:st|nd|rd|th)?"
_NAMED_MONTH = re.compile(
    rf"\b(?:{_DAY}\.?(?: of)?[ /-]?{_MONTH}[ ,/-]*(?:\d{{4}}|\d\d(?!:))|{_MONTH},?[ -]"
    rf"(?:(?:the )?{_DAY}(?:, ?|[ -])(?:\d\d:[\d:]+ (?:\S+ )?)?)?\d{{4}})\b",
    re.IGNORECASE,
)
_AGO = re.compile(
    r"(?:edited |about |over )?(an?|one|\d{1,3}) (second|minute|hour|day|week|month|year)s? ago"
)
_RECENT = {"today": 0, "just now": 0, "yesterday": 1, "in the last week": 3, "last week": 7}
_FIRST_OF_MONTH = datetime.datetime(2000, 1, 1)
_SPREADSHEET_EPOCH = datetime.date(1899, 12, 30)


def parse_date(
    cell: Any, order: Order = "month", exported: datetime.date | None = None
) -> datetime.date | None:
    """The day that a cell names, in its own time zone. "A week ago" counts from `exported`."""
    text = as_text(cell).strip()
    try:
        date = _parse(text, order, exported or datetime.date.today()) if len(text) < 100 else None
    except (ValueError, OverflowError):
        return None
    return date if date and 1971 <= date.year < 2100 else None


def is_date(cell: Any) -> bool:
    return parse_date(cell) is not None


def is_relative(cell: Any) -> bool:
    return _ago(as_text(cell).strip()) is not None


def _ago(text: str) -> relativedelta | None:
    if match := _AGO.match(text := " ".join(text.casefold().split())):
        return relativedelta(**{f"{match[2]}s": int(match[1]) if match[1].isdigit() else 1})  # type: ignore[arg-type]
    return relativedelta(days=_RECENT[text]) if text in _RECENT else None


@lru_cache(maxsize=4096)
def _parse(text: str, order: Order, exported: datetime.date) -> datetime.date | None:
    if match := _YEAR_FIRST.match(text):
        return datetime.date(int(match[1]), int(match[2]), int(match[3] or 1))
    if match := _NUMERIC.match(text):
        return parser.parse(match[0], dayfirst=order == "day", yearfirst=order == "year").date()
    if match := _NAMED_MONTH.search(text):
        return parser.parse(match[0], default=_FIRST_OF_MONTH, fuzzy=True, ignoretz=True).date()
    if (ago := _ago(text)) is not None:
        return (datetime.datetime.combine(exported, datetime.time(12)) - ago).date()
    number = float(text) if re.fullmatch(r"[1-9][0-9]*\.?[0-9]*", text) else 0
    if 3e4 <= number < 7e4:
        return _SPREADSHEET_EPOCH + datetime.timedelta(int(number))
    if 1.99e7 <= number < 2.1e7:
        return parser.isoparse(text).date()
    for unit in (1, 1e3):
        if 5e8 <= number / unit < 4e9:
            return datetime.datetime.fromtimestamp(number / unit, datetime.timezone.utc).date()
    return None


def possible_orders(cells: Sequence[Any]) -> list[Order]:
    """The orders that a column's dates allow. There is one if the column settles it."""
    matches = [m for cell in cells if (m := _NUMERIC.match(as_text(cell).strip()))]
    if not matches:
        return ["month"]
    firsts, middles, lasts = ([int(m[i]) for m in matches] for i in (1, 3, 4))
    day_first = max(firsts) > 12 or any(m[2] == "." for m in matches)
    orders: list[Order] = ["day", "month"]
    if day_first != (max(middles) > 12) or firsts == middles:
        orders = ["day" if day_first else "month"]
    may_be_years = all(len(m[1]) == len(m[4]) == 2 for m in matches) and max(middles) <= 12
    if not may_be_years or max(lasts) > 31 or max(firsts) > datetime.date.today().year % 100:
        return orders
    # Reviews span a few years, and fall on any day of the month.
    first_span, last_span = (max(numbers) - min(numbers) + 1 for numbers in (firsts, lasts))
    if last_span >= 3 * first_span and min(firsts) > 12:
        return ["year"]
    return orders if first_span >= 2 * last_span or max(firsts) <= 12 else [*orders, "year"]
