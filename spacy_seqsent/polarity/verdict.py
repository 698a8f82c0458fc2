"""How much each sentence counts towards its text, so that the one with the verdict decides."""

from typing import NamedTuple

import numpy as np

from ..features.emphasis import NONCOMMITTAL, clause_roles, clause_starts
from ..syntax.analysis import Analysis

# A margin of this size counts as about three quarters of the strongest.
_MARGIN_SCALE = 4.0
# No sentence weighs more than e ** (2 * this) times another.
MAX_SALIENCE = 4.0


def sentence_cues(analysis: Analysis) -> np.ndarray:
    """One line per cue and one column per sentence: where it stands, and what kind it is."""
    tokens = analysis.tokens
    starts = tokens.starts_sentence.nonzero()[0]
    doc, order = tokens.doc.take(starts), np.arange(len(starts))
    first, end = doc.searchsorted(doc), doc.searchsorted(doc, side="right")
    is_turn = tokens.word_is("turn")
    opens_turn = is_turn.take(starts)
    turns = np.append(0, opens_turn.cumsum())
    clause_sentence = tokens.sentence.take(analysis.shared(clause_starts))
    is_noncommittal = analysis.shared(clause_roles) & NONCOMMITTAL != 0
    return np.array(
        [
            order == first,
            order == end - 1,
            (order - first + 0.5) / (end - first),
            opens_turn,
            np.bincount(tokens.sentence, is_turn, len(starts)) > opens_turn,
            turns[order] > turns[first],
            turns[end] > turns[order + 1],
            np.bincount(clause_sentence, is_noncommittal, len(starts)) > 0,
            np.log(np.bincount(tokens.sentence)) - 2.5,
        ]
    )


def with_margin(cues: np.ndarray, margin: np.ndarray) -> np.ndarray:
    """The cues, then each sentence's squashed margin and the square of that."""
    squashed = np.tanh(margin / _MARGIN_SCALE)
    return np.vstack([cues, squashed, squashed**2])


class Verdict(NamedTuple):
    """A sentence's salience is the sum of what its words, its place and its own margin add."""

    # These two pick the words' part, and the margin, from the lines of a block's weights.
    words: np.ndarray
    margin: np.ndarray
    # The weights of `with_margin`.
    cues: np.ndarray

    def salience(self, logits: np.ndarray, cues: np.ndarray) -> np.ndarray:
        # Not matrix products, whose rounding would depend on the size of the batch.
        margin = (self.margin[:, None] * logits).sum(axis=0)
        total = (self.cues[:, None] * with_margin(cues, margin)).sum(axis=0)
        return total + (self.words[:, None] * logits).sum(axis=0)


def shares(salience: np.ndarray, doc: np.ndarray) -> np.ndarray:
    """Per sentence. A text's shares have unit length, so equal ones are one over root n."""
    weight = np.exp(salience.clip(-MAX_SALIENCE, MAX_SALIENCE))
    return weight / np.sqrt(np.bincount(doc, weight**2).take(doc))
