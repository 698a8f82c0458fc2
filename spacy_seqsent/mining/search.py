"""The compiled depth-first search behind `prefixspan`. Importing this module imports Numba.

Sequences lie end to end in one array, `text`, each closed by -1. A pattern's projection is the
list of positions where its matches end: the earliest in each sequence, or all of them when gaps
are limited. With any gap, an item that is too rare after a pattern is too rare after all of its
extensions. So the search copies the tails without such items to the end of `text`, and goes on
in the copy.
"""

import numpy as np

from ..linear.compiled import jit
from .patterns import PrefixTree, TooManyPatternsError

_UNLIMITED = 2**31 - 2
_MAX_PROJECTED = 1 << 27  # positions waiting on the stack: half a gigabyte
# Long runs and repeats give few patterns for quadratic work, so `max_patterns` cannot stop them.
_LONG_PATTERN, _MAX_LONG_READS = 100, 5 * 10**8

# Columns of the table of nodes, and of the tally that one extension keeps for each item.
_ITEM, _PARENT, _LENGTH, _SUPPORT = range(4)
_SEQUENCES, _LAST_SEQUENCE, _POSITIONS, _ALWAYS_AFTER = range(4)
# Tails are copied if that shrinks them to this share, and while `text` has room.
_WORTH_COPYING = 0.9
# Why `_search` returned.
_DONE, _NEEDS_NODES, _NEEDS_STACK, _TOO_MANY, _TOO_LONG = range(5)


def grow_tree(
    ids: np.ndarray,
    lengths: np.ndarray,
    n_items: int,
    min_support: int,
    max_length: int | None,
    max_gap: int | None,
    max_patterns: int | None,
    closed: bool,
) -> PrefixTree:
    """The tree of frequent patterns. With `closed`, branches with no closed one may be missing."""
    ends = np.cumsum(lengths + 1) - 1
    size = len(ids) + len(lengths)
    text = np.empty(3 * size + 1, np.int32)
    text[: size + 1] = -1
    is_item = np.ones(size, bool)
    is_item[ends] = False
    text[1 : size + 1][is_item] = ids
    # Only limited gaps need it: otherwise each position of a projection has its own sequence.
    owner = np.cumsum(text[: 0 if max_gap is None else size] < 0, dtype=np.int32)
    limits = [
        _UNLIMITED if limit is None else min(int(limit), _UNLIMITED)
        for limit in (min_support, max_length, max_gap, max_patterns)
    ]

    nodes = np.empty((max(1 << 16, 2 * n_items), 4), np.int32)
    stack = np.empty(2 * size, np.int32)
    stack[: len(ends)] = ends - lengths
    # A node, where its projection lies in `stack`, and how much of `text` is in use under it.
    waiting = np.empty((len(nodes), 4), np.int32)
    waiting[0] = -1, 0, len(ends), size + 1
    # Of `nodes` and `waiting`, and how many more positions long patterns may read.
    sizes = np.array([0, 1, 2**62 if max_patterns is None else _MAX_LONG_READS], np.int64)
    tally = np.zeros((n_items, 4), np.int32)
    seen, tails = np.empty(n_items, np.int32), np.empty((size, 2), np.int32)
    n_contained = np.ones(int(lengths.max(initial=0)) + 1)
    while True:
        status = _search(
            *(text, owner, *limits, bool(closed)),
            *(nodes, stack, waiting, sizes, tally, seen, tails, n_contained),
        )
        if status == _DONE:
            return PrefixTree(*np.ascontiguousarray(nodes[: sizes[0]].T))
        if status == _NEEDS_NODES:
            nodes, waiting = _doubled(nodes, sizes[0]), _doubled(waiting, sizes[1])
        elif status == _NEEDS_STACK and len(stack) < max(_MAX_PROJECTED, 8 * size):
            stack = _doubled(stack, len(stack))
        else:
            break
    excess = "more patterns than memory allows"
    if status == _TOO_LONG:
        excess = "patterns too long to search unless max_patterns is None"
    elif status == _TOO_MANY and max_patterns is not None:
        excess = f"more patterns than max_patterns={max_patterns:,} allows"
    raise TooManyPatternsError(
        f"A support of {min_support:,} in {len(lengths):,} sequences gives {excess}. Raise "
        "min_support, set max_length (3 is usual for words) or max_gap, or remove repeated "
        "sequences."
    )


def _doubled(array: np.ndarray, used: int) -> np.ndarray:
    larger = np.empty((2 * len(array), *array.shape[1:]), array.dtype)
    larger[:used] = array[:used]
    return larger


