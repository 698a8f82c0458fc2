"""The one kind of layer that the network is made of."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from thinc.api import Model, NumpyOps

from ...linear.affine import affine
from ...linear.index import KeyIndex, mix

_OPS = NumpyOps()
_COLUMN_SALTS = mix(np.arange(1, 65, dtype=np.uint64), np.uint64(0x5EED))
_MIN_COUNT = 3

# States; for each output row, the states that it reads (None: its own); and its features.
LayerInput = tuple[np.ndarray, np.ndarray | None, np.ndarray | None]
Backprop = Callable[[np.ndarray], np.ndarray]


def Reader(name: str, n_inputs: int, n_outputs: int, rng: np.random.Generator) -> Model:
    """An affine map of a few token states side by side, plus one embedding per feature.

    Row 0 of the embeddings stands for any feature that training did not see.
    """
    weights = rng.normal(0, n_inputs**-0.5, (n_inputs, n_outputs)).astype(np.float32)
    params: dict[str, Any] = {
        "W": weights,
        "b": np.zeros(n_outputs, np.float32),
        "E": np.zeros((1, n_outputs), np.float32),
    }
    attrs = {"features": KeyIndex(np.zeros(0, np.uint64))}
    return Model(name, _forward, params=params, attrs=attrs, ops=_OPS)


def feature_rows(layer: Model, values: np.ndarray) -> np.ndarray:
    """The embedding rows for a uint64 matrix that has one kind of feature in each column."""
    return layer.attrs["features"].find(_keys(values).ravel()).reshape(values.shape) + 1


def learn_features(layer: Model, values: np.ndarray, limit: int) -> None:
    """Add up to `limit` of the commonest new features, with embeddings of zero."""
    known = layer.attrs["features"]
    keys, counts = np.unique(_keys(values), return_counts=True)
    counts[known.find(keys) >= 0] = 0
    commonest = np.argsort(-counts, kind="stable")[:limit]
    features = KeyIndex(np.union1d(known.keys, keys[commonest[counts[commonest] >= _MIN_COUNT]]))
    old: Any = layer.get_param("E")
    embeddings: Any = np.zeros((len(features) + 1, old.shape[1]), np.float32)
    embeddings[np.append(0, features.find(known.keys) + 1)] = old
    layer.set_param("E", embeddings)
    layer.attrs["features"] = features


def save_layer(layer: Model) -> dict[str, Any]:
    """Weights as bytes, each a whole number of steps of 1/127 of its row's largest."""
    state: dict[str, Any] = {"features": layer.attrs["features"].keys}
    for name in layer.param_names:
        weights = np.asarray(layer.get_param(name))
        step = np.maximum(abs(weights).max(axis=-1, keepdims=True), 1e-6) / np.float32(127)
        steps = np.rint(weights / step).astype(np.int8)
        state[name] = {"shape": weights.shape, "step": step, "steps": steps}
    return state


def load_layer(layer: Model, state: dict[str, Any]) -> None:
    layer.attrs["features"] = KeyIndex(state["features"])
    for name in layer.param_names:
        layer.set_param(name, state[name]["steps"] * state[name]["step"])


def widen(layer: Model, n_outputs: int) -> None:
    """Add outputs that are always zero."""
    for name in layer.param_names:
        old: Any = layer.get_param(name)
        new: Any = np.zeros((*old.shape[:-1], n_outputs), np.float32)
        new[..., : old.shape[-1]] = old
        layer.set_param(name, new)


def _keys(values: np.ndarray) -> np.ndarray:
    return mix(values, _COLUMN_SALTS[: values.shape[1]])


def _forward(layer: Model, inputs: LayerInput, is_train: bool) -> tuple[np.ndarray, Backprop]:
    states, sources, features = inputs
    weights, bias, embeddings = (np.asarray(layer.get_param(name)) for name in ("W", "b", "E"))
    outputs = affine(states, weights, bias, sources, embeddings, features)
    return outputs, partial(_backprop, layer, inputs)


def _backprop(layer: Model, inputs: LayerInput, d_outputs: Any) -> np.ndarray:
    states, sources, features = inputs
    read = states if sources is None else states.take(sources, axis=0)
    layer.inc_grad("W", read.reshape(-1, len(layer.get_param("W"))).T @ d_outputs)
    layer.inc_grad("b", d_outputs.sum(axis=0))
    if not len(d_outputs):
        return np.zeros_like(states)
    if features is not None:
        d_embeddings: Any = np.zeros_like(layer.get_param("E"))
        for column in features.T:
            _OPS.scatter_add(d_embeddings, column.astype(np.int32), d_outputs)
        layer.inc_grad("E", d_embeddings)
    d_read = d_outputs @ layer.get_param("W").T
    if sources is None:
        return d_read
    d_states: Any = np.zeros_like(states)
    _OPS.scatter_add(d_states, sources.astype(np.int32).ravel(), d_read.reshape(sources.size, -1))
    return d_states
