"""What is known of a word out of context, worked out once per spelling."""

import re
import struct
import unicodedata
from collections.abc import Collection
from functools import cache
from typing import Any, Final

import numpy as np
from spacy.strings import StringStore, hash_string

from ..lang import LanguageTable

# Bits of a word's shape. A token with none of the first three is a symbol, such as an emoji.
WORD, PUNCTUATION, SPACE, ENDS_SENTENCE, LETTERS, NUMBER, MERGED = 1, 2, 4, 8, 16, 32, 64

RECORD = np.dtype(
    [("key", "<u8"), ("masked", "<u8"), ("entry", "<i4"), ("shape", "u1"), ("native", "i1")],
    align=True,
)
_pack_record = struct.Struct("<QQiBb2x").pack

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
_TERMINAL = re.compile(r"[.!?。]+")
_NUMBER = re.compile(r"[-+]?[\d.,:]+")
# Model numbers, handles and addresses belong to no language.
_CODE = re.compile(r"\d|@|://")
_LINE_BREAK = "\n"


class WordTable:
    """A language's words as fixed-size records, so that a batch becomes an array in one join."""

    def __init__(self, table: LanguageTable) -> None:
        self.table = table
        listed = sorted({word for members in table.word_classes.values() for word in members})
        # Entry 0 is any word that no class lists.
        self._entries = {word: entry for entry, word in enumerate(listed, start=1)}
        # A record and a normalised spelling, each by the hash of the token's norm.
        self._remembered: tuple[dict[int, bytes], dict[int, str]] = ({}, {})

    def records(self, norms: list[int], strings: StringStore) -> np.ndarray:
        return np.frombuffer(b"".join(self._look_up(_RECORDS, norms, strings)), RECORD)

    def record(self, norm: int, text: str) -> bytes:
        """One record, from a norm and its text."""
        return self._remembered[_RECORDS].get(norm) or self._remember(norm, text)[_RECORDS]

    def texts(self, norms: list[int], strings: StringStore) -> list[str]:
        return self._look_up(_TEXTS, norms, strings)

    def membership(self, members: Collection[str]) -> np.ndarray:
        """For each entry, whether its word is one of `members`."""
        is_member = np.zeros(len(self._entries) + 1, bool)
        is_member[[self._entries[word] for word in members]] = True
        return is_member

    def normalise(self, text: str) -> str:
        """The spelling under which lists and weights know a token."""
        return self._read(text)[0]

    def _look_up(self, wanted: int, norms: list[int], strings: StringStore) -> list[Any]:
        found: list[Any] = []
        known, remaining = self._remembered[wanted], iter(norms)
        while True:
            try:
                found.extend(map(known.__getitem__, remaining))
                return found
            except KeyError as missing:
                norm = missing.args[0]
                found.append(self._remember(norm, strings[norm])[wanted])
                known = self._remembered[wanted]

    def _remember(self, norm: int, text: str) -> tuple[bytes, str]:
        word, shape = self._read(text)
        # "<br />" holds a space too, and is one token.
        if not shape & SPACE and " " in text.strip():
            shape |= MERGED
        key, read_as = hash_string(word), self.table.stand_ins.get(word) or self.table.stem(word)
        record = _pack_record(
            key,
            key if read_as == word else hash_string(read_as),
            self._entries.get(word, 0),
            shape,
            self.table.nativeness(word) if shape & WORD else 0,
        )
        if len(self._remembered[_RECORDS]) > MAX_REMEMBERED_WORDS:
            # Replaced, not cleared: another thread may be reading it.
            self._remembered = ({}, {})
        records, texts = self._remembered
        records[norm], texts[norm] = record, word
        return record, word

    def _read(self, text: str) -> tuple[str, int]:
        text = text[:MAX_WORD_LENGTH]
        if text.isascii() and text.isalpha():
            return self.table.normalise(text.lower()), WORD | LETTERS
        text = _MARKUP.sub("", unicodedata.normalize("NFKC", text.translate(_TYPOGRAPHY)).lower())
        if not text.strip():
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


@cache
def get_words(table: LanguageTable) -> WordTable:
    return WordTable(table)
