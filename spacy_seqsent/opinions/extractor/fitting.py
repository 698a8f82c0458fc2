"""Trains an extractor on a user's annotated Docs."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np
from spacy.tokens import Doc

from ...networks.layers import Noise
from ...syntax.analysis import Analysis, OpinionOffsets
from ...syntax.tokens import Tokens
from ..lexicon import Lexicon
from . import training
from .model import Extractor
from .network import ExtractorNetwork
from .vectors import WordVectors

_LEARN_RATE, _DROPOUT, _BATCH_TOKENS = 2e-3, 0.3, 300


def fit_extractor(
    examples: Sequence[tuple[Doc, list[OpinionOffsets]]],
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
    docs = list(
        annotated(extractor, lexicon, ((doc, pairs, [1.0] * len(pairs)) for doc, pairs in examples))
    )
    training.train(
        extractor,
        docs,
        epochs=epochs,
        learn_rate=_LEARN_RATE,
        noise=Noise(rng, _DROPOUT),
        batch_tokens=_BATCH_TOKENS,
        keepable_words=keepable_words,
    )
    # Rounded as a saved one is, so that saving changes no result.
    extractor.network = ExtractorNetwork.from_state(extractor.network.to_state())
    return extractor


def annotated(
    extractor: Extractor,
    lexicon: Lexicon,
    examples: Iterable[tuple[Doc, list[OpinionOffsets], list[float]]],
) -> Iterator[training.Annotated]:
    """Each example is a Doc, its pairs and their probabilities."""
    for doc, pairs, probabilities in examples:
        if len(doc):
            tokens = Tokens([doc])
            inputs, read = extractor.inputs(Analysis(tokens), lexicon.look_up(tokens)[1])
            yield training.annotate(inputs, read, pairs, probabilities)
