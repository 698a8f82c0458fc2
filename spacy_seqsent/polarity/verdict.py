"""How much each sentence counts towards its text, so that the one with the verdict decides."""

import math
from typing import NamedTuple

import numpy as np

from ..features.emphasis import clause_starts, is_noncommittal
from ..linear.compiled import compiled
from ..syntax.analysis import Analysis

# A margin of this size counts as about three quarters of the strongest.
_MARGIN_SCALE = 4.0
# No sentence weighs more than e ** (2 * this) times another.
MAX_SALIENCE = 4.0
_N_CUES = 9


def sentence_cues(analysis: Analysis) -> np.ndarray:
    """One line per cue and one column per sentence: where it stands, and what kind it is."""
    tokens = analysis.tokens
    starts = tokens.sentence_starts
    cues = np.zeros((_N_CUES, len(starts)))
    sentence = tokens.sentence.take(analysis.shared(clause_starts))
    noncommittal = sentence[analysis.shared(is_noncommittal)]
    _fill_cues(starts, tokens.doc, tokens.word_is("turn"), noncommittal, cues)
    return cues


@compiled
def _fill_cues(
    starts: np.ndarray,
    doc: np.ndarray,
    is_turn: np.ndarray,
    noncommittal: np.ndarray,
    cues: np.ndarray,
) -> None:
    for i in range(len(noncommittal)):
        cues[7, noncommittal[i]] = 1
    end = 0
    while (first := end) < len(starts):
        first_turn, last_turn = len(starts), -1
        while end < len(starts) and doc[starts[end]] == doc[starts[first]]:
            if is_turn[starts[end]]:
                first_turn, last_turn = end if last_turn < 0 else first_turn, end
            end += 1
        for i in range(first, end):
            stop = starts[i + 1] if i + 1 < len(starts) else len(doc)
            cues[0, i], cues[1, i] = i == first, i == end - 1
            cues[2, i] = (i - first + 0.5) / (end - first)
            cues[3, i] = is_turn[starts[i]]
            for position in range(starts[i] + 1, stop):
                if is_turn[position]:
                    cues[4, i] = 1
            cues[5, i], cues[6, i] = first_turn < i, last_turn > i
            cues[8, i] = math.log(stop - starts[i]) - 2.5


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


def shares(salience: np.ndarray, doc: np.ndarray) -> np.ndarray:
    """Per sentence. A text's shares have unit length, so equal ones are one over root n."""
    weight = np.exp(salience.clip(-MAX_SALIENCE, MAX_SALIENCE))
    return weight / np.sqrt(np.bincount(doc, weight**2).take(doc))


def sentence_shares(
    verdict: Verdict | None, logits: np.ndarray, cues: np.ndarray, doc: np.ndarray
) -> np.ndarray:
    """`shares` of each sentence's salience, from a line of `logits` for each line of weights."""
    if verdict is None:
        return np.bincount(doc).take(doc) ** -0.5
    weights = np.empty(len(doc))
    _fill_shares(np.concatenate(verdict, dtype=float), logits, cues, doc, weights)
    return weights


@compiled
def _fill_shares(
    verdict: np.ndarray, logits: np.ndarray, cues: np.ndarray, doc: np.ndarray, weights: np.ndarray
) -> None:
    """Training follows the same steps, by `with_margin` and `shares`."""
    n_lines, first, squares = len(logits), 0, 0.0
    for i in range(len(doc)):
        salience = margin = 0.0
        for line in range(n_lines):
            salience += verdict[line] * logits[line, i]
            margin += verdict[n_lines + line] * logits[line, i]
        for cue in range(len(cues)):
            salience += verdict[2 * n_lines + cue] * cues[cue, i]
        squashed = math.tanh(margin / _MARGIN_SCALE)
        salience += verdict[-2] * squashed + verdict[-1] * squashed * squashed
        if abs(salience) > MAX_SALIENCE:
            salience = math.copysign(MAX_SALIENCE, salience)
        weights[i] = math.exp(salience)
        squares += weights[i] * weights[i]
        if i + 1 == len(doc) or doc[i + 1] != doc[i]:
            for own in range(first, i + 1):
                weights[own] /= math.sqrt(squares)
            first, squares = i + 1, 0.0
