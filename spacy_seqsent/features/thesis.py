"""The thesis's features: unigrams and bigrams after its tag filter, and mined sub-sequences."""

import numpy as np
from spacy.util import registry

from ..linear.index import mix
from ..syntax.analysis import Analysis
from ..syntax.subsequences import passes_tag_filter
from . import FeatureKind, Occurrences
from .ngrams import Stream


def _filtered_stream(analysis: Analysis) -> Stream:
    tokens = analysis.tokens
    return Stream(tokens.position, tokens.word, tokens.sentence).where(passes_tag_filter(tokens))


@registry.misc("spacy_seqsent.Unigrams.v1")
class Unigrams(FeatureKind):
    name = "unigram"

    def extract(self, analysis: Analysis) -> Occurrences:
        stream = analysis.shared(_filtered_stream)
        return Occurrences(stream.key, [stream.position])


@registry.misc("spacy_seqsent.Bigrams.v1")
class Bigrams(FeatureKind):
    name = "bigram"

    def extract(self, analysis: Analysis) -> Occurrences:
        return analysis.shared(_filtered_stream).runs(2)


@registry.misc("spacy_seqsent.Subsequences.v1")
class Subsequences(FeatureKind):
    name = "subsequence"

    def extract(self, analysis: Analysis) -> Occurrences:
        if analysis.matches is None:
            raise ValueError(
                "Sub-sequence features need matches. Add the pipe 'seqsent_subsequences' before "
                "'seqsent_polarity', or use the pipe 'seqsent'."
            )
        words, (first, *others) = analysis.tokens.word, analysis.matches.positions.T
        keys = words[first]
        for positions in others:
            keys = np.where(positions < 0, keys, mix(keys, words[positions]))
        return Occurrences(keys, [first, *others])

    def describe(self, analysis: Analysis, positions: list[int], key: int) -> str:
        return " … ".join(analysis.tokens.words_at(positions))
