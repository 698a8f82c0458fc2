"""The networks' affine layers, in single precision. A row's result never depends on its batch.

Gathering, multiplying and adding are one pass, with none of the copies that BLAS would need.
"""

from functools import cache
from types import ModuleType

import numpy as np

_NO_TABLE, _NO_ROWS = np.zeros((0, 0), np.float32), np.zeros((0, 0, 0), np.intp)


def affine(
    inputs: np.ndarray,
    weights: np.ndarray,
    bias: np.ndarray,
    sources: np.ndarray | None = None,
    table: np.ndarray = _NO_TABLE,
    rows: np.ndarray | None = None,
) -> np.ndarray:
    """Row `i` is inputs[sources[i]], side by side, times `weights`, plus `bias`, plus the sum of
    table[rows[i]]. Without `sources` it reads inputs[i].

    No index is checked, and none may be negative. Columns of `inputs` that have no weights are
    passed over.
    """
    sources = np.arange(len(inputs))[:, None] if sources is None else sources
    n_inputs, left_over = divmod(len(weights), sources.shape[1])
    widths = {weights.shape[1], len(bias), len(bias) if rows is None else table.shape[1]}
    if n_inputs > inputs.shape[1] or left_over or len(widths) > 1:
        raise ValueError(f"Weights of the shape {weights.shape} do not fit their layer.")
    outputs = np.empty((len(sources), 1, weights.shape[1]), np.float32)
    fill_stacked(
        outputs,
        _plain(inputs, np.float32),
        _plain(sources[:, None], np.intp),
        _plain(weights[None], np.float32),
        _plain(bias[None], np.float32),
        _plain(table, np.float32),
        _NO_ROWS if rows is None else _plain(rows[:, None], np.intp),
    )
    return outputs[:, 0]


def fill_stacked(
    outputs: np.ndarray,
    inputs: np.ndarray,
    sources: np.ndarray,
    weights: np.ndarray,
    bias: np.ndarray,
    table: np.ndarray = _NO_TABLE,
    rows: np.ndarray = _NO_ROWS,
) -> None:
    """`affine` for several layers at once, such as an LSTM's two directions, on C-ordered arrays.

    The layer is the first axis of `weights` and `bias`, and the second of `outputs`, `sources` and
    `rows`.
    """
    _tiles().fill_affine(inputs, sources, weights, bias, table, rows, outputs)


def _plain(array: np.ndarray, dtype: type) -> np.ndarray:
    """Any other kind of array, even a read-only one, would be compiled for anew."""
    array = np.ascontiguousarray(array, dtype)
    return array if array.flags.writeable else array.copy()


@cache
def _tiles() -> ModuleType:
    from . import tiles

    return tiles
