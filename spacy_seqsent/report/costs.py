"""What each theme does to the rating, from one regression on all of them at once."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from .estimates import Estimate, Z
from .store import Store

if TYPE_CHECKING:
    from scipy.sparse import csr_array

#: With fewer rated reviews than the first, or than the second for a theme, there is no estimate.
_LEAST_RATED, _LEAST_RATED_MENTIONS = 20, 3
#: Each theme is given this many reviews on which it had no effect, which steadies the rare ones.
_RIDGE = 2.0
_BLOCK = 20_000


class Effect(NamedTuple):
    #: On the rating of a review that mentions the theme, with its other themes held equal.
    each: Estimate
    #: On the mean rating of all reviews. These add up, with no loss claimed twice.
    overall: Estimate


def effects(store: Store) -> dict[int, Effect]:
    """By subject. The intervals use the sandwich estimate, as angry ratings spread more widely."""
    # A language whose reviewers rate lower would otherwise pass that on to its own themes.
    scored = [code for (code, is_scored), _ in store.languages.most_common() if is_scored]
    languages = {code: i for i, code in enumerate(scored[1:], len(store.subjects))}
    size = len(store.subjects) + len(languages)
    rated, low, high = store.query(
        "SELECT count(rating), min(rating), max(rating) FROM scored"
    ).fetchone()
    if rated < _LEAST_RATED or low == high:
        return {}
    gram, moments = np.zeros((size, size)), np.zeros(size)
    for design, ratings, counts in _blocks(store, languages):
        gram += (design.T @ (design * counts[:, None])).toarray()
        moments += design.T @ (ratings * counts)
    penalty = np.diag([0.0] + [_RIDGE] * (size - 1))
    inverse = np.linalg.inv(gram + penalty)
    slopes = inverse @ moments
    scatter = np.zeros((size, size))
    for design, ratings, counts in _blocks(store, languages):
        squares = counts * (ratings - design @ slopes) ** 2
        scatter += (design.T @ (design * squares[:, None])).toarray()
    scatter += penalty * scatter[0, 0] / rated
    spreads = Z * np.sqrt(np.maximum(np.diag(inverse @ scatter @ inverse), 0))
    each = np.stack([slopes, slopes - spreads, slopes + spreads], axis=1)
    overall = each * gram[0, :, None] / rated
    return {
        i: Effect(Estimate(*each[i].tolist()), Estimate(*overall[i].tolist()))
        for i in range(1, len(store.subjects))
        if gram[0, i] >= _LEAST_RATED_MENTIONS
    }


def _blocks(
    store: Store, languages: dict[str, int]
) -> Iterator[tuple[csr_array, np.ndarray, np.ndarray]]:
    """Each set of themes with a rating, and how many reviews have both.

    Column 0, which is no theme's number, is the intercept. `languages` has a column for each but
    the main one.
    """
    from scipy.sparse import csr_array

    found = store.query(
        "SELECT themes, language, rating, count(*) FROM scored WHERE rating NOTNULL "
        "GROUP BY 1, 2, 3"
    )
    while block := found.fetchmany(_BLOCK):
        *_, ratings, counts = zip(*block, strict=True)
        rows = [
            [0, *json.loads(themes), *([languages[code]] if code in languages else [])]
            for themes, code, *_ in block
        ]
        columns, ends = np.concatenate(rows), np.cumsum([0, *map(len, rows)])
        shape = len(rows), len(store.subjects) + len(languages)
        design = csr_array((np.ones(len(columns)), columns, ends), shape=shape)
        yield design, np.array(ratings, float), np.array(counts, float)
