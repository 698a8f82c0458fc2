"""Reviews and their subjects, counted by period."""

from __future__ import annotations

import datetime
from bisect import bisect_left
from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from .estimates import Rate
from .periods import UNITS, Period, calendar, choose_unit
from .store import Store
from .subjects import Subject

#: A chart has room for the first. Changes are looked for in the second, so one month can show.
MOST_DRAWN, _MOST_TESTED = 40, 160
#: With this share of rough dates, such as "3 months ago", days and weeks mean nothing.
_ROUGH_SHARE = 0.1


class Stretch(NamedTuple):
    """Periods on end, and a subject's share of their reviews."""

    first: Period
    last: Period
    rate: Rate

    @property
    def ends(self) -> tuple[str, str]:
        """The first and last day, in ISO form."""
        return self.first.first.isoformat(), self.last.last.isoformat()

    @property
    def days(self) -> int:
        return (self.last.last - self.first.first).days + 1


@dataclass
class Timeline:
    unit: str
    periods: list[Period]
    totals: np.ndarray
    positive: np.ndarray
    ratings: list[float | None]
    #: By subject and period.
    counts: np.ndarray
    #: The parts of `totals`.
    by_language: dict[str | None, np.ndarray]

    def totals_for(self, subject: Subject) -> np.ndarray:
        """The reviews that could have mentioned it."""
        return np.zeros_like(self.totals) + subject.total(self.by_language)

    def stretch(self, subject: Subject, start: int, end: int) -> Stretch:
        count = self.counts[subject.number, start:end].sum()
        total = self.totals_for(subject)[start:end].sum()
        return Stretch(self.periods[start], self.periods[end - 1], Rate(int(count), int(total)))


@dataclass
class Trend:
    drawn: Timeline
    tested: Timeline
    is_rough: bool


def trend_of(store: Store) -> Trend | None:
    """None unless the reviews fall in two periods or more."""
    daily = store.query("SELECT day, count(*) FROM scored WHERE day NOTNULL GROUP BY day")
    totals = _without_strays({datetime.date.fromisoformat(day): n for day, n in daily})
    dated = sum(totals.values())
    is_rough = store.one("SELECT total(is_rough) FROM scored") > _ROUGH_SHARE * dated
    units = UNITS[UNITS.index("month") :] if is_rough else UNITS
    drawn, tested = (choose_unit(totals, dated, most, units) for most in (MOST_DRAWN, _MOST_TESTED))
    if not drawn or not tested:
        return None
    timelines = {unit: _timeline(store, totals, unit) for unit in {drawn, tested}}
    return Trend(timelines[drawn], timelines[tested], is_rough)


def _without_strays(totals: dict[datetime.date, int]) -> dict[datetime.date, int]:
    """A mistyped year would squeeze every other review into a corner of the chart."""
    if not totals:
        return totals
    days = sorted(totals)
    seen = np.cumsum([totals[day] for day in days])
    early, late = (days[i] for i in np.searchsorted(seen, [0.01 * seen[-1], 0.99 * seen[-1]]))
    reach = max(late - early, datetime.timedelta(92))
    return {day: totals[day] for day in days if early - reach <= day <= late + reach}


def _timeline(store: Store, totals: dict[datetime.date, int], unit: str) -> Timeline:
    periods = calendar(min(totals), max(totals), unit)
    ends = [period.last.isoformat() for period in periods]
    within = "scored WHERE day BETWEEN ? AND ?"
    days = periods[0].first.isoformat(), ends[-1]
    counts = np.zeros((len(store.subjects), len(periods)), np.int64)
    for day, number, count in store.query(
        f"SELECT day, subject, count(*) FROM counted NATURAL JOIN {within} GROUP BY 1, 2", *days
    ):
        counts[number, bisect_left(ends, day)] += count
    sums = np.zeros((len(periods), 4))
    by_language: dict[str | None, np.ndarray] = defaultdict(lambda: np.zeros(len(ends), np.int64))
    fields = "day, language, count(*), sum(label = 'positive'), count(rating), total(rating)"
    for day, code, *values in store.query(f"SELECT {fields} FROM {within} GROUP BY 1, 2", *days):
        period = bisect_left(ends, day)
        sums[period] += values
        by_language[code][period] += values[0]
    reviews, positive = sums[:, :2].T.astype(np.int64)
    ratings = [total / rated if rated else None for rated, total in sums[:, 2:].tolist()]
    return Timeline(unit, periods, reviews, positive, ratings, counts, dict(by_language))
