"""Layers that start from given weights, so that a saved network can go on learning."""

from collections.abc import Callable
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from thinc.api import Linear, Model, NumpyOps, Ragged

# NumPy's matrix product is twice as fast as Thinc's own.
_OPS = NumpyOps(use_blis=False)


class Noise(NamedTuple):
    """Dropout, for training."""

    rng: np.random.Generator
    rate: float

    def mask(self, shape: tuple[int, ...]) -> np.ndarray:
        # Random bytes are several times as quick to draw as floats.
        draws = np.frombuffer(self.rng.bytes(int(np.prod(shape))), np.uint8).reshape(shape)
        return (draws >= int(256 * self.rate)) * np.float32(1 / (1 - self.rate))

    def forget(self, features: np.ndarray) -> np.ndarray:
        return features * (self.rng.random(features.shape) >= self.rate)


def SeededDropout(noise: Noise | None) -> Model:
    """Thinc's own dropout draws from NumPy's global generator."""

    def forward(model: Model, inputs: Any, is_train: bool) -> tuple[Any, Callable]:
        mask = noise.mask(inputs.shape) if noise and is_train else np.float32(1)
        return inputs * mask, lambda d_outputs: d_outputs * mask

    return Model("dropout", forward, ops=_OPS)


def Dense(weights: np.ndarray) -> Model:
    """`weights` has a row for each input, and a last one for the bias."""
    layer: Any = Linear(weights.shape[1], len(weights) - 1)
    layer.ops = _OPS
    layer.set_param("W", np.array(weights[:-1].T, np.float32, order="C"))
    layer.set_param("b", np.array(weights[-1], np.float32))
    return layer


def layer_weights(layer: Any) -> np.ndarray:
    """As `Dense` or `Recurrent` takes them."""
    weights = layer.get_param("W")
    return np.vstack([weights.T, layer.get_param("b")]) if layer.has_param("b") else weights


def Embedding(fixed: np.ndarray, projection: np.ndarray | None, learned: np.ndarray) -> Model:
    """A row's vector is its `fixed` one, projected, plus a learned one if its row is `learned`."""
    width = (fixed if projection is None else projection).shape[1]

    own = np.full(len(fixed), -1, np.int32)
    own[learned] = np.arange(len(learned))
    params: dict[str, Any] = {"E": np.zeros((len(learned), width), np.float32)}
    if projection is not None:
        params["W"] = projection.astype(np.float32)

    def forward(model: Any, ids: np.ndarray, is_train: bool) -> tuple[np.ndarray, Callable]:
        rows, occurrences = np.unique(ids.ravel(), return_inverse=True)
        given, learns = fixed[rows].astype(np.float32), own[rows] >= 0
        vectors = given if projection is None else given @ model.get_param("W")
        vectors[learns] += model.get_param("E")[own[rows][learns]]

        def backprop(d_outputs: Any) -> np.ndarray:
            d_vectors: Any = np.zeros_like(vectors)
            _OPS.scatter_add(d_vectors, occurrences.astype("i"), np.ascontiguousarray(d_outputs))
            d_own = np.zeros_like(params["E"])
            d_own[own[rows][learns]] = d_vectors[learns]
            model.inc_grad("E", d_own)
            if projection is not None:
                model.inc_grad("W", given.T @ d_vectors)
            return ids

        return vectors[occurrences], backprop

    return Model("embedding", forward, params=params, ops=_OPS)


def Recurrent(weights: np.ndarray) -> Model[Ragged, Ragged]:
    """A bidirectional LSTM layer, with weights laid out as `parser.recurrent.BiLSTM` reads them."""
    params: dict[str, Any] = {"W": weights.astype(np.float32)}
    return Model("bilstm", _read, params=params, ops=_OPS)


def random_dense(n_inputs: int, n_outputs: int, rng: np.random.Generator) -> np.ndarray:
    return rng.normal(0, 0.5 * n_inputs**-0.5, (n_inputs + 1, n_outputs))


