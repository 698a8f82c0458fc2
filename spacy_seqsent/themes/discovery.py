"""Finds the themes of a corpus: groups its statements, and words and names each group."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ..lang import get_table
from . import encoder as kinds
from .description import describe
from .encoder import Encoder, unit_rows
from .grouping import find_groups, group_sums
from .matching import ThemeMatcher
from .phrases import encode_phrases
from .statements import Statements
from .theme import COMPLAINT, PRAISE, REQUEST, Theme, Themes
from .wordings import MIN_REVIEWS, WordCounts, Wording

_SPECIFIC = 0.5
_LINKAGE = 0.42
# A statement or a wording this far from its group's centre says something else.
_MEMBER, _WORDING = 0.5, 0.55
_MOST_GROUPS, _MOST_MINED, _MOST_CANDIDATES, _MOST_WORDINGS = 60, 300, 50, 10
_LEAST_SHARE = 0.002
OTHER_REQUESTS = {"en": "other requests", "zh": "其他建议"}


class Group(NamedTuple):
    rows: np.ndarray
    centre: np.ndarray
    candidates: list[Wording]


def discover(statements: Statements, texts: Sequence[str], encoder: Encoder, lang: str) -> Themes:
    """`texts` are those of the statements. No review should be a copy of another."""
    counts = WordCounts(
        texts, statements.review.tolist(), get_table(lang), set(encoder.vocabulary.words)
    )
    vectors = unit_rows(statements.vector)
    themes: dict[str, Theme] = {}
    for side in (-1, 1):
        rows = ((statements.side == side) & (statements.specificity > _SPECIFIC)).nonzero()[0]
        # In an order that the reviews' own order does not change.
        rows = rows[np.lexsort(statements.vector[rows, :12].T)]
        groups = list(_groups(rows, vectors, statements.review, counts))
        for theme in _worded(groups, side, statements, vectors, counts, encoder, lang):
            themes.setdefault(theme.name, theme)
    found = [*themes.values(), Theme(OTHER_REQUESTS[lang], kind=REQUEST)]
    least = max(MIN_REVIEWS, _LEAST_SHARE * len(np.unique(statements.review)))
    assignment = ThemeMatcher(found, encoder, lang)(statements)
    sizes = _review_counts(assignment.theme, statements.review[assignment.statement], len(found))
    found = [theme for theme, size in zip(found, sizes, strict=True) if size >= least]
    if all(theme.takes_other_requests for theme in found):
        return Themes()
    described = describe(ThemeMatcher(found, encoder, lang), statements, counts)
    return Themes(sorted(described, key=lambda t: (t.takes_other_requests, -t.count, t.name)))


def _review_counts(group: np.ndarray, review: np.ndarray, count: int) -> np.ndarray:
    return np.bincount(np.unique(group << 32 | review) >> 32, minlength=count)


def _groups(
    rows: np.ndarray, vectors: np.ndarray, review: np.ndarray, counts: WordCounts
) -> Iterator[Group]:
    """The largest first."""
    if len(rows) < MIN_REVIEWS:
        return
    own = vectors[rows]
    group = find_groups(own, _LINKAGE)
    sizes = _review_counts(group, review[rows], 0)
    largest = np.argsort(-sizes, kind="stable")[:_MOST_GROUPS]
    centres = unit_rows(group_sums(own, group, len(sizes)))[largest[sizes[largest] >= MIN_REVIEWS]]
    if not len(centres):
        return
    similarity = own @ centres.T
    group = np.where(similarity.max(axis=1) > _MEMBER, similarity.argmax(axis=1), -1)
    for i, centre in enumerate(centres):
        members = rows[group == i]
        mined = members[:: len(members) // _MOST_MINED + 1]
        yield Group(mined, centre, counts.shared(mined.tolist())[:_MOST_CANDIDATES])


def _worded(
    groups: list[Group],
    side: int,
    statements: Statements,
    vectors: np.ndarray,
    counts: WordCounts,
    encoder: Encoder,
    lang: str,
) -> Iterator[Theme]:
    if not groups:
        return
    phrases = [counts.space.join(found.words) for group in groups for found in group.candidates]
    encoded = encode_phrases(encoder, phrases, lang)
    centres = np.array([group.centre for group in groups])
    end = 0
    for i, group in enumerate(groups):
        own = slice(end, end := end + len(group.candidates))
        wordings, of_kind = unit_rows(encoded.vectors[own]), encoded.kinds[own]
        to_centres = wordings @ centres.T
        fit = to_centres[:, i]
        fits = (fit > _WORDING) & (to_centres.argmax(axis=1) == i)
        fits &= of_kind[:, : kinds.VERDICT].sum(axis=1) > _SPECIFIC
        sided = of_kind[:, kinds.PRAISE] if side > 0 else of_kind[:, [kinds.COMPLAINT, kinds.REQUEST]].sum(1)
        name = _choose_name(group.candidates, np.where(fits, fit + 0.15 * sided, -np.inf), counts)
        if name is None:
            continue
        chosen = _covering(vectors[group.rows] @ wordings.T, fits, name)
        asks = statements.request[group.rows].mean() > 0.5
        kind = PRAISE if side > 0 else REQUEST if asks else COMPLAINT
        yield Theme(phrases[own][name], tuple(phrases[own][j] for j in chosen), kind)


def _choose_name(candidates: list[Wording], merit: np.ndarray, counts: WordCounts) -> int | None:
    best, best_score = None, -np.inf
    for i, wording in enumerate(candidates):
        size = len(wording.words)
        if not (2 <= size <= 4 if counts.space else 3 <= size <= 7):
            continue
        if wording.support < 3 * counts.expected(wording):
            continue
        score = merit[i] + 0.05 * np.log(wording.support) - 0.1 * (not wording.is_phrase)
        if score > best_score:
            best, best_score = i, score
    return best


def _covering(similarity: np.ndarray, fits: np.ndarray, first: int) -> list[int]:
    """Adds, one at a time, the wording that brings most statements nearer to one."""
    chosen, nearest = [first], similarity[:, first]
    while len(chosen) < _MOST_WORDINGS:
        gain = np.maximum(similarity - nearest[:, None], 0).mean(axis=0) * fits
        if gain.max() < 0.002:
            break
        chosen.append(int(gain.argmax()))
        nearest = np.maximum(nearest, similarity[:, chosen[-1]])
    return sorted(chosen)