@jit
def _search(
    text: np.ndarray,
    owner: np.ndarray,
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
    tails: np.ndarray,
    n_contained: np.ndarray,
) -> int:
    """Extend waiting patterns until none is left, or pause because a buffer is full.

    It is one function that allocates nothing, because that keeps Numba's compile time short.
    Hot indices are unsigned, which spares Numba's check for negative ones.
    """
    any_gap = max_gap == _UNLIMITED
    prune = closed and any_gap and max_length == _UNLIMITED
    while sizes[1] > 0:
        top = sizes[1] - 1
        node, low, high, used = waiting[top, 0], waiting[top, 1], waiting[top, 2], waiting[top, 3]
        if sizes[0] + len(tally) > len(nodes):
            return _NEEDS_NODES
        if low + len(tails) > len(stack):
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

        # Tally the items that can extend the pattern.
        n_seen = n_read = at = 0
        may_copy = any_gap
        for entry in range(high - low):
            end = stack[low + entry]
            # Windows overlap when gaps are limited, and each position is to count once.
            start = at = end + 1 if any_gap or at <= end else at
            sequence = entry + 1 if any_gap else owner[end]
            stop = _UNLIMITED if node < 0 else end + 2 + max_gap
            n_unseen = len(tally)
            while at < stop and text[np.uint64(at)] >= 0:
                item = np.uint32(text[np.uint64(at)])
                if tally[item, _LAST_SEQUENCE] != sequence:
                    tally[item, _LAST_SEQUENCE] = sequence
                    if tally[item, _SEQUENCES] == 0:
                        seen[n_seen] = item
                        n_seen += 1
                        tally[item, _ALWAYS_AFTER] = text[at - 1]
                    tally[item, _SEQUENCES] += 1
                    if prune and (at == start or text[at - 1] != tally[item, _ALWAYS_AFTER]):
                        tally[item, _ALWAYS_AFTER] = -1
                    n_unseen -= 1
                    # A long sequence of few items has no more to add.
                    if n_unseen == 0 and any_gap:
                        stop, may_copy = at, False
                tally[item, _POSITIONS] += 1
                at += 1
            tails[entry, 0], tails[entry, 1] = start, at
            n_read += at - start + 1
        if length > _LONG_PATTERN:
            sizes[2] -= n_read
            if sizes[2] < 0:
                return _TOO_LONG

        # Add the frequent extensions. Their projections overwrite this node's, and
        # _POSITIONS turns from a count into the next free place, or -1 if there is none.
        # The first item seen goes on top: it leads deepest, so it meets an explosion soonest.
        n_waiting, free, n_kept = top, low, high - low
        for index in range(n_seen - 1, -1, -1):
            item = np.uint32(seen[index])
            support, n_positions = tally[item, _SEQUENCES], tally[item, _POSITIONS]
            tally[item, _POSITIONS] = -1
            if support < min_support:
                continue
            n_kept += n_positions
            # An item that always follows the same skipped item starts no closed pattern.
            if prune and tally[item, _ALWAYS_AFTER] >= 0:
                continue
            child = sizes[0]
            sizes[0] += 1
            nodes[child, _ITEM], nodes[child, _PARENT] = item, node
            nodes[child, _LENGTH], nodes[child, _SUPPORT] = length + 1, support
            if length + 1 < max_length:
                waiting[n_waiting, 0], waiting[n_waiting, 1] = child, free
                tally[item, _POSITIONS] = free
                free += support if any_gap else n_positions
                waiting[n_waiting, 2] = free
                n_waiting += 1
        sizes[1] = n_waiting
        if sizes[0] > max_patterns:
            return _TOO_MANY

        # Fill in those projections, in a copy of the tails where that pays.
        copy = may_copy and n_kept <= _WORTH_COPYING * n_read and used + n_kept <= len(text)
        for entry in range(high - low if n_waiting > top else 0):
            for at in range(tails[entry, 0], tails[entry, 1]):
                item = np.uint32(text[np.uint64(at)])
                if tally[item, _SEQUENCES] < min_support:
                    continue
                place = tally[item, _POSITIONS]
                if place >= 0 and not (any_gap and tally[item, _LAST_SEQUENCE] == -1 - entry):
                    tally[item, _LAST_SEQUENCE], tally[item, _POSITIONS] = -1 - entry, place + 1
                    stack[np.uint32(place)] = used if copy else at
                if copy:
                    text[np.uint32(used)] = item
                    used += 1
            if copy:
                text[np.uint32(used)] = -1
                used += 1
        for index in range(top, n_waiting):
            waiting[index, 3] = used
        for index in range(n_seen):
            item = np.uint32(seen[index])
            tally[item, _SEQUENCES] = tally[item, _LAST_SEQUENCE] = tally[item, _POSITIONS] = 0
    return _DONE
