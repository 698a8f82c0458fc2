"""The network: token states, then anchors, span edges and pairs read from them.

An anchor is the one token that stands for a span, usually its syntactic head.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from thinc.api import Model

from ...networks.layers import Noise
from ..gold import POLARITIES
from .inputs import MAX_EXTENT, Inputs, candidate_pairs, pair_inputs
from .layers import Reader, feature_rows, load_layer, save_layer, widen

# A token is a candidate anchor from this log-odds on.
CANDIDATE = -2.2

_OFFSETS = np.array([0, -1, 1, -2, 2])
# Per layer, the neighbours that it reads: the offsets above, then head, subject and complement.
_LAYER_SOURCES = [*map(np.array, ([0, 1, 2], [0, 3, 4, 5], [0, 1, 2, 7], [0, 5, 6]))]
_EXTENTS = np.arange(MAX_EXTENT + 1) * np.array([[-1], [1]])
# Columns of the token scores: anchor, inside and edge (left, right), each by role.
_INSIDE, _EDGE, _N_TOKEN_SCORES = 2, 4, 8
# Columns of the pair scores, after the log-odds that the pair holds.
POLARITY = slice(1, 1 + len(POLARITIES))
PAIR_EXTENTS = slice(POLARITY.stop, POLARITY.stop + 2 * _EXTENTS.size)
IMPOSSIBLE = -1e4
_MIN_PAIRS_AT_ONCE = 2000
# To index arrays that are by role, side and extent.
_ROLE, _SIDE = np.arange(2)[:, None, None], np.arange(2)[:, None]
_INSIDE_COLUMNS, _EDGE_COLUMNS = _INSIDE + _ROLE, _EDGE + 2 * _SIDE + _ROLE
_OWN_ROLE = np.array([0, 3])
# By side: which way a span grows, and what turns its outermost tokens into its edges.
_DIRECTION, END = np.array([-1, 1]), np.array([0, 1])


class CandidateArrays(NamedTuple):
    """Candidate opinions, one per row. An implied topic has the opinion's anchor."""

    # By pair and role.
    anchors: np.ndarray
    # By pair and role: start, and end (excluded).
    spans: np.ndarray
    # By pair, an index into POLARITIES.
    polarity: np.ndarray
    probability: np.ndarray

    @staticmethod
    def join(parts: Sequence["CandidateArrays"]) -> "CandidateArrays":
        if len(parts) < 2:
            return parts[0] if parts else _NOTHING
        return CandidateArrays(*map(np.concatenate, zip(*parts, strict=True)))


class Proposals(NamedTuple):
    """As `CandidateArrays`, before their spans are chosen."""

    anchors: np.ndarray
    # By pair, role and side: a score for each distance from the anchor to the span's edge.
    extents: np.ndarray
    polarity: np.ndarray
    probability: np.ndarray

    def spans(self, extents: np.ndarray) -> np.ndarray:
        return self.anchors[:, :, None] + extents * _DIRECTION + END

    def likeliest(self, edge_weight: float) -> CandidateArrays:
        """A pair's probability is multiplied by that of its edges, to the power `edge_weight`."""
        by_role = softmax(self.extents).max(axis=-1).prod(axis=-1)
        by_role[self.anchors[:, 0] == self.anchors[:, 1], 0] = 1
        probability = self.probability * by_role.prod(axis=-1) ** edge_weight
        spans = self.spans(self.extents.argmax(-1))
        return CandidateArrays(self.anchors, spans, self.polarity, probability)


_NOTHING = CandidateArrays(*(np.zeros(shape, np.intp) for shape in ((0, 2), (0, 2, 2), 0, 0)))


