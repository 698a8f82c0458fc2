"""The polarity network as Thinc layers, which is how it is trained."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import numpy as np
from spacy.util import registry
from thinc.api import Model, Ragged, chain, with_array

from ...networks.attention import attend, ranges
from ...networks.layers import (
    Dense,
    Noise,
    Recurrent,
    SeededDropout,
    layer_weights,
    random_dense,
    random_recurrent,
)
from ...parser.recurrent import EXACT_STEP
from ..verdict import salience_gradient, shares
from .reading import N_LABELS, RATING, SCOPES, VECTOR_STEP, segment_bounds


class SpanBatch(NamedTuple):
    """The network gives logits for each text, for each text's rating, and then for each span.

    A rating's logits are those of the lowest and of the highest, in the places of negative and
    positive.
    """

    # Each token's row of the embedding.
    words: np.ndarray
    scope_marks: np.ndarray
    sentence_lengths: np.ndarray
    # In sentences.
    text_lengths: np.ndarray
    span_starts: np.ndarray
    span_lengths: np.ndarray


def random_weights(
    vector_width: int, width: int, summary_width: int, rng: np.random.Generator
) -> dict[str, np.ndarray]:
    return {
        "word_layer": random_recurrent(vector_width + SCOPES.shape[1], width, rng),
        "word_output": random_dense(2 * width, summary_width + 1, rng),
        "sentence_layer": random_recurrent(summary_width, summary_width, rng),
        "salience": random_dense(2 * summary_width, 1, rng),
    }


@registry.architectures("spacy_seqsent.PolarityNetwork.v1")
def build_polarity_network(
    embedding: Model, weights: Mapping[str, np.ndarray], noise: Noise | None = None
) -> Model[SpanBatch, np.ndarray]:
    """`weights` is a trained network's state, or comes from `random_weights`."""
    refs: dict[str, Any] = {
        "embedding": embedding,
        **{name: Recurrent(weights[name]) for name in ("word_layer", "sentence_layer")},
        **{name: Dense(weights[name]) for name in ("word_output", "salience")},
    }
    words: Model = chain(
        refs["word_layer"],
        with_array(chain(SeededDropout(noise), refs["word_output"])),
    )
    sentences: Model = chain(refs["sentence_layer"], with_array(refs["salience"]))
    embed: Model = chain(embedding, SeededDropout(noise))
    return Model("polarity_network", _forward, layers=[embed, words, sentences], refs=refs)


def saved_weights(model: Any, n_rows: int) -> dict[str, np.ndarray]:
    """Rounded so that prediction's sums are exact."""
    vectors = model.get_ref("embedding").predict(np.arange(n_rows)) / VECTOR_STEP
    saved = {"vectors": np.rint(vectors).clip(-127, 127).astype(np.int8)}
    for name in set(model.ref_names) - {"embedding"}:
        weights = layer_weights(model.get_ref(name))
        saved[name] = (np.rint(weights.clip(-4, 4) / EXACT_STEP) * EXACT_STEP).astype(np.float16)
    return dict(sorted(saved.items()))


def _in_segments(data: Any, lengths: np.ndarray) -> Ragged:
    segments: Any = np.diff(segment_bounds(lengths))
    return Ragged(data, segments)


def _forward(model: Model, batch: SpanBatch, is_train: bool) -> tuple[np.ndarray, Callable]:
    embed, read_words, read_sentences = model.layers
    vectors, backprop_vectors = embed(batch.words, is_train)
    marked = np.hstack([vectors, SCOPES[batch.scope_marks]])
    read, backprop_words = read_words(_in_segments(marked, batch.sentence_lengths), is_train)
    sentences, backprop_sentences = attend(read.data, batch.sentence_lengths)
    summaries = np.tanh(sentences / 2)
    judged, backprop_salience = read_sentences(
        _in_segments(summaries, batch.text_lengths), is_train
    )
    text = np.arange(len(batch.text_lengths)).repeat(batch.text_lengths)
    salience, logits = judged.data[:, 0], sentences[:, : RATING + 1]
    share = shares(salience, text)
    texts = np.add.reduceat(logits * share[:, None], text.searchsorted(np.arange(text[-1] + 1)))
    inside = ranges(batch.span_starts, batch.span_lengths)
    spans, backprop_spans = attend(read.data[inside], batch.span_lengths)

    def backprop(d_logits: np.ndarray) -> SpanBatch:
        d_texts = np.column_stack([d_logits[text], d_logits[len(texts) + text, -1]])
        d_spans = np.zeros_like(spans)
        slope: Any = salience_gradient((d_texts * logits).sum(axis=1), salience, text)
        d_summaries = backprop_salience(Ragged(slope[:, None].astype("f"), judged.lengths)).data
        d_sentences = d_summaries * (1 - summaries**2) / 2
        d_sentences[:, : RATING + 1] += d_texts * share[:, None]
        d_spans[:, :N_LABELS] = d_logits[2 * len(texts) :]
        d_read = backprop_sentences(d_sentences)
        np.add.at(d_read, inside, backprop_spans(d_spans))
        backprop_vectors(backprop_words(Ragged(d_read, read.lengths)).data[:, : vectors.shape[1]])
        return batch

    ratings = np.zeros_like(texts[:, :N_LABELS])
    ratings[:, -1] = texts[:, RATING]
    return np.vstack([texts[:, :N_LABELS], ratings, spans[:, :N_LABELS]]), backprop
