"""The compiled depth-first search behind `prefixspan`. Importing this module imports Numba.

Sequences lie end to end in one array. A pattern's projection is the list of positions where
its matches end: the earliest in each sequence, or all of them when gaps are limited.
"""

from collections.abc import Callable
from typing import Any

import numba
import numpy as np

from .patterns import PrefixTree

_UNLIMITED = 2**31 - 2
_MAX_PROJECTED = 1 << 27  # positions waiting on the stack: half a gigabyte

# Columns of the table of nodes, and of the tally that one extension keeps for each item.
_ITEM, _PARENT, _LENGTH, _SUPPORT = range(4)
_SEQUENCES, _LAST_SEQUENCE, _POSITIONS, _ALWAYS_AFTER = range(4)
# Why `_search` returned.
_DONE, _NEEDS_NODES, _NEEDS_STACK, _TOO_MANY = range(4)


def _compiled(function: Callable[..., Any]) -> Callable[..., Any]:
    try:
        return numba.njit(cache=True, nogil=True)(function)
    except RuntimeError:  # Neither the package nor the user's cache folder is writable.
        return numba.njit(nogil=True)(function)


def grow_tree(
    ids: np.ndarray,
    lengths: np.ndarray,
    n_items: int,
    min_support: int,
    max_length: int | None,
    max_gap: int | None,
    max_patterns: int | None,
    closed: bool,
) -> PrefixTree | None:
    """The tree of frequent patterns, or None if it is too large.

    With `closed`, branches that hold no closed pattern may be missing.
    """
    owner = np.repeat(np.arange(len(lengths), dtype=np.int32), lengths)
    n_possible = n_items
    if max_gap is None:  # Rare items matter only as gaps.
        is_common = np.bincount(ids, minlength=n_items) >= min_support
        common, n_possible = is_common[ids], int(is_common.sum())
        ids, owner = ids[common], owner[common]
    ends = np.cumsum(np.bincount(owner, minlength=len(lengths)), dtype=np.int32)
    limits = [
        _UNLIMITED if limit is None else min(int(limit), _UNLIMITED)
        for limit in (min_support, max_length, max_gap, max_patterns)
    ]

    nodes = np.empty((max(1 << 16, 2 * n_items), 4), np.int32)
    stack = np.empty(2 * len(ids), np.int32)
    waiting = np.empty((len(nodes), 3), np.int32)  # a node, and where its projection lies
    waiting[0] = -1, 0, 0
    sizes = np.array([0, 1])  # of `nodes` and `waiting`
    tally = np.zeros((n_items, 4), np.int32)
    seen, found = np.empty(n_items, np.int32), np.empty(len(ids), np.int32)
    n_contained = np.ones(int(lengths.max(initial=0)) + 1)
    while True:
        status = _search(
            *(ids, owner, ends, n_possible, *limits, bool(closed)),
            *(nodes, stack, waiting, sizes, tally, seen, found, n_contained),
        )
        if status == _DONE:
            return PrefixTree(*np.ascontiguousarray(nodes[: sizes[0]].T))
        if status == _NEEDS_NODES:
            nodes, waiting = _doubled(nodes, sizes[0]), _doubled(waiting, sizes[1])
        elif status == _NEEDS_STACK and len(stack) < max(_MAX_PROJECTED, 8 * len(ids)):
            stack = _doubled(stack, len(stack))
        else:
            return None


def _doubled(array: np.ndarray, used: int) -> np.ndarray:
    larger = np.empty((2 * len(array), *array.shape[1:]), array.dtype)
    larger[:used] = array[:used]
    return larger


