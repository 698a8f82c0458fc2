"""Reads a user's own opinion words as typical ones, so that every construction holds for them."""

import numpy as np
from spacy.strings import hash_string

from ..lang import WordClass
from ..syntax.analysis import Analysis
from .people import anonymous_words

# No feature has a word with this key.
_SILENT = np.uint64(0x3C6EF372FE94F82B)
_TYPICAL: dict[int, WordClass] = {1: "typical_praise", -1: "typical_blame"}


def polarity_words(analysis: Analysis) -> np.ndarray:
    """Each word's key, as the polarity features read it."""
    keys = analysis.shared(anonymous_words)
    if not analysis.own_words:
        return keys
    keys, classes = keys.copy(), analysis.tokens.table.word_classes
    typical = {
        sign: hash_string(word) for sign, name in _TYPICAL.items() for word in classes.get(name, ())
    }
    for start, end, sign in analysis.own_words:
        keys[start:end] = _SILENT
        keys[end - 1] = typical.get(sign, _SILENT)
    return keys
