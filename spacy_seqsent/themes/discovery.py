"""Finds the themes of a corpus.

Each statement votes for the phrase nearest to it in meaning, and phrases that mean the same are
merged into a theme. Phrases are merged, and not statements, because they are free of the detail
that blurs opposites.
"""

from collections.abc import Iterator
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
from .theme import COMPLAINT, PRAISE, REQUEST, Theme

# The least similarity of a statement to the phrase that it votes for.
_VOTE = 0.38
# The least among a theme's phrases, and the steps by which it rises for a group with no name.
_LINKAGE, _FINER, _FINEST = 0.47, 0.12, 0.7
# The least similarity of a theme's phrases to its name, by side. Complaints need finer themes.
_KIN = {-1: 0.56, 1: 0.45}
# The weight of its voters beside a phrase's own vector: alone, a phrase may mean several things.
_VOTERS = 0.5
# A vector's first numbers hold its broadest meaning, and its last ones detail such as the thing
# that was waited for. In merging, the former count for more.
_BROADLY = (np.arange(VECTOR_WIDTH, dtype=np.float32) + 4) ** -0.12
# Scale the similarity of a mere noun and of a stock name, so that the reviews' own wording of a
# fault comes first.
_NOUN_WEIGHT, _STOCK_WEIGHT = 0.85, 0.95
# Of a side's statements, and of its phrases.
_MOST_MINED, _MOST_MERGED = 6000, 600
_MOST_GROUPS, _MOST_THEMES, _MOST_WORDINGS = 200, 90, 12
_LEAST_GAIN = 0.002
_LEAST_SHARE = 0.001


def discover(corpus: StatementCorpus) -> list[Theme]:
    """The reviews should be in random order, and none a copy of another."""
    if corpus.is_noise:
        return []
    named: dict[str, Theme] = {}
    for side in (-1, 1):
        for theme in islice(_themes_of_side(corpus, side), _MOST_THEMES):
            named.setdefault(theme.name, theme)
    if not named:
        return []
    (others,) = corpus.classes["other_requests"]
    themes = [*named.values(), Theme(others, kind=REQUEST)]
    found = ThemeMatcher(themes, corpus.encoder, corpus.lang)(corpus.statements)
    sizes = _review_counts(found.theme, corpus.statements.review[found.statement], len(themes))
    least = max(MIN_SUPPORT, _LEAST_SHARE * len(corpus.reviews))
    return [theme for theme, size in zip(themes, sizes, strict=True) if size >= least]


def _review_counts(group: np.ndarray, review: np.ndarray, count: int) -> np.ndarray:
    return np.bincount(np.unique(group << 32 | review) >> 32, minlength=count)


def _themes_of_side(corpus: StatementCorpus, side: int) -> Iterator[Theme]:
    statements = corpus.statements
    rows = ((statements.side == side) & (statements.clarity > CLEAR)).nonzero()[0]
    if len(rows) < MIN_SUPPORT:
        return
    candidates = Candidates(corpus, rows[:_MOST_MINED], side)
    phrases, vectors = candidates.phrases, unit_rows(statements.vector[rows])
    weight = np.where(candidates.is_clear, 1, _NOUN_WEIGHT).astype(np.float32)
    weight[len(candidates.mined) :] = _STOCK_WEIGHT
    weighted = phrases.vectors * weight[:, None]
    voted = _most_voted(vectors[:_MOST_MINED], weighted)
    if not len(voted):
        return
    vote = _nearest(vectors, weighted[voted])
    rows, vectors, vote = rows[vote >= 0], vectors[vote >= 0], vote[vote >= 0]
    voters = unit_rows(group_sums(vectors, vote, len(voted)))
    meanings = unit_rows((phrases.vectors[voted] + _VOTERS * voters) * _BROADLY)
    weights = np.sqrt(np.bincount(vote, minlength=len(voted)) + 1)
    queue: list[tuple[int, list[int], float]] = []

    def enqueue_groups(own: np.ndarray, linkage: float) -> None:
        group = np.full(len(voted), -1)
        group[own] = merge_similar(meanings[own], weights[own], linkage)
        inside = group[vote] >= 0
        sizes = _review_counts(group[vote[inside]], statements.review[rows[inside]], 0)
        for number in (sizes >= MIN_SUPPORT).nonzero()[0]:
            heappush(queue, (-sizes[number], (group == number).nonzero()[0].tolist(), linkage))

    enqueue_groups(np.arange(len(voted)), _LINKAGE)
    for _ in range(_MOST_GROUPS):
        if not queue:
            return
        _, group, linkage = heappop(queue)
        members = np.isin(vote, group)
        asks = statements.request[rows[members]].mean() > 0.5
        kind = PRAISE if side > 0 else REQUEST if asks else COMPLAINT
        namer = Namer(corpus, candidates, rows[members])
        is_near = np.zeros(len(group), bool)
        if name := namer.name(kind):
            named = phrases_of(corpus.encoder, [name], corpus.lang).vectors[0]
            is_near = meanings[group] @ unit_rows(named[None] * _BROADLY)[0] > _KIN[side]
            near = np.array(group)[is_near]
            if own := list(filter(namer.is_supported, voted[near].tolist())):
                chosen = _covering(vectors[np.isin(vote, near)] @ weighted[own].T)
                yield Theme(name, tuple(phrases.texts[own[i]] for i in chosen), kind)
        # What no name is true of may hold other themes, as slow claims beside denied ones.
        if not is_near.all() and linkage < _FINEST:
            enqueue_groups(np.array(group)[~is_near], linkage + _FINER * (not is_near.any()))


def _most_voted(vectors: np.ndarray, phrases: np.ndarray) -> np.ndarray:
    vote = _nearest(vectors, phrases) if len(phrases) else np.zeros(0, int)
    votes = np.bincount(vote[vote >= 0])
    return np.argsort(-votes, kind="stable")[: min(_MOST_MERGED, np.count_nonzero(votes))]


def _nearest(vectors: np.ndarray, phrases: np.ndarray) -> np.ndarray:
    """Each vector's nearest phrase, or -1 if none is near."""
    nearest = []
    for block in np.array_split(vectors, len(vectors) // 256 + 1):
        similarity = block @ phrases.T
        best = similarity.argmax(axis=1)
        nearest.append(np.where(similarity[np.arange(len(block)), best] > _VOTE, best, -1))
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
