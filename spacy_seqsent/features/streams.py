"""Features that join up to three neighbouring tokens, and the buffer that a batch's keys fill."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from spacy.strings import hash_string

from ..linear.index import mix_tuples

_ALL = np.zeros(0, bool)


class Occurrences(NamedTuple):
    """Where features occur in a batch. A feature may occur any number of times in a text."""

    # uint64 hashes, such as `tokens.masked` or `linear.index.mix` of several.
    keys: np.ndarray
    # Arrays as long as `keys`: the position of each occurrence's first token, second token and so
    # on, or -1. The first is never -1, and decides which clause the occurrence counts for.
    positions: Sequence[np.ndarray]


def offsets(*tuples: tuple[int, ...]) -> np.ndarray:
    """Which items of a stream a feature joins: (0, 2) is each item and the next but one."""
    if max(map(len, tuples)) > 3:
        raise ValueError("A feature can join three items of a stream at most.")
    return np.array([(*row, -1, -1)[:3] for row in tuples])


class Stream(NamedTuple):
    """Some of a batch's tokens, in order. All but `chosen` have a value for each token."""

    chosen: np.ndarray
    position: np.ndarray
    key: np.ndarray
    # Features never join tokens of two different groups.
    group: np.ndarray
    # If given, a feature must hold one of these tokens.
    wanted: np.ndarray = _ALL

    def joined(self, offsets: np.ndarray) -> Occurrences:
        collector = Collector(0)
        collector.add_tuples(self, offsets)
        collector.end_kind()
        return next(iter(collector))


class Collector:
    """The keys and first positions of one feature kind after another, each kind's salted."""

    def __init__(self, capacity: int) -> None:
        self._keys, self._positions = np.empty(capacity, np.uint64), np.empty((3, capacity), int)
        self._size = 0
        # For the kind that is being added. It is signed, as compiled loops take it.
        self.salt = 0
        self._given: Occurrences | None = None
        self._kinds: list[tuple[int, int, Occurrences | None]] = []

    @property
    def keys(self) -> np.ndarray:
        return self._keys[: self._size]

    @property
    def firsts(self) -> np.ndarray:
        return self._positions[0, : self._size]

    def add(self, found: Occurrences) -> None:
        """All of a kind's occurrences."""
        self._reserve(len(found.keys))
        added = slice(self._size, self._size + len(found.keys))
        self._keys[added], self._positions[0, added] = found.keys, found.positions[0]
        self._keys[added].view(np.int64)[:] ^= self.salt
        self._size, self._given = added.stop, found

    def add_tuples(self, stream: Stream, offsets: np.ndarray, first_salt: int = 0) -> None:
        """`first_salt` keeps these tuples apart from others of their kind."""
        self._reserve(len(stream.chosen) * len(offsets))
        self._size = mix_tuples(
            *stream, offsets, first_salt, self.salt, self._keys, self._positions, self._size
        )

    def end_kind(self) -> None:
        self._kinds.append((self._size, self.salt, self._given))
        self._given = None

    def __iter__(self) -> Iterator[Occurrences]:
        """Each kind's occurrences, without its salt."""
        start = 0
        for end, salt, given in self._kinds:
            if given is None:
                first, *others = self._positions[:, start:end]
                keys = (self._keys[start:end].view(np.int64) ^ salt).view(np.uint64)
                given = Occurrences(keys, [first, *(p for p in others if p.max(initial=-1) >= 0)])
            yield given
            start = end

    def _reserve(self, count: int) -> None:
        if self._size + count > len(self._keys):
            keys, positions = self.keys, self._positions[:, : self._size]
            capacity = 2 * self._size + count
            self._keys = np.empty(capacity, np.uint64)
            self._positions = np.empty((3, capacity), int)
            self._keys[: self._size], self._positions[:, : self._size] = keys, positions


def signed_hash(text: str) -> int:
    return np.uint64(hash_string(text)).view(np.int64).item()
