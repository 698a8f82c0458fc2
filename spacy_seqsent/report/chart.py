"""Lay out a subject's share by period as columns, which the page draws as SVG.

Each period has its own place on the axis, so one with no reviews is a gap.
"""

from __future__ import annotations

import math
from statistics import median_high
from typing import NamedTuple

from .changes import Change
from .estimates import Rate
from .periods import Period
from .subjects import Subject
from .trend import MOST_DRAWN, Stretch, Timeline, Trend

#: A period with fewer reviews than this is drawn pale, and does not set the scale.
_FEW = 20
#: How many periods a change's chart shows on each side of it, at least.
_CONTEXT = 12
_ROUND_SHARES = [a * b for b in (0.001, 0.01, 0.1) for a in (1, 2, 3, 4, 6, 8)] + [1]


class Column(NamedTuple):
    place: int
    period: Period
    rate: Rate
    #: From 0 to 1.
    height: float
    #: Its class on the page.
    style: str


class Chart(NamedTuple):
    subject: Subject
    unit: str
    periods: list[Period]
    columns: list[Column]
    #: The share at the top of the chart.
    top: float

    def ticks(self, most: int) -> list[tuple[float, str]]:
        """Evenly spaced periods, each with its middle's place from 0 to 1."""
        count = len(self.periods)
        step = math.ceil(count / most)
        return [((i + 0.5) / count, self.periods[i].name) for i in range(step // 2, count, step)]


def chart(
    subject: Subject,
    timeline: Timeline,
    shown: range | None = None,
    stressed: Stretch | None = None,
) -> Chart:
    shown = shown or range(len(timeline.periods))
    filled = [x for i in shown if (x := timeline.stretch(subject, i, i + 1)).rate.of]
    # A theme has no column if no review in its language has a date.
    few = min(_FEW, median_high([x.rate.of for x in filled] or [0]) / 2)
    highest = max((x.rate.share for x in filled if x.rate.of >= few), default=0)
    top = next(share for share in _ROUND_SHARES if share >= highest)
    periods = timeline.periods[shown.start : shown.stop]
    columns = []
    for period, _, rate in filled:
        is_outside = stressed and (
            period.last < stressed.first.first or period.first > stressed.last.last
        )
        style = "thin" if rate.of < few else "pale" if is_outside or not rate.reviews else ""
        height = min(rate.share / top, 1)
        columns.append(Column(periods.index(period), period, rate, height, style))
    return Chart(subject, timeline.unit, periods, columns, top)


def change_chart(change: Change, trend: Trend) -> Chart:
    """Close up, in the periods that the change was found in, if it is short enough."""
    periods, during = trend.tested.periods, change.during
    start, end = periods.index(during.first), periods.index(during.last) + 1
    margin = max(_CONTEXT, end - start)
    shown = range(max(start - margin, 0), min(end + margin, len(periods)))
    if len(shown) > MOST_DRAWN:
        return chart(change.subject, trend.drawn, stressed=during)
    return chart(change.subject, trend.tested, shown, during)
