"""Look-up of many 64-bit hashes at once."""

from functools import cached_property

import numpy as np

from .compiled import compiled_unchecked

_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)
_KEYS_PER_BUCKET = 4
# In keys. A smaller table stays in the processor's cache from one batch to the next.
_LARGE, _PER_CACHE_LINE = 50_000, 8


def mix(first: np.ndarray, second: np.ndarray | np.uint64) -> np.ndarray:
    """A hash of each ordered pair of uint64 values. Results can be mixed again."""
    return (first * _MULTIPLIER ^ second) * _MULTIPLIER


def distinct(keys: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The uint64 keys without repeats, in their first order, and each key's place there."""
    slots = np.zeros(2 << len(keys).bit_length(), np.int32)
    found, places = np.empty(len(keys), np.uint64), np.empty(len(keys), np.intp)
    return found[: _number(keys, slots, found, places)], places


@compiled_unchecked
def _number(keys: np.ndarray, slots: np.ndarray, found: np.ndarray, places: np.ndarray) -> int:
    """`slots` is a hash table of places, counted from 1."""
    count, mask = 0, len(slots) - 1
    for i in range(len(keys)):
        slot = np.int64(keys[i] * _MULTIPLIER >> np.uint64(32)) & mask
        while slots[slot] and found[slots[slot] - 1] != keys[i]:
            slot = slot + 1 & mask
        if not slots[slot]:
            found[count] = keys[i]
            slots[slot] = count = count + 1
        places[i] = slots[slot] - 1
    return count


class KeyIndex:
    """Finds the rows of keys in a sorted array of distinct, well-spread uint64 hashes."""

    def __init__(self, keys: np.ndarray) -> None:
        self.keys = keys
        # The sentinel ends every probe.
        self._padded = np.append(keys.astype(np.uint64, copy=False), ~np.uint64(0))
        self._shift = 64 - (len(keys) // _KEYS_PER_BUCKET + 1).bit_length()

    def __len__(self) -> int:
        return len(self.keys)

    @cached_property
    def _buckets(self) -> np.ndarray:
        """By a key's top bits: the first row that has them, shifted up by 32, and below it a bit
        for each value that the next five bits take. It fits in the processor's cache."""
        tops = (self._padded[:-1] >> np.uint64(self._shift - 5)).view(np.int64)
        buckets = np.zeros(1 << 64 - self._shift, np.int64)
        if len(tops):
            firsts = np.diff(tops >> 5, prepend=-1).nonzero()[0]
            buckets[tops[firsts] >> 5] = firsts << 32 | np.bitwise_or.reduceat(
                1 << (tops & 31), firsts
            )
        return buckets

    def find(self, keys: np.ndarray) -> np.ndarray:
        """The row of each key, or -1."""
        rows = np.empty(keys.size, np.intp)
        if keys.size * _PER_CACHE_LINE > len(self._padded) > _LARGE:
            # Reading the tables in order brings them into the cache far sooner than the look-ups.
            self._padded[::_PER_CACHE_LINE].max()
            self._buckets[::_PER_CACHE_LINE].max()
        _find(keys.ravel(), self._padded, self._buckets, self._shift, rows)
        return rows if keys.ndim == 1 else rows.reshape(keys.shape)


@compiled_unchecked
def _find(
    keys: np.ndarray, known: np.ndarray, buckets: np.ndarray, shift: int, rows: np.ndarray
) -> None:
    sentinel = len(known) - 1
    # The first two loops have no branch, so they wait for many reads from memory at once.
    for i in range(len(keys)):
        top = np.int64(np.uint64(keys[i]) >> np.uint64(shift - 5))
        bucket = buckets[np.uintp(top >> 5)]
        # Counts the bits below the key's own, each of which stands for one earlier row or more.
        n = bucket & (1 << (top & 31)) - 1
        n -= n >> 1 & 0x55555555
        n = (n & 0x33333333) + (n >> 2 & 0x33333333)
        n = (n + (n >> 4) & 0x0F0F0F0F) * 0x01010101 >> 24 & 0xFF
        rows[i] = sentinel + (bucket >> (top & 31) & 1) * ((bucket >> 32) + n - sentinel)
    for i in range(len(keys)):
        rows[i] += known[np.uintp(rows[i])] < keys[i]
    for i in range(len(keys)):
        row = rows[i]
        while known[row] < keys[i]:
            row += 1
        rows[i] = (row + 1) * ((known[row] == keys[i]) & (row < sentinel)) - 1


@compiled_unchecked
def mix_tuples(
    chosen: np.ndarray,
    labels: np.ndarray,
    values: np.ndarray,
    groups: np.ndarray,
    wanted: np.ndarray,
    offsets: np.ndarray,
    first_salt: int,
    last_salt: int,
    keys: np.ndarray,
    members: np.ndarray,
    count: int,
) -> int:
    """`mix` of the chosen values at each row of `offsets`, from `count` on. Returns the end.

    A row of up to three offsets starts with 0 and is padded with -1. A tuple must be in one group,
    and have a wanted member unless `wanted` is empty. Its labels go into a column of `members`.
    """
    takes_all = len(wanted) == 0
    for row in range(len(offsets)):
        second, third = offsets[row, 1], offsets[row, 2]
        # Unsigned indices spare each read a test for a negative one.
        to_middle = np.uintp(second if second > 0 else 0)
        to_last = np.uintp(third) if third > 0 else to_middle
        for item in range(len(chosen) - np.intp(to_last)):
            i, at = np.uintp(item), np.uintp(count)
            first, middle = np.uintp(chosen[i]), np.uintp(chosen[i + to_middle])
            last = np.uintp(chosen[i + to_last])
            key = values[first] ^ np.uint64(first_salt)
            members[0, at], members[1, at], members[2, at] = labels[first], -1, -1
            if second > 0:
                key = (key * _MULTIPLIER ^ values[middle]) * _MULTIPLIER
                members[1, at] = labels[middle]
            if third > 0:
                key = (key * _MULTIPLIER ^ values[last]) * _MULTIPLIER
                members[2, at] = labels[last]
            keys[at] = key ^ np.uint64(last_salt)
            is_wanted = takes_all or wanted[first] | wanted[middle] | wanted[last]
            count += is_wanted & (groups[first] == groups[last])
    return count
