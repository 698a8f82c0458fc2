"""Find patterns as sub-sequences of a whole batch of sequences, in plain NumPy."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..linear.index import KeyIndex
from .patterns import PrefixTree

# A partial match with more items left than this may instead look up its possible continuations.
_LONG_TAIL = 48
_CANDIDATES_PER_BLOCK = 1 << 18
# Multiplying by an odd number spreads keys over all 64 bits, and keeps them distinct.
_SPREAD = np.uint64(0x9E3779B97F4A7C15)
_BEYOND_ALL = np.array([np.iinfo(np.int64).max])


class Matches(NamedTuple):
    """One row per pattern found in a sequence, shorter patterns first.

    `positions` indexes the items that were searched, and is padded on the right with -1.
    """

    pattern: np.ndarray
    sequence: np.ndarray
    positions: np.ndarray


_NO_MATCHES = Matches(np.zeros(0, np.int64), np.zeros(0, np.int64), np.zeros((0, 1), np.int64))


class PatternMatcher:
    """Finds each pattern once in each sequence, at the occurrence that ends first.

    Partial matches walk a prefix tree whose edges are in a hash table, so patterns that do not
    occur cost nothing.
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
        self._n_items, self._pattern_at, self._max_gap = n_items, pattern_at, max_gap
        hashes = keys.view(np.uint64) * _SPREAD
        self._node_at_row = np.argsort(hashes) + 1
        self._edges = KeyIndex(hashes[self._node_at_row - 1])
        parent, self._edge_item = np.divmod(keys, n_items)
        self._edges_by_parent = np.argsort(parent, kind="stable")
        self._n_children = np.bincount(parent, minlength=len(pattern_at))
        self._first_child = np.cumsum(self._n_children) - self._n_children
        self._min_length = 1 if (pattern_at[1:][parent == 0] >= 0).any() else 2
        # Indexed by item. The last entry answers for -1 and for items that no pattern has.
        self._is_used = np.zeros(n_items + 1, bool)
        self._is_used[self._edge_item] = True
        self._first_node = np.zeros(n_items + 1, np.int64)
        self._first_node[self._edge_item[parent == 0]] = np.flatnonzero(parent == 0) + 1

    def __call__(self, items: np.ndarray, sequence: np.ndarray) -> Matches:
        """items: item ids end to end, -1 where unknown. sequence: each one's sequence, sorted."""
        used = self._is_used[np.minimum(items, self._n_items)].nonzero()[0]
        if len(used) < self._min_length:
            return _NO_MATCHES
        items, sequence = items[used].astype(np.int64), sequence[used].astype(np.int64)
        # From here on, positions count the used items only.
        stop = sequence.searchsorted(sequence, "right")
        if self._max_gap is None:
            previous, occurrences = _previous_occurrence(items)
            begin = sequence.searchsorted(sequence)
            end = ((self._first_node[items] > 0) & (previous < begin)).nonzero()[0]
        else:
            stop = np.minimum(stop, used.searchsorted(used + self._max_gap + 1, "right"))
            end = self._first_node[items].nonzero()[0]
        node, path = self._first_node[items[end]], end[:, None]

        levels = []
        while len(node):
            pattern = self._pattern_at[node]
            complete = (pattern >= 0).nonzero()[0]
            if self._max_gap is not None:
                key = sequence[end[complete]] * len(self._pattern_at) + node[complete]
                complete = complete[np.unique(key, return_index=True)[1]]
            levels.append((pattern[complete], path[complete]))

            live = ((self._n_children[node] > 0) & (stop[end] > end + 1)).nonzero()[0]
            if not len(live):
                break
            node, end, path = node[live], end[live], path[live]
            if self._max_gap is None:
                source, node, end = self._extend(node, end, stop[end], items, previous, occurrences)
            else:
                source, node, end = self._scan(node, end, stop[end], items, None)
                # Several partial matches can reach the same state; they would multiply.
                first = np.unique(end * len(self._pattern_at) + node, return_index=True)[1]
                source, node, end = source[first], node[first], end[first]
            path = np.concatenate([path[source], end[:, None]], axis=1)
        return _collect(levels, used, sequence)

    def _extend(
        self,
        node: np.ndarray,
        end: np.ndarray,
        stop: np.ndarray,
        items: np.ndarray,
        previous: np.ndarray,
        occurrences: np.ndarray,
    ) -> tuple[np.ndarray, ...]:
        """Extend each partial match by the cheaper way, which bounds work on huge sequences."""
        if len(items) <= _LONG_TAIL or (stop - end).max() <= _LONG_TAIL:
            return self._scan(node, end, stop, items, previous)
        is_long = stop - end > np.maximum(_LONG_TAIL, 4 * self._n_children[node])
        parts = [self._scan(node, end, np.where(is_long, end + 1, stop), items, previous)]
        n_children = np.where(is_long, self._n_children[node], 0)
        for source, child in _ranges(self._first_child[node], n_children):
            edge = self._edges_by_parent[child]
            origin = self._edge_item[edge] * len(items)
            at = occurrences[occurrences.searchsorted(origin + end[source], "right")] - origin
            hit = at < stop[source]
            parts.append((source[hit], edge[hit] + 1, at[hit]))
        return _joined(parts)

    def _scan(
        self,
        node: np.ndarray,
        end: np.ndarray,
        stop: np.ndarray,
        items: np.ndarray,
        previous: np.ndarray | None,
    ) -> tuple[np.ndarray, ...]:
        """Try every item before `stop`: which partial match went on, to which node, and where."""
        parts: list[tuple[np.ndarray, ...]] = []
        origin = node * self._n_items
        for source, at in _ranges(end + 1, stop - end - 1):
            row = self._edges.find((origin[source] + items[at]).view(np.uint64) * _SPREAD)
            hit = (row >= 0).nonzero()[0]
            if previous is not None:
                hit = hit[previous[at[hit]] <= end[source[hit]]]
            parts.append((source[hit], self._node_at_row[row[hit]], at[hit]))
        return _joined(parts)


