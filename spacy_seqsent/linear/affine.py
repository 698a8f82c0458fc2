"""The networks' affine layers, in single precision. A row's result never depends on its batch.

Gathering, multiplying and adding are one pass, with none of the copies that BLAS would need.
"""

from functools import cache
from types import ModuleType

import numpy as np


def affine(
    inputs: np.ndarray,
    weights: np.ndarray,
    bias: np.ndarray,
    sources: np.ndarray | None = None,
    table: np.ndarray | None = None,
    rows: np.ndarray | None = None,
) -> np.ndarray:
    """Row `i` is inputs[sources[i]], side by side, times `weights`, plus `bias`, plus the sum of
    table[rows[i]]. Without `sources` it reads inputs[i].

    No index is checked, and none may be negative. Columns of `inputs` that have no weights are
    passed over.
    """
    sources = np.arange(len(inputs))[:, None] if sources is None else sources
    has_terms = True
    if table is None or rows is None or not rows.size:
        table, rows, has_terms = bias[None], np.zeros((len(sources), 1), np.intp), False
    n_inputs, left_over = divmod(len(weights), sources.shape[1])
    if n_inputs > inputs.shape[1] or left_over or table.shape[1] != weights.shape[1]:
        raise ValueError(f"Weights of the shape {weights.shape} do not fit their layer.")
    outputs = np.empty((len(sources), weights.shape[1]), np.float32)
    fill_stacked(
        _plain(inputs, np.float32),
        _plain(sources[:, None], np.intp),
        _plain(weights[None], np.float32),
        _plain(table, np.float32),
        _plain(rows[:, None], np.intp),
        outputs[:, None],
    )
    return np.add(outputs, bias, outputs) if has_terms else outputs


def fill_stacked(
    inputs: np.ndarray,
    sources: np.ndarray,
    weights: np.ndarray,
    table: np.ndarray,
    rows: np.ndarray,
    outputs: np.ndarray,
) -> None:
    """`affine` for several layers at once, such as an LSTM's two directions, on C-ordered arrays.

    The layer is the first axis of `weights`, and the second of `sources`, `rows` and `outputs`.
    Each output has at least one row of the table, which holds any bias.
    """
    _tiles().fill_affine(inputs, sources, weights, table, rows, outputs)


def _plain(array: np.ndarray, dtype: type) -> np.ndarray:
    """Any other kind of array, even a read-only one, would be compiled for anew."""
    array = np.ascontiguousarray(array, dtype)
    return array if array.flags.writeable else array.copy()


@cache
def _tiles() -> ModuleType:
    from . import tiles

    return tiles
