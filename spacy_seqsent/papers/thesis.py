"""The thesis's features: unigrams and bigrams after its tag filter, and mined sub-sequences."""

import numpy as np
from spacy.util import registry

from ..features import FeatureKind, Occurrences
from ..features.streams import Stream, offsets
from ..linear.index import mix
from ..syntax.analysis import Analysis
from ..syntax.subsequences import passes_tag_filter


def _filtered_stream(analysis: Analysis) -> Stream:
    tokens = analysis.tokens
    return Stream(
        passes_tag_filter(tokens).nonzero()[0], tokens.position, tokens.word, tokens.sentence
    )


@registry.misc("spacy_seqsent.Unigrams.v1")
class Unigrams(FeatureKind):
    name = "unigram"

    def extract(self, analysis: Analysis) -> Occurrences:
        return analysis.shared(_filtered_stream).joined(offsets((0,)))


@registry.misc("spacy_seqsent.Bigrams.v1")
class Bigrams(FeatureKind):
    name = "bigram"

    def extract(self, analysis: Analysis) -> Occurrences:
        return analysis.shared(_filtered_stream).joined(offsets((0, 1)))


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
