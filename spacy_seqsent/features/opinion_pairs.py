"""Features of the opinions that the opinions step found."""

import numpy as np
from spacy.util import registry

from ..linear.index import mix
from ..syntax.analysis import Analysis, OpinionOffsets
from . import FeatureKind, Occurrences


def opinions_in(analysis: Analysis) -> list[OpinionOffsets]:
    if analysis.opinions is None:
        raise ValueError(
            "These features need opinions, and those need a parser. Use the pipe 'seqsent', or add "
            "'seqsent_opinions' before 'seqsent_polarity', in a pipeline that has a parser."
        )
    return analysis.opinions


def head_of(analysis: Analysis, span: tuple[int, int]) -> int:
    """The last token of the span whose own head is outside it."""
    head = analysis.tokens.head.item
    inside = range(*span)
    return next((i for i in reversed(inside) if head(i) not in inside or head(i) == i), span[0])


@registry.misc("spacy_seqsent.OpinionPairs.v1")
class OpinionPairs(FeatureKind):
    """Each topic word with the word said of it, after negation: "battery … short"."""

    name = "opinion"

    def extract(self, analysis: Analysis) -> Occurrences:
        heads = [
            (head_of(analysis, found.topic), head_of(analysis, found.opinion), bool(found.negation))
            for found in opinions_in(analysis)
            if found.topic
        ]
        topic, opinion, negated = np.array(heads, np.intp).reshape(-1, 3).T
        words = analysis.tokens.masked
        keys = mix(mix(words[topic], words[opinion]), negated.astype(np.uint64))
        return Occurrences(keys, [opinion, topic])
