"""Cuts a batch of texts into runs, and keeps a number for each run that has been seen.

A run is a stretch of whitespace, a stretch with none, or an HTML line break. As in spaCy, one space
after a token belongs to that token, and is in no run.
"""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from ..linear.compiled import compiled_unchecked
from .spelling import HTML_BREAK

# No later character is whitespace.
_IS_SPACE = np.array([chr(code).isspace() for code in range(0x3002)])
MULTIPLIER = 0x1E3779B97F4A7C15
_SPACE = ord(" ")
_CODE_POINT = np.dtype("<u4")
_NO_BREAKS = np.array([-1])
_A, _N_LETTERS, _CASE_BIT = np.uint64(ord("a")), np.uint64(26), np.uint64(32)


class Runs(NamedTuple):
    # The texts, with one character between each two.
    joined: str
    # The same as code points.
    characters: np.ndarray
    # Where each text starts in `joined`, and where one after the last would.
    text_starts: np.ndarray
    # A row for each run: its start and end in `joined`, and its hash. Bit 1 of the hash is clear
    # only if the run is all ASCII letters.
    rows: np.ndarray


def given_runs(texts: Sequence[str], spans: Iterable[Iterable[tuple[int, int]]]) -> Runs:
    """With each text's runs at these starts and ends."""
    runs = cut_runs(texts, False)
    rows = [
        number
        for text, first, own in zip(texts, runs.text_starts.tolist(), spans, strict=False)
        for start, end in own
        for number in (first + start, first + end, hash(text[start:end]) | 3)
    ]
    return runs._replace(rows=np.array(rows, np.int64).reshape(-1, 3))


def cut_runs(texts: Sequence[str], at_html_breaks: bool) -> Runs:
    joined = "\n".join(texts)
    characters = np.frombuffer(joined.encode("utf-32-le"), _CODE_POINT)
    starts = np.array([0, *accumulate([len(text) + 1 for text in texts])])
    edges = _NO_BREAKS
    if at_html_breaks and "<" in joined:
        spans = [edge for match in HTML_BREAK.finditer(joined) for edge in match.span()]
        edges = np.array([*spans, -1])
    rows = np.empty((len(joined), 3), np.int64)
    return Runs(
        joined, characters, starts, rows[: _cut(characters, starts, edges, _IS_SPACE, rows)]
    )


@compiled_unchecked
def _cut(
    text: np.ndarray, starts: np.ndarray, breaks: np.ndarray, is_space: np.ndarray, rows: np.ndarray
) -> int:
    count = next_break = 0
    for doc in range(len(starts) - 1):
        at, end = starts[doc], starts[doc + 1] - 1
        while at < end:
            is_break = at == breaks[next_break]
            next_break += is_break
            stop = breaks[next_break] if at < breaks[next_break] < end else end
            next_break += is_break
            rows[count, 0], key, is_mixed = at, np.uint64(MULTIPLIER), False
            is_blank = text[at] < len(is_space) and is_space[text[at]]
            while at < stop:
                code = np.uint64(text[np.uintp(at)])
                is_letter = (code | _CASE_BIT) - _A < _N_LETTERS
                if is_blank or not is_letter:
                    if not is_break and (code < len(is_space) and is_space[code]) != is_blank:
                        break
                    is_mixed = True
                key = (key ^ code) * np.uint64(MULTIPLIER)
                key ^= key >> np.uint64(32)
                at += 1
            # A key is never 0, which marks a free slot.
            rows[count, 1], rows[count, 2] = at, np.int64(key) & ~3 | is_mixed << 1 | 1
            count += 1
            at += at < end and text[at] == _SPACE
    return count


class RunTable:
    """A hash table that holds a positive number for each run, and never forgets one."""

    def __init__(self, n_runs: int) -> None:
        # Each slot is a hash and its number. A negative one names the look-up that last missed it.
        self._slots = np.zeros((1 << (n_runs * 4 // 3).bit_length(), 2), np.int64)
        self.numbers = self._slots[:, 1]
        self.room = n_runs
        self._n_look_ups = 0

    def look_up(self, runs: Runs) -> tuple[np.ndarray, np.ndarray]:
        """Each run's place in `numbers`, and the first of each run that has no number yet."""
        self._n_look_ups += 1
        places, unknown = np.empty(len(runs.rows), np.intp), np.empty(len(runs.rows), np.intp)
        count = _probe(self._slots, runs.rows, -self._n_look_ups, places, unknown)
        self.room -= count
        return places, unknown[:count]


@compiled_unchecked
def _probe(
    slots: np.ndarray, runs: np.ndarray, mark: int, places: np.ndarray, unknown: np.ndarray
) -> int:
    count, mask = 0, len(slots) - 1
    for i in range(len(runs)):
        key = runs[i, 2]
        place = key >> 8 & mask
        while slots[place, 0] != key and slots[place, 0] != 0:
            place = place + 1 & mask
        places[i] = place
        if mark < slots[place, 1] <= 0:
            slots[place, 0], slots[place, 1], unknown[count] = key, mark, i
            count += 1
    return count
