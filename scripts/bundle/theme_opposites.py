"""A loss that keeps opposite complaints apart in the theme encoder.

The teacher learns one direction for "too much" of anything, which brings "too tight" near to "too
big". So the student is also taught directly, from the model-written pairs of opposites.
"""

import re
from typing import NamedTuple

import numpy as np

from spacy_seqsent.themes.kinds import Kind

from .theme_texts import Trade

# Complaints whose names have a word of one line lie on the same side.
_SMALL, _BIG = {"small", "tight", "narrow"}, {"big", "large", "loose", "wide"}
# Bounds on the similarity of two statements.
_SAME, _KIN, _UNRELATED, _OPPOSITE = 0.7, 0.45, 0.3, 0.1
_PER_THEME = 3


class Opposites(NamedTuple):
    """One file's complaints, with the least and the most similarity of each two."""

    texts: list[list[str]]
    least: np.ndarray
    most: np.ndarray

    @staticmethod
    def of(trade: Trade) -> "Opposites":
        themes = {
            name: theme for name, theme in trade.themes.items() if theme.kind == Kind.COMPLAINT
        }
        heading = np.array([min(theme.headings) for theme in themes.values()])
        words = [set(name.split()) for name in themes]
        size = np.array([bool(own & _BIG) - bool(own & _SMALL) for own in words])
        is_same, kinship = np.eye(len(themes), dtype=bool), size[:, None] * size
        is_opposite = (heading[:, None] == heading) | (kinship < 0)
        return Opposites(
            [_with_hedges([name, *theme.statements]) for name, theme in themes.items()],
            np.select([is_same, kinship > 0], [_SAME, _KIN], -1),
            np.select([is_same | (kinship > 0), is_opposite], [1, _OPPOSITE], _UNRELATED),
        )

    def draw(self, rng: np.random.Generator) -> list[str]:
        return [own[i] for own in self.texts for i in rng.permutation(len(own))[:_PER_THEME]]

    def gradient(self, vectors: np.ndarray) -> np.ndarray:
        """Of the squared excess over the bounds, for the unit vectors of what `draw` gave."""
        least, most = (b.repeat(_PER_THEME, 0).repeat(_PER_THEME, 1) for b in self[1:])
        similarity = vectors @ vectors.T
        excess = similarity - similarity.clip(least, most)
        # Few pairs are related, and those matter most.
        return (excess * np.where(most == _UNRELATED, 0.3, 1)) @ vectors / _PER_THEME


def _with_hedges(texts: list[str]) -> list[str]:
    """Adds "a little large" for "too large", so that "little" is not taken for a size."""
    hedged = (re.sub(r"(?:(?:way|far|much) )?too |(?<=runs )", "a little ", text) for text in texts)
    return list(dict.fromkeys([*texts, *hedged]))
