"""A bidirectional LSTM over many segments at once, without padding."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ..linear.compiled import compiled_unchecked

# Segments read side by side: few enough that their gates stay in the processor's cache.
GROUP_SIZE = 256
# Words whose inputs go through one matrix product, as a product of a few rows is slow.
BLOCK = 256

# Sums of products of multiples of this, none above 4, are exact in single precision.
EXACT_STEP = 1 / 128

_ROUNDER = np.float32(1.5 * 2**23 * EXACT_STEP)
_HALF = np.float32(0.5)
_INPUT, _FORGET, _OUTPUT, _CANDIDATE = range(4)


class Schedule(NamedTuple):
    """The order in which a group of segments is read: all first words, all second words..."""

    # Shape (direction, word).
    words: np.ndarray
    # Where in `words` each step starts, then where the last ends.
    steps: list[int]


class GateInputs(NamedTuple):
    """What a stretch of a schedule's words add to the gates."""

    # Shape (direction, row, gate and state).
    weighed: np.ndarray
    # Each word's row: shape (direction, word).
    rows: np.ndarray
    # Where in the schedule the stretch starts.
    start: int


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
        schedules = [
            _schedule(bounds, order[i : i + GROUP_SIZE]) for i in range(0, len(order), GROUP_SIZE)
        ]
        inputs = _with_one(*vectors.shape)
        inputs[:, :-1] = vectors
        for depth, (on_input, on_state) in enumerate(self.layers):
            outputs = _with_one(len(ids), 2 * on_state.shape[1])
            # In the first layer words repeat, so each is weighed once.
            weighed = None if depth else inputs @ on_input
            for schedule in schedules:
                blocks = (
                    _weigh_in_blocks(schedule, inputs, on_input)
                    if weighed is None
                    else [GateInputs(weighed, ids.take(schedule.words).astype(np.intp), 0)]
                )
                _read(iter(blocks), schedule, on_state, self.is_exact, outputs)
            inputs = outputs
        return inputs


def _weigh_in_blocks(
    schedule: Schedule, inputs: np.ndarray, on_input: np.ndarray
) -> Iterator[GateInputs]:
    (words, steps), start = schedule, 0
    while start < steps[-1]:
        end = steps[bisect_left(steps, start + BLOCK, hi=len(steps) - 1)]
        rows = np.arange(end - start)
        yield GateInputs(
            inputs.take(words[:, start:end], axis=0) @ on_input, np.array([rows, rows]), start
        )
        start = end


def _prepare(layer: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The weights of the input and bias, and those of the state, with the gates side by side."""
    layer = layer.astype(np.float32)
    # sigmoid(x) = (tanh(x / 2) + 1) / 2, so one call to tanh serves all four gates.
    layer[:_CANDIDATE] /= 2
    state_rows = slice(-1 - layer.shape[3], -1)
    joined = np.concatenate(list(layer), axis=2)
    return np.delete(joined, state_rows, axis=1).copy(), joined[:, state_rows].copy()


def _with_one(size: int, width: int) -> np.ndarray:
    rows = np.empty((size, width + 1), np.float32)
    rows[:, -1] = 1
    return rows


def _schedule(bounds: np.ndarray, segments: np.ndarray) -> Schedule:
    """`segments` go from long to short."""
    firsts, ends = bounds[segments], bounds[1:][segments]
    lengths = ends - firsts
    offsets = np.arange(lengths[0] + 1)
    step, segment = (offsets[:, None] < lengths).nonzero()
    words = np.array([firsts[segment] + step, (ends - 1)[segment] - step], np.intp)
    return Schedule(words, step.searchsorted(offsets).tolist())


def _read(
    blocks: Iterator[GateInputs],
    schedule: Schedule,
    on_state: np.ndarray,
    is_exact: bool,
    outputs: np.ndarray,
) -> None:
    """Run one layer over one group of segments, and write each word's states to `outputs`."""
    words, steps = schedule
    width, rounder = on_state.shape[1], _ROUNDER if is_exact else np.float32(0)
    states, cells = np.zeros((2, 2, steps[1], width), np.float32)
    room = np.zeros(5 * states.size, np.float32)
    n_running = block_end = 0
    for start, end in pairwise(steps):
        if end > block_end:
            weighed, rows, block_start = next(blocks)
            block_end = block_start + rows.shape[1]
        if end - start != n_running:
            n_running = end - start
            size = 2 * n_running * width
            gates = room[: 4 * size].reshape(2, n_running, 4 * width)
            new_cells = room[4 * size : 5 * size].reshape(2, n_running, width)
            running = states[:, :n_running]
        if start:
            np.matmul(running, on_state, gates)
        _add_inputs(gates, weighed, rows, start - block_start)
        # NumPy's tanh works on many numbers at once, and Numba's does not.
        np.tanh(gates, gates)
        _update_cells(gates, cells, new_cells)
        np.tanh(new_cells, new_cells)
        _update_states(gates, new_cells, rounder, states, words, start, outputs)


@compiled_unchecked
def _add_inputs(gates: np.ndarray, weighed: np.ndarray, rows: np.ndarray, start: int) -> None:
    for way in range(2):
        for i in range(gates.shape[1]):
            row = np.uintp(rows[way, start + i])
            for j in range(gates.shape[2]):
                gates[way, i, j] += weighed[way, row, j]


@compiled_unchecked
def _update_cells(gates: np.ndarray, cells: np.ndarray, copies: np.ndarray) -> None:
    width = cells.shape[2]
    forget, candidate = np.uintp(_FORGET * width), np.uintp(_CANDIDATE * width)
    for way in range(2):
        for i in range(gates.shape[1]):
            for j in range(width):
                input_gate = gates[way, i, j] * _HALF + _HALF
                forget_gate = gates[way, i, forget + np.uintp(j)] * _HALF + _HALF
                added = input_gate * gates[way, i, candidate + np.uintp(j)]
                cells[way, i, j] = copies[way, i, j] = added + forget_gate * cells[way, i, j]


@compiled_unchecked
def _update_states(
    gates: np.ndarray,
    squashed_cells: np.ndarray,
    rounder: np.float32,
    states: np.ndarray,
    words: np.ndarray,
    start: int,
    outputs: np.ndarray,
) -> None:
    width = states.shape[2]
    output = np.uintp(_OUTPUT * width)
    for way in range(2):
        for i in range(gates.shape[1]):
            word, first = np.uintp(words[way, start + i]), np.uintp(way * width)
            for j in range(width):
                output_gate = gates[way, i, output + np.uintp(j)] * _HALF + _HALF
                state = squashed_cells[way, i, j] * output_gate + rounder - rounder
                states[way, i, j] = outputs[word, first + np.uintp(j)] = state
