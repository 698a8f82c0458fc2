"""A bidirectional LSTM over many segments at once, without padding."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ..linear.affine import fill_stacked
from ..linear.compiled import compiled_unchecked

# Segments read side by side: few enough that their gates stay in the processor's cache.
GROUP_SIZE = 192

# Sums of products of multiples of this, none above 4, are exact in single precision.
EXACT_STEP = 1 / 128

_ROUNDER = np.float32(1.5 * 2**23 * EXACT_STEP)
_HALF = np.float32(0.5)
# tanh(x) is within 4e-7 of x * (1 + P1 * x**2 + ...) / (1 + Q1 * x**2 + ...), a fit from -9 to 9.
_P1, _P2, _P3, _P4 = np.array([0.13380313, 3.4947533e-3, 2.0595999e-5, 1.3337933e-8], np.float32)
_Q1, _Q2, _Q3, _Q4 = np.array([0.4671363, 0.025873773, 3.2842963e-4, 7.7694085e-7], np.float32)
_ONE, _FLAT = np.float32(1), np.float32(9)
_INPUT, _FORGET, _OUTPUT, _CANDIDATE = range(4)
_DIRECTIONS = np.array([[0], [1]])


class Schedule(NamedTuple):
    """The order in which a group of segments is read: all first words, all second words..."""

    # Shape (word, direction, 1).
    words: np.ndarray
    # Where in `words` each step starts, then where the last ends.
    steps: list[int]


class Layer(NamedTuple):
    """Each array is by direction, and has the gates side by side in its last axis."""

    on_input: np.ndarray
    on_state: np.ndarray
    bias: np.ndarray


class BiLSTM:
    def __init__(self, layers: Sequence[np.ndarray], is_exact: bool = False) -> None:
        """Each layer has the shape (gate, direction, input + state + 1, state).

        The gates are input, forget, output and candidate. The last row is the bias.
        `is_exact` rounds states to `EXACT_STEP`. If the vectors and weights are rounded too, the
        order in which their products are added cannot change a sum.
        """
        self.is_exact = is_exact
        self.layers = list(map(_prepare, layers))

    def __call__(self, vectors: np.ndarray, ids: np.ndarray, bounds: np.ndarray) -> np.ndarray:
        """Each word's forward state, backward state and a 1, for the next layer's bias.

        Word `i` is vectors[ids[i]], and segment `i` is bounds[i] up to bounds[i + 1]. A segment's
        states are the same to the last bit in any batch.
        """
        # In the first layer words repeat, so each is weighed once.
        first = self.layers[0]
        if vectors.shape[1] != first.on_input.shape[1]:
            raise ValueError(f"Vectors of the width {vectors.shape[1]} do not fit this LSTM.")
        weighed = np.empty((len(vectors), *first.bias.shape), np.float32)
        each = np.arange(len(vectors)).repeat(2).reshape(-1, 2, 1)
        vectors = np.ascontiguousarray(vectors, np.float32)
        fill_stacked(vectors, each, first.on_input, first.bias, _directions(len(each)), weighed)
        outputs = [_with_one(len(ids), 2 * layer.on_state.shape[1]) for layer in self.layers]
        order = (bounds[:-1] - bounds[1:]).argsort()
        for start in range(0, len(order), GROUP_SIZE):
            schedule = _schedule(bounds, order[start : start + GROUP_SIZE])
            inputs, rows = weighed, 2 * ids.take(schedule.words).astype(np.intp) + _DIRECTIONS
            for layer, states in zip(self.layers, outputs, strict=True):
                self._read(layer, schedule, inputs, rows if layer is first else None, states)
                inputs = states
        return outputs[-1]

    def _read(
        self,
        layer: Layer,
        schedule: Schedule,
        inputs: np.ndarray,
        rows: np.ndarray | None,
        outputs: np.ndarray,
    ) -> None:
        """Run one layer over one group of segments, and write each word's states to `outputs`.

        With `rows`, the inputs are weighed already, and those are the schedule's words' rows.
        """
        (words, steps), (on_input, on_state, bias) = schedule, layer
        size, width = steps[1], on_state.shape[1]
        rounder = _ROUNDER if self.is_exact else np.float32(0)
        # Rounding can turn a last bit into a whole step, so an exact network keeps NumPy's tanh.
        tanh = (lambda values: np.tanh(values, values)) if self.is_exact else _tanh
        states, cells = np.zeros((2, 2 * size, width), np.float32)
        all_gates, weighed = np.empty((2, size, 2, 4 * width), np.float32)
        all_squashed, all_own = np.empty_like(cells), np.arange(2 * size).reshape(size, 2, 1)
        table = (weighed if rows is None else inputs).reshape(-1, 4 * width)
        n, directions = 0, _directions(size)
        for start, end in pairwise(steps):
            if end - start != n:
                n = end - start
                gates, squashed, own = all_gates[:n], all_squashed[: 2 * n], all_own[:n]
                flat_gates, flat_cells = gates.ravel(), squashed.ravel()
            now = words[start:end]
            if rows is None:
                fill_stacked(inputs, now, on_input, bias, directions, weighed)
            added = own if rows is None else rows[start:end]
            # The first states are all zero.
            fill_stacked(states, own, on_state if start else on_state[:, :0], table, added, gates)
            tanh(flat_gates)
            _update_cells(gates, cells, squashed)
            tanh(flat_cells)
            _update_states(gates, squashed, rounder, states, now, outputs)


def _prepare(layer: np.ndarray) -> Layer:
    layer = layer.astype(np.float32)
    # sigmoid(x) = (tanh(x / 2) + 1) / 2, so one call to tanh serves all four gates.
    layer[:_CANDIDATE] /= 2
    joined, n_inputs = np.concatenate(list(layer), axis=2), layer.shape[2] - layer.shape[3] - 1
    return Layer(joined[:, :n_inputs].copy(), joined[:, n_inputs:-1].copy(), joined[:, -1].copy())


def _directions(size: int) -> np.ndarray:
    return _DIRECTIONS[None].repeat(size, axis=0)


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
    words = np.empty((len(step), 2, 1), np.intp)
    words[:, 0, 0], words[:, 1, 0] = firsts[segment] + step, (ends - 1)[segment] - step
    return Schedule(words, step.searchsorted(offsets).tolist())


@compiled_unchecked
def _tanh(values: np.ndarray) -> None:
    """In place. Without AVX-512 it is three times as quick as NumPy's."""
    for i in range(len(values)):
        x = _FLAT if values[i] > _FLAT else values[i]
        x = -_FLAT if x < -_FLAT else x
        square = x * x
        above = _ONE + square * (_P1 + square * (_P2 + square * (_P3 + square * _P4)))
        below = _ONE + square * (_Q1 + square * (_Q2 + square * (_Q3 + square * _Q4)))
        values[i] = x * above / below


