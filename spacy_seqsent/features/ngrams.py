"""Words, and runs and pairs of words. Each is a different feature under negation."""

from typing import ClassVar, NamedTuple

import numpy as np
from spacy.util import registry

from ..linear.index import mix
from ..syntax.analysis import Analysis
from ..syntax.scope import WISH, mood, negation
from . import FeatureKind, Occurrences
from .own_words import polarity_words

_NEGATED = np.uint64(0x6A09E667F3BCC908)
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
        starts = (self.group[length - 1 :] == self.group[: 1 - length]).nonzero()[0]
        keys = self.key.take(starts)
        for step in range(1, length):
            keys = mix(keys, self.key[step:].take(starts))
        return Occurrences(keys, [self.position[step:].take(starts) for step in range(length)])

    def pairs(self, reach: int) -> tuple[np.ndarray, np.ndarray]:
        """The indices of each token and of each of the `reach` after it in its group."""
        steps = range(1, reach + 1)
        firsts = [(self.group[step:] == self.group[:-step]).nonzero()[0] for step in steps]
        seconds = [first + step for first, step in zip(firsts, steps, strict=True)]
        return np.concatenate(firsts), np.concatenate(seconds)


def is_denied(analysis: Analysis) -> np.ndarray:
    """Negated, wished for or outdone: "could be louder" and "the old one was louder than this"
    both say that this one is not loud."""
    denied = (analysis.shared(negation) >= 0) ^ (analysis.shared(mood) == WISH)
    tokens = analysis.tokens
    for than in (tokens.word_is("comparison")[:-1] & tokens.word_is("this_one")[1:]).nonzero()[0]:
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


def under_negation(analysis: Analysis, keys: np.ndarray) -> np.ndarray:
    return np.where(analysis.shared(is_denied), keys ^ _NEGATED, keys)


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
        stream = analysis.shared(content_stream)
        first, second = stream.pairs(3)
        keys = mix(stream.key.take(first), stream.key.take(second))
        return Occurrences(keys, [stream.position.take(first), stream.position.take(second)])
