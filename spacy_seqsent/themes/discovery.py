"""Finds the themes of a corpus.

Each statement votes for the phrase nearest to it in meaning, and phrases that mean the same are
merged into a theme. Phrases are merged, and not statements, because they are free of the detail
that blurs opposites.
"""

from collections.abc import Iterator
from dataclasses import replace
from heapq import heappop, heappush
from itertools import islice

import numpy as np

from .candidates import CLEAR, Candidates
from .corpus import MIN_SUPPORT, StatementCorpus
from .encoder import VECTOR_WIDTH, unit_rows
from .grouping import group_sums, merge_similar
from .matching import ThemeMatcher
from .naming import Namer
from .phrases import phrases_of
from .theme import COMPLAINT, PRAISE, REQUEST, Theme, Themes, commonest_first

# The least similarity of a statement to the phrase that it votes for.
_LEAST_TO_VOTE = 0.38
# The least among a theme's phrases, and the steps by which it rises for a group with no name.
_LINKAGE, _FINER, _FINEST = 0.47, 0.12, 0.7
# The least similarity of a theme's phrases to its name. "Slow claim" is near to "claim denied" only
# for naming the same thing, so such a complaint must be nearer.
_NEAR_NAME, _NEAR_NAME_WITH_THING = 0.45, 0.62
# The weight of its voters beside a phrase's own vector: alone, a phrase may mean several things.
_VOTERS_WEIGHT = 0.5
# A vector's first numbers hold its broadest meaning, and its last ones detail such as the thing
# that was waited for. In merging, the former count for more.
_DIMENSION_WEIGHTS = (np.arange(VECTOR_WIDTH, dtype=np.float32) + 4) ** -0.12
# Scale the similarity of a mere noun and of a stock name, so that the reviews' own wording of a
# fault comes first.
_NOUN_WEIGHT, _STOCK_WEIGHT = 0.85, 0.95
# Of a side's statements, and of its phrases.
_MOST_STATEMENTS, _MOST_MERGED = 6000, 600
_MOST_GROUPS, _MOST_THEMES, _MOST_WORDINGS = 200, 90, 12
_LEAST_GAIN = 0.002
_LEAST_SHARE = 0.001


def discover(corpus: StatementCorpus) -> Themes:
    """Commonest first. The reviews should be in random order, and none a copy of another."""
    if corpus.is_noise:
        return Themes()
    named: dict[str, Theme] = {}
    for side in (-1, 1):
        for theme in islice(_Voting(corpus, side).themes(), _MOST_THEMES):
            named.setdefault(theme.name, theme)
    if not named:
        return Themes()
    (others,) = corpus.classes["other_requests"]
    themes = [*named.values(), Theme(others, kind=REQUEST)]
    found = ThemeMatcher(themes, corpus.encoder, corpus.lang)(corpus.statements)
    sizes = _review_counts(found.theme, corpus.statements.review[found.statement], len(themes))
    least = max(MIN_SUPPORT, _LEAST_SHARE * len(corpus.reviews))
    counted = (replace(t, count=n) for t, n in zip(themes, sizes.tolist(), strict=True))
    return commonest_first(theme for theme in counted if theme.count >= least)


def _review_counts(group: np.ndarray, review: np.ndarray, count: int) -> np.ndarray:
    return np.bincount(np.unique(group << 32 | review) >> 32, minlength=count)


