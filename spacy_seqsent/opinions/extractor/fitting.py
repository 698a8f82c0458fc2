"""Trains an extractor on a user's annotated Docs."""

from collections.abc import Sequence

import numpy as np
from spacy.tokens import Doc

from ...networks.layers import Noise
from ..lexicon import Lexicon
from . import training
from .examples import annotated, gold_labels
from .model import Extractor
from .network import ExtractorNetwork
from .vectors import WordVectors

_LEARN_RATE, _DROPOUT, _BATCH_TOKENS = 2e-3, 0.3, 300


def fit_extractor(
    examples: Sequence[Doc],
    lexicon: Lexicon,
    start: Extractor | None,
    epochs: int,
    keepable_words: np.ndarray,
) -> Extractor:
    """`start` gives the word vectors and the first weights, and is left as it is."""
    rng = np.random.default_rng(0)
    if start is None:
        extractor = Extractor.untrained(WordVectors.empty(), rng)
    else:
        extractor = Extractor(ExtractorNetwork.from_state(start.network.to_state()), start.vectors)
    docs = list(annotated(extractor, lexicon, ((doc, gold_labels(doc)) for doc in examples)))
    training.learn_all_features(extractor.network, docs, keepable_words)
    training.train(
        extractor,
        docs,
        epochs=epochs,
        learn_rate=_LEARN_RATE,
        noise=Noise(rng, _DROPOUT),
        batch_tokens=_BATCH_TOKENS,
    )
    # Rounded as a saved one is, so that saving changes no result.
    extractor.network = ExtractorNetwork.from_state(extractor.network.to_state())
    return extractor
