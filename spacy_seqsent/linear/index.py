"""Look-up of many 64-bit hashes at once."""

from functools import cached_property

import numpy as np

from .compiled import compiled

_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)
_BUCKETS_PER_KEY = 2


def mix(first: np.ndarray, second: np.ndarray | np.uint64) -> np.ndarray:
    """A hash of each ordered pair of uint64 values. Results can be mixed again."""
    return (first * _MULTIPLIER ^ second) * _MULTIPLIER


class KeyIndex:
    """Finds the rows of keys in a sorted array of distinct, well-spread uint64 hashes."""

    def __init__(self, keys: np.ndarray) -> None:
        self.keys = keys
        # The sentinel ends every probe.
        self._padded = np.append(keys, ~np.uint64(0))
        self._bits = (_BUCKETS_PER_KEY * len(keys) + 1).bit_length()

    def __len__(self) -> int:
        return len(self.keys)

    @cached_property
    def _first_row(self) -> np.ndarray:
        """For each value of a key's top bits, the first row that is not below it."""
        buckets = (self._padded[:-1] >> np.uint64(64 - self._bits)).view(np.int64)
        rows = np.append(buckets, (1 << self._bits) - 1)
        return np.arange(len(rows), dtype=np.int32).repeat(np.diff(rows, prepend=-1))

    def find(self, keys: np.ndarray) -> np.ndarray:
        """The row of each key, or -1."""
        rows = np.empty(keys.size, np.intp)
        _find(keys.ravel(), self._padded, self._first_row, 64 - self._bits, rows)
        return rows if keys.ndim == 1 else rows.reshape(keys.shape)


@compiled
def _find(
    keys: np.ndarray, known: np.ndarray, first_row: np.ndarray, shift: int, rows: np.ndarray
) -> None:
    # Two loops, so that the first waits for many of its reads from memory at once.
    for i in range(len(keys)):
        rows[i] = first_row[keys[i] >> np.uint64(shift)]
    for i in range(len(keys)):
        row = rows[i]
        row += known[row] < keys[i]
        while known[row] < keys[i]:
            row += 1
        rows[i] = (row + 1) * ((known[row] == keys[i]) & (row < len(known) - 1)) - 1


@compiled
def mix_tuples(
    values: np.ndarray,
    labels: np.ndarray,
    groups: np.ndarray,
    wanted: np.ndarray,
    offsets: np.ndarray,
    salt: int,
    keys: np.ndarray,
    members: np.ndarray,
) -> int:
    """`mix` of the values at each row of `offsets` from each index. Returns how many it wrote.

    A row of up to three offsets starts with 0 and is padded with -1. A tuple counts if it is in one
    group and has a wanted member. Its members' labels go into a column of `members`.
    """
    count = 0
    for row in range(len(offsets)):
        second, third = offsets[row, 1], offsets[row, 2]
        last = third if third > 0 else second if second > 0 else 0
        for i in range(len(values) - last):
            key, is_wanted = values[i] ^ np.uint64(salt), wanted[i]
            members[0, count], members[1, count], members[2, count] = labels[i], -1, -1
            if second > 0:
                key = (key * _MULTIPLIER ^ values[i + second]) * _MULTIPLIER
                is_wanted |= wanted[i + second]
                members[1, count] = labels[i + second]
            if third > 0:
                key = (key * _MULTIPLIER ^ values[i + third]) * _MULTIPLIER
                is_wanted |= wanted[i + third]
                members[2, count] = labels[i + third]
            keys[count] = key
            count += is_wanted & (groups[i] == groups[i + last])
    return count
