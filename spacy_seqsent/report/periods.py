"""Calendar periods for the trend."""

from __future__ import annotations

import datetime
from collections.abc import Collection
from typing import NamedTuple

_MOST_PERIODS = 40
_LEAST_REVIEWS = 20
_MONTHS = {"month": 1, "quarter": 3, "year": 12}
_MONTH_NAMES = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split()


class Period(NamedTuple):
    first: datetime.date
    last: datetime.date
    name: str


def period_of(day: datetime.date, unit: str) -> Period:
    if unit in _MONTHS:
        months = _MONTHS[unit]
        index = (day.month - 1) // months * months
        first = datetime.date(day.year, index + 1, 1)
        following = datetime.date(day.year + (index + months) // 12, (index + months) % 12 + 1, 1)
        prefix = {"month": f"{_MONTH_NAMES[index]} ", "quarter": f"Q{index // 3 + 1} ", "year": ""}
        return Period(first, following - datetime.timedelta(1), f"{prefix[unit]}{day.year}")
    length = 7 if unit == "week" else 1
    first = day - datetime.timedelta(day.weekday() % length)
    name = f"{first.day} {_MONTH_NAMES[first.month - 1]} {first.year}"
    return Period(first, first + datetime.timedelta(length - 1), name)


def choose_unit(days: Collection[datetime.date], n_reviews: int) -> str | None:
    """The finest unit whose periods are few and full enough to read. None for a single day."""
    chosen = None
    for unit in ("day", "week", "month", "quarter", "year"):
        count = len({period_of(day, unit).first for day in days})
        if count < 2:
            break
        chosen = unit
        if count <= min(_MOST_PERIODS, max(n_reviews // _LEAST_REVIEWS, 6)):
            break
    return chosen
