"""Scores predicted opinions against gold ones, for `spacy evaluate`."""

from collections.abc import Iterable
from typing import Any

from spacy.tokens import Doc
from spacy.training import Example

from ..opinions.gold import gold_opinions
from ..opinions.scoring import Triplet, score_triplets
from ..syntax.analysis import OpinionOffsets
from . import storage


def score_opinions(examples: Iterable[Example]) -> dict[str, Any]:
    """Scores stated topics in the annotated Docs; every score is None if there are none."""
    compared = [
        (
            _triplets(example.predicted, _found(example.predicted)),
            _triplets(example.reference, gold),
        )
        for example in examples
        if (gold := gold_opinions(example.reference)) is not None
    ]
    scores = score_triplets(compared)
    return dict(scores) if compared else dict.fromkeys(scores)


def _found(doc: Doc) -> list[OpinionOffsets]:
    return storage.read_opinions(doc) if storage.results(doc).get("opinions") else []


def _triplets(doc: Doc, opinions: list[OpinionOffsets]) -> set[Triplet]:
    """By character offsets, so that the two Docs may be tokenised differently."""

    def offsets(edges: tuple[int, int]) -> tuple[int, int]:
        span = doc[edges[0] : edges[1]]
        return span.start_char, span.end_char

    return {
        (offsets(opinion.topic), offsets(opinion.opinion), opinion.polarity)
        for opinion in opinions
        if opinion.topic
    }
