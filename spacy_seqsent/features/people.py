"""Keeps who a person is out of the polarity features."""

import numpy as np

from ..syntax.analysis import Analysis

_NAME = np.uint64(0xBB67AE8584CAA73B)


def anonymous_words(analysis: Analysis) -> np.ndarray:
    """Each word's key, with one key for all genders, one for all origins and faiths, and none of
    a common word's meaning where it is somebody's name, as in "Joy served us"."""
    tokens = analysis.tokens
    candidates = (tokens.word_is("word_or_name") & tokens.is_title).nonzero()[0]
    if not len(candidates):
        return tokens.masked
    following = np.minimum(candidates + 1, tokens.size - 1)
    goes_on = tokens.sentence[following] == tokens.sentence[candidates]
    opens = tokens.starts_sentence[candidates]
    is_subject = goes_on & tokens.word_is("follows_name")[following]
    is_subject |= goes_on & [word.endswith("ed") for word in tokens.words_at(following)]
    keys = tokens.masked.copy()
    keys[candidates[~opens | is_subject]] = _NAME
    return keys
