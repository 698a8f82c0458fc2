"""The target network as Thinc layers."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
from spacy.util import registry
from thinc.api import Model, Ragged, chain, with_array

from ...networks.layers import (
    Dense,
    Embedding,
    Noise,
    Recurrent,
    SeededDropout,
    layer_weights,
    random_dense,
    random_recurrent,
)
from ..network.reading import N_LABELS, VECTOR_STEP
from .inputs import N_SCORES, TIE_SIZES, Passage


def starting_weights(
    word_layer: np.ndarray, tie_width: int, width: int, rng: np.random.Generator
) -> dict[str, np.ndarray]:
    """The first layer starts as the polarity network's."""
    # What that layer reads, and its states in both directions.
    n_inputs = word_layer.shape[2] - 1 + word_layer.shape[3] + tie_width + N_SCORES
    return {
        "word_layer": word_layer,
        "ties": rng.normal(0, 0.4, (TIE_SIZES.sum(), tie_width)),
        "target_layer": random_recurrent(n_inputs, width, rng),
        "output": random_dense(2 * width, N_LABELS + 1, rng),
    }


@registry.architectures("spacy_seqsent.TargetNetwork.v1")
def build_target_network(
    vectors: np.ndarray, weights: Mapping[str, np.ndarray], noise: Noise | None = None
) -> Model[Sequence[Passage], np.ndarray]:
    """Gives each token a value for each label, then its attention. `vectors` do not learn."""
    refs: dict[str, Any] = {
        "word_layer": Recurrent(weights["word_layer"]),
        "ties": Embedding(weights["ties"], None, np.arange(len(weights["ties"]))),
        "target_layer": Recurrent(weights["target_layer"]),
        "output": Dense(weights["output"]),
    }
    words: Model = chain(with_array(SeededDropout(noise)), refs["word_layer"])
    target: Model = chain(
        with_array(SeededDropout(noise)),
        refs["target_layer"],
        with_array(chain(SeededDropout(noise), refs["output"])),
    )
    layers = [words, refs["ties"], target]
    return Model("target_network", _forward, layers=layers, refs=refs, attrs={"vectors": vectors})


def saved_weights(model: Any) -> dict[str, np.ndarray]:
    saved = {name: layer_weights(model.get_ref(name)) for name in model.ref_names if name != "ties"}
    saved["ties"] = model.get_ref("ties").predict(np.arange(TIE_SIZES.sum()))
    return {name: weights.astype(np.float16) for name, weights in saved.items()}


def _forward(
    model: Model, passages: Sequence[Passage], is_train: bool
) -> tuple[np.ndarray, Callable]:
    read_words, embed_ties, read_target = model.layers
    _, words, scopes, ties, scores = map(np.concatenate, zip(*passages, strict=True))
    lengths: Any = np.array([len(passage.words) for passage in passages])
    vectors: Any = np.hstack([model.attrs["vectors"][words] * np.float32(VECTOR_STEP), scopes])
    states, backprop_words = read_words(Ragged(vectors, lengths), is_train)
    tied, backprop_ties = embed_ties(ties, is_train)
    tied = tied.reshape(*ties.shape, -1).sum(axis=1)
    inputs: Any = np.hstack([states.data, tied, vectors, scores])
    outputs, backprop_target = read_target(Ragged(inputs, lengths), is_train)

    def backprop(d_outputs: Any) -> Sequence[Passage]:
        d_inputs, width = backprop_target(Ragged(d_outputs, lengths)).data, states.data.shape[1]
        backprop_words(Ragged(d_inputs[:, :width].copy(), lengths))
        backprop_ties(d_inputs[:, width : width + tied.shape[1]].repeat(ties.shape[1], axis=0))
        return passages

    return outputs.data, backprop
