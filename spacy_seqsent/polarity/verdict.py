"""How much each sentence counts towards its text, so that the one with the verdict decides."""

import math
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from ..features.emphasis import clause_starts, is_noncommittal
from ..linear.compiled import compiled
from ..syntax.analysis import Analysis

if TYPE_CHECKING:
    from .features import Features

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
    sentence = tokens.sentence[analysis.shared(clause_starts)]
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


def salience_gradient(d_shares: np.ndarray, salience: np.ndarray, doc: np.ndarray) -> np.ndarray:
    """Carries a gradient back through `shares`."""
    share = shares(salience, doc)
    pull = share * d_shares
    return (pull - share**2 * np.bincount(doc, pull)[doc]) * (abs(salience) < MAX_SALIENCE)


class Pooled(NamedTuple):
    # One column for each Doc, then each sentence, then each clause.
    logits: np.ndarray
    # Per sentence: its features' sum of squares, and its share in its Doc's logits.
    squares: np.ndarray
    shares: np.ndarray


def joined_weights(verdict: Verdict | None, n_lines: int) -> np.ndarray:
    """As `pool` takes them. With no verdict, sentences count alike."""
    if verdict is None:
        return np.zeros(2 * n_lines + _N_CUES + 2)
    return np.concatenate(verdict, dtype=float)


def pool(
    clause_sums: np.ndarray,
    found: "Features",
    weights: np.ndarray,
    label_map: np.ndarray,
    damping: float | None,
) -> Pooled:
    """From each clause's sum for each line of weights, and last its sum of squares."""
    n_lines, n_sentences = len(clause_sums) - 1, len(found.sentence_doc)
    logits = np.zeros((len(label_map), found.n_docs + n_sentences + len(found.gain)))
    sums, share = np.zeros((n_lines + 1, n_sentences)), np.empty(n_sentences)
    floor = -1.0 if damping is None else damping + 1e-12
    _sum_parts(
        clause_sums,
        found.gain,
        found.sentence,
        np.array(label_map, float, order="C"),
        floor,
        sums,
        logits,
    )
    _sum_docs(weights, sums, found.sentence_cues, found.sentence_doc, found.n_docs, share, logits)
    return Pooled(logits, sums[-1], share)


@compiled
def _sum_parts(
    clause_sums: np.ndarray,
    gain: np.ndarray,
    sentence: np.ndarray,
    label_map: np.ndarray,
    floor: float,
    sums: np.ndarray,
    logits: np.ndarray,
) -> None:
    """The sentences' and the clauses' logits. Leaves the sentences' normalised lines in `sums`."""
    n_lines, n_sentences = len(sums) - 1, sums.shape[1]
    first = logits.shape[1] - len(gain) - n_sentences
    for clause in range(len(gain)):
        squared = gain[clause] * gain[clause]
        for line in range(n_lines):
            sums[line, sentence[clause]] += clause_sums[line, clause] * gain[clause]
        sums[n_lines, sentence[clause]] += clause_sums[n_lines, clause] * squared
    for part in range(n_sentences + len(gain)):
        own, i = (sums, part) if part < n_sentences else (clause_sums, part - n_sentences)
        length = math.sqrt(own[n_lines, i] + floor) if floor >= 0 else 1.0
        for line in range(n_lines):
            value = own[line, i] / length
            if part < n_sentences:
                sums[line, i] = value
            for label in range(len(label_map)):
                logits[label, first + part] += label_map[label, line] * value


@compiled
def _sum_docs(
    verdict: np.ndarray,
    lines: np.ndarray,
    cues: np.ndarray,
    doc: np.ndarray,
    n_docs: int,
    share: np.ndarray,
    logits: np.ndarray,
) -> None:
    """Training takes the same steps, by `with_margin` and `shares`."""
    n_lines, first, squares = len(lines) - 1, 0, 0.0
    for i in range(len(doc)):
        salience = margin = 0.0
        for line in range(n_lines):
            salience += verdict[line] * lines[line, i]
            margin += verdict[n_lines + line] * lines[line, i]
        for cue in range(len(cues)):
            salience += verdict[2 * n_lines + cue] * cues[cue, i]
        squashed = math.tanh(margin / _MARGIN_SCALE)
        salience += verdict[-2] * squashed + verdict[-1] * squashed * squashed
        if abs(salience) > MAX_SALIENCE:
            salience = math.copysign(MAX_SALIENCE, salience)
        share[i] = math.exp(salience)
        squares += share[i] * share[i]
        if i + 1 == len(doc) or doc[i + 1] != doc[i]:
            for own in range(first, i + 1):
                share[own] /= math.sqrt(squares)
                for label in range(len(logits)):
                    logits[label, doc[i]] += logits[label, n_docs + own] * share[own]
            first, squares = i + 1, 0.0
