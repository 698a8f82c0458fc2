"""Gives each statement the theme whose wordings are nearest to it in meaning, if any is near."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from . import encoder as kinds
from .encoder import VECTOR_LENGTH, Encoder, as_bytes
from .phrases import encode_examples
from .statements import Statements
from .theme import PRAISE, Theme

# The least similarity for a theme with a kind, whose wordings cover it, and for one given by a
# name, which must reach further.
_THRESHOLD, _PRAISE_THRESHOLD, _NAME_THRESHOLD = 0.52, 0.45, 0.3
_EXAMPLE_STEP = 0.17
_CLARITY_WEIGHT, _SPECIFICITY_WEIGHT = 0.2, 0.1
_CENTRE_WEIGHT = 0.5
_SIDED = 0.7
_NAME_WEIGHT = 3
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
        self._firsts = sizes.cumsum() - sizes
        self._owner = np.arange(len(themes)).repeat(sizes)
        vectors, phrase_kinds = encode_examples(encoder, self.wordings, self._owner, lang)
        self._vectors = vectors.astype(np.float32)
        centres = np.zeros((len(themes), vectors.shape[1]), np.float32)
        np.add.at(centres, self._owner, self._vectors)
        centres += (
            (_NAME_WEIGHT - 1)
            * self._vectors[self._firsts]
            * np.array([[t.kind is None] for t in themes]).reshape(-1, 1)
        )
        self._centres = as_bytes(centres).astype(np.float32)

        has_kind = np.array([theme.kind is not None for theme in themes], bool)
        of_name = phrase_kinds[self._firsts]
        implied = (of_name[:, kinds.PRAISE] > _SIDED).astype(int) - (
            of_name[:, kinds.COMPLAINT] + of_name[:, kinds.REQUEST] > _SIDED
        )
        stated = [1 if theme.kind == PRAISE else -1 for theme in themes]
        self._sides = np.where(has_kind, stated, implied)
        self._thresholds = np.where(
            has_kind,
            np.where(self._sides > 0, _PRAISE_THRESHOLD, _THRESHOLD),
            _NAME_THRESHOLD + _EXAMPLE_STEP * (sizes > 1),
        )
        self._has_kind = has_kind
        self._others = [i for i, theme in enumerate(themes) if theme.takes_other_requests]
        self._thresholds[self._others] = np.inf

    def __call__(self, statements: Statements) -> Assignment:
        theme, wording = np.full((2, len(statements)), -1)
        for start in range(0, len(statements) * bool(self.themes), _BLOCK):
            block = slice(start, start + _BLOCK)
            theme[block], wording[block] = self._nearest(statements[block].view(Statements))
        if self._others:
            rest = (theme < 0) & statements.request
            theme[rest], wording[rest] = self._others[0], self._firsts[self._others[0]]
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
        vectors = statements.vector.astype(np.float32)
        to_wordings = vectors @ self._vectors.T
        similarity = (1 - _CENTRE_WEIGHT) * np.maximum.reduceat(to_wordings, self._firsts, axis=1)
        similarity += _CENTRE_WEIGHT * (vectors @ self._centres.T)
        lead = similarity / VECTOR_LENGTH**2 - self._thresholds
        lead -= np.where(
            self._has_kind,
            _CLARITY_WEIGHT * (1 - statements.clarity[:, None]),
            _SPECIFICITY_WEIGHT * (1 - statements.specificity[:, None]),
        )
        lead[statements.side[:, None] * self._sides < 0] = -1
        theme = np.where(lead.max(axis=1) > 0, lead.argmax(axis=1), -1)
        return theme, np.where(self._owner == theme[:, None], to_wordings, -np.inf).argmax(axis=1)