class _Voting:
    """One side's statements, the phrases that most of them vote for, and each one's vote."""

    def __init__(self, corpus: StatementCorpus, side: int) -> None:
        self._corpus, self._side = corpus, side
        statements = corpus.statements
        rows = ((statements.side == side) & (statements.clarity > CLEAR)).nonzero()[0]
        self._candidates = candidates = Candidates(corpus, rows[:_MOST_STATEMENTS], side)
        vectors = unit_rows(statements.vector[rows])
        weight = np.where(candidates.is_clear, 1, _NOUN_WEIGHT).astype(np.float32)
        weight[len(candidates.mined) :] = _STOCK_WEIGHT
        weighted = candidates.phrases.vectors * weight[:, None]
        # Indices of candidates. A vote, and a group's members, are indices into these.
        self._phrases = _most_voted(vectors[:_MOST_STATEMENTS], weighted)
        self._weighted = weighted[self._phrases]
        vote = _nearest(vectors, self._weighted)
        self._rows, self._vectors, self._vote = rows[vote >= 0], vectors[vote >= 0], vote[vote >= 0]
        voters = unit_rows(group_sums(self._vectors, self._vote, len(self._phrases)))
        own = candidates.phrases.vectors[self._phrases]
        self._meanings = unit_rows((own + _VOTERS_WEIGHT * voters) * _DIMENSION_WEIGHTS)

    def themes(self) -> Iterator[Theme]:
        """From the largest group down."""
        queue = sorted(self._groups(np.arange(len(self._phrases)), _LINKAGE))
        for _ in range(_MOST_GROUPS):
            if not queue:
                return
            _, members, linkage = heappop(queue)
            theme, rest = self._theme(np.array(members))
            if theme:
                yield theme
            # What the name is not true of may hold other themes.
            if linkage < _FINEST:
                for group in self._groups(rest, linkage + _FINER * (len(rest) == len(members))):
                    heappush(queue, group)

    def _groups(self, own: np.ndarray, linkage: float) -> Iterator[tuple[int, list[int], float]]:
        """Those that enough reviews vote for, each after its negated size."""
        votes = np.bincount(self._vote, minlength=len(self._phrases))
        group = np.full(len(votes), -1)
        group[own] = merge_similar(self._meanings[own], np.sqrt(votes[own] + 1), linkage)
        inside = group[self._vote] >= 0
        reviews = self._corpus.statements.review[self._rows[inside]]
        sizes = _review_counts(group[self._vote[inside]], reviews, 0)
        for number in (sizes >= MIN_SUPPORT).nonzero()[0]:
            yield -sizes[number], (group == number).nonzero()[0].tolist(), linkage

    def _theme(self, group: np.ndarray) -> tuple[Theme | None, np.ndarray]:
        """With those of the group's phrases that do not belong to it."""
        rows = self._rows[np.isin(self._vote, group)]
        asks = self._corpus.statements.request[rows].mean() > 0.5
        kind = PRAISE if self._side > 0 else REQUEST if asks else COMPLAINT
        namer = Namer(self._corpus, self._candidates, rows)
        if not (name := namer.name(kind)):
            return None, group
        is_near = self._are_near(group, name)
        own = [i for i in group[is_near] if namer.is_supported(self._phrases[i])]
        if not own:
            return None, group
        chosen = _covering(
            self._vectors[np.isin(self._vote, group[is_near])] @ self._weighted[own].T
        )
        wordings = tuple(self._candidates.phrases.texts[self._phrases[own[i]]] for i in chosen)
        return Theme(name, wordings, kind), group[~is_near]

    def _are_near(self, group: np.ndarray, name: str) -> np.ndarray:
        corpus, candidates = self._corpus, self._candidates
        named = unit_rows(
            phrases_of(corpus.encoder, [name], corpus.lang).vectors * _DIMENSION_WEIGHTS
        )[0]
        things = corpus.roots(corpus.split(name)) - candidates.qualifiers
        shares = [
            self._side < 0 and bool(things & candidates.roots(i)) for i in self._phrases[group]
        ]
        return self._meanings[group] @ named > np.where(shares, _NEAR_NAME_WITH_THING, _NEAR_NAME)


def _most_voted(vectors: np.ndarray, phrases: np.ndarray) -> np.ndarray:
    vote = _nearest(vectors, phrases)
    votes = np.bincount(vote[vote >= 0])
    return np.argsort(-votes, kind="stable")[: min(_MOST_MERGED, np.count_nonzero(votes))]


def _nearest(vectors: np.ndarray, phrases: np.ndarray) -> np.ndarray:
    """Each vector's nearest phrase, or -1 if none is near."""
    if not len(phrases):
        return np.full(len(vectors), -1)
    nearest = []
    for block in np.array_split(vectors, len(vectors) // 256 + 1):
        similarity = block @ phrases.T
        best = similarity.argmax(axis=1)
        nearest.append(np.where(similarity[np.arange(len(block)), best] > _LEAST_TO_VOTE, best, -1))
    return np.concatenate(nearest)


def _covering(similarity: np.ndarray) -> list[int]:
    """Adds, one at a time, the wording that brings most statements nearer to one."""
    chosen: list[int] = []
    nearest = np.zeros(len(similarity), np.float32)
    while len(chosen) < _MOST_WORDINGS:
        gain = np.maximum(similarity - nearest[:, None], 0).mean(axis=0)
        if gain.max() < _LEAST_GAIN:
            break
        chosen.append(int(gain.argmax()))
        nearest = np.maximum(nearest, similarity[:, chosen[-1]])
    return sorted(chosen)
