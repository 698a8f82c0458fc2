"""Runs the network of a pipeline that was saved before the network read sentences."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from ...features.own_words import polarity_words
from ...linear.index import KeyIndex
from ...networks.attention import attention_shares
from ...parser.recurrent import BiLSTM
from ...syntax.analysis import Analysis
from .reading import VECTOR_STEP, InContext, segment_bounds


class WholeTextNetwork:
    """It has a say only in a text's own logits, which rises between 10 and 20 tokens."""

    def __init__(self, state: Mapping[str, Any]) -> None:
        self.state = dict(state)
        self._words = KeyIndex(state["words"])
        self._layer = BiLSTM([state["layer"]], is_exact=True)

    def read(self, analysis: Analysis) -> InContext:
        sizes, doc = np.diff(analysis.tokens.bounds), analysis.tokens.doc
        rows, ids = np.unique(
            self._words.find(analysis.shared(polarity_words)), return_inverse=True
        )
        vectors = self.state["vectors"][rows] * np.float32(VECTOR_STEP)
        states = self._layer(vectors, ids, segment_bounds(sizes, 160))
        outputs = (states @ self.state["output"].astype(np.float32)).T.astype(float)
        say = self.state["say"] * (sizes / 10 - 1).clip(0, 1)
        return InContext(outputs[:-1], outputs[-1], attention_shares(outputs[-1], doc), say, 0.0)
