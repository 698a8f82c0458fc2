"""A bidirectional LSTM over many segments at once, without padding."""

from collections.abc import Sequence

import numpy as np


class BiLSTM:
    def __init__(self, layers: Sequence[np.ndarray]) -> None:
        """Each layer has the shape (gate, direction, input + state + 1, state).

        The gates are input, forget, output and candidate. The last row is the bias.
        """
        # sigmoid(x) = (tanh(x / 2) + 1) / 2, so one call to tanh serves all four gates.
        halves = np.array([0.5, 0.5, 0.5, 1], np.float32).reshape(4, 1, 1, 1)
        self.layers = [layer * halves for layer in layers]

    def __call__(self, vectors: np.ndarray, bounds: np.ndarray) -> np.ndarray:
        """Each word's forward and backward state. Segment `i` is bounds[i] up to bounds[i + 1]."""
        steps = _reading_order(bounds)
        for weights in self.layers:
            vectors = _run_layer(weights, vectors, steps)
        return vectors


def _reading_order(bounds: np.ndarray) -> list[np.ndarray]:
    """Per step, the words read: shape (direction, segments). Those that end first come last."""
    lengths = bounds[1:] - bounds[:-1]
    order = (-lengths).argsort()
    offsets = np.arange(lengths[order[0]])
    n_running = (-lengths[order]).searchsorted(-offsets).tolist()
    ends = np.array([bounds[order], bounds[order + 1] - 1])
    moves = offsets[:, None, None] * np.array([[1], [-1]])
    return [ends[:, :count] + move for count, move in zip(n_running, moves, strict=True)]


def _run_layer(weights: np.ndarray, vectors: np.ndarray, steps: list[np.ndarray]) -> np.ndarray:
    n_inputs, width = vectors.shape[1], weights.shape[3]
    states = np.empty((len(vectors), 2, width), np.float32)
    joined = np.zeros((*steps[0].shape, weights.shape[2]), np.float32)
    joined[..., -1] = 1
    cell = np.zeros((*steps[0].shape, width), np.float32)
    direction = np.arange(2)[:, None]
    half = np.float32(0.5)
    for words in steps:
        if words.shape[1] < cell.shape[1]:
            joined, cell = joined[:, : words.shape[1]], cell[:, : words.shape[1]]
        joined[..., :n_inputs] = vectors.take(words, axis=0)
        gates = joined @ weights
        np.tanh(gates, out=gates)
        sigmoids, state = gates[:3], gates[3]
        sigmoids *= half
        sigmoids += half
        state *= gates[0]
        cell *= gates[1]
        cell += state
        np.tanh(cell, out=state)
        state *= gates[2]
        joined[..., n_inputs:-1] = state
        states[words, direction] = state
    return states.reshape(len(vectors), -1)
