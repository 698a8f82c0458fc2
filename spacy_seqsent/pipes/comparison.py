"""Registers the selectors and the classifier of the EDG paper's Table 2, through entry points."""

from collections.abc import Callable, Mapping
from typing import Any

from spacy.util import registry

from ..linear.neighbours import NearestNeighbours, NeighbourWeights
from ..linear.ranking import TopSelector, information_gain, mutual_information


@registry.misc("spacy_seqsent.InformationGainSelector.v1")
def make_information_gain_selector(count: int = 1000, kind: str | None = None) -> TopSelector:
    return TopSelector(information_gain, count, kind)


@registry.misc("spacy_seqsent.MutualInformationSelector.v1")
def make_mutual_information_selector(count: int = 1000, kind: str | None = None) -> TopSelector:
    return TopSelector(mutual_information, count, kind)


@registry.misc("spacy_seqsent.EdgSelector.v1")
def make_edg_selector(count: int = 1000) -> TopSelector:
    """Only the topic-related features of Figure 1. The paper names no ranking for them."""
    return TopSelector(information_gain, count, "topic-related")


@registry.misc("spacy_seqsent.NearestNeighbours.v1")
def make_nearest_neighbours(grid: list[int] | None = None) -> NearestNeighbours:
    return NearestNeighbours(tuple(grid or NearestNeighbours.grid))


@registry.misc(NeighbourWeights.reader)
def make_neighbours_reader() -> Callable[[Mapping[str, Any]], NeighbourWeights]:
    return NeighbourWeights.from_state
