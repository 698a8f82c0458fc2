"""A small recurrent network that reads a whole review, and gives each word a term in context."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from ..features.own_words import polarity_words
from ..linear.index import KeyIndex
from ..parser.recurrent import BiLSTM
from ..syntax.analysis import Analysis

# In tokens. A longer text is read in equal parts.
MAX_SEGMENT = 160
# The stored vectors are whole numbers of this.
VECTOR_STEP = 1 / 32
# The network has no say in a text of up to `_SHORT` tokens, and its full say from `_LONG`.
_SHORT, _LONG = 10, 20


class ContextTerms(NamedTuple):
    # Per Doc: the part of its logits that comes from the network, and not from the features.
    say: np.ndarray
    # What each token adds to each label's logit of its Doc: shape (labels, tokens).
    terms: np.ndarray


class Context:
    def __init__(self, state: Mapping[str, Any]) -> None:
        """`state` is what scripts/bundle/polarity_context.py saves."""
        self.state = dict(state)
        self._words = KeyIndex(state["words"])
        self._encoder = BiLSTM([state["layer"]], is_exact=True)
        # One column per label, then one for how much attention the token gets.
        self._output = state["output"].astype(np.float32)

    def read(self, analysis: Analysis) -> ContextTerms | None:
        """None where it has no say, as on Docs with no parse, which are meant to be fast."""
        tokens = analysis.tokens
        if not tokens.parsed:
            return None
        sizes = np.diff(tokens.bounds)
        say = self.state["say"] * ((sizes - _SHORT) / (_LONG - _SHORT)).clip(0, 1)
        if not say.any():
            return None
        read = (say > 0)[tokens.doc].nonzero()[0]
        doc = tokens.doc[read]
        # Row -1 is that of every unknown word, and so of every name.
        rows = self._words.find(analysis.shared(polarity_words)[read])
        rows, ids = np.unique(rows, return_inverse=True)
        vectors = self.state["vectors"][rows] * np.float32(VECTOR_STEP)
        length = -(-sizes // np.maximum(-(-sizes // MAX_SEGMENT), 1))
        starts = ((read - tokens.bounds[doc]) % length[doc] == 0).nonzero()[0]
        states = self._encoder(vectors, ids, np.append(starts, len(read)))
        *logits, attention = (states @ self._output).T.astype(float)
        attention = np.exp(attention)
        terms = np.zeros((len(logits), tokens.size))
        terms[:, read] = logits * (attention * say[doc] / np.bincount(doc, attention)[doc])
        return ContextTerms(say, terms)