class ExtractorNetwork:
    def __init__(self, vector_width: int, width: int, rng: np.random.Generator) -> None:
        self.embed = Reader("embed", vector_width, width, rng)
        self.encoders = [
            Reader(f"encode{i}", len(sources) * width, width, rng)
            for i, sources in enumerate(_LAYER_SOURCES)
        ]
        self.token = Reader("token", width, _N_TOKEN_SCORES, rng)
        self.extent = Reader("extent", width, 2 * _EXTENTS.size, rng)
        self.pair = Reader("pair", 3 * width, width, rng)
        self.link = Reader("link", width, PAIR_EXTENTS.stop, rng)
        for layer in (*self.encoders, self.token, self.extent, self.link):
            weights = layer.get_param("W")
            weights *= 0.3

    @property
    def layers(self) -> list[Model]:
        return [self.embed, *self.encoders, self.token, self.extent, self.pair, self.link]

    def to_state(self) -> dict[str, Any]:
        return {layer.name: save_layer(layer) for layer in self.layers}

    @staticmethod
    def from_state(state: dict[str, Any]) -> "ExtractorNetwork":
        vector_width, width = state["embed"]["W"]["shape"]
        network = ExtractorNetwork(vector_width, width, np.random.default_rng(0))
        for layer in network.layers:
            load_layer(layer, state[layer.name])
        # In an older network, the pair has no say in its extents.
        widen(network.link, PAIR_EXTENTS.stop)
        return network

    def encode(
        self, inputs: Inputs, vectors: np.ndarray, noise: Noise | None = None
    ) -> tuple[np.ndarray, Callable[[np.ndarray], np.ndarray]]:
        """A state for each token and one for padding. `vectors` has a row for each of those."""
        features = np.zeros((len(vectors), inputs.features.shape[1]), np.intp)
        features[:-1] = feature_rows(self.embed, inputs.features)
        if noise:
            features = noise.forget(features)
            vectors = vectors * noise.mask(vectors.shape)
        neighbours = inputs.neighbours(_OFFSETS)
        states, backprop_embed = self.embed((vectors, None, features), bool(noise))
        # Several times as quick to compare with as a scalar.
        zeros = np.zeros(states.shape[1], np.float32)
        steps = []
        for layer, sources in zip(self.encoders, _LAYER_SOURCES, strict=True):
            change, backprop = layer((states, neighbours.take(sources, 1), None), bool(noise))
            if noise:
                gate = noise.mask(change.shape) * (change > 0)
                steps.append((gate, backprop))
                change *= gate
            else:
                np.maximum(change, zeros, out=change)
            change += states
            states = change

        def backprop_states(d_states: np.ndarray) -> np.ndarray:
            for gate, backprop in reversed(steps):
                d_states = d_states + backprop(d_states * gate)
            return backprop_embed(d_states)

        return states, backprop_states

    def score_tokens(self, states: np.ndarray) -> tuple[np.ndarray, Callable]:
        return self.token((states, None, None), True)

    def score_extents(
        self,
        inputs: Inputs,
        states: np.ndarray,
        token_scores: np.ndarray,
        anchors: np.ndarray,
        pair_scores: np.ndarray,
    ) -> tuple[np.ndarray, Callable[[np.ndarray, np.ndarray], np.ndarray]]:
        """By pair, role and side: a score for each distance from the anchor to the span's edge."""
        edges = inputs.shifted(anchors[:, :, None, None], _EXTENTS)
        inside, edge = (edges, _INSIDE_COLUMNS), (edges, _EDGE_COLUMNS)
        by_anchor, backprop = self.extent((states, anchors.reshape(-1, 1), None), True)
        # Each anchor is scored in both roles, and counts in its own.
        by_anchor = by_anchor.reshape(len(anchors), 4, *_EXTENTS.shape)
        scores = by_anchor.take(_OWN_ROLE, axis=1)
        scores += np.add.accumulate(token_scores[inside], axis=-1)
        scores += token_scores[edge]
        scores += pair_scores[:, PAIR_EXTENTS].reshape(scores.shape)
        # Neither span may reach the other's anchor.
        gap = (anchors[:, ::-1] - anchors)[:, :, None, None]
        scores[(edges == len(inputs)) | (_EXTENTS * gap >= np.maximum(gap * gap, 1))] = IMPOSSIBLE

        def backprop_extents(d_scores: np.ndarray, d_token_scores: np.ndarray) -> np.ndarray:
            np.add.at(d_token_scores, edge, d_scores)
            np.add.at(d_token_scores, inside, d_scores[..., ::-1].cumsum(-1)[..., ::-1])
            d_by_anchor = np.zeros_like(by_anchor)
            d_by_anchor[:, _OWN_ROLE] = d_scores
            return backprop(d_by_anchor.reshape(anchors.size, 2 * _EXTENTS.size))

        return scores, backprop_extents

    def score_pairs(
        self,
        inputs: Inputs,
        states: np.ndarray,
        token_scores: np.ndarray,
        pairs: np.ndarray,
        noise: Noise | None = None,
    ) -> tuple[np.ndarray, Callable[[np.ndarray], np.ndarray]]:
        """By pair: the log-odds that it holds, a score for each polarity, then its extents."""
        sources, values = pair_inputs(inputs, pairs, token_scores[:, :2] > -0.5)
        features = feature_rows(self.pair, values)
        hidden, backprop_pair = self.pair(
            (states, sources, noise.forget(features) if noise else features), True
        )
        gate = noise.mask(hidden.shape) * (hidden > 0) if noise else hidden > 0
        scores, backprop = self.link((hidden * gate, None, None), True)
        return scores, lambda d_scores: backprop_pair(backprop(d_scores) * gate)

    def propose(self, inputs: Inputs, states: np.ndarray, threshold: float) -> Iterator[Proposals]:
        """The pairs with at least this probability. Some may overlap."""
        token_scores, _ = self.score_tokens(states)
        is_anchor = token_scores[:-1, :2] > CANDIDATE
        if not np.count_nonzero(is_anchor[:, 1]):
            return
        candidates = candidate_pairs(inputs, is_anchor)
        # In parts, as "good good good..." has dozens of pairs for each token.
        size = max(len(inputs), _MIN_PAIRS_AT_ONCE)
        for start in range(0, candidates.shape[1], size):
            pairs = candidates[:, start : start + size]
            scores, _ = self.score_pairs(inputs, states, token_scores, pairs)
            probability = sigmoid(scores[:, 0])
            kept = (probability >= threshold).nonzero()[0]
            anchors, scores = pairs.T[kept], scores[kept]
            extents, _ = self.score_extents(inputs, states, token_scores, anchors, scores)
            yield Proposals(anchors, extents, scores[:, POLARITY].argmax(-1), probability[kept])

    def find(
        self, inputs: Inputs, vectors: np.ndarray, threshold: float, edge_weight: float
    ) -> CandidateArrays:
        states, _ = self.encode(inputs, vectors)
        parts = [part.likeliest(edge_weight) for part in self.propose(inputs, states, threshold)]
        return CandidateArrays.join(parts)


def sigmoid(scores: np.ndarray) -> np.ndarray:
    return 0.5 + 0.5 * np.tanh(0.5 * scores)


def softmax(scores: np.ndarray) -> np.ndarray:
    """Over the last axis."""
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return odds / odds.sum(axis=-1, keepdims=True)
