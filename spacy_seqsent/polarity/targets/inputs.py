"""What the target network reads of each word near a target.

The clauses' scores come from the pipeline's polarity model, so that a trained model and a user's
words reach targets too. The opinions are not read, because the extractor tells names apart.
"""

from typing import NamedTuple

import numpy as np
from spacy.tokens import Span

from ...features.own_words import polarity_words
from ...linear.index import KeyIndex
from ...syntax.analysis import Analysis
from ...syntax.tokens import Tokens
from ..labels import signed_labels
from ..network.reading import SCOPES, scope_marks

# In tokens: a word further from the target says nothing of it.
REACH = 35
_OFFSETS = np.array([-15, -9, -6, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 7, 10, 16])
_LONGEST_PATH = 7
# How many values each column of `ties` has: offset, clause, path and dependency.
TIE_SIZES = np.array([len(_OFFSETS) + 1, 4, 3 * (_LONGEST_PATH + 1) + 1, 64])
N_SCORES = 2


class Passage(NamedTuple):
    """One row per token near one target, or several such passages end to end."""

    positions: np.ndarray
    # Rows of the word vectors.
    words: np.ndarray
    scopes: np.ndarray
    # How the token stands to the target, as rows of one embedding.
    ties: np.ndarray
    # The praise and the blame of its clause.
    scores: np.ndarray


def head_offset(span: Span) -> int:
    """The last character of the word that names the thing: "the Birch Hotel" is about "Hotel"."""
    words = [token for token in span if not (token.is_space or token.is_punct)] or list(span)
    inside = range(words[0].i, words[-1].i + 1)
    outer = [token for token in words if token.head.i not in inside or token.head == token]
    # Of a name that the parser left in pieces, the last noun is the likeliest head.
    head = ([token for token in outer if token.tag_.startswith("N")] or outer or words)[-1]
    return head.idx + len(head) - 1


def position_at(tokens: Tokens, doc: int, offset: int) -> int | None:
    """Of the token at this character of a Doc. None in a sign-off, or whatever else is not read."""
    first, end = tokens.bounds[doc : doc + 2]
    position = int(first + tokens.end_char[first:end].searchsorted(offset, side="right"))
    return position if position < end and tokens.start_char[position] <= offset else None


class PassageReader:
    def __init__(self, analysis: Analysis, vocabulary: KeyIndex) -> None:
        """The analysis has scores, with a positive and a negative label."""
        self.analysis, scores = analysis, analysis.scores
        assert scores is not None
        self._words = vocabulary.find(analysis.shared(polarity_words)) + 1
        self._scopes = SCOPES[scope_marks(analysis)]
        poles = list(map(scores.labels.index, signed_labels(tuple(scores.labels)) or ()))
        self._scores = scores.clauses[:, poles].astype(np.float32)[analysis.clause]
        self._in_compound = analysis.tokens.dep_is("as_compound")
        self._is_anaphor = analysis.tokens.word_is("anaphor")

    def passage(self, target: int) -> Passage:
        """The sentence of the target's head word, and the next if it opens with "it" or "they"."""
        tokens, clause = self.analysis.tokens, self.analysis.clause
        sentence = tokens.sentence
        first, end, later_end = sentence.searchsorted(sentence[target] + np.arange(3))
        if end < tokens.bounds[tokens.doc[target] + 1] and self._is_anaphor[end]:
            end = later_end
        near = np.arange(max(first, target - REACH), min(end, target + REACH + 1))
        start = target
        while start > near[0] and self._in_compound[start - 1]:
            start -= 1
        clauses_apart = np.minimum(abs(clause[near] - clause[target]), 2)
        ties = [
            _OFFSETS.searchsorted(near - near.clip(start, target), side="right"),
            np.where(sentence[near] == sentence[target], clauses_apart, 3),
            self._paths(near, target),
            tokens.dep[near],
        ]
        rows = np.transpose(ties) + TIE_SIZES.cumsum() - TIE_SIZES
        return Passage(near, self._words[near], self._scopes[near], rows, self._scores[near])

    def _paths(self, near: np.ndarray, target: int) -> np.ndarray:
        """The steps in the parse, and whether each word is above, below or beside the target."""
        tokens = self.analysis.tokens
        if not tokens.parsed:
            return np.zeros_like(near)
        chains = [near]
        for _ in range(_LONGEST_PATH):
            chains.append(tokens.head[chains[-1]])
        above = np.array(chains)
        meets = above[:, None] == above[None, :, target - near[0], None]
        heights = np.arange(len(chains))
        steps = np.where(meets, (heights[:, None] + heights)[..., None], _LONGEST_PATH)
        side = np.where(meets[0].any(axis=0), 0, np.where(meets[:, 0].any(axis=0), 1, 2))
        return 1 + 3 * steps.min(axis=(0, 1)) + side
