"""What is known of a word out of context, worked out once per spelling."""

import re
import struct
import unicodedata
from collections.abc import Collection
from functools import cache
from typing import Any, Final, NamedTuple, Protocol

import numpy as np
from spacy.strings import get_string_id, hash_string

from ..lang import LanguageTable
from ..lang.phrases import ending_of
from ..linear.compiled import compiled_unchecked

# Bits of a word's shape, in the order of `WordColumns`.
# A token with none of the first three is a symbol, such as an emoji.
WORD, PUNCTUATION, SPACE, ENDS_SENTENCE, LETTERS, NUMBER, MERGED = 1, 2, 4, 8, 16, 32, 64

# A word's record holds its key, its masked key, one bit for each wildcard that it fits, and
# last its entry, nativeness and shape in one number.
WORD_FIELDS = 4
_pack_record = struct.Struct("=QQqq").pack
_MOST_WILDCARDS = 63

MAX_REMEMBERED_WORDS = 100_000
_RECORDS: Final = 0
_TEXTS: Final = 1
# Nothing this long is a word, so its start stands for it.
MAX_WORD_LENGTH = 64

_TYPOGRAPHY = str.maketrans("’‘`´“”", "''''\"\"", "\ufe0f\ufeff\u200b")
# The stock tokenizer cuts "good.<br /><br />The" into "good.<br", "/><br" and "/>The".
_BREAK_AT_START = re.compile(r"^(?:<?br\s*/?>|/>)+")
_BREAK_AT_END = re.compile(r"[.!?,:;)\"']*(?:<br\s*/?>?)+$")
# It cuts "<b>good</b>" into "<", "b>good</b" and ">", and treats entities likewise.
_TAG = r"/?(?:[abipu]|h[1-6]|em|strong|li|ul|ol|div|span|font|blockquote)"
_ENTITY = r"(?:quot|amp|nbsp|#34)"
_MARKUP = re.compile(rf"^{_TAG}>|[.!?,]*<{_TAG}(?:>|$)|^[<>]$|^{_ENTITY};|[.!?,]*&{_ENTITY}(?:;|$)")
# No typography and no markup can be in this.
_UNMARKED = re.compile(r"[^`<>&;\s]+")
_TERMINAL = re.compile(r"[.!?。]+")
_NUMBER = re.compile(r"[-+]?[\d.,:]+")
# Model numbers, handles and addresses belong to no language.
_CODE = re.compile(r"\d|@|://")
_LINE_BREAK = "\n"


class Strings(Protocol):
    """The part of spaCy's `StringStore` that tokens need."""

    def __getitem__(self, key: int, /) -> Any: ...

    def add(self, text: str, /) -> int: ...


class OwnStrings(dict[int, str]):
    """Quicker to add to than a `StringStore`."""

    def add(self, text: str) -> int:
        self[key := get_string_id(text)] = text
        return key


class WordColumns(NamedTuple):
    """One value per token. `Tokens` says what each means."""

    word: np.ndarray
    masked: np.ndarray
    wildcards: np.ndarray
    entry: np.ndarray
    nativeness: np.ndarray
    is_word: np.ndarray
    is_punctuation: np.ndarray
    is_space: np.ndarray
    ends_sentence: np.ndarray
    has_letters: np.ndarray
    is_number: np.ndarray
    is_merged: np.ndarray


