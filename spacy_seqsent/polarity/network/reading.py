"""A trained network as prediction runs it. A text's results never depend on its batch."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from ...features.ngrams import is_denied
from ...features.own_words import polarity_words
from ...linear.index import KeyIndex, distinct
from ...linear.presence import row_sums, run_starts
from ...networks.attention import attention_shares
from ...parser.recurrent import EXACT_STEP, BiLSTM
from ...syntax.analysis import Analysis
from ...syntax.scope import mood
from ..verdict import shares

N_LABELS = 3
# The output column after the labels' holds the logit of the rating.
RATING = N_LABELS
# In tokens. A longer sentence is read in equal parts.
MAX_SEGMENT = 64
# The stored vectors are whole numbers of this.
VECTOR_STEP = 1 / 32
# Beside a word's vector, the network reads whether it is denied, wished for, supposed or asked.
SCOPES = np.array(
    [[denied, *np.eye(4)[its_mood, 1:]] for its_mood in range(4) for denied in (0, 1)], np.float32
)


class InContext(NamedTuple):
    """What the network makes of a batch."""

    # What each token says for each label: shape (labels, tokens).
    values: np.ndarray
    attention: np.ndarray
    # Each token's weight in its text.
    in_text: np.ndarray
    # The network's part of each text's logits, and of any span's. The features have the rest.
    text_say: np.ndarray
    span_say: float
    # The logit of each text's rating.
    ratings: np.ndarray | None = None

    def text_terms(self, doc: np.ndarray) -> np.ndarray:
        """What each token adds to the logits of its text."""
        return self.values * (self.in_text * self.text_say[doc])

    def span_terms(
        self, span: np.ndarray, positions: np.ndarray | slice = slice(None)
    ) -> np.ndarray:
        """What these tokens add to the logits of their spans, which `span` numbers."""
        share = attention_shares(self.attention[positions], span)
        return self.values[:, positions] * (share * self.span_say)


def scope_marks(analysis: Analysis) -> np.ndarray:
    """Each token's row of `SCOPES`."""
    return analysis.shared(is_denied) + 2 * analysis.shared(mood)


def segment_bounds(lengths: np.ndarray, longest: int = MAX_SEGMENT) -> np.ndarray:
    """Where the parts of runs of these lengths start, then where the last ends."""
    size = -(-lengths // np.maximum(-(-lengths // longest), 1))
    offsets = np.arange(lengths.sum()) - (lengths.cumsum() - lengths).repeat(lengths)
    return np.append((offsets % size.repeat(lengths) == 0).nonzero()[0], len(offsets))


class PolarityNetwork:
    """One BiLSTM reads each sentence's words. Another reads the sentences, to find the verdict."""

    def __init__(self, state: Mapping[str, Any]) -> None:
        self.state = dict(state)
        self.words = KeyIndex(state["words"])
        self._word_layer = BiLSTM([state["word_layer"]], is_exact=True)
        self._sentence_layer = BiLSTM([state["sentence_layer"]], is_exact=True)
        # A column per label, then a summary for the sentence layer, and last the attention.
        self._word_output = state["word_output"].astype(np.float32)
        self._salience = state["salience"].astype(np.float32)

    def rows(self, analysis: Analysis) -> np.ndarray:
        """Row 0 is that of every unknown word, and so of every name."""
        return self.words.find(analysis.shared(polarity_words)) + 1

    def read(self, analysis: Analysis) -> InContext:
        tokens = analysis.tokens
        sentence, doc = tokens.sentence, tokens.doc[tokens.starts_sentence]
        marked = self.rows(analysis) * len(SCOPES) + scope_marks(analysis)
        kinds, ids = distinct(marked.view(np.uint64))
        rows, marks = np.divmod(kinds.view(np.intp), len(SCOPES))
        vectors = np.hstack([self.state["vectors"][rows] * np.float32(VECTOR_STEP), SCOPES[marks]])
        states = self._word_layer(vectors, ids, segment_bounds(np.bincount(sentence)))
        outputs = (states @ self._word_output).T.astype(float, order="C")
        in_text = attention_shares(outputs[-1], sentence)
        starts = run_starts(doc).nonzero()[0]
        if len(starts) < len(doc):
            summaries = np.tanh(row_sums(sentence, outputs[:-1] * in_text, len(doc)).T / 2)
            summaries = np.rint(summaries / EXACT_STEP) * EXACT_STEP
            bounds = segment_bounds(np.diff(starts, append=len(doc)))
            states = self._sentence_layer(summaries, np.arange(len(doc)), bounds)
            in_text *= shares((states @ self._salience)[:, 0].astype(float), doc)[sentence]
        say = self.state["say"]
        ratings = np.bincount(tokens.doc, outputs[RATING] * in_text, tokens.n_docs)
        text_say = np.full(tokens.n_docs, say)
        return InContext(outputs[:N_LABELS], outputs[-1], in_text, text_say, say, ratings)