def random_recurrent(n_inputs: int, width: int, rng: np.random.Generator) -> np.ndarray:
    weights = rng.normal(0, (n_inputs + width) ** -0.5, (4, 2, n_inputs + width + 1, width))
    # Forget gates start open.
    weights[1, :, -1] = 1
    return weights


def _read(model: Any, inputs: Any, is_train: bool) -> tuple[Ragged, Callable]:
    weights, lengths = model.get_param("W"), inputs.lengths
    width, size = weights.shape[3], len(inputs.data)
    n_inputs = weights.shape[2] - width - 1
    on_state = weights[:, :, n_inputs:-1]
    # All first words are read, then all second words, from the longest sequence to the shortest.
    order = (-lengths).argsort(kind="stable")
    ends, lengths = lengths.cumsum()[order], lengths[order]
    step, rank = (np.arange(lengths[0])[:, None] < lengths).nonzero()
    words = np.array([(ends - lengths)[rank] + step, ends[rank] - 1 - step])
    steps = list(pairwise(step.searchsorted(np.arange(lengths[0] + 1)).tolist()))

    read = np.ones((2, size, weights.shape[2]), np.float32)
    read[:, :, :n_inputs], read[:, :, n_inputs:-1] = inputs.data[words], 0
    gates = inputs.data[words] @ weights[:, :, :n_inputs]
    gates += weights[:, :, -1:]
    states, squashed, cells_before = np.empty((3, 2, size, width), np.float32)
    state = cell = np.zeros((2, len(lengths), width), np.float32)
    for start, end in steps:
        now, running = gates[:, :, start:end], end - start
        read[:, start:end, n_inputs:-1] = state[:, :running]
        cells_before[:, start:end] = cell[:, :running]
        now += state[:, :running] @ on_state
        # sigmoid(x) = (tanh(x / 2) + 1) / 2
        now[:3] *= 0.5
        np.tanh(now, now)
        now[:3] *= 0.5
        now[:3] += 0.5
        cell = now[0] * now[3] + now[1] * cell[:, :running]
        state = np.multiply(np.tanh(cell, squashed[:, start:end]), now[2], states[:, start:end])
    outputs = np.empty((size, 2, width), np.float32)
    outputs[words[0], 0], outputs[words[1], 1] = states

    def backprop(d_outputs: Any) -> Ragged:
        by_direction = d_outputs.data.reshape(size, 2, width)
        d_states = np.array([by_direction[words[0], 0], by_direction[words[1], 1]])
        d_gates, back = np.empty_like(gates), on_state.swapaxes(2, 3).copy()
        d_state = d_later_cell = np.zeros((2, 0, width), np.float32)
        for start, end in reversed(steps):
            now, d_now, tanh = (
                gates[:, :, start:end],
                d_gates[:, :, start:end],
                squashed[:, start:end],
            )
            input_gate, forget_gate, output_gate, candidate = now
            total = d_states[:, start:end]
            total[:, : d_state.shape[1]] += d_state
            d_cell = total * output_gate * (1 - tanh * tanh)
            d_cell[:, : d_state.shape[1]] += d_later_cell
            np.multiply(d_cell, candidate, d_now[0])
            np.multiply(d_cell, cells_before[:, start:end], d_now[1])
            np.multiply(total, tanh, d_now[2])
            d_now[:3] *= now[:3] * (1 - now[:3])
            np.multiply(d_cell * input_gate, 1 - candidate * candidate, d_now[3])
            d_state, d_later_cell = (d_now @ back).sum(axis=0), d_cell * forget_gate
        model.inc_grad("W", read.swapaxes(1, 2) @ d_gates)
        d_read = (d_gates @ weights[:, :, :n_inputs].swapaxes(2, 3)).sum(axis=0)
        d_inputs = np.empty_like(inputs.data)
        d_inputs[words[0]] = d_read[0]
        d_inputs[words[1]] += d_read[1]
        return Ragged(d_inputs, inputs.lengths)

    flat: Any = outputs.reshape(size, -1)
    return Ragged(flat, inputs.lengths), backprop
