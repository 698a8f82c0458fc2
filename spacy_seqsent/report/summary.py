"""The report's numbers. Two passes over the reviews: what to show, and then its details."""

from __future__ import annotations

import datetime
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from .estimates import Estimate, Moments, difference, share
from .highlight import Piece, quote_bounds, quote_pieces
from .periods import Period, choose_unit, period_of
from .reviews import COMPLAINT, PRAISE, Remark, Review

TOPICS_PER_SIDE = 25
GROUPS_PER_COLUMN = 30
QUOTES_PER_TOPIC = 2
#: With fewer rated reviews than this, a topic's pull on the rating is not shown.
LEAST_RATED = 5
#: How far from 0 a score must be to contradict the stars.
CLEAR_SCORE = 0.5
_IDEAL_QUOTE_CHARS = 70
_SHORT_REVIEW_CHARS = 300
_LEFTOVER_HTML = re.compile(r"&#?\w+;|<\w")


@dataclass
class Tally:
    """A set of reviews: all of them, one product's, or one month's."""

    labels: Counter[str | None] = field(default_factory=Counter)
    ratings: Moments = field(default_factory=Moments)
    stances: Counter[tuple[str, int]] = field(default_factory=Counter)

    @property
    def scored(self) -> int:
        return self.labels.total() - self.labels[None]

    def share(self, label: str) -> Estimate:
        return share(self.labels[label], self.scored)

    def commonest(self, side: int) -> tuple[str, int] | None:
        return next(((t, n) for (t, s), n in _ranked(self.stances) if s == side), None)


@dataclass
class Stance:
    """The reviews that praise a topic, or those that complain about it."""

    topic: str
    side: int
    count: int
    share: Estimate
    ratings: Moments = field(default_factory=Moments)
    #: These reviews' mean rating less that of the other scored reviews.
    pull: Estimate | None = None
    #: How far the overall mean would move if these reviews rated like the others.
    stake: float = 0.0
    _quotes: dict[str, tuple[float, list[Piece]]] = field(default_factory=dict)

    @property
    def quotes(self) -> list[list[Piece]]:
        return [quote for _, quote in sorted(self._quotes.values(), key=lambda q: -q[0])]

    def offer(self, review: Review, remark: Remark) -> None:
        """Keep the quotes that are clearest: sure, short, and in tune with their review."""
        start, end, *cuts = quote_bounds(review.text, remark)
        awkwardness = abs(end - start - _IDEAL_QUOTE_CHARS) / 150 + 0.3 * sum(cuts)
        awkwardness += 0.5 * bool(_LEFTOVER_HTML.search(review.text, start, end))
        # The further an opinion stands from its topic, the likelier it is about something else.
        apart = abs(remark.opinion_span[0] - (remark.topic_span or remark.opinion_span)[0])
        awkwardness += apart / 100 + 0.2 * review.mixed
        merit = self.side * (remark.score + review.score / 2) - awkwardness
        wording = remark.phrase.casefold()
        if wording not in self._quotes or merit > self._quotes[wording][0]:
            self._quotes[wording] = merit, quote_pieces(review.text, remark)
        if len(self._quotes) > QUOTES_PER_TOPIC:
            del self._quotes[min(self._quotes, key=lambda key: self._quotes[key][0])]


@dataclass
class Comparison:
    column: str
    groups: dict[str, Tally]
    #: How many rarer values are left out.
    omitted: int


