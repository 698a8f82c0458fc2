"""Fits the network to annotated pairs."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import softmax
from thinc.api import Optimizer

from ...networks.descent import make_optimizer, schedule, shuffled_batches
from ...networks.layers import Noise
from ...syntax.analysis import OpinionOffsets
from ..gold import POLARITIES
from .inputs import MAX_EXTENT, Inputs, candidate_pairs, pair_inputs
from .layers import learn_features
from .model import Extractor
from .network import CANDIDATE, END, CandidateArrays, ExtractorNetwork, sigmoid

_MAX_TOKEN_FEATURES, _MAX_PAIR_FEATURES = 2500, 1200


class Annotated(NamedTuple):
    """One Doc or several, with their pairs. A probability below 1 is a teacher's doubt."""

    inputs: Inputs
    pairs: CandidateArrays


def annotate(
    inputs: Inputs,
    read: np.ndarray,
    pairs: Sequence[OpinionOffsets],
    probabilities: Sequence[float],
) -> Annotated:
    """`read` has the position in the Doc of each row of the inputs."""
    edges = np.array([(pair.topic or pair.opinion, pair.opinion) for pair in pairs], np.intp)
    spans = read.searchsorted(edges).reshape(-1, 2, 2)
    is_read = (spans[..., 0] < spans[..., 1]).all(axis=1)
    spans = spans[is_read]
    anchors = [_anchor(inputs, *span) for span in spans.reshape(-1, 2).tolist()]
    polarity = np.array([POLARITIES.index(pair.polarity) for pair in pairs], np.intp)[is_read]
    weights = np.array(probabilities, np.float32)[is_read]
    return Annotated(
        inputs, CandidateArrays(np.array(anchors, np.intp).reshape(-1, 2), spans, polarity, weights)
    )


def _anchor(inputs: Inputs, start: int, end: int) -> int:
    """The highest content word in the tree, so that "is not good" anchors as "good" does."""
    nodes = np.arange(start, end)
    depth = np.where(inputs.is_content[start:end], 0, 100)
    for _ in range(12):
        depth += inputs.head[nodes] != nodes
        nodes = inputs.head[nodes]
    return start + int(depth.argmin())


def join(docs: Sequence[Annotated]) -> Annotated:
    sizes = np.array([len(doc.inputs) for doc in docs])
    shift = (sizes.cumsum() - sizes).repeat([len(doc.pairs.anchors) for doc in docs])
    anchors, spans, *rest = map(np.concatenate, zip(*(doc.pairs for doc in docs), strict=True))
    pairs = CandidateArrays(anchors + shift[:, None], spans + shift[:, None, None], *rest)
    return Annotated(Inputs.join([doc.inputs for doc in docs]), pairs)


def learn_all_features(
    network: ExtractorNetwork, docs: Sequence[Annotated], keepable_words: np.ndarray | None = None
) -> None:
    """With `keepable_words`, no other word gets an embedding of its own."""
    inputs, pairs = join(docs)
    features = inputs.features.copy()
    if keepable_words is not None:
        features[~np.isin(features[:, 0], keepable_words), 0] = 0
    learn_features(network.embed, features, _MAX_TOKEN_FEATURES)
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
    keepable_words: np.ndarray | None = None,
) -> None:
    network, vectors = extractor.network, extractor.vectors
    learn_all_features(network, docs, keepable_words)
    optimizer = make_optimizer()
    sizes = np.array([len(doc.inputs) for doc in docs])
    batches = shuffled_batches(sizes, np.ones(len(docs)), epochs, batch_tokens, noise.rng)
    for i, rows in enumerate(batches):
        batch = join([docs[row] for row in rows])
        backpropagate(network, batch, vectors.of(batch.inputs), noise)
        step(network, optimizer, learn_rate * schedule((i + 0.5) / len(batches)))


def step(network: ExtractorNetwork, optimizer: Optimizer, learn_rate: float) -> None:
    optimizer.learn_rate = learn_rate
    for layer in network.layers:
        layer.finish_update(optimizer)


def backpropagate(
    network: ExtractorNetwork, batch: Annotated, vectors: np.ndarray, noise: Noise
) -> np.ndarray:
    """Add the batch's gradients to the layers', and return the gradient of `vectors`."""
    inputs, gold = batch
    states, backprop_states = network.encode(inputs, vectors, noise)
    mask = noise.mask(states.shape)
    states *= mask
    token_scores, backprop_tokens = network.score_tokens(states)

    is_anchor = np.zeros((len(inputs), 2), np.float32)
    stated = gold.anchors[:, 0] != gold.anchors[:, 1]
    roles = np.column_stack([stated, np.ones_like(stated)]) * gold.probability[:, None]
    np.maximum.at(is_anchor.ravel(), 2 * gold.anchors + (0, 1), roles)
    d_token_scores = np.zeros_like(token_scores)
    d_token_scores[:-1, :2] = sigmoid(token_scores[:-1, :2]) - is_anchor

    extents, backprop_extents = network.score_extents(inputs, states, token_scores, gold.anchors)
    true_extents = np.minimum(abs(gold.spans - END - gold.anchors[:, :, None]), MAX_EXTENT)
    d_extents = softmax(extents, axis=-1) if len(extents) else extents
    d_extents -= true_extents[..., None] == np.arange(MAX_EXTENT + 1)
    d_states = backprop_extents(d_extents * roles[:, :, None, None], d_token_scores)

    # The network's own wrong guesses are among the candidates, so that it learns to refuse them.
    is_candidate = (is_anchor > 0.5) | (token_scores[:-1, :2] > CANDIDATE)
    pairs = candidate_pairs(inputs, is_candidate)
    scores, backprop_pairs = network.score_pairs(inputs, states, token_scores, pairs, noise)
    d_states += backprop_pairs(_pair_gradient(scores, pairs, gold))

    d_states += backprop_tokens(d_token_scores)
    return backprop_states(d_states * mask)


def _pair_gradient(scores: np.ndarray, pairs: np.ndarray, gold: CandidateArrays) -> np.ndarray:
    if not len(scores):
        return scores
    _, rows, gold_rows = np.intersect1d(
        pairs[0] << 32 | pairs[1],
        gold.anchors[:, 0] << 32 | gold.anchors[:, 1],
        return_indices=True,
    )
    holds = np.zeros(len(scores), np.float32)
    holds[rows] = gold.probability[gold_rows]
    d_scores = np.empty_like(scores)
    d_scores[:, 0] = sigmoid(scores[:, 0]) - holds
    d_scores[:, 1:] = softmax(scores[:, 1:], axis=1) * holds[:, None]
    d_scores[rows, 1 + gold.polarity[gold_rows]] -= holds[rows]
    return d_scores
