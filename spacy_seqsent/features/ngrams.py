"""Words, and runs and pairs of words. Each is a different feature under negation."""

from typing import ClassVar

import numpy as np
from spacy.util import registry

from ..linear.compiled import compiled
from ..syntax.analysis import Analysis
from ..syntax.scope import WISH, mood, negation
from . import FeatureKind, Occurrences
from .own_words import polarity_words
from .streams import Collector, Stream, offsets

_NEGATED = np.uint64(0x6A09E667F3BCC908)
_COMPARISON_REACH, _COMPARATIVE_WORDS = 10, 3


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


@compiled
def _salt(keys: np.ndarray, is_chosen: np.ndarray) -> None:
    for i in range(len(keys)):
        keys[i] ^= _NEGATED * np.uint64(is_chosen[i])


def word_keys(analysis: Analysis) -> np.ndarray:
    keys = analysis.shared(polarity_words).copy()
    _salt(keys, analysis.shared(is_denied))
    return keys


def sentence_stream(analysis: Analysis) -> Stream:
    """All but whitespace, by sentence."""
    tokens = analysis.tokens
    chosen = (~tokens.is_space).nonzero()[0]
    return Stream(chosen, tokens.position, analysis.shared(word_keys), tokens.sentence)


def content_stream(analysis: Analysis) -> Stream:
    """Words and symbols that carry meaning of their own, by clause."""
    tokens = analysis.tokens
    skipped = tokens.is_space | tokens.is_punctuation | tokens.word_is("filler")
    return Stream(
        (~skipped).nonzero()[0], tokens.position, analysis.shared(word_keys), analysis.clause
    )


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


class JoinedWords(NegationAware):
    """Tuples of the words of `stream`, each at one row of `offsets`."""

    stream = staticmethod(sentence_stream)
    offsets: ClassVar[np.ndarray]

    def extract(self, analysis: Analysis) -> Occurrences:
        collector = Collector(0)
        self.collect(analysis, collector)
        collector.end_kind()
        return next(iter(collector))

    def collect(self, analysis: Analysis, collector: Collector) -> None:
        collector.add_tuples(analysis.shared(self.stream), self.offsets)


@registry.misc("spacy_seqsent.Words.v1")
class Words(JoinedWords):
    name = "word"
    offsets = offsets((0,))


@registry.misc("spacy_seqsent.WordPairs.v1")
class WordPairs(JoinedWords):
    name = "pair"
    offsets = offsets((0, 1))


@registry.misc("spacy_seqsent.WordTriples.v1")
class WordTriples(JoinedWords):
    name = "triple"
    offsets = offsets((0, 1, 2))


@registry.misc("spacy_seqsent.GappedPairs.v1")
class GappedPairs(JoinedWords):
    """Two content words of one clause, with at most two others between them."""

    name = "gapped"
    separator = " … "
    stream = staticmethod(content_stream)
    offsets = offsets((0, 1), (0, 2), (0, 3))
