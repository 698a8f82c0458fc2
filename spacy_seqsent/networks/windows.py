"""A Thinc layer that reads each word with its two neighbours, and pools each run of words."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from thinc.api import Model, NumpyOps

from ..linear.compiled import compiled_unchecked


class WordRuns(NamedTuple):
    # A row for each distinct word, so that a common word is weighed once for the whole batch.
    vectors: np.ndarray
    # The rows of the runs' words, end to end.
    rows: np.ndarray
    # No run is empty.
    lengths: np.ndarray


def PooledWindows(width: int, window_width: int) -> Model:
    """Gives each run its words' mean, and the mean and the maximum of its windows' states.

    The gradient that it passes back is that of `WordRuns.vectors`.
    """

    def initialize(model: Any, X: Any = None, Y: Any = None) -> None:
        weights = np.random.normal(0, (3 * width) ** -0.5, (width, 3 * window_width))
        model.set_param("W", weights.astype(np.float32))
        model.set_param("b", np.zeros(window_width, np.float32))

    params: dict[str, Any] = {"W": None, "b": None}
    return Model("pooled_windows", _forward, init=initialize, params=params, ops=NumpyOps())


def _forward(model: Any, runs: WordRuns, is_train: bool) -> tuple[np.ndarray, Callable]:
    vectors, rows, lengths = runs
    weights, bias = model.get_param("W"), model.get_param("b")
    width, window_width = len(weights), len(bias)
    # What a word adds to the window after it, to its own, and to the one before it.
    parts = (vectors @ weights).reshape(len(vectors), 3, window_width)
    parts[:, 1] += bias
    pooled = np.zeros((len(lengths), width + 2 * window_width), np.float32)
    states = np.empty((len(rows) if is_train else 1, window_width), np.float32)
    _pool(vectors, parts, rows, lengths, states, pooled)

    def backprop(d_pooled: np.ndarray) -> np.ndarray:
        run = np.arange(len(lengths)).repeat(lengths)
        d_means = (d_pooled[:, :-window_width] / lengths[:, None].astype(np.float32))[run]
        is_highest = states == pooled[run, -window_width:]
        d_states = (d_means[:, width:] + d_pooled[run, -window_width:] * is_highest) * (states > 0)
        joined = (run[1:] == run[:-1])[:, None]
        d_words = np.zeros((len(rows), 3, window_width), np.float32)
        d_words[:-1, 0], d_words[1:, 2] = d_states[1:] * joined, d_states[:-1] * joined
        d_words[:, 1] = d_states
        summed = np.zeros((len(vectors), width + 3 * window_width), np.float32)
        both = np.hstack([d_means[:, :width], d_words.reshape(len(rows), -1)])
        model.ops.scatter_add(summed, rows.astype(np.int32), both)
        d_vectors, d_parts = summed[:, :width], summed[:, width:]
        model.inc_grad("W", vectors.T @ d_parts)
        model.inc_grad("b", d_states.sum(axis=0))
        return d_vectors + d_parts @ weights.T

    return pooled, backprop


@compiled_unchecked
def _pool(
    vectors: np.ndarray,
    parts: np.ndarray,
    rows: np.ndarray,
    lengths: np.ndarray,
    states: np.ndarray,
    pooled: np.ndarray,
) -> None:
    """`states` keeps each word's state, unless it has only one row."""
    width, size = vectors.shape[1], parts.shape[2]
    nothing, first = np.zeros(size, np.float32), 0
    for run in range(len(lengths)):
        end, share = first + lengths[run], np.float32(1 / lengths[run])
        words, mean, highest = pooled[run, :width], pooled[run, width:], pooled[run, width + size :]
        for i in range(first, end):
            vector, own, state = vectors[rows[i]], parts[rows[i], 1], states[i % len(states)]
            before = parts[rows[i - 1], 0] if i > first else nothing
            after = parts[rows[i + 1], 2] if i + 1 < end else nothing
            for k in range(width):
                words[k] += share * vector[k]
            for k in range(size):
                state[k] = max(before[k] + own[k] + after[k], np.float32(0))
            for k in range(size):
                mean[k] += share * state[k]
            for k in range(size):
                highest[k] = max(highest[k], state[k])
        first = end
