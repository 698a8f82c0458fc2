"""The report's numbers, counted by queries over the stored reviews."""

from __future__ import annotations

import datetime
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any

from .estimates import Estimate, Moments, difference, share
from .highlight import Piece, quote_awkwardness, quote_pieces
from .periods import Period, choose_unit, period_of
from .reviews import COMPLAINT, PRAISE, Review, Store

TOPICS_PER_SIDE = 25
GROUPS_PER_COLUMN = 30
QUOTES_PER_TOPIC = 2
#: With fewer rated reviews than this, a topic's pull on the rating is not shown.
LEAST_RATED = 5
#: How far from 0 a score must be to contradict the stars.
CLEAR_SCORE = 0.5
#: How many of the clearest reviews are read, to choose the quotes.
_CANDIDATES = 60
_SHORT_REVIEW_CHARS = 300
_SIDES = (COMPLAINT, PRAISE)
#: A count, and then the fields of `Moments`.
_TOTALS = "count(*), count(rating), total(rating), total(rating * rating)"


@dataclass
class Tally:
    """A set of reviews: all of them, one product's, or one month's."""

    labels: Counter[str] = field(default_factory=Counter)
    ratings: Moments = field(default_factory=Moments)
    #: For a group, the commonest topic on each side and its count.
    commonest: dict[int, tuple[str, int]] = field(default_factory=dict)

    @property
    def scored(self) -> int:
        return self.labels.total()

    def share(self, label: str) -> Estimate:
        return share(self.labels[label], self.scored)

    def add(self, label: str, count: int, *moments: Any) -> None:
        self.labels[label] += count
        self.ratings += Moments(*moments)


@dataclass
class Stance:
    """The reviews that praise a topic, or those that complain about it."""

    topic: str
    side: int
    count: int
    #: How many take the other side.
    opposed: int
    share: Estimate
    quotes: list[list[Piece]]
    #: These reviews' mean rating less that of the other scored reviews.
    pull: Estimate | None = None
    #: How far the overall mean would move if these reviews rated like the others.
    stake: float = 0.0


@dataclass
class Comparison:
    column: str
    groups: dict[str, Tally]
    #: How many rarer values are left out.
    omitted: int


