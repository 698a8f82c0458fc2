"""The one kind of layer that the network is made of."""

from collections.abc import Callable
from typing import Any

import numpy as np
from thinc.api import Model, NumpyOps

from ...linear.index import KeyIndex, mix

_OPS = NumpyOps()
# Rows per matrix product, so that the gathered inputs stay in the processor's cache.
_BLOCK = 1024
_COLUMN_SALTS = mix(np.arange(1, 65, dtype=np.uint64), np.uint64(0x5EED))
_MIN_COUNT = 3

# States, then for each output row the rows of the states that it reads and its features.
LayerInput = tuple[np.ndarray, np.ndarray, np.ndarray | None]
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
    rows = layer.attrs["features"].find(_keys(values).ravel()) + 1
    return rows.astype(np.int32).reshape(values.shape)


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


def _keys(values: np.ndarray) -> np.ndarray:
    return mix(values, _COLUMN_SALTS[: values.shape[1]])


def _forward(layer: Model, inputs: LayerInput, is_train: bool) -> tuple[np.ndarray, Backprop]:
    states, sources, features = inputs
    weights: Any = layer.get_param("W")
    outputs = np.empty((len(sources), weights.shape[1]), np.float32)
    # NumPy's matrix product is twice as fast as Thinc's.
    for start in range(0, len(sources), _BLOCK):
        block = states.take(sources[start : start + _BLOCK], axis=0)
        np.matmul(block.reshape(len(block), -1), weights, out=outputs[start : start + _BLOCK])
    outputs += layer.get_param("b")
    if features is not None and len(features):
        outputs += _OPS.gather_add(layer.get_param("E"), features)

    def backprop(d_outputs: Any) -> np.ndarray:
        gathered = states.take(sources, axis=0).reshape(len(sources), len(weights))
        layer.inc_grad("W", gathered.T @ d_outputs)
        layer.inc_grad("b", d_outputs.sum(axis=0))
        d_states = np.zeros_like(states)
        if not len(sources):
            return d_states
        if features is not None:
            d_embeddings: Any = np.zeros_like(layer.get_param("E"))
            for column in features.T:
                _OPS.scatter_add(d_embeddings, column.copy(), d_outputs)
            layer.inc_grad("E", d_embeddings)
        d_gathered = (d_outputs @ weights.T).reshape(sources.size, -1)
        _OPS.scatter_add(d_states, sources.astype(np.int32).ravel(), d_gathered)
        return d_states

    return outputs, backprop
