"""Find patterns as sub-sequences of a whole batch of sequences."""

from typing import NamedTuple

import numpy as np

from ..linear.compiled import compiled
from .patterns import PrefixTree

# The columns of the table of partial matches.
_NODE, _END, _PARENT, _LENGTH = range(4)


class Matches(NamedTuple):
    """One row per pattern found in a sequence, in the order of their starts, shorter ones first.

    `positions` indexes the items that were searched, and is padded on the right with -1.
    """

    pattern: np.ndarray
    sequence: np.ndarray
    positions: np.ndarray


class PatternMatcher:
    """Finds each pattern once in each sequence, at the occurrence that ends first.

    Partial matches walk a prefix tree, so patterns that do not occur cost nothing.
    """

    def __init__(self, patterns: np.ndarray, *, max_gap: int | None = None) -> None:
        """patterns: distinct rows of item ids, padded on the right with -1.

        max_gap: how many items may stand between neighbours of a pattern, as in `prefixspan`.
        """
        n_items = int(patterns.max(initial=0)) + 1
        # Node 0 is the root; edge i leads to node i + 1.
        node = np.zeros(len(patterns), np.int64)
        levels, n_nodes = [np.empty(0, np.int64)], 1
        for column in patterns.T:
            going = column >= 0
            keys, edge = np.unique(node[going] * n_items + column[going], return_inverse=True)
            node[going] = n_nodes + edge
            levels.append(keys)
            n_nodes += len(keys)
        pattern_at = np.full(n_nodes, -1)
        pattern_at[node] = np.arange(len(patterns))
        self._index(np.concatenate(levels), n_items, pattern_at, max_gap)

    @classmethod
    def from_tree(cls, tree: PrefixTree, wanted: np.ndarray) -> "PatternMatcher":
        """A matcher whose patterns are the wanted nodes of a mined tree, with any gap."""
        matcher = cls.__new__(cls)
        n_items = int(tree.item.max(initial=0)) + 1
        keys = (tree.parent.astype(np.int64) + 1) * n_items + tree.item
        pattern_at = np.append(-1, np.where(wanted, np.arange(len(keys)), -1))
        matcher._index(keys, n_items, pattern_at, None)
        return matcher

    def _index(
        self, keys: np.ndarray, n_items: int, pattern_at: np.ndarray, max_gap: int | None
    ) -> None:
        self._n_items, self._pattern_at = n_items, pattern_at
        self._max_gap = -1 if max_gap is None else min(max_gap, 2**62)
        order = keys.argsort(kind="stable")
        parent, item = np.divmod(keys[order], n_items)
        # Where each node's edges start, and each edge's item and child, with the items in order.
        self._edges = parent.searchsorted(np.arange(len(pattern_at) + 1)), item, order + 1

    def __call__(self, items: np.ndarray, sequence: np.ndarray) -> Matches:
        """items: item ids end to end, -1 where unknown. sequence: each one's sequence, sorted."""
        items, sequence = (np.ascontiguousarray(given, np.int64) for given in (items, sequence))
        capacity, count = 16 + len(items), -1
        while count < 0:
            capacity *= 4
            partial, complete = np.empty((capacity, 4), np.int64), np.empty(capacity, np.int64)
            by_item = np.zeros(self._n_items, np.int64)
            by_node = np.zeros(len(self._pattern_at) * (self._max_gap >= 0), np.int64)
            tree = *self._edges, self._pattern_at, self._max_gap
            count, width = _walk(items, sequence, *tree, by_item, by_node, partial, complete)
        found = np.empty((2 + width, count), np.int64)
        _fill_paths(partial, complete, found)
        node, length, path = found[0], found[1], found[2:]
        ties = path[:0:-1] if self._max_gap < 0 else [node]
        found = found.take(np.lexsort((*ties, length, path[0])), axis=1)
        return Matches(self._pattern_at.take(found[0]), sequence.take(found[2]), found[2:].T)


@compiled
def _walk(
    items: np.ndarray,
    sequence: np.ndarray,
    first_edge: np.ndarray,
    edge_item: np.ndarray,
    edge_child: np.ndarray,
    pattern_at: np.ndarray,
    max_gap: int,
    n_tried: np.ndarray,
    reached_at: np.ndarray,
    partial: np.ndarray,
    complete: np.ndarray,
) -> tuple[int, int]:
    """Lists the rows of `partial` that are matches. Returns their count, or -1 for want of room,
    and the greatest length.

    Each item extends the partial matches that wait for it. With any gap, those are the ones made
    since it last occurred, which bounds the work on a huge sequence. With `max_gap`, they are
    the ones in reach, and `reached_at` keeps two of them from coming to one node at one place.
    """
    n_partial = n_complete = root = oldest = start = 0
    longest = 1
    for i in range(len(items)):
        if i == 0 or sequence[i] != sequence[start]:
            if n_partial == len(partial):
                return -1, longest
            partial[n_partial, _NODE] = partial[n_partial, _LENGTH] = 0
            root, start = n_partial, i
            oldest = n_partial = n_partial + 1
        item, end = items[i], n_partial
        if not 0 <= item < len(n_tried):
            continue
        if max_gap < 0:
            first, n_tried[item] = n_tried[item] if n_tried[item] > root else root, end
        else:
            while oldest < end and i - partial[oldest, _END] > max_gap + 1:
                oldest += 1
            first = oldest - 1
        for row in range(first, end):
            parent = root if max_gap >= 0 and row == first else row
            low, last = first_edge[partial[parent, _NODE]], first_edge[partial[parent, _NODE] + 1]
            high = last
            while low < high:
                middle = low + high >> 1
                low, high = (middle + 1, high) if edge_item[middle] < item else (low, middle)
            if low == last or edge_item[low] != item:
                continue
            node, is_first = edge_child[low], True
            if max_gap >= 0:
                if reached_at[node] > i:
                    continue
                is_first, reached_at[node] = reached_at[node] <= start, i + 1
            if n_partial == len(partial):
                return -1, longest
            length = partial[parent, _LENGTH] + 1
            partial[n_partial, _NODE], partial[n_partial, _END] = node, i
            partial[n_partial, _PARENT], partial[n_partial, _LENGTH] = parent, length
            if is_first and pattern_at[node] >= 0:
                complete[n_complete] = n_partial
                n_complete += 1
                longest = length if length > longest else longest
            n_partial += 1
    return n_complete, longest


@compiled
def _fill_paths(partial: np.ndarray, complete: np.ndarray, found: np.ndarray) -> None:
    """A column for each match: its node, its length, and its positions."""
    for i in range(found.shape[1]):
        row = complete[i]
        found[0, i], found[1, i] = partial[row, _NODE], partial[row, _LENGTH]
        for place in range(len(found) - 3, -1, -1):
            found[2 + place, i] = -1
            if place < found[1, i]:
                found[2 + place, i], row = partial[row, _END], partial[row, _PARENT]
