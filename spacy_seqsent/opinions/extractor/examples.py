"""Turns annotated Docs into the network's inputs and the pairs that it should find."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from spacy.tokens import Doc
from spacy.util import minibatch

from ...syntax.analysis import Analysis
from ...syntax.merged import read_words
from ..gold import POLARITIES, gold_opinions
from ..lexicon import Lexicon
from ..scoring import Edges
from .inputs import Inputs
from .model import Extractor
from .network import CandidateArrays

_DOCS_AT_ONCE = 64


class Label(NamedTuple):
    """A pair, by character offsets. A teacher shares a pair's probability among several spans."""

    topic: Edges | None
    opinion: Edges
    polarity: str
    probability: float = 1.0


class Annotated(NamedTuple):
    """One Doc or several, with their pairs."""

    inputs: Inputs
    pairs: CandidateArrays


def gold_labels(doc: Doc) -> list[Label]:
    def offsets(edges: Edges) -> Edges:
        span = doc[edges[0] : edges[1]]
        return span.start_char, span.end_char

    return [
        Label(pair.topic and offsets(pair.topic), offsets(pair.opinion), pair.polarity)
        for pair in gold_opinions(doc) or ()
    ]


def annotated(
    extractor: Extractor, lexicon: Lexicon, examples: Iterable[tuple[Doc, Sequence[Label]]]
) -> Iterator[Annotated]:
    """One for each Doc that has words, which are read as they are in prediction."""
    for batch in minibatch((example for example in examples if len(example[0])), _DOCS_AT_ONCE):
        tokens = read_words([doc for doc, _ in batch])
        inputs, read = extractor.inputs(Analysis(tokens), lexicon.look_up(tokens)[1])
        starts, ends = tokens.start_char[read], tokens.end_char[read]
        bounds = pairwise(read.searchsorted(tokens.bounds))
        for (_, labels), (first, last) in zip(batch, bounds, strict=True):
            if first < last:
                rows = slice(first, last)
                yield annotate(inputs[rows], starts[rows], ends[rows], labels)


def annotate(
    inputs: Inputs, starts: np.ndarray, ends: np.ndarray, labels: Sequence[Label]
) -> Annotated:
    """`starts` and `ends` are the character offsets of one Doc's rows."""
    edges = [(label.topic or label.opinion, label.opinion) for label in labels]
    first, last = np.array(edges, np.intp).reshape(-1, 2, 2).transpose(2, 0, 1)
    spans = np.stack([ends.searchsorted(first, "right"), starts.searchsorted(last)], axis=-1)
    is_read = (spans[..., 0] < spans[..., 1]).all(axis=1)
    spans = spans[is_read]
    polarity = np.array([POLARITIES.index(label.polarity) for label in labels], np.intp)[is_read]
    probability = np.array([label.probability for label in labels], np.float32)[is_read]
    return Annotated(inputs, CandidateArrays(_anchors(inputs, spans), spans, polarity, probability))


def _anchors(inputs: Inputs, spans: np.ndarray) -> np.ndarray:
    """Each span's highest content word, so that "is not good" anchors as "good" does."""
    nodes = np.arange(len(inputs))
    depth = np.where(inputs.is_content, 0, 100)
    for _ in range(12):
        depth += inputs.head[nodes] != nodes
        nodes = inputs.head[nodes]
    starts, ends = spans[..., :1], spans[..., 1:]
    inside = np.minimum(starts + np.arange((ends - starts).max(initial=1)), ends - 1)
    return starts[..., 0] + depth[inside].argmin(axis=-1)


def join(docs: Sequence[Annotated]) -> Annotated:
    sizes = np.array([len(doc.inputs) for doc in docs])
    shift = (sizes.cumsum() - sizes).repeat([len(doc.pairs.anchors) for doc in docs])
    anchors, spans, *rest = map(np.concatenate, zip(*(doc.pairs for doc in docs), strict=True))
    pairs = CandidateArrays(anchors + shift[:, None], spans + shift[:, None, None], *rest)
    return Annotated(Inputs.join([doc.inputs for doc in docs]), pairs)
