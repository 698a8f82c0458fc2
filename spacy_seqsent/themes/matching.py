"""Gives each statement the theme whose wordings are nearest to it in meaning, if any is near."""

from collections.abc import Sequence
from itertools import compress, pairwise
from typing import NamedTuple

import numpy as np

from .encoder import VECTOR_LENGTH, Encoder, unit_rows
from .grouping import group_sums
from .kinds import clarity
from .phrases import encode_examples
from .statements import Statements
from .theme import PRAISE, Theme

# The least similarity of a mention. Praise varies less than complaints do, and a neutral name
# alone, such as "price", must reach furthest.
_COMPLAINT, _PRAISE, _EXAMPLES, _HEADING = 0.41, 0.32, 0.38, 0.27
# Added for a statement that seems to be a verdict or a story, or to be on the other side.
_DOUBT_WITH_KIND, _DOUBT, _OTHER_SIDE = 0.2, 0.1, 0.45
# Added for a statement with no sentiment, which is often mere story, and how fast that falls.
_NEUTRAL, _MARGIN_SCALE = 0.12, 3
# A bare answer is a heading itself, and headings are alike.
_ANSWER = 0.45
# The probability from which a name takes a side, and the weight of its examples in that.
_SIDED, _EXAMPLES_SIDE = 0.7, 0.6
# A name counts as this many examples.
_NAME_WEIGHT = 7
# The shares of a given wording's vector: itself, its theme's centre, and what sets the theme apart.
_OWN, _CENTRE, _CONTRAST = 0.15, 0.65, 0.4
_RIDGE = 1.5
# What says much the same as an example belongs, however far that is from its theme's centre.
_LITERAL = 0.6
# Wordings that are less alike come from themes that a user merged.
_RELATED = 0.3
_BLOCK = 2048

# The theme's name, the polarity, whether it is a request, the character offsets and the wording.
MentionRow = tuple[str, str, bool, tuple[int, int], str]


class Assignment(NamedTuple):
    """For each statement that belongs to a theme: its row, and indices of theme and wording."""

    statement: np.ndarray
    theme: np.ndarray
    wording: np.ndarray


