"""A bidirectional LSTM over many segments at once, without padding."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np

# Segments read side by side: few enough that their gates stay in the processor's cache.
GROUP_SIZE = 256
# Words whose inputs go through one matrix product, as a product of a few rows is slow.
BLOCK = 128

# Sums of products of multiples of this, none above 4, are exact in single precision.
EXACT_STEP = 1 / 128

_ROUNDER = np.array(1.5 * 2**23 * EXACT_STEP, np.float32)
_HALF = np.array(0.5, np.float32)
_DIRECTIONS = np.array([[0], [1]])


class Reading(NamedTuple):
    """The order in which a group of segments is read: all first words, all second words..."""

    # Shape (direction, word).
    words: np.ndarray
    # Where in `words` each step starts, then where the last ends.
    steps: list[int]


class BiLSTM:
    def __init__(self, layers: Sequence[np.ndarray], is_exact: bool = False) -> None:
        """Each layer has the shape (gate, direction, input + state + 1, state).

        The gates are input, forget, output and candidate. The last row is the bias.
        `is_exact` rounds states to `EXACT_STEP`. If the vectors and weights are rounded too, a
        segment's states are the same to the last bit in any batch.
        """
        self.is_exact = is_exact
        self.layers = list(map(_prepare, layers))

    def __call__(self, vectors: np.ndarray, ids: np.ndarray, bounds: np.ndarray) -> np.ndarray:
        """Each word's forward state, backward state and a 1, for the next layer's bias.

        Word `i` is vectors[ids[i]], and segment `i` is bounds[i] up to bounds[i + 1].
        """
        order = (bounds[:-1] - bounds[1:]).argsort()
        readings = [
            _reading(bounds, order[i : i + GROUP_SIZE]) for i in range(0, len(order), GROUP_SIZE)
        ]
        inputs = _with_one(*vectors.shape)
        inputs[:, :-1] = vectors
        for depth, (on_input, on_state) in enumerate(self.layers):
            if depth:
                weigh = partial(_weigh, inputs, on_input)
            else:
                # Words repeat, so each is weighed once.
                weigh = partial(_look_up, inputs @ on_input, ids)
            inputs = _with_one(len(ids), 2 * on_state.shape[3])
            states = inputs[:, :-1].reshape(len(ids), 2, -1)
            for reading in readings:
                states[reading.words, _DIRECTIONS] = _read(weigh, reading, on_state, self.is_exact)
        return inputs


def _weigh(inputs: np.ndarray, on_input: np.ndarray, words: np.ndarray) -> np.ndarray:
    return inputs.take(words, axis=0) @ on_input


def _look_up(weighed: np.ndarray, ids: np.ndarray, words: np.ndarray) -> np.ndarray:
    n_gates, _, n_ids, width = weighed.shape
    return weighed.reshape(n_gates, -1, width).take(ids[words] + n_ids * _DIRECTIONS, axis=1)


def _prepare(layer: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The weights of the input and bias, and those of the state."""
    # With output first, input and forget can weigh candidate and cell in one call.
    layer = layer[[2, 0, 1, 3]].astype(np.float32)
    # sigmoid(x) = (tanh(x / 2) + 1) / 2, so one call to tanh serves all four gates.
    layer[:3] /= 2
    state_rows = slice(-1 - layer.shape[3], -1)
    return np.delete(layer, state_rows, axis=2).copy(), layer[:, :, state_rows].copy()


def _with_one(size: int, width: int) -> np.ndarray:
    rows = np.empty((size, width + 1), np.float32)
    rows[:, -1] = 1
    return rows


def _reading(bounds: np.ndarray, segments: np.ndarray) -> Reading:
    """`segments` go from long to short."""
    firsts, ends = bounds[segments], bounds[1:][segments]
    lengths = ends - firsts
    offsets = np.arange(lengths[0] + 1)
    step, segment = (offsets[:, None] < lengths).nonzero()
    words = np.array([firsts[segment] + step, (ends - 1)[segment] - step])
    return Reading(words, step.searchsorted(offsets).tolist())


def _read(
    weigh: Callable[[np.ndarray], np.ndarray],
    reading: Reading,
    on_state: np.ndarray,
    is_exact: bool,
) -> np.ndarray:
    """Run one layer over one group of segments. The states are in the order of reading.

    `weigh` gives what words add to the gates: shape (gate, direction, word, state).
    """
    words, steps = reading
    width = on_state.shape[3]
    states = np.empty((*words.shape, width), np.float32)
    state = cell = np.zeros((2, steps[1], width), np.float32)
    n_running = block_end = 0
    for start, end in pairwise(steps):
        if end > block_end:
            block_start, block_end = (
                start,
                steps[bisect_left(steps, start + BLOCK, hi=len(steps) - 1)],
            )
            inputs = weigh(words[:, start:block_end])
        if end - start != n_running:
            n_running = end - start
            work = np.empty((5, 2, n_running, width), np.float32)
            work[4], state = cell[:, :n_running], state[:, :n_running]
            shown, taken, kept, candidate, cell = work
            gates, sigmoids, shares, sources = work[:4], work[:3], work[1:3], work[3:]
        np.matmul(state, on_state, gates)
        gates += inputs[:, :, start - block_start : end - block_start]
        np.tanh(gates, gates)
        sigmoids *= _HALF
        sigmoids += _HALF
        shares *= sources
        np.add(taken, kept, cell)
        state = np.multiply(np.tanh(cell, candidate), shown, states[:, start:end])
        if is_exact:
            state += _ROUNDER
            state -= _ROUNDER
    return states
