"""Finds the themes of a corpus: groups its statements, then names and words each group."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from .corpus import MIN_REVIEWS, StatementCorpus
from .encoder import VERDICT, unit_rows
from .grouping import find_groups, group_sums
from .matching import ThemeMatcher
from .naming import Candidates, choose_name
from .phrases import encode_phrases
from .theme import COMPLAINT, PRAISE, REQUEST, Theme
from .wordings import Wording, WordingMiner

_CLEAR = 0.5
_LINKAGE = 0.42
# A statement or a wording this far from its group's centre says something else.
_MEMBER, _WORDING = 0.5, 0.55
_MOST_GROUPS, _MOST_MINED, _MOST_CANDIDATES, _MOST_WORDINGS = 60, 300, 60, 10
_LEAST_GAIN = 0.002
_LEAST_SHARE = 0.002


class Group(NamedTuple):
    rows: np.ndarray
    centre: np.ndarray
    wordings: list[Wording]


def discover(corpus: StatementCorpus) -> list[Theme]:
    """No review in the corpus should be a copy of another."""
    miner, statements = WordingMiner(corpus), corpus.statements
    named: dict[str, Theme] = {}
    for side in (-1, 1):
        rows = ((statements.side == side) & (statements.clarity > _CLEAR)).nonzero()[0]
        for theme in _themes_of(list(_groups(rows, corpus, miner)), side, corpus, miner):
            named.setdefault(theme.name, theme)
    if not named:
        return []
    (others,) = corpus.classes["other_requests"]
    themes = [*named.values(), Theme(others, kind=REQUEST)]
    found = ThemeMatcher(themes, corpus.encoder, corpus.lang)(statements)
    sizes = _review_counts(found.theme, statements.review[found.statement], len(themes))
    least = max(MIN_REVIEWS, _LEAST_SHARE * len(corpus.reviews))
    return [theme for theme, size in zip(themes, sizes, strict=True) if size >= least]


def _review_counts(group: np.ndarray, review: np.ndarray, count: int) -> np.ndarray:
    return np.bincount(np.unique(group << 32 | review) >> 32, minlength=count)


def _groups(rows: np.ndarray, corpus: StatementCorpus, miner: WordingMiner) -> Iterator[Group]:
    """The largest first."""
    if len(rows) < MIN_REVIEWS:
        return
    vectors = unit_rows(corpus.statements.vector[rows])
    group = find_groups(vectors, _LINKAGE)
    sizes = _review_counts(group, corpus.statements.review[rows], 0)
    largest = np.argsort(-sizes, kind="stable")[:_MOST_GROUPS]
    if not len(largest := largest[sizes[largest] >= MIN_REVIEWS]):
        return
    centres = unit_rows(group_sums(vectors, group, len(sizes))[largest])
    similarity = vectors @ centres.T
    group = np.where(similarity.max(axis=1) > _MEMBER, similarity.argmax(axis=1), -1)
    for i, centre in enumerate(centres):
        mined = rows[group == i][:_MOST_MINED]
        if wordings := miner.shared(mined.tolist())[:_MOST_CANDIDATES]:
            yield Group(mined, centre, wordings)


def _themes_of(
    groups: list[Group], side: int, corpus: StatementCorpus, miner: WordingMiner
) -> Iterator[Theme]:
    texts = [corpus.space.join(wording.words) for group in groups for wording in group.wordings]
    encoded = encode_phrases(corpus.encoder, texts, corpus.lang)
    centres = np.array([group.centre for group in groups])
    end = 0
    for i, group in enumerate(groups):
        own = slice(end, end := end + len(group.wordings))
        vectors, kinds = unit_rows(encoded.vectors[own]), encoded.kinds[own]
        to_centres = vectors @ centres.T
        fits = (to_centres[:, i] > _WORDING) & (to_centres.argmax(axis=1) == i)
        fits &= kinds[:, :VERDICT].sum(axis=1) > _CLEAR
        candidates = Candidates(group.wordings, np.where(fits, to_centres[:, i], -np.inf), kinds)
        if (name := choose_name(candidates, side, corpus, miner)) is None:
            continue
        members = corpus.statements[group.rows]
        chosen = _covering(unit_rows(members.vector) @ vectors.T, fits, name)
        kind = PRAISE if side > 0 else REQUEST if members.request.mean() > 0.5 else COMPLAINT
        yield Theme(texts[own][name], tuple(texts[own][j] for j in chosen), kind)


def _covering(similarity: np.ndarray, fits: np.ndarray, first: int) -> list[int]:
    """Adds, one at a time, the wording that brings most statements nearer to one."""
    chosen, nearest = [first], similarity[:, first]
    while len(chosen) < _MOST_WORDINGS:
        gain = np.maximum(similarity - nearest[:, None], 0).mean(axis=0) * fits
        if gain.max() < _LEAST_GAIN:
            break
        chosen.append(int(gain.argmax()))
        nearest = np.maximum(nearest, similarity[:, chosen[-1]])
    return sorted(chosen)
