"""Dates, as exports write them."""

from __future__ import annotations

import datetime
import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from dateutil import parser

from ..tables.table import as_text

# 1.2.30 is a version number.
_NUMERIC = re.compile(r"(?!\d\.\d+\.\d\d\b)(\d\d?)([./ -])(\d\d?),?\2(?:\d{4}|\d\d)\b")
_YEAR_FIRST = re.compile(r"(\d{4})[-/.年](\d{1,2})(?:[-/.月](\d{1,2}))?(?!\d)")
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DAY = r"\d{1,2}(?:st|nd|rd|th)?"
_NAMED_MONTH = re.compile(
    rf"\b(?:{_DAY}[ -]{_MONTH}[ ,-]+(?:\d{{4}}|\d\d)|{_MONTH} "
    rf"(?:{_DAY},? (?:\d\d:[\d:]+ (?:\S+ )?)?)?\d{{4}})\b",
    re.IGNORECASE,
)
_FIRST_OF_MONTH = datetime.datetime(2000, 1, 1)
_SPREADSHEET_EPOCH = datetime.date(1899, 12, 30)


def parse_date(cell: Any, *, day_first: bool = False) -> datetime.date | None:
    """The day that a cell names, in its own time zone."""
    text = as_text(cell).strip()
    try:
        date = _parse(text, day_first) if len(text) < 100 else None
    except (ValueError, OverflowError):
        return None
    return date if date and 1971 <= date.year < 2100 else None


@lru_cache(maxsize=4096)
def _parse(text: str, day_first: bool) -> datetime.date | None:
    if match := _YEAR_FIRST.match(text):
        return datetime.date(int(match[1]), int(match[2]), int(match[3] or 1))
    if match := _NUMERIC.match(text):
        return parser.parse(match[0], dayfirst=day_first).date()
    if match := _NAMED_MONTH.search(text):
        return parser.parse(match[0], default=_FIRST_OF_MONTH, ignoretz=True).date()
    number = float(text) if re.fullmatch(r"[1-9][0-9]*\.?[0-9]*", text) else 0
    if 3e4 <= number < 7e4:
        return _SPREADSHEET_EPOCH + datetime.timedelta(int(number))
    if 1.99e7 <= number < 2.1e7:
        return parser.isoparse(text).date()
    for unit in (1, 1e3):
        if 5e8 <= number / unit < 4e9:
            return datetime.datetime.fromtimestamp(number / unit, datetime.timezone.utc).date()
    return None


def is_day_first(cells: Iterable[Any]) -> bool | None:
    """Whether 01/02/2024 is in February, by the column's other dates. None if they don't tell."""
    matches = [m for cell in cells if (m := _NUMERIC.match(as_text(cell).strip()))]
    day_first = any(int(m[1]) > 12 or m[2] == "." for m in matches)
    month_first = any(int(m[3]) > 12 for m in matches)
    if day_first != month_first:
        return day_first
    return None if any(int(m[1]) != int(m[3]) for m in matches) else False