class Summary:
    """Make it once, when the store is complete."""

    def __init__(self, store: Store) -> None:
        self._store, self._query = store, store.query
        self.rows, self.failed = store.rows, store.failed
        self.scale = self._scale()
        self._mark_ratings()
        self._query("CREATE INDEX by_topic ON stances (side, topic, clarity DESC, row)")
        self.overall = Tally()
        for totals in self._query(f"SELECT label, {_TOTALS} FROM scored GROUP BY label"):
            self.overall.add(*totals)
        #: Rows with no verdict that did not fail: blank, or in another language.
        self.unscored = self.rows - self.failed - self.overall.scored
        self.mixed = self._one("SELECT count(*) FROM scored WHERE mixed")
        self.stances = {side: self._stances(side) for side in _SIDES}
        #: By the side that the text takes against its stars.
        self.disagreements = {
            side: self._one("SELECT count(*) FROM scored WHERE against = ?", side)
            for side in _SIDES
        }
        self.contradictions = {side: self._contradictions(side) for side in _SIDES}
        self.comparisons = [self._comparison(*column) for column in enumerate(store.by)]
        daily = f"SELECT day, label, {_TOTALS} FROM scored WHERE day NOTNULL GROUP BY day, label"
        days = [(datetime.date.fromisoformat(day), rest) for day, *rest in self._query(daily)]
        self.dated = self._one("SELECT count(day) FROM scored")
        self.days = (min(days)[0], max(days)[0]) if days else None
        self.unit = choose_unit({day for day, _ in days}, self.dated)
        self.trend: dict[Period, Tally] = defaultdict(Tally)
        if self.unit:
            for day, totals in sorted(days):
                self.trend[period_of(day, self.unit)].add(*totals)

    def pulls(self, side: int) -> list[Stance]:
        """The stances that move the overall rating their way, the most first."""
        moving = [s for s in self.stances[side] if s.pull and s.pull.value * side > 0]
        return sorted(moving, key=lambda stance: stance.stake * side)

    def _one(self, sql: str, *values: Any) -> Any:
        return self._query(sql, *values).fetchone()[0]

    def _scale(self) -> tuple[float, float] | None:
        """The lowest and highest rating. Strays, such as 0 for "not rated", don't widen 1-5."""
        low, high, binary, stars = self._query(
            "SELECT min(rating), max(rating), avg(rating IN (0, 1)), avg(rating BETWEEN 1 AND 5) "
            "FROM scored WHERE rating NOTNULL"
        ).fetchone()
        if binary == 1 and low < high:
            return 0, 1
        if stars and stars >= 0.95:
            return 1, 5
        return (low, high) if low != high else None

    def _mark_ratings(self) -> None:
        """Forget ratings off the scale, and note the side of a text that contradicts its stars."""
        self._query("ALTER TABLE scored ADD against DEFAULT 0")
        low, high = self.scale or (1, 0)
        self._query("UPDATE scored SET rating = NULL WHERE rating NOT BETWEEN ? AND ?", low, high)
        for side, end in ((PRAISE, low), (COMPLAINT, high)):
            self._query(
                "UPDATE scored SET against = ? WHERE score * ? >= ? AND abs(rating - ?) <= ?",
                *(side, side, CLEAR_SCORE, end, (high - low) / 4),
            )

    def _stances(self, side: int) -> list[Stance]:
        commonest = self._query(
            "SELECT topic FROM stances WHERE side = ? GROUP BY topic "
            "ORDER BY count(*) DESC, topic LIMIT ?",
            *(side, TOPICS_PER_SIDE),
        )
        return [self._stance(topic, side) for (topic,) in commonest]

    def _stance(self, topic: str, side: int) -> Stance:
        taking = "WHERE side = ? AND topic = ?"
        count, *moments = self._query(
            f"SELECT {_TOTALS} FROM stances JOIN scored USING (row) {taking}", side, topic
        ).fetchone()
        opposed = self._one(f"SELECT count(*) FROM stances {taking}", -side, topic)
        clearest = self._query(
            f"SELECT row FROM stances {taking} ORDER BY clarity DESC, row LIMIT ?",
            *(side, topic, _CANDIDATES),
        )
        quotes = _quotes([self._store.review(row) for (row,) in clearest], topic, side)
        stance = Stance(topic, side, count, opposed, share(count, self.overall.scored), quotes)
        ratings = Moments(*moments)
        others = self.overall.ratings - ratings
        if min(ratings.count, others.count) >= LEAST_RATED:
            stance.pull = difference(ratings, others)
            stance.stake = others.mean - self.overall.ratings.mean
        return stance

    def _contradictions(self, side: int) -> list[Review]:
        """The clearest few that are short enough to quote whole."""
        clearest = self._query(
            "SELECT row FROM scored WHERE against = ? AND length <= ? "
            "ORDER BY abs(score) DESC, row LIMIT ?",
            *(side, _SHORT_REVIEW_CHARS, _CANDIDATES),
        )
        reviews = (self._store.review(row) for (row,) in clearest)
        return list({review.text: review for review in reviews}.values())[:QUOTES_PER_TOPIC]

    def _comparison(self, position: int, column: str) -> Comparison:
        commonest = self._query(
            "SELECT value FROM groups WHERE position = ? GROUP BY value "
            "ORDER BY count(*) DESC, min(row) LIMIT ?",
            *(position, GROUPS_PER_COLUMN),
        )
        groups = {value: Tally() for (value,) in commonest}
        shown = f"WHERE position = {position} AND value IN ({', '.join('?' * len(groups))})"
        for value, *totals in self._query(
            f"SELECT value, label, {_TOTALS} FROM groups JOIN scored USING (row) {shown} "
            "GROUP BY value, label",
            *groups,
        ):
            groups[value].add(*totals)
        for value, side, topic, count in self._query(
            "SELECT value, side, topic, count(*) FROM stances CROSS JOIN groups USING (row) "
            f"{shown} GROUP BY value, side, topic ORDER BY count(*) DESC, topic",
            *groups,
        ):
            groups[value].commonest.setdefault(side, (topic, count))
        values = self._one(
            "SELECT count(*) FROM (SELECT 1 FROM groups WHERE position = ? GROUP BY value)",
            position,
        )
        return Comparison(column, groups, omitted=values - len(groups))


def _quotes(reviews: list[Review], topic: str, side: int) -> list[list[Piece]]:
    """The clearest quotes that read well, each in other words."""
    pairs = [(review, review.stances()[topic, side]) for review in reviews]
    pairs.sort(key=lambda p: quote_awkwardness(p[0].text, p[1]) - p[0].clarity(p[1]))
    by_wording: dict[str, Any] = {}
    for review, remark in pairs:
        by_wording.setdefault(remark.phrase.casefold(), (review.text, remark))
    return [quote_pieces(*chosen) for chosen in list(by_wording.values())[:QUOTES_PER_TOPIC]]
