"""Runs of characters, for languages without spaces or with many forms of each word."""

from functools import lru_cache, partial

import numpy as np
from spacy.strings import hash_string
from spacy.util import registry

from ..lang import LanguageTable
from ..linear.index import mix
from ..syntax.analysis import Analysis
from . import Occurrences
from .ngrams import NegationAware, is_denied
from .own_words import polarity_words
from .streams import Stream, offsets

_RUNS = offsets((0,), (0, 1), (0, 1, 2))
_PART_LENGTH = 4
_REMEMBERED_WORDS = 50_000
_CHARACTER, _DENIED = np.uint64(0x510E527FADE682D1), np.uint64(0x9B05688C2B3E6C1F)


def _characters(analysis: Analysis) -> Stream:
    """Each character with its token's position."""
    tokens, keys = analysis.tokens, analysis.shared(polarity_words)
    # A word that is read as another, or is in Latin letters, counts as one character.
    is_cut = (tokens.has_letters & (keys == tokens.word)).tolist()
    parts = [
        word if cut and not word.isascii() else "\0"
        for word, cut in zip(tokens.words, is_cut, strict=True)
    ]
    # An emoji may stand for a character.
    for i in (~tokens.has_letters & (keys != tokens.word)).nonzero()[0].tolist():
        if (stand_in := tokens.table.stand_ins.get(tokens.words[i], "")).isalpha():
            parts[i] = stand_in
    position = tokens.position.repeat(list(map(len, parts)))
    codes = np.frombuffer("".join(parts).encode("utf-32-le", "replace"), "<u4").astype(np.uint64)
    key = np.where(codes, mix(codes, _CHARACTER), keys[position])
    return Stream(
        (~tokens.is_space[position]).nonzero()[0], position, key, tokens.sentence[position]
    )


@registry.misc("spacy_seqsent.CharacterRuns.v1")
class CharacterRuns(NegationAware):
    """One to three characters. A run is a different feature where it starts under negation.

    It is named by the tokens that hold it.
    """

    name = "characters"

    def extract(self, analysis: Analysis) -> Occurrences:
        keys, slots = _characters(analysis).joined(_RUNS)
        for slot in range(len(slots) - 1, 0, -1):
            slots[slot][slots[slot] == slots[slot - 1]] = -1
        denied = analysis.shared(is_denied)[slots[0]]
        return Occurrences(np.where(denied, keys ^ _DENIED, keys), slots)

    def name_words(self, analysis: Analysis, positions: list[int]) -> list[str]:
        return ["".join(super().name_words(analysis, positions))]


@lru_cache(_REMEMBERED_WORDS)
def _parts_of(table: LanguageTable, word: str) -> bytes:
    """Their keys, as the bytes of an array."""
    edged = f" {table.read_as(word)} "
    parts = (edged[i : i + _PART_LENGTH] for i in range(len(edged) - _PART_LENGTH + 1))
    return np.array(list(map(hash_string, parts)), np.uint64).tobytes()


@registry.misc("spacy_seqsent.WordParts.v1")
class WordParts(NegationAware):
    """Runs of four letters in a word, which its other forms, compounds and slips share.

    A word's edges count as letters. A part is named by its word.
    """

    name = "part of"

    def extract(self, analysis: Analysis) -> Occurrences:
        tokens = analysis.tokens
        # Not names, nor a user's own words, which are read as others.
        is_cut = tokens.has_letters & ~(tokens.is_title & (tokens.nativeness <= 0))
        is_cut &= (analysis.shared(polarity_words) == tokens.masked) & ~tokens.word_is("filler")
        chosen = is_cut.nonzero()[0]
        parts = list(map(partial(_parts_of, tokens.table), tokens.words_at(chosen)))
        keys = np.frombuffer(b"".join(parts), np.uint64)
        position = chosen.repeat(np.fromiter(map(len, parts), int, len(parts)) // keys.itemsize)
        denied = analysis.shared(is_denied)[position]
        return Occurrences(np.where(denied, keys ^ _DENIED, keys), [position])
