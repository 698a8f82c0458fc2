"""A bidirectional LSTM over many segments at once, without padding."""

from collections.abc import Sequence

import numpy as np

# Segments read side by side: few enough that their gates stay in the processor's cache.
GROUP_SIZE = 256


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
        order = (bounds[:-1] - bounds[1:]).argsort()
        groups = [
            _reading_order(bounds, order[i : i + GROUP_SIZE])
            for i in range(0, len(order), GROUP_SIZE)
        ]
        for weights in self.layers:
            states = np.empty((len(vectors), 2, weights.shape[3]), np.float32)
            for steps in groups:
                _read(weights, vectors, steps, states)
            vectors = states.reshape(len(vectors), -1)
        return vectors


def _reading_order(bounds: np.ndarray, segments: np.ndarray) -> list[np.ndarray]:
    """Per step, the words read: shape (direction, segment). `segments` go from long to short."""
    ends = np.array([bounds[segments], bounds[segments + 1] - 1])
    spans = ends[1] - ends[0]
    offsets = np.arange(spans[0] + 1)
    n_running = (-spans).searchsorted(-offsets, side="right").tolist()
    words = ends + offsets[:, None, None] * np.array([[1], [-1]])
    return [row[:, :count] for row, count in zip(words, n_running, strict=True)]


def _read(
    weights: np.ndarray, vectors: np.ndarray, steps: list[np.ndarray], states: np.ndarray
) -> None:
    """Run one layer over one group of segments, and write into `states`."""
    n_inputs, width = vectors.shape[1], weights.shape[3]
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
