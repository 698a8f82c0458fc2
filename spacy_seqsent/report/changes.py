"""What is new, rising, falling or gone, what flared up, and when.

A subject's periods are cut into levels by circular binary segmentation: find the run of periods
that differs most from the rest, cut there if chance cannot explain it, and repeat in each part.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import reduce
from itertools import pairwise

import numpy as np

from ..themes.theme import PRAISE
from .estimates import Rate, log_ratio, matters, p_value
from .quotes import Quote
from .subjects import Subject
from .trend import Stretch, Timeline

NEW, RISING, FALLING, GONE, SPIKE = "new", "rising", "falling", "gone", "spike"
#: A subject is new, or gone, when its share on the other side is under this part of the higher.
_TRACE = 0.1
#: A spike lasts no more than this many days, or else no more than this many periods.
_SPIKE_DAYS, _SPIKE_PERIODS = 100, 3
#: A level that has held for longer than this, and than a spike can, is the usual one and no news.
NEWS_DAYS = 731
#: A cut may be moved a little by a later one, so the levels that are reported are compared again.
_CONFIRMED = 0.001


@dataclass
class Change:
    subject: Subject
    direction: str
    during: Stretch
    #: The level before it, or after a spike at the very start.
    usual: Stretch
    quotes: list[Quote] = field(default_factory=list)
    #: The position of a column, and the group that has most of these reviews, with their number.
    mostly: tuple[int, str, int] | None = None
    #: A column whose groups gave more or fewer reviews, which is enough to explain the change.
    mix: str | None = None

    @property
    def is_worse(self) -> bool:
        return (self.during.rate.share > self.usual.rate.share) != (self.subject.kind == PRAISE)

    @property
    def urgency(self) -> float:
        """The log-likelihood ratio, discounted by the time over which it gathered."""
        both = self.during.rate.plus(self.usual.rate)
        return abs(float(log_ratio(*self.during.rate, *both))) / math.sqrt(self.during.days)


def changes_of(subject: Subject, timeline: Timeline, level: float) -> Iterator[Change]:
    """Where nothing changes, this yields anything with a chance below `level`."""
    totals = timeline.totals_for(subject)
    filled = totals.nonzero()[0]
    if len(filled) < 2:
        return
    counts, totals = timeline.counts[subject.number, filled], totals[filled]
    edges = [0, *_cuts(counts, totals, level, len(filled)), len(filled)]
    spans = [(int(filled[start]), int(filled[end - 1]) + 1) for start, end in pairwise(edges)]
    levels = [timeline.stretch(subject, *span) for span in spans]
    lasting = []
    for i, (own, (start, end)) in enumerate(zip(levels, spans, strict=True)):
        beside = levels[max(i - 1, 0) : i] + levels[i + 1 : i + 2]
        is_short = end - start <= _SPIKE_PERIODS or own.days <= _SPIKE_DAYS
        is_peak = all(own.rate.share > x.rate.share and matters(own.rate, x.rate) for x in beside)
        # At the start, a high level that outlasts what follows it was the usual one.
        is_over = i + 1 < len(levels) and (i > 0 or 3 * (end - start) <= spans[-1][1] - start)
        if not (is_over and is_short and is_peak):
            lasting.append(i)
        elif subject.kind != PRAISE and p_value(own.rate, beside[0].rate) < _CONFIRMED:
            yield Change(subject, SPIKE, own, beside[0])
    for before, after in reversed(list(pairwise(lasting))):
        usual, start = levels[before], spans[after][0]
        since = timeline.stretch(subject, start, spans[-1][1])
        if since.days > NEWS_DAYS and spans[-1][1] - start > _SPIKE_PERIODS:
            return
        # A later spike must not pass for a lasting rise.
        calm = reduce(Rate.plus, [levels[i].rate for i in lasting if i >= after])
        is_up = calm.share > usual.rate.share
        if (
            matters(calm, usual.rate)
            and p_value(calm, usual.rate) < min(level, _CONFIRMED)
            and (since.rate.share > usual.rate.share) == is_up
        ):
            if is_up:
                earlier = timeline.stretch(subject, 0, start).rate.share
                is_new = max(earlier, usual.rate.share) < _TRACE * since.rate.share
                yield Change(subject, NEW if is_new else RISING, since, usual)
            else:
                is_gone = since.rate.share < _TRACE * usual.rate.share
                yield Change(subject, GONE if is_gone else FALLING, since, usual)
            return


def _cuts(counts: np.ndarray, totals: np.ndarray, level: float, n_periods: int) -> list[int]:
    """Bonferroni's rule shares `level` out: half to steps up or down, and half to raised runs.

    A run's part falls with the square of its length. Long runs are many and much alike, and equal
    parts would leave too little for a single month.
    """
    if len(counts) < 2:
        return []
    start, end = (edge + 1 for edge in np.triu_indices(len(counts), 1))
    seen, everyone = (np.concatenate([[0], values.cumsum()]) for values in (counts, totals))
    count, total = seen[end] - seen[start], everyone[end] - everyone[start]
    is_step = end == len(counts)
    part = np.where(is_step, 1 / 4, 3 / (math.pi * (end - start)) ** 2) / n_periods
    strength = log_ratio(count, total, seen[-1], everyone[-1])
    strength = np.where(is_step, abs(strength), np.where(strength > 0, strength, -np.inf))
    best = (strength + np.log(part)).argmax()
    inside = Rate(count[best], total[best])
    outside = Rate(seen[-1] - inside.reviews, everyone[-1] - inside.of)
    if p_value(inside, outside) > level * part[best]:
        return []
    cuts = []
    for low, high in pairwise(sorted({0, int(start[best]), int(end[best]), len(counts)})):
        within = _cuts(counts[low:high], totals[low:high], level, n_periods)
        cuts += [low, *(low + cut for cut in within)]
    return cuts[1:]
