"""The result of mining: a prefix tree in arrays, read as (pattern, support) pairs."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

import numpy as np

Item = TypeVar("Item", bound=Hashable)

_CELLS_PER_BLOCK = 1 << 18


class TooManyPatternsError(ValueError):
    """The settings let through more patterns, or longer ones, than the limits allow."""


@dataclass(frozen=True)
class PrefixTree:
    """One node per pattern: its last item, the node of its prefix, its length and support."""

    item: np.ndarray
    parent: np.ndarray
    length: np.ndarray
    support: np.ndarray

    def spell(self, nodes: np.ndarray) -> np.ndarray:
        """The item ids of the nodes' patterns, one a row, padded on the right with -1."""
        lengths = self.length[nodes]
        rows = np.full((len(nodes), lengths.max(initial=0)), -1, np.int32)
        nodes = nodes.copy()
        for column in reversed(range(rows.shape[1])):
            reaching = np.flatnonzero(lengths > column)
            rows[reaching, column] = self.item[nodes[reaching]]
            nodes[reaching] = self.parent[nodes[reaching]]
        return rows

    def blocks(self, nodes: np.ndarray, cells: int = _CELLS_PER_BLOCK) -> Iterator[np.ndarray]:
        """Cut nodes that are grouped by length into small blocks of one length each."""
        if len(nodes):
            for run in np.split(nodes, np.flatnonzero(np.diff(self.length[nodes])) + 1):
                size = max(1, cells // int(self.length[run[0]]))
                for start in range(0, len(run), size):
                    yield run[start : start + size]


class Patterns(Generic[Item]):
    """Mined patterns. Sized; yields (pattern, support), shortest first, then commonest first."""

    def __init__(self, items: Sequence[Item], tree: PrefixTree, nodes: np.ndarray) -> None:
        self._items = np.fromiter(items, object, len(items))
        self._tree = tree
        self._nodes = nodes

    def __len__(self) -> int:
        return len(self._nodes)

    def __iter__(self) -> Iterator[tuple[tuple[Item, ...], int]]:
        tree, nodes = self._tree, self._nodes
        for block in tree.blocks(nodes[np.lexsort((-tree.support[nodes], tree.length[nodes]))]):
            columns = self._items[tree.spell(block).T].tolist()
            yield from zip(zip(*columns, strict=True), tree.support[block].tolist(), strict=True)

    def __repr__(self) -> str:
        return f"<Patterns: {len(self):,}>"
