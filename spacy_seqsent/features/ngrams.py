"""Words, and runs and pairs of words. Each is a different feature under negation."""

from functools import cache
from typing import ClassVar, NamedTuple

import numpy as np
from spacy.util import registry

from ..linear.index import mix_tuples
from ..syntax.analysis import Analysis
from ..syntax.scope import WISH, mood, negation
from . import FeatureKind, Occurrences
from .own_words import polarity_words

# For a word as it stands, and for one that is denied.
_SALTS = np.array([0, 0x6A09E667F3BCC908], np.uint64)
Offsets = tuple[tuple[int, ...], ...]
_COMPARISON_REACH, _COMPARATIVE_WORDS = 10, 3


class Stream(NamedTuple):
    """Some of a batch's tokens, in order."""

    position: np.ndarray
    key: np.ndarray
    # Features never join tokens of two different groups.
    group: np.ndarray

    def where(self, keep: np.ndarray) -> "Stream":
        indices = keep.nonzero()[0]
        return Stream(self.position.take(indices), self.key.take(indices), self.group.take(indices))

    def runs(self, length: int) -> Occurrences:
        return self.tuples((tuple(range(length)),))

    def tuples(
        self, offsets: Offsets, wanted: np.ndarray | None = None, salt: int = 0
    ) -> Occurrences:
        """From each token, those at each tuple of up to three offsets, such as (0, 2).

        With `wanted`, only the tuples that hold a wanted token.
        """
        table, width = _padded(offsets)
        size = len(self.key)
        if wanted is None:
            wanted = np.empty(size, bool)
            wanted.fill(True)
        keys = np.empty(size * len(offsets), np.uint64)
        positions = np.empty((3, len(keys)), np.intp)
        n = mix_tuples(self.key, self.position, self.group, wanted, table, salt, keys, positions)
        return Occurrences(keys[:n], [positions[member, :n] for member in range(width)])


@cache
def _padded(offsets: Offsets) -> tuple[np.ndarray, int]:
    width = max(map(len, offsets))
    if width > 3:
        raise ValueError(f"A feature joins at most three tokens of a stream, not {width}.")
    return np.array([(*row, -1, -1)[:3] for row in offsets]), width


def is_denied(analysis: Analysis) -> np.ndarray:
    """Negated, wished for or outdone: "could be louder" and "the old one was louder than this"
    both say that this one is not loud."""
    denied = (analysis.shared(negation) >= 0) ^ (analysis.shared(mood) == WISH)
    tokens = analysis.tokens
    thans = tokens.word_is("comparison")[:-1].nonzero()[0]
    for than in thans[tokens.word_is("this_one").take(thans + 1)] if len(thans) else ():
        before = np.arange(max(than - _COMPARISON_REACH, 0), than + 1)
        before = before[tokens.sentence[before] == tokens.sentence[than + 1]]
        # "Nothing is better than this" is praise as it stands.
        if not set(tokens.words_at(before)).intersection(
            tokens.table.word_classes.get("negator", ())
        ):
            denied[before[-_COMPARATIVE_WORDS - 1 : -1]] = True
    # A user's phrase, such as "not working", has the side of its list, its own negation included.
    for start, end, _ in analysis.own_words:
        denied[end - 1] ^= start <= analysis.shared(negation)[end - 1] < end
    return denied


def _denials(analysis: Analysis) -> dict[int, tuple[int, str]]:
    """For each denied token, the position of its negation cue (or -1) and how it is denied."""
    denied = analysis.shared(is_denied).nonzero()[0]
    cues, moods = (analysis.shared(scope)[denied].tolist() for scope in (negation, mood))
    return {
        position: (cue, "negated" if cue >= 0 else "wished" if its_mood == WISH else "outdone")
        for position, cue, its_mood in zip(denied.tolist(), cues, moods, strict=True)
    }


def _negation_salts(analysis: Analysis) -> np.ndarray:
    return _SALTS.take(analysis.shared(is_denied).view(np.uint8))


def under_negation(analysis: Analysis, keys: np.ndarray) -> np.ndarray:
    return keys ^ analysis.shared(_negation_salts)


def word_keys(analysis: Analysis) -> np.ndarray:
    return under_negation(analysis, analysis.shared(polarity_words))


def sentence_stream(analysis: Analysis) -> Stream:
    """All but whitespace, by sentence."""
    tokens = analysis.tokens
    return Stream(tokens.position, analysis.shared(word_keys), tokens.sentence).where(
        ~tokens.is_space
    )


def content_stream(analysis: Analysis) -> Stream:
    """Words and symbols that carry meaning of their own, by clause."""
    tokens = analysis.tokens
    skipped = tokens.is_space | tokens.is_punctuation | tokens.word_is("filler")
    return Stream(tokens.position, analysis.shared(word_keys), analysis.clause).where(~skipped)


class NegationAware(FeatureKind):
    reads_findings = False
    separator: ClassVar[str] = " "

    def describe(self, analysis: Analysis, positions: list[int], key: int) -> str:
        words = self.separator.join(self.name_words(analysis, positions))
        denials = analysis.shared(_denials)
        for position in positions:
            # A feature that holds its own cue, such as "not good", needs no note.
            if position in denials and denials[position][0] not in positions:
                return f"{words} ({denials[position][1]})"
        return words

    def name_words(self, analysis: Analysis, positions: list[int]) -> list[str]:
        return list(map(analysis.tokens.words.__getitem__, positions))


@registry.misc("spacy_seqsent.Words.v1")
class Words(NegationAware):
    name = "word"

    def extract(self, analysis: Analysis) -> Occurrences:
        stream = analysis.shared(sentence_stream)
        return Occurrences(stream.key, [stream.position])


@registry.misc("spacy_seqsent.WordPairs.v1")
class WordPairs(NegationAware):
    name = "pair"

    def extract(self, analysis: Analysis) -> Occurrences:
        return analysis.shared(sentence_stream).runs(2)


@registry.misc("spacy_seqsent.WordTriples.v1")
class WordTriples(NegationAware):
    name = "triple"

    def extract(self, analysis: Analysis) -> Occurrences:
        return analysis.shared(sentence_stream).runs(3)


@registry.misc("spacy_seqsent.GappedPairs.v1")
class GappedPairs(NegationAware):
    """Two content words of one clause, with at most two others between them."""

    name = "gapped"
    separator = " … "

    def extract(self, analysis: Analysis) -> Occurrences:
        return analysis.shared(content_stream).tuples(((0, 1), (0, 2), (0, 3)))
