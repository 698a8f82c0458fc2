"""Finds a language table's phrases in a batch."""

from functools import cache

import numpy as np

from ..lang import LanguageTable, WordClass
from ..lang.phrases import WORDS_AFTER, WORDS_BEFORE, Phrases
from .tokens import Tokens

_OFFSETS = np.arange(-WORDS_BEFORE, WORDS_AFTER + 1)


@cache
def _phrases(table: LanguageTable, classes: tuple[WordClass, ...]) -> Phrases:
    return Phrases({name: table.word_classes.get(name, ()) for name in classes})


def phrase_classes(tokens: Tokens, triggers: np.ndarray, *classes: WordClass) -> list[str | None]:
    """For each trigger position, the first of these word classes with a phrase that matches."""
    around = triggers[:, None] + _OFFSETS
    owners = tokens.bounds.searchsorted(triggers, side="right")[:, None]
    outside = (around < tokens.bounds[owners - 1]) | (around >= tokens.bounds[owners])
    around[outside] = 0
    words = tokens.words_at(around.ravel())
    for i in outside.ravel().nonzero()[0].tolist():
        words[i] = ""
    name_at, width = _phrases(tokens.table, classes).name_at, len(_OFFSETS)
    return [name_at(words[i : i + width]) for i in range(0, len(words), width)]
