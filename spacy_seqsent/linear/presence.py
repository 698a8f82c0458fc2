"""Sparse rows of presence features, and the weights that score them."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, Protocol

import numpy as np


class Entries(NamedTuple):
    """The non-zero cells of a matrix with one row per text and one column per feature."""

    row: np.ndarray
    column: np.ndarray
    value: np.ndarray
    n_rows: int


class Weights(Protocol):
    """A fitted classifier. Its logits are a sum over a text's features, so evidence is exact."""

    # The registered function that gives back a function from `state()` to these weights.
    reader: str
    bias: np.ndarray

    def weigh(self, entries: Entries) -> np.ndarray:
        """What each entry adds to each label's logit: shape (labels, entries)."""

    def state(self) -> dict[str, Any]: ...


class LinearWeights:
    reader = "spacy_seqsent.LinearWeights.v1"

    def __init__(self, coefficients: np.ndarray, bias: np.ndarray) -> None:
        """`coefficients` has shape (labels, features), and is stored in its own precision."""
        self.coefficients = coefficients
        self.bias = bias
        self._table = np.ascontiguousarray(coefficients, np.float32)

    @classmethod
    def from_state(cls, state: Mapping[str, Any]) -> "LinearWeights":
        return cls(state["coefficients"], state["bias"])

    def weigh(self, entries: Entries) -> np.ndarray:
        return self._table.take(entries.column, axis=1) * entries.value

    def state(self) -> dict[str, Any]:
        return {"coefficients": self.coefficients, "bias": self.bias}


def run_starts(values: np.ndarray) -> np.ndarray:
    """Whether each value differs from the one before it."""
    starts = np.empty(len(values), bool)
    starts[:1] = True
    np.not_equal(values[1:], values[:-1], out=starts[1:])
    return starts


def present(rows: np.ndarray, columns: np.ndarray, n_rows: int) -> Entries:
    """One entry of value 1 for each distinct (row, column), sorted by column and then row."""
    cells = columns << 32 | rows
    cells.sort()
    cells = cells[run_starts(cells)]
    return Entries(cells & 0xFFFFFFFF, cells >> 32, np.ones(len(cells)), n_rows)


def merge_rows(entries: Entries, merged_row: np.ndarray, gain: np.ndarray, n_rows: int) -> Entries:
    """Join neighbouring rows of `present`. A feature counts once, at its rows' highest gain."""
    rows = merged_row.take(entries.row)
    starts = run_starts(entries.column << 32 | rows).nonzero()[0]
    gains = np.maximum.reduceat(gain.take(entries.row), starts)
    return Entries(rows.take(starts), entries.column.take(starts), gains, n_rows)


def row_sums(rows: np.ndarray, values: Iterable[np.ndarray], n_rows: int) -> np.ndarray:
    """Sums each line of `values` by row. The order of addition never depends on other rows."""
    return np.array([np.bincount(rows, line, n_rows) for line in values], float)


def softmax(logits: np.ndarray) -> np.ndarray:
    """Over the first axis."""
    odds = np.exp(logits - logits.max(axis=0))
    return odds / odds.sum(axis=0)
