"""Calendar periods for the trend."""

from __future__ import annotations

import datetime
from collections.abc import Collection, Sequence
from typing import NamedTuple

UNITS = ("day", "week", "month", "quarter", "year")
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


def calendar(first: datetime.date, last: datetime.date, unit: str) -> list[Period]:
    """Every period from one day to another, with or without reviews."""
    periods = [period_of(first, unit)]
    while periods[-1].last < last:
        periods.append(period_of(periods[-1].last + datetime.timedelta(1), unit))
    return periods


def choose_unit(
    days: Collection[datetime.date], n_reviews: int, most: int, units: Sequence[str] = UNITS
) -> str | None:
    """The finest unit whose periods are few and full enough. None if one period holds all."""
    chosen = None
    for unit in units:
        filled = len({period_of(day, unit) for day in days})
        if filled < 2:
            break
        chosen, length = unit, len(calendar(min(days), max(days), unit))
        # Dates that name only a month would leave most days and weeks empty.
        if length <= min(most, 2 * filled) and filled <= max(n_reviews // _LEAST_REVIEWS, 6):
            break
    return chosen
