"""Whether a text can be scored at all: it is not blank, and is in the pipeline's language."""

from collections.abc import Sequence

import numpy as np

from ..linear.compiled import compiled
from ..syntax.tokens import Tokens

# Jargon, typing errors and product codes leave an English review well above this.
MIN_RECOGNISED_SHARE = 1 / 3


def is_foreign(tokens: Tokens) -> np.ndarray:
    """Per Doc: more of its words speak against the language than for it."""
    return _judge(tokens, tokens.nativeness > 0)[1]


def is_scorable(tokens: Tokens, anchors: Sequence[np.ndarray]) -> np.ndarray:
    """`anchors` are the tokens where the model found a feature that it knows."""
    recognised = tokens.nativeness > 0
    for positions in anchors:
        recognised[positions] = True
    return _judge(tokens, recognised)[0]


def _judge(tokens: Tokens, recognised: np.ndarray) -> np.ndarray:
    """Whether each Doc is scorable, and whether it is foreign."""
    ignored = tokens.is_punctuation, tokens.is_space, tokens.is_number
    verdicts = np.empty((2, tokens.n_docs), bool)
    words = tokens.nativeness, tokens.has_letters, tokens.is_title
    _count_words(tokens.bounds, recognised, *ignored, *words, verdicts)
    return verdicts


@compiled
def _count_words(
    bounds: np.ndarray,
    recognised: np.ndarray,
    is_punctuation: np.ndarray,
    is_space: np.ndarray,
    is_number: np.ndarray,
    nativeness: np.ndarray,
    has_letters: np.ndarray,
    is_title: np.ndarray,
    verdicts: np.ndarray,
) -> None:
    for doc in range(len(bounds) - 1):
        n_recognised = n_unknown = votes = 0
        for i in range(bounds[doc], bounds[doc + 1]):
            counts = recognised[i] & (not (is_punctuation[i] | is_space[i] | is_number[i]))
            n_recognised += counts
            n_unknown += has_letters[i] & (not (counts | is_title[i]))
            # Names come from every language, so a capitalised word says little against it.
            votes += -2 if is_title[i] & (nativeness[i] < -2) else nativeness[i]
        enough = n_recognised >= MIN_RECOGNISED_SHARE * (n_recognised + n_unknown)
        verdicts[0, doc], verdicts[1, doc] = enough & (n_recognised > 0) & (votes >= 0), votes < 0
