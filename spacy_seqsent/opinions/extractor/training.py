"""Fits the network to annotated pairs."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from thinc.api import Optimizer

from ...networks.descent import make_optimizer, schedule, shuffled_batches
from ...networks.layers import Noise
from ..gold import POLARITIES
from .examples import Annotated, join
from .inputs import MAX_EXTENT, candidate_pairs, pair_inputs
from .layers import learn_features
from .model import Extractor
from .network import (
    CANDIDATE,
    END,
    IMPOSSIBLE,
    PAIR_EXTENTS,
    POLARITY,
    CandidateArrays,
    ExtractorNetwork,
    sigmoid,
    softmax,
)

_MAX_PAIR_FEATURES = 1200
_CANDIDATE_PROBABILITY = 1 / (1 + np.exp(-CANDIDATE))

# From a batch's Docs, by index, and its tokens' states: the gradient of a further loss on them.
StateLoss = Callable[[np.ndarray, np.ndarray], np.ndarray]


def learn_all_features(
    network: ExtractorNetwork,
    docs: Sequence[Annotated],
    keepable_words: np.ndarray | None = None,
    *,
    max_token_features: int = 2500,
) -> None:
    """With `keepable_words`, no other word gets an embedding of its own."""
    inputs, pairs = join(docs)
    features = inputs.features.copy()
    if keepable_words is not None:
        features[~np.isin(features[:, 0], keepable_words), 0] = 0
    learn_features(network.embed, features, max_token_features)
    likely = np.zeros((len(inputs), 2), bool)
    likely[pairs.anchors, [0, 1]] = True
    candidates = candidate_pairs(inputs, likely)
    learn_features(network.pair, pair_inputs(inputs, candidates, likely)[1], _MAX_PAIR_FEATURES)


def train(
    extractor: Extractor,
    docs: Sequence[Annotated],
    *,
    epochs: int,
    learn_rate: float,
    noise: Noise,
    batch_tokens: int,
    state_loss: StateLoss | None = None,
) -> None:
    """Features that `learn_all_features` has not met count as unknown."""
    network, vectors = extractor.network, extractor.vectors
    optimizer = make_optimizer()
    sizes = np.array([len(doc.inputs) for doc in docs])
    batches = shuffled_batches(sizes, np.ones(len(docs)), epochs, batch_tokens, noise.rng)
    for i, rows in enumerate(batches):
        batch = join([docs[row] for row in rows])
        state_gradient = partial(state_loss, rows) if state_loss else None
        backpropagate(network, batch, vectors.of(batch.inputs), noise, state_gradient)
        step(network, optimizer, learn_rate * schedule((i + 0.5) / len(batches)))


def step(network: ExtractorNetwork, optimizer: Optimizer, learn_rate: float) -> None:
    optimizer.learn_rate = learn_rate
    for layer in network.layers:
        layer.finish_update(optimizer)


def backpropagate(
    network: ExtractorNetwork,
    batch: Annotated,
    vectors: np.ndarray,
    noise: Noise,
    state_gradient: Callable[[np.ndarray], np.ndarray] | None = None,
) -> np.ndarray:
    """Add the batch's gradients to the layers', and return the gradient of `vectors`."""
    inputs, gold = batch
    encoded, backprop_states = network.encode(inputs, vectors, noise)
    mask = noise.mask(encoded.shape)
    states = encoded * mask
    token_scores, backprop_tokens = network.score_tokens(states)

    is_anchor = _anchor_probabilities(gold, len(inputs))
    d_token_scores = np.zeros_like(token_scores)
    d_token_scores[:-1, :2] = sigmoid(token_scores[:-1, :2]) - is_anchor

    # The network's own wrong guesses are among the candidates, so that it learns to refuse them.
    is_candidate = (is_anchor > _CANDIDATE_PROBABILITY) | (token_scores[:-1, :2] > CANDIDATE)
    pairs = candidate_pairs(inputs, is_candidate)
    scores, backprop_pairs = network.score_pairs(inputs, states, token_scores, pairs, noise)
    rows, gold = _among(pairs, gold)
    d_scores = _pair_gradient(scores, rows, gold)

    extents, backprop_extents = network.score_extents(
        inputs, states, token_scores, gold.anchors, scores[rows]
    )
    d_extents = _extent_gradient(extents, gold)
    np.add.at(d_scores[:, PAIR_EXTENTS], rows, d_extents.reshape(scores[rows, PAIR_EXTENTS].shape))
    d_states = backprop_extents(d_extents, d_token_scores)
    d_states += backprop_pairs(d_scores)
    d_states += backprop_tokens(d_token_scores)
    d_states *= mask
    if state_gradient:
        d_states += state_gradient(encoded)
    return backprop_states(d_states)


def _roles(gold: CandidateArrays) -> np.ndarray:
    """By pair and role, its probability. An implied topic has none."""
    stated = gold.anchors[:, 0] != gold.anchors[:, 1]
    return np.column_stack([stated, np.ones_like(stated)]) * gold.probability[:, None]


def _keys(topics: np.ndarray, opinions: np.ndarray) -> np.ndarray:
    return topics.astype(np.int64) << 32 | opinions


def _anchor_probabilities(gold: CandidateArrays, size: int) -> np.ndarray:
    """By token and role: that of its likeliest pair, summed over the pair's possible spans."""
    _, first, pair = np.unique(_keys(*gold.anchors.T), return_index=True, return_inverse=True)
    totals = np.zeros((len(first), 2), np.float32)
    np.add.at(totals, pair, _roles(gold))
    is_anchor = np.zeros((size, 2), np.float32)
    np.maximum.at(is_anchor, (gold.anchors[first], np.arange(2)), np.minimum(totals, 1))
    return is_anchor


def _among(pairs: np.ndarray, gold: CandidateArrays) -> tuple[np.ndarray, CandidateArrays]:
    """The gold pairs that are candidates, and their rows among the candidates."""
    keys, wanted = _keys(*pairs), _keys(*gold.anchors.T)
    order, is_candidate = keys.argsort(), np.isin(wanted, keys)
    rows = order[keys.searchsorted(wanted[is_candidate], sorter=order)]
    return rows, CandidateArrays(*(column[is_candidate] for column in gold))


def _pair_gradient(scores: np.ndarray, rows: np.ndarray, gold: CandidateArrays) -> np.ndarray:
    by_polarity = np.zeros((len(scores), len(POLARITIES)), np.float32)
    np.add.at(by_polarity, (rows, gold.polarity), gold.probability)
    holds = by_polarity.sum(axis=1, keepdims=True)
    d_scores = np.zeros_like(scores)
    d_scores[:, :1] = sigmoid(scores[:, :1]) - np.minimum(holds, 1)
    d_scores[:, POLARITY] = softmax(scores[:, POLARITY]) * holds - by_polarity
    return d_scores


def _extent_gradient(extents: np.ndarray, gold: CandidateArrays) -> np.ndarray:
    """A span that is out of reach counts as the longest one that is not."""
    longest = (extents > IMPOSSIBLE).sum(axis=-1) - 1
    true_extents = np.minimum(abs(gold.spans - END - gold.anchors[:, :, None]), longest)
    d_extents = softmax(extents) - (true_extents[..., None] == np.arange(MAX_EXTENT + 1))
    return d_extents * _roles(gold)[:, :, None, None]