class Summary:
    """`reviews` must be readable twice. `by` names the columns in each review's `groups`."""

    def __init__(self, reviews: Iterable[Review], by: Sequence[str] = ()) -> None:
        self.overall = Tally()
        self.rows = self.failed = self.mixed = self.characters = 0
        #: By the side that the text takes against its stars.
        self.disagreements: Counter[int] = Counter()
        self.contradictions: dict[int, list[Review]] = {PRAISE: [], COMPLAINT: []}
        self.trend: dict[Period, Tally] = defaultdict(Tally)
        self._survey(reviews, by)
        for review in reviews:
            if review.label is not None:
                self._add(review)
        self.trend = dict(sorted(self.trend.items()))
        for stance in self.stances.values():
            others = self.overall.ratings - stance.ratings
            if min(stance.ratings.count, others.count) >= LEAST_RATED:
                stance.pull = difference(stance.ratings, others)
                stance.stake = others.mean - self.overall.ratings.mean

    @property
    def unscored(self) -> int:
        """Rows with no verdict that did not fail: blank, or in another language."""
        return self.rows - self.failed - self.overall.scored

    def ranked(self, side: int) -> list[Stance]:
        return [stance for stance in self.stances.values() if stance.side == side]

    def pulls(self, side: int) -> list[Stance]:
        """The stances that move the overall rating their way, the most first."""
        moving = [s for s in self.ranked(side) if s.pull and s.pull.value * side > 0]
        return sorted(moving, key=lambda stance: stance.stake * side)

    def rating(self, review: Review) -> float | None:
        low, high = self.scale or (1, 0)
        return review.rating if review.rating is not None and low <= review.rating <= high else None

    def disagreement(self, review: Review) -> int:
        """PRAISE for a clearly positive text under low stars, COMPLAINT for the reverse, or 0."""
        rating = self.rating(review)
        if rating is None or self.scale is None:
            return 0
        height = (rating - self.scale[0]) / (self.scale[1] - self.scale[0])
        if height <= 0.25 and review.score >= CLEAR_SCORE:
            return PRAISE
        return COMPLAINT if height >= 0.75 and review.score <= -CLEAR_SCORE else 0

    def _survey(self, reviews: Iterable[Review], by: Sequence[str]) -> None:
        stances: Counter[tuple[str, int]] = Counter()
        ratings: Counter[float] = Counter()
        days: Counter[datetime.date] = Counter()
        values: list[Counter[str]] = [Counter() for _ in by]
        for review in reviews:
            self.rows += 1
            self.failed += review.error is not None
            self.characters += len(review.text)
            if review.label is None:
                continue
            stances.update(review.stances().keys())
            if review.rating is not None:
                ratings[review.rating] += 1
            if review.date is not None:
                days[review.date] += 1
            for counts, value in zip(values, review.groups, strict=True):
                counts[value] += 1
            self.overall.labels[review.label] += 1
        self.stances = {
            (topic, side): Stance(topic, side, count, share(count, self.overall.scored))
            for wanted in (COMPLAINT, PRAISE)
            for (topic, side), count in [x for x in _ranked(stances) if x[0][1] == wanted][
                :TOPICS_PER_SIDE
            ]
        }
        #: Reviews on each side of every topic shown, whether or not that side is shown.
        self.counts = {(t, s): stances[t, s] for t, _ in self.stances for s in (COMPLAINT, PRAISE)}
        self.scale = _scale(ratings)
        self.dated = days.total()
        self.days = (min(days), max(days)) if days else None
        self.unit = choose_unit(days, self.dated)
        self.comparisons = [
            Comparison(
                column,
                {value: Tally() for value, _ in counts.most_common(GROUPS_PER_COLUMN)},
                omitted=max(len(counts) - GROUPS_PER_COLUMN, 0),
            )
            for column, counts in zip(by, values, strict=True)
        ]

    def _add(self, review: Review) -> None:
        rating, stances = self.rating(review), review.stances()
        self.mixed += review.mixed
        if side := self.disagreement(review):
            self._add_contradiction(review, side)
        paired = zip(self.comparisons, review.groups, strict=True)
        tallies = [c.groups[value] for c, value in paired if value in c.groups]
        for tally in tallies:
            tally.stances.update(stances.keys())
        if self.unit and review.date:
            tallies.append(self.trend[period_of(review.date, self.unit)])
        for tally in tallies:
            tally.labels[review.label] += 1
        shown = [self.stances[key] for key in stances if key in self.stances]
        for stance in shown:
            stance.offer(review, stances[stance.topic, stance.side])
        if rating is not None:
            for moments in [t.ratings for t in (self.overall, *tallies)] + [
                s.ratings for s in shown
            ]:
                moments.add(rating)

    def _add_contradiction(self, review: Review, side: int) -> None:
        """Count it, and keep the clearest few that are short enough to quote whole."""
        self.disagreements[side] += 1
        kept = self.contradictions[side]
        if len(review.text) <= _SHORT_REVIEW_CHARS and all(review.text != r.text for r in kept):
            kept[:] = sorted([*kept, review], key=lambda r: -abs(r.score))[:QUOTES_PER_TOPIC]


def _ranked(stances: Counter[tuple[str, int]]) -> list[tuple[tuple[str, int], int]]:
    return sorted(stances.items(), key=lambda item: (-item[1], item[0]))


def _scale(ratings: Counter[float]) -> tuple[float, float] | None:
    """The lowest and highest rating. Stray values, such as 0 for "not rated", don't widen 1-5."""
    if not ratings:
        return None
    if ratings.keys() == {0, 1}:
        return 0, 1
    if sum(n for rating, n in ratings.items() if 1 <= rating <= 5) >= 0.95 * ratings.total():
        return 1, 5
    return (min(ratings), max(ratings)) if len(ratings) > 1 else None