class WordTable:
    """A language's words as fixed-size records, so that a batch becomes an array in one join."""

    def __init__(self, table: LanguageTable) -> None:
        self.table = table
        phrases = table.phrases
        slots = {slot for phrase in phrases for slot in (*phrase.before, *phrase.after)}
        listed = table.words.union(*(p.triggers for p in phrases), *(slot.words for slot in slots))
        # Entry 0 is any word that no class or phrase lists.
        self.entries = {word: entry for entry, word in enumerate(sorted(listed), start=1)}
        wildcards = sorted({wildcard for slot in slots for wildcard in slot.wildcards})
        if len(wildcards) > _MOST_WILDCARDS:
            raise ValueError(f"A language's phrases can use {_MOST_WILDCARDS} wildcards at most.")
        self._wildcards = {re.compile(text): 1 << bit for bit, text in enumerate(wildcards)}
        # Only these are tried on every word. Letters and digits fit them all alike.
        self._general = [(w, bit) for w, bit in self._wildcards.items() if not ending_of(w.pattern)]
        self._usual_bits = sum(bit for wildcard, bit in self._general if wildcard.fullmatch("a"))
        self._by_last_letter: dict[str, list[tuple[str, re.Pattern[str], int]]] = {}
        for wildcard, bit in self._wildcards.items():
            if ending := ending_of(wildcard.pattern):
                self._by_last_letter.setdefault(ending[-1], []).append((ending, wildcard, bit))
        # A record and a normalised spelling, each by the hash of the token's norm.
        self._remembered: tuple[dict[int, bytes], dict[int, str]] = ({}, {})

    def records(self, norms: list[int], strings: Strings) -> np.ndarray:
        joined = bytearray().join(self._look_up(_RECORDS, norms, strings))
        return np.frombuffer(joined, np.uint64).reshape(-1, WORD_FIELDS)

    def texts(self, norms: list[int], strings: Strings) -> list[str]:
        return self._look_up(_TEXTS, norms, strings)

    def membership(self, members: Collection[str]) -> np.ndarray:
        """For each entry, whether its word is one of `members`."""
        is_member = np.zeros(len(self.entries) + 1, bool)
        is_member[[self.entries[word] for word in members]] = True
        return is_member

    def wildcard_bits(self, wildcards: Collection[str]) -> int:
        return sum(bit for own, bit in self._wildcards.items() if own.pattern in wildcards)

    def _fitted_wildcards(self, word: str) -> int:
        if word.isalnum():
            bits = self._usual_bits
        else:
            bits = sum([bit for wildcard, bit in self._general if wildcard.fullmatch(word)])
        for ending, wildcard, bit in self._by_last_letter.get(word[-1], ()):
            if word.endswith(ending) and wildcard.fullmatch(word):
                bits |= bit
        return bits

    def normalise(self, text: str) -> str:
        """The spelling under which lists and weights know a token."""
        return self._read(text)[0]

    def _look_up(self, wanted: int, norms: list[int], strings: Strings) -> list[Any]:
        remembered = self._remembered
        try:
            return list(map(remembered[wanted].__getitem__, norms))
        except KeyError:
            new = list(set(norms).difference(remembered[wanted]))
        records, words = self._describe(new, strings)
        remembered[_RECORDS].update(zip(new, records, strict=True))
        remembered[_TEXTS].update(zip(new, words, strict=True))
        if len(remembered[_RECORDS]) > MAX_REMEMBERED_WORDS:
            # Replaced, not cleared: another thread may be reading it.
            self._remembered = ({}, {})
        return list(map(remembered[wanted].__getitem__, norms))

    def _describe(self, norms: list[int], strings: Strings) -> tuple[list[bytes], list[str]]:
        """Records and normalised spellings. One pass for each field keeps that field's tables in
        the processor's cache, which is much quicker than taking a word at a time."""
        table, entry_of, nativeness = self.table, self.entries.get, self.table.nativeness
        read = [self._read(strings[norm]) for norm in norms]
        words = [word for word, _ in read]
        masked = [table.stand_ins.get(word) or table.stem(word) for word in words]
        wildcards = [self._fitted_wildcards(word) for word in words]
        packed = [
            entry_of(word, 0) << 16 | (shape & WORD and nativeness(word) & 0xFF) << 8 | shape
            for word, shape in read
        ]
        keys = map(hash_string, words), map(hash_string, masked)
        return list(map(_pack_record, *keys, wildcards, packed)), words

    def _read(self, text: str) -> tuple[str, int]:
        if text.isalpha() and text.isascii():
            return self.table.normalise(text[:MAX_WORD_LENGTH].lower()), WORD | LETTERS
        word, shape = self._read_other(text[:MAX_WORD_LENGTH])
        # "<br />" holds a space too, and is one token.
        return word, shape | MERGED * (not shape & SPACE and " " in text.strip())

    def _read_other(self, text: str) -> tuple[str, int]:
        breaks = 0
        if text.isascii() and _UNMARKED.fullmatch(text):
            text = text.lower()
        else:
            text = unicodedata.normalize("NFKC", text.translate(_TYPOGRAPHY)).lower()
            if not (text := _MARKUP.sub("", text)).strip():
                is_break = len(f"{text} ".splitlines()) > 1
                return (_LINE_BREAK, SPACE | ENDS_SENTENCE) if is_break else (" ", SPACE)
            text, breaks = _BREAK_AT_END.subn("", _BREAK_AT_START.sub("", text))
            if not text:
                return _LINE_BREAK, SPACE | ENDS_SENTENCE
        word = self.table.normalise(text)
        shape = ENDS_SENTENCE if breaks or _TERMINAL.fullmatch(word) else 0
        if word[0].isalnum() or sum(map(str.isalnum, word)) * 2 >= len(word) > 2 or word == "'s":
            shape |= WORD | (0 if _CODE.search(word) else LETTERS)
            shape |= NUMBER if _NUMBER.fullmatch(word) else 0
        elif shape or (len(set(word)) == 1 and unicodedata.category(word[0])[0] == "P"):
            shape |= PUNCTUATION
        return word, shape


def word_columns(records: np.ndarray, rows: np.ndarray) -> WordColumns:
    """Of these rows of records, each of which starts with a word's fields."""
    size = len(rows)
    key, masked = np.empty(size, np.uint64), np.empty(size, np.uint64)
    wildcards, entry = np.empty(size, np.int64), np.empty(size, np.intp)
    nativeness, shape = np.empty(size, np.int8), np.empty((7, size), bool)
    _unpack(records, rows, key, masked, wildcards, entry, nativeness, shape)
    bits = shape[0], shape[1], shape[2], shape[3], shape[4], shape[5], shape[6]
    return WordColumns(key, masked, wildcards, entry, nativeness, *bits)


@compiled_unchecked
def _unpack(
    records: np.ndarray,
    rows: np.ndarray,
    key: np.ndarray,
    masked: np.ndarray,
    wildcards: np.ndarray,
    entry: np.ndarray,
    nativeness: np.ndarray,
    shape: np.ndarray,
) -> None:
    for i in range(len(rows)):
        row = rows[i]
        key[i], masked[i], wildcards[i] = records[row, 0], records[row, 1], records[row, 2]
        packed = np.int64(records[row, 3])
        entry[i], nativeness[i] = packed >> 16, packed >> 8
        for bit in range(7):
            shape[bit, i] = packed >> bit & 1


@cache
def get_words(table: LanguageTable) -> WordTable:
    return WordTable(table)
