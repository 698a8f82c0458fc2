"""Cuts the commonest shapes of a run, such as "(well-made),", as spaCy's English rules would.

Most new runs are known words with other punctuation around them, and this spares them all Python.
"""

from collections.abc import Mapping
from string import ascii_lowercase, ascii_uppercase, digits
from typing import Any

import numpy as np
from spacy.lang.en.tokenizer_exceptions import TOKENIZER_EXCEPTIONS

from ..linear.compiled import compiled_unchecked
from .runs import MULTIPLIER, Runs, cut_runs

# Bits of a character's kind.
_LOWER, _UPPER, _DIGIT, _OPENS, _CLOSES, _JOINS, _COMMA, _STOP, _IN_NUMBER = (
    1 << bit for bit in range(9)
)
_APOSTROPHE, _S, _PERCENT, _FIRST_DIGIT, _A, _Z = map(ord, "'s%0AZ")
_LETTER = _LOWER | _UPPER
_MOST_PIECES = 10
_FILTER_BITS = 1 << 19


def _kinds() -> np.ndarray:
    kinds = np.zeros(128, np.int64)
    members = (
        ascii_lowercase,
        ascii_uppercase,
        digits,
        "(\"'#*$",
        ")\"',!?:;*",
        "-/",
        ",",
        ".",
        ".,:/",
    )
    for bit, characters in enumerate(members):
        kinds[list(map(ord, characters))] |= 1 << bit
    return kinds


class PlainEnglish:
    def __init__(self, special_cases: Mapping[str, Any]) -> None:
        """A run is left whole if any stretch of its pieces may be one of these."""
        self._kinds, self._may_be_case = _kinds(), np.zeros(_FILTER_BITS // 32, np.int64)
        # Each of these is the same token as a run of its own, if it has its stock special case.
        apart = {"'", "'s"}
        alike = {case for case in apart if special_cases.get(case) == TOKENIZER_EXCEPTIONS[case]}
        cases = list({*special_cases, *apart} - alike)
        bits = cut_runs(cases, False).rows[:, 2] >> 8 & _FILTER_BITS - 1
        np.bitwise_or.at(self._may_be_case, bits >> 5, 1 << (bits & 31))

    def __call__(self, runs: Runs) -> Runs:
        """The same texts, with each piece of a plain run as a run of its own."""
        rows = np.empty((len(runs.joined), 3), np.int64)
        tables = self._kinds, self._may_be_case, MULTIPLIER
        count = _cut_plain(runs.characters, runs.rows, *tables, rows)
        return Runs(runs.joined, runs.characters, runs.text_starts, rows[:count])


@compiled_unchecked
def _cut_plain(
    text: np.ndarray,
    runs: np.ndarray,
    kinds: np.ndarray,
    may_be_case: np.ndarray,
    multiplier: int,
    rows: np.ndarray,
) -> int:
    count = 0
    for run in range(len(runs)):
        start, end = runs[run, 0], runs[run, 1]
        if runs[run, 2] & 2 == 0:
            rows[count, 0], rows[count, 1], rows[count, 2] = start, end, runs[run, 2]
            count += 1
            continue
        # Opening marks, then words or numbers with one mark between each two, then closing marks.
        n, before, has_word, is_closing, is_last, is_plain = 0, 0, False, False, False, True
        for at in range(start, end):
            kind = kinds[text[at]] if text[at] < 128 else 0
            if (kind & (_LETTER | _DIGIT) and before & _LETTER) or kind & before & _DIGIT:
                before = kind
                continue
            after = kinds[text[at + 1]] if at + 1 < end and text[at + 1] < 128 else 0
            if kind & _IN_NUMBER and before & after & _DIGIT:
                # What follows a number such as "10.0.1.5" may make an address of it.
                is_last = True
                continue
            if kind & before & _STOP:
                # An ellipsis is one piece, and may stand between two words.
                is_closing |= after & (_STOP | _LETTER) == 0
                is_plain = not (after & _LETTER and (is_closing or is_last))
                if is_plain:
                    continue
            elif kind & (_LETTER | _DIGIT):
                is_plain, has_word = not (is_closing or before & _DIGIT), True
            elif not has_word:
                is_plain = kind & _OPENS != 0
                is_plain &= not (text[at] == _APOSTROPHE and after and text[at + 1] == _S)
            elif text[at] == _APOSTROPHE and after & _LETTER:
                is_plain = text[at + 1] == _S and not is_closing
                is_plain &= at + 2 == end or text[at + 2] < _FIRST_DIGIT
                # Its letter then goes on with this piece.
                kind, is_closing = _LOWER, True
            elif after & _LETTER:
                is_plain = not (is_closing or is_last) and (
                    kind & _JOINS != 0
                    or (kind & _COMMA != 0 and before & _LETTER != 0)
                    or (kind & _STOP != 0 and before & _LOWER != 0 and after & _UPPER != 0)
                )
            elif kind & _STOP:
                # One capital and a full stop are an initial.
                is_capitals = at - start > 1 and _A <= text[at - 2] <= _Z
                is_plain = after & _STOP != 0 or before & _UPPER == 0 or is_capitals
                is_closing |= after & _STOP == 0
            else:
                is_plain, is_closing = kind & _CLOSES != 0, True
                is_plain |= text[at] == _PERCENT and before & _DIGIT != 0
            if not is_plain or n == _MOST_PIECES:
                is_plain = False
                break
            rows[count + n, 0], before, n = at, kind, n + 1
        is_plain &= has_word and n > 1
        for first in range(n if is_plain else 0):
            # The same hash as a run's, of each stretch that starts with this piece.
            key, is_mixed = np.uint64(multiplier), False
            for last in range(first, n):
                stop = rows[count + last + 1, 0] if last + 1 < n else end
                for at in range(rows[count + last, 0], stop):
                    key = (key ^ np.uint64(text[at])) * np.uint64(multiplier)
                    key ^= key >> np.uint64(32)
                    is_mixed |= kinds[text[at]] & _LETTER == 0
                bit = np.int64(key) >> 8 & _FILTER_BITS - 1
                is_plain &= may_be_case[bit >> 5] >> (bit & 31) & 1 == 0
                if last == first:
                    rows[count + first, 1] = stop
                    rows[count + first, 2] = np.int64(key) & ~3 | is_mixed << 1 | 1
        if not is_plain:
            rows[count, 0], rows[count, 1], rows[count, 2], n = start, end, runs[run, 2], 1
        count += n
    return count