@compiled_unchecked
def _update_cells(gates: np.ndarray, cells: np.ndarray, copies: np.ndarray) -> None:
    width = cells.shape[1]
    forget, candidate = np.uintp(_FORGET * width), np.uintp(_CANDIDATE * width)
    for row in range(len(copies)):
        i, way = row >> 1, row & 1
        for j in range(width):
            input_gate = gates[i, way, j] * _HALF + _HALF
            forget_gate = gates[i, way, forget + np.uintp(j)] * _HALF + _HALF
            added = input_gate * gates[i, way, candidate + np.uintp(j)]
            cells[row, j] = copies[row, j] = added + forget_gate * cells[row, j]


@compiled_unchecked
def _update_states(
    gates: np.ndarray,
    squashed_cells: np.ndarray,
    rounder: np.float32,
    states: np.ndarray,
    words: np.ndarray,
    outputs: np.ndarray,
) -> None:
    width = states.shape[1]
    output = np.uintp(_OUTPUT * width)
    for row in range(len(squashed_cells)):
        i, way = row >> 1, row & 1
        word, first = np.uintp(words[i, way, 0]), np.uintp(way * width)
        for j in range(width):
            output_gate = gates[i, way, output + np.uintp(j)] * _HALF + _HALF
            state = squashed_cells[row, j] * output_gate + rounder - rounder
            states[row, j] = outputs[word, first + np.uintp(j)] = state