def _previous_occurrence(items: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Where each item last stood (or -1), and the sorted keys `item * n + position`."""
    n = len(items)
    occurrences = np.concatenate([items * n + np.arange(n), _BEYOND_ALL])
    occurrences.sort()
    item, position = np.divmod(occurrences[:-1], n)
    previous = np.full(n, -1)
    previous[position[1:]] = np.where(item[1:] == item[:-1], position[:-1], -1)
    return previous, occurrences


def _ranges(starts: np.ndarray, counts: np.ndarray) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Every value of every range beside the range's index, in blocks that bound memory."""
    totals = counts.cumsum()
    shift = starts - totals + counts
    low = done = 0
    while low < len(counts):
        high = max(low + 1, int(totals.searchsorted(done + _CANDIDATES_PER_BLOCK, "right")))
        source = np.arange(low, high).repeat(counts[low:high])
        yield source, np.arange(done, done + len(source)) + shift[source]
        low, done = high, done + len(source)


def _joined(parts: list[tuple[np.ndarray, ...]]) -> tuple[np.ndarray, ...]:
    return parts[0] if len(parts) == 1 else tuple(map(np.concatenate, zip(*parts, strict=True)))


def _collect(
    levels: list[tuple[np.ndarray, np.ndarray]], used: np.ndarray, sequence: np.ndarray
) -> Matches:
    n_matches = sum(len(pattern) for pattern, _ in levels)
    patterns, sequences = np.empty((2, n_matches), np.int64)
    positions = np.full((n_matches, max(1, len(levels))), -1)
    done = 0
    for pattern, path in levels:
        rows = slice(done, done := done + len(pattern))
        patterns[rows], sequences[rows] = pattern, sequence[path[:, 0]]
        positions[rows, : path.shape[1]] = used[path]
    return Matches(patterns, sequences, positions)
