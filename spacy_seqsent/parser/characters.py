"""A tokenizer for scripts without spaces that needs no segmenter and no dictionary file."""

import re
import unicodedata
from collections.abc import Callable

from spacy.tokens import Doc
from spacy.util import DummyTokenizer
from spacy.vocab import Vocab

from ..lang import get_table

# Words of spaced scripts, and numbers, stay whole.
_SPACED = r"[0-9A-Za-z\u00c0-\u024f\u0400-\u04ff]"
_SPACED_WORD = rf"{_SPACED}+(?:[.'@_/-]{_SPACED}+)*"
# Stands for a combining mark, which belongs to the character before it.
_MARK = "\u0300"


class _Characters(dict[int, str]):
    """For `str.translate`: each character as the table's word lists spell it."""

    def __init__(self, normalise: Callable[[str], str]) -> None:
        self._normalise = normalise

    def __missing__(self, code: int) -> str:
        is_mark = unicodedata.category(chr(code)).startswith("M")
        spelt = _MARK if is_mark else self._normalise(chr(code))
        self[code] = spelt if len(spelt) == 1 else chr(code)
        return self[code]


class CharacterTokenizer(DummyTokenizer):
    """Each token is the longest word that the language's table lists, or else one character."""

    def __init__(self, vocab: Vocab, code: str) -> None:
        self.vocab, self._code = vocab, code
        table = get_table(code)
        self._characters = _Characters(table.normalise)
        listed = (word for word in table.words if len(word) > 1 and word.isalpha())
        words = sorted(listed, key=len, reverse=True)
        options = "|".join([*words, _SPACED_WORD, r"[.。!?！？…]+", r"\S"])
        self._token = re.compile(rf"((?:{options}){_MARK}*) ?|(\s+)")

    def __call__(self, text: str) -> Doc:
        spans = self.spans(text)
        follows = [*(start for start, _ in spans[1:]), len(text)]
        spaces = [end < start for (_, end), start in zip(spans, follows, strict=False)]
        return Doc(self.vocab, [text[start:end] for start, end in spans], spaces)

    def spans(self, text: str) -> list[tuple[int, int]]:
        """Each token's start and end."""
        found = self._token.finditer(text.translate(self._characters))
        return [match.span(match.lastindex or 0) for match in found]

    def __reduce__(self) -> tuple[type, tuple[Vocab, str]]:
        return type(self), (self.vocab, self._code)
