"""Look-up of many 64-bit hashes at once."""

from functools import cached_property

import numpy as np

_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)
# Below this, one binary search beats the several NumPy calls of a hashed look-up.
_FEW_KEYS = 600
_BUCKETS_PER_KEY = 4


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
        buckets = (self.keys >> np.uint64(64 - self._bits)).astype(np.intp)
        sizes = np.bincount(buckets, minlength=1 << self._bits)
        return (sizes.cumsum() - sizes).astype(np.int32)

    def find(self, keys: np.ndarray) -> np.ndarray:
        """The row of each key, or -1."""
        if len(keys) < _FEW_KEYS:
            rows = self._padded.searchsorted(keys)
        else:
            buckets = (keys >> np.uint64(64 - self._bits)).view(np.int64)
            rows = self._first_row.take(buckets).astype(np.intp)
            behind = (self._padded.take(rows) < keys).nonzero()[0]
            while len(behind):
                rows[behind] += 1
                behind = behind[self._padded[rows[behind]] < keys[behind]]
        missing = self._padded[rows] != keys
        missing |= rows == len(self.keys)
        rows[missing] = -1
        return rows
