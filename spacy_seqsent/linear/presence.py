"""Sparse rows of presence features, and the weights that score them."""

import math
from collections.abc import Mapping
from typing import Any, NamedTuple, Protocol

import numpy as np

from .compiled import compiled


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
        # A row per feature, so that its weights are read from memory together.
        self._table = np.array(coefficients.T, np.float32, order="C")

    @classmethod
    def from_state(cls, state: Mapping[str, Any]) -> "LinearWeights":
        return cls(state["coefficients"], state["bias"])

    def weigh(self, entries: Entries) -> np.ndarray:
        return np.multiply(self._table.take(entries.column, axis=0).T, entries.value, order="C")

    def state(self) -> dict[str, Any]:
        return {"coefficients": self.coefficients, "bias": self.bias}


def run_starts(values: np.ndarray) -> np.ndarray:
    """Whether each value differs from the one before it."""
    starts = np.empty(len(values), bool)
    starts[:1] = True
    np.not_equal(values[1:], values[:-1], out=starts[1:])
    return starts


def present(
    places: np.ndarray, columns: np.ndarray, row_at: np.ndarray, n_rows: int
) -> tuple[Entries, np.ndarray]:
    """One entry of value 1 for each distinct (row_at[place], column), by column and then row.

    A column of -1 makes no entry. Also returns the places of the others.
    """
    cells, known = np.empty(len(columns), np.int64), np.empty(len(columns), np.intp)
    count = _pack_cells(places, columns, row_at, cells, known)
    cells = cells[:count]
    cells.sort()
    rows, values = np.empty(count, np.intp), np.empty(count)
    end = _unpack_distinct(cells, rows, values)
    return Entries(rows[:end], cells[:end], values[:end], n_rows), known[:count]


@compiled
def _pack_cells(
    places: np.ndarray,
    columns: np.ndarray,
    row_at: np.ndarray,
    cells: np.ndarray,
    known: np.ndarray,
) -> int:
    count = 0
    for i in range(len(columns)):
        cells[count], known[count] = columns[i] << 32 | row_at[places[i]], places[i]
        count += columns[i] >= 0
    return count


@compiled
def _unpack_distinct(cells: np.ndarray, rows: np.ndarray, values: np.ndarray) -> int:
    """Leaves the columns in `cells`."""
    count, last = 0, -1
    for i in range(len(cells)):
        cell = cells[i]
        cells[count], rows[count], values[count] = cell >> 32, cell & 0xFFFFFFFF, 1
        count += cell != last
        last = cell
    return count


def merge_rows(entries: Entries, merged_row: np.ndarray, gain: np.ndarray, n_rows: int) -> Entries:
    """Join neighbouring rows of `present`. A feature counts once, at its rows' highest gain."""
    rows = merged_row.take(entries.row)
    starts = run_starts(entries.column << 32 | rows).nonzero()[0]
    gains = np.maximum.reduceat(gain.take(entries.row), starts)
    return Entries(rows.take(starts), entries.column.take(starts), gains, n_rows)


def weighed_terms(weights: Weights, entries: Entries, scale: np.ndarray) -> np.ndarray:
    """Per entry, with its value scaled: a term for each label, then its value squared."""
    value = entries.value * scale[entries.column]
    return np.concatenate([weights.weigh(entries._replace(value=value)), (value * value)[None]])


def weighed_sums(weights: Weights, entries: Entries, scale: np.ndarray) -> np.ndarray:
    """`weighed_terms`, summed by row. Linear weights do without the large array of terms."""
    if type(weights) is not LinearWeights:
        return row_sums(entries.row, weighed_terms(weights, entries, scale), entries.n_rows)
    sums = np.zeros((weights._table.shape[1] + 1, entries.n_rows))
    # A loop that only gathers waits for many reads from memory at once.
    table, scaled = weights._table.take(entries.column, 0), entries.value * scale[entries.column]
    _add_weighed(table, entries.row, scaled, sums)
    return sums


@compiled
def _add_weighed(table: np.ndarray, rows: np.ndarray, values: np.ndarray, sums: np.ndarray) -> None:
    for i in range(len(rows)):
        row, value = rows[i], values[i]
        for label in range(table.shape[1]):
            sums[label, row] += table[i, label] * value
        sums[table.shape[1], row] += value * value


def row_sums(rows: np.ndarray, values: np.ndarray, n_rows: int) -> np.ndarray:
    """Sums each line of `values` by row. The order of addition never depends on other rows."""
    sums = np.zeros((len(values), n_rows))
    _add_by_row(np.ascontiguousarray(rows, np.intp), np.ascontiguousarray(values, float), sums)
    return sums


@compiled
def _add_by_row(rows: np.ndarray, values: np.ndarray, sums: np.ndarray) -> None:
    for i in range(len(rows)):
        for line in range(len(values)):
            sums[line, rows[i]] += values[line, i]


def product(weights: np.ndarray, lines: np.ndarray) -> np.ndarray:
    """`weights @ lines`, whose own rounding would depend on the size of the batch."""
    result = np.zeros((len(weights), lines.shape[1]))
    _add_product(np.array(weights, float, order="C"), np.ascontiguousarray(lines, float), result)
    return result


@compiled
def _add_product(weights: np.ndarray, lines: np.ndarray, result: np.ndarray) -> None:
    for row in range(len(weights)):
        for line in range(len(lines)):
            for i in range(lines.shape[1]):
                result[row, i] += weights[row, line] * lines[line, i]


def softmax(logits: np.ndarray) -> np.ndarray:
    """Over the first axis."""
    odds = np.array(logits, float, order="C")
    _normalise(odds if odds.ndim == 2 else odds.reshape(len(odds), -1))
    return odds.astype(logits.dtype, copy=False)


@compiled
def _normalise(logits: np.ndarray) -> None:
    for i in range(logits.shape[1]):
        highest, total = -math.inf, 0.0
        for label in range(len(logits)):
            highest = logits[label, i] if logits[label, i] > highest else highest
        for label in range(len(logits)):
            logits[label, i] = math.exp(logits[label, i] - highest)
            total += logits[label, i]
        for label in range(len(logits)):
            logits[label, i] /= total
