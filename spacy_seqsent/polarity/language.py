"""Whether a text can be scored at all: it is not blank, and is in the pipeline's language."""

from collections.abc import Sequence

import numpy as np

from ..syntax.tokens import Tokens

# Jargon, typing errors and product codes leave an English review well above this.
MIN_RECOGNISED_SHARE = 1 / 3


def is_foreign(tokens: Tokens) -> np.ndarray:
    """Per Doc: more of its words speak against the language than for it."""
    # Names come from every language, so a capitalised word says little against it.
    votes = np.where(tokens.is_title, np.maximum(tokens.nativeness, -2), tokens.nativeness)
    return np.bincount(tokens.doc, votes, tokens.n_docs) < 0


def is_scorable(tokens: Tokens, anchors: Sequence[np.ndarray]) -> np.ndarray:
    """`anchors` are the tokens where the model found a feature that it knows."""
    recognised = tokens.nativeness > 0
    for positions in anchors:
        recognised[positions] = True
    recognised &= ~(tokens.is_punctuation | tokens.is_space | tokens.is_number)
    unknown = tokens.has_letters & ~(recognised | tokens.is_title)
    n_recognised = np.bincount(tokens.doc, recognised, tokens.n_docs)
    n_unknown = np.bincount(tokens.doc, unknown, tokens.n_docs)
    enough = n_recognised >= MIN_RECOGNISED_SHARE * (n_recognised + n_unknown)
    return enough & (n_recognised > 0) & ~is_foreign(tokens)
