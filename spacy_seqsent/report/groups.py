"""Compare the values of a column: how each fares, and what is unusually common in it."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from .estimates import Rate, log_ratio, matters, p_value, prior_weight
from .quotes import Quote
from .store import Store
from .subjects import NEGATIVE, Subject

#: A column with more values than this is an id. Its commonest values are compared.
MOST_GROUPS = 20_000
#: The exact test is run only where the quick one comes within this much, in logs, of passing.
_SCREEN = 6
#: In themes for each review. It keeps a file with hardly any from giving wild ratios.
_STEADY = 0.25

_ByLanguage = dict[str | None, np.ndarray]


@dataclass
class Group:
    value: str
    reviews: int
    positive: int
    rated: int
    rating_sum: float
    #: Reviews by subject, without the zeros.
    counts: Counter[int] = field(default_factory=Counter)
    #: The parts of `reviews`.
    by_language: dict[str | None, int] = field(default_factory=dict)
    #: The clearest first.
    unusual: list[Excess] = field(default_factory=list)
    #: Drawn toward the whole file's by as much as the group is small. Groups are ranked by these.
    adjusted_negative: float = 0.0
    adjusted_rating: float | None = None

    @property
    def negative(self) -> int:
        return self.counts.get(NEGATIVE.number, 0)

    @property
    def rating(self) -> float | None:
        return self.rating_sum / self.rated if self.rated else None


@dataclass
class Excess:
    """A subject that is more common in a group than in the other reviews."""

    subject: Subject
    value: str
    rate: Rate
    elsewhere: Rate
    log_ratio: float
    quotes: list[Quote] = field(default_factory=list)


@dataclass
class Comparison:
    position: int
    column: str
    #: The most negative first.
    groups: list[Group]
    #: How many rarer values are left out.
    omitted: int
    #: By subject, the `prior_weight` of its shares.
    priors: dict[int, float]

    @cached_property
    def clearest(self) -> dict[Subject, Excess]:
        """For each subject that is unusual anywhere, the group where that is clearest."""
        found = (excess for group in self.groups for excess in group.unusual)
        return {x.subject: x for x in sorted(found, key=lambda x: x.log_ratio)}


def compare(store: Store, position: int, whole: dict[Subject, Rate], level: float) -> Comparison:
    """`whole` has each subject's share of the reviews in its languages. Only those are compared.

    Where groups do not differ, anything is found unusual with a chance below `level`.
    """
    commonest = store.query(
        "SELECT value, count(*), sum(label = 'positive'), count(rating), total(rating) "
        "FROM groups JOIN scored USING (row) WHERE position = ? GROUP BY value "
        "ORDER BY count(*) DESC, value LIMIT ?",
        *(position, MOST_GROUPS),
    )
    named = {fields[0]: Group(*fields) for fields in commonest}
    groups = list(named.values())
    reviews_by_language, said_by_language = _count(store, position, groups)
    # Bonferroni's rule. A single review can never stand out, so it uses up none of the level.
    level /= max(len(whole) * sum(group.reviews > 1 for group in groups), 1)
    priors = {}
    for subject, rate in whole.items():
        counts = np.array([group.counts.get(subject.number, 0) for group in groups], np.int64)
        sizes = np.zeros_like(counts) + subject.total(reviews_by_language)
        priors[subject.number] = prior_weight(counts, sizes, rate.share * (1 - rate.share))
        strength = log_ratio(counts, sizes, *rate)
        for i in (strength > max(-math.log(level) - _SCREEN, 1)).nonzero()[0]:
            own = Rate(int(counts[i]), int(sizes[i]))
            rest = Rate(rate.reviews - own.reviews, rate.of - own.of)
            due = rest
            if subject is not NEGATIVE:
                said = subject.total(said_by_language)
                due = _due(own, rest, said[i] - own.reviews, said.sum() - said[i] - rest.reviews)
            is_high = own.share > due.share and matters(own, due)
            if is_high and not subject.is_rest and p_value(own, rest) < level:
                excess = Excess(subject, groups[i].value, own, rest, float(strength[i]))
                groups[i].unusual.append(excess)
    prior = priors[NEGATIVE.number]
    for group in groups:
        group.unusual.sort(key=lambda excess: -excess.log_ratio)
        added = prior * whole[NEGATIVE].share
        group.adjusted_negative = (group.negative + added) / (group.reviews + prior)
    _adjust_ratings(store, groups)
    groups.sort(key=lambda group: -group.adjusted_negative)
    values = store.one("SELECT count(DISTINCT value) FROM groups WHERE position = ?", position)
    return Comparison(position, store.by[position], groups, values - len(groups), priors)


def _count(store: Store, position: int, groups: list[Group]) -> tuple[_ByLanguage, _ByLanguage]:
    """Fill in the groups' counts. Gives each group's reviews, and its mentions of any theme.

    The mentions have one more place, for all the groups that are left out.
    """
    places = {group.value: i for i, group in enumerate(groups)}
    reviews: _ByLanguage = defaultdict(lambda: np.zeros(len(groups), np.int64))
    said: _ByLanguage = defaultdict(lambda: np.zeros(len(groups) + 1, np.int64))
    within = "CROSS JOIN groups USING (row) WHERE position = ?"
    for value, language, count in store.query(
        f"SELECT value, language, count(*) FROM scored {within} GROUP BY 1, 2", position
    ):
        if (i := places.get(value)) is not None:
            reviews[language][i] = groups[i].by_language[language] = count
    for value, number, language, count in store.query(
        "SELECT value, subject, language, count(*) FROM counted CROSS JOIN scored USING (row) "
        f"{within} GROUP BY 1, 2, 3",
        position,
    ):
        if number != NEGATIVE.number:
            said[language][places.get(value, -1)] += count
        if value in places:
            groups[places[value]].counts[number] += count
    return reviews, said


def _due(own: Rate, rest: Rate, other_themes: int, other_themes_elsewhere: int) -> Rate:
    """The share to expect. A group whose reviews are long has more of every theme."""
    wordiness = (other_themes / own.of + _STEADY) / (other_themes_elsewhere / rest.of + _STEADY)
    return Rate(round(rest.reviews * max(wordiness, 1)), rest.of)


def _adjust_ratings(store: Store, groups: list[Group]) -> None:
    mean, square = store.query("SELECT avg(rating), avg(rating * rating) FROM scored").fetchone()
    if rated := [group for group in groups if group.rated]:
        sums, sizes = np.array([(group.rating_sum, group.rated) for group in rated]).T
        prior = prior_weight(sums, sizes, square - mean**2)
        for group in rated:
            group.adjusted_rating = (group.rating_sum + prior * mean) / (group.rated + prior)