class ThemeMatcher:
    def __init__(self, themes: Sequence[Theme], encoder: Encoder, lang: str) -> None:
        self.themes = themes
        groups = [
            theme.wordings if theme.kind and theme.wordings else (theme.name, *theme.wordings)
            for theme in themes
        ]
        self.wordings = [wording for group in groups for wording in group]
        sizes = np.array(list(map(len, groups)), int)
        self._edges = np.append(0, sizes.cumsum())
        owner = np.arange(len(themes)).repeat(sizes)
        vectors, kinds = encode_examples(encoder, self.wordings, owner, lang)
        self._vectors = unit_rows(vectors)
        self._has_kind = np.array([theme.kind is not None for theme in themes], bool)
        for first, end in compress(pairwise(self._edges), self._has_kind):
            self._vectors[first:end] = _smoothed(self._vectors[first:end])
        self._given = given = ~self._has_kind[owner]
        self._literal = np.rint(self._vectors[given] * _LITERAL * VECTOR_LENGTH)
        self._vectors[given] = _contrasted(self._vectors[given], owner[given])
        # Whole numbers, so that a similarity is exact in any batch.
        self._vectors = np.rint(self._vectors * VECTOR_LENGTH)

        # "Noise" takes a side if its examples do, and "price" takes both whatever they say.
        of_names = kinds[self._edges[:-1]]
        of_examples = group_sums(kinds, owner, len(themes)) - of_names
        leaning = of_names + _EXAMPLES_SIDE * of_examples / np.maximum(sizes - 1, 1)[:, None]
        implied = sum(side * (clarity(leaning, side) > _SIDED) for side in (1, -1))
        stated = [1 if theme.kind == PRAISE else -1 for theme in themes]
        self._sides = np.where(self._has_kind, stated, implied)
        self._others = [i for i, theme in enumerate(themes) if theme.takes_other_requests]
        self._thresholds = np.select(
            [self._has_kind & (self._sides > 0), self._has_kind, (sizes > 1) | (self._sides != 0)],
            [_PRAISE, _COMPLAINT, _EXAMPLES],
            _HEADING,
        )
        self._thresholds[self._others] = np.inf

    def __call__(self, statements: Statements) -> Assignment:
        theme, wording = np.full((2, len(statements)), -1)
        for start in range(0, len(statements) if self.themes else 0, _BLOCK):
            block = slice(start, start + _BLOCK)
            theme[block], wording[block] = self._nearest(statements[block].view(Statements))
        if self._others:
            rest = (theme < 0) & statements.request
            theme[rest], wording[rest] = self._others[0], self._edges[self._others[0]]
        rows = (theme >= 0).nonzero()[0]
        return Assignment(rows, theme[rows], wording[rows])

    def mentions(self, statements: Statements, n_reviews: int) -> list[list[MentionRow]]:
        """Each review's, in the order of its text."""
        rows, themes, wordings = self(statements)
        own = statements[rows]
        found: list[list[MentionRow]] = [[] for _ in range(n_reviews)]
        columns = (own.review, themes, own.side, own.request, own.start, own.end, wordings)
        for review, theme, side, request, start, end, wording in zip(
            *(column.tolist() for column in columns), strict=True
        ):
            polarity = "positive" if side > 0 else "negative"
            name = self.themes[theme].name
            found[review].append((name, polarity, request, (start, end), self.wordings[wording]))
        return found

    def _nearest(self, statements: Statements) -> tuple[np.ndarray, np.ndarray]:
        # A line for each wording or theme, and a column for each statement.
        vectors = statements.vector.astype(np.float32).T
        products = self._vectors @ vectors
        products[self._given] = np.maximum(products[self._given], self._literal @ vectors)
        nearest = np.array(
            [products[first:end].max(axis=0) for first, end in pairwise(self._edges)]
        )
        specificity = statements.specificity.astype(np.float32)
        doubt = np.where(
            self._has_kind[:, None],
            _DOUBT_WITH_KIND * (1 - specificity) + _OTHER_SIDE * (specificity - statements.clarity),
            _DOUBT * (1 - specificity),
        )
        doubt += (
            _NEUTRAL * np.exp(-np.abs(statements.margin) / _MARGIN_SCALE) * self._has_kind[:, None]
        )
        least = np.maximum(self._thresholds[:, None], _ANSWER * statements.is_answer)
        similarity = nearest / VECTOR_LENGTH**2 - doubt
        fits = (similarity > least) & (self._sides[:, None] * statements.side >= 0)
        theme = np.where(fits.any(axis=0), np.where(fits, similarity, -1).argmax(axis=0), -1)
        wording = np.full(len(theme), -1)
        for chosen in np.unique(theme[theme >= 0]).tolist():
            first, end = self._edges[chosen : chosen + 2]
            wording[theme == chosen] = first + products[first:end, theme == chosen].argmax(axis=0)
        return theme, wording


def _smoothed(vectors: np.ndarray) -> np.ndarray:
    """Each wording goes half-way to the centre of its theme, which evens out its quirks."""
    return (vectors + unit_rows((vectors @ vectors.T > _RELATED) @ vectors)) / 2


def _contrasted(vectors: np.ndarray, theme: np.ndarray) -> np.ndarray:
    """For given themes, each a name and then its examples.

    A ridge regression finds what sets each theme apart, so that the word which "room size" and
    "room cleanliness" share counts for less.
    """
    is_name = np.diff(theme, prepend=-1) > 0
    theme = is_name.cumsum() - 1
    weighted = vectors * np.where(is_name, _NAME_WEIGHT, 1).astype(np.float32)[:, None]
    sums = group_sums(weighted, theme, int(is_name.sum()))
    apart = np.linalg.solve(weighted.T @ vectors + _RIDGE * np.eye(vectors.shape[1]), sums.T).T
    return _OWN * vectors + (_CENTRE * unit_rows(sums) + _CONTRAST * apart)[theme]