@_compiled
def _search(
    ids: np.ndarray,
    owner: np.ndarray,
    ends: np.ndarray,
    n_possible: int,
    min_support: int,
    max_length: int,
    max_gap: int,
    max_patterns: int,
    closed: bool,
    nodes: np.ndarray,
    stack: np.ndarray,
    waiting: np.ndarray,
    sizes: np.ndarray,
    tally: np.ndarray,
    seen: np.ndarray,
    found: np.ndarray,
    n_contained: np.ndarray,
) -> int:
    """Extend waiting patterns until none is left, or pause because a buffer is full.

    It is one function that allocates nothing, because that keeps Numba's compile time short.
    """
    any_gap = max_gap == _UNLIMITED
    prune = closed and any_gap and max_length == _UNLIMITED
    while sizes[1] > 0:
        top = sizes[1] - 1
        node, low, high = waiting[top, 0], waiting[top, 1], waiting[top, 2]
        if sizes[0] + len(tally) > len(nodes):
            return _NEEDS_NODES
        if low + len(ids) > len(stack):
            return _NEEDS_STACK
        length = 0 if node < 0 else nodes[node, _LENGTH]

        if any_gap and not prune and length > 0:
            # Every sub-sequence of a frequent pattern is frequent, so counting the distinct
            # ones shows an explosion long before the search would reach it.
            n_contained[length] = 2 * n_contained[length - 1]
            earlier = nodes[node, _PARENT]
            while earlier >= 0 and nodes[earlier, _ITEM] != nodes[node, _ITEM]:
                earlier = nodes[earlier, _PARENT]
            if earlier >= 0:
                n_contained[length] -= n_contained[nodes[earlier, _LENGTH] - 1]
            if n_contained[length] - 1 > max_patterns:
                return _TOO_MANY

        # Collect the positions that extend the pattern, and tally their items.
        n_found = n_seen = stop = 0
        for entry in range(len(ends) if node < 0 else high - low):
            if node < 0:
                sequence, start, stop = entry, stop, ends[entry]
            else:
                end = stack[low + entry]
                sequence, start = owner[end], end + 1 if end >= stop else stop
                stop = ends[sequence] if ends[sequence] < end + 2 + max_gap else end + 2 + max_gap
            all_found = n_found + n_possible
            for at in range(start, stop):
                item = ids[at]
                if tally[item, _LAST_SEQUENCE] != sequence + 1:
                    tally[item, _LAST_SEQUENCE] = sequence + 1
                    if tally[item, _SEQUENCES] == 0:
                        seen[n_seen] = item
                        n_seen += 1
                        tally[item, _ALWAYS_AFTER] = ids[at - 1]
                    tally[item, _SEQUENCES] += 1
                    if prune and (at == start or ids[at - 1] != tally[item, _ALWAYS_AFTER]):
                        tally[item, _ALWAYS_AFTER] = -1
                elif any_gap:
                    continue
                tally[item, _POSITIONS] += 1
                found[n_found] = at
                n_found += 1
                if any_gap and n_found == all_found:
                    break

        # Add the frequent extensions. Their projections overwrite this node's, and
        # _POSITIONS turns from a count into the next free place, or -1 if there is none.
        # The first item seen goes on top: it leads deepest, so it meets an explosion soonest.
        n_waiting, free = top, low
        for index in range(n_seen - 1, -1, -1):
            item = seen[index]
            n_positions = tally[item, _POSITIONS]
            tally[item, _POSITIONS] = -1
            # An item that always follows the same skipped item starts no closed pattern.
            if tally[item, _SEQUENCES] < min_support or (prune and tally[item, _ALWAYS_AFTER] >= 0):
                continue
            child = sizes[0]
            sizes[0] += 1
            nodes[child, _ITEM], nodes[child, _PARENT] = item, node
            nodes[child, _LENGTH], nodes[child, _SUPPORT] = length + 1, tally[item, _SEQUENCES]
            if length + 1 < max_length:
                waiting[n_waiting, 0], waiting[n_waiting, 1] = child, free
                tally[item, _POSITIONS] = free
                free += n_positions
                waiting[n_waiting, 2] = free
                n_waiting += 1
        sizes[1] = n_waiting
        if sizes[0] > max_patterns:
            return _TOO_MANY
        if n_waiting > top:
            for index in range(n_found):
                item = ids[found[index]]
                if tally[item, _POSITIONS] >= 0:
                    stack[tally[item, _POSITIONS]] = found[index]
                    tally[item, _POSITIONS] += 1
        for index in range(n_seen):
            item = seen[index]
            tally[item, _SEQUENCES] = tally[item, _LAST_SEQUENCE] = tally[item, _POSITIONS] = 0
    return _DONE
