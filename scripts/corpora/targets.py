"""Texts with labelled targets."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

import spacy
from spacy.language import Language
from spacy.tokens import Span

from spacy_seqsent.opinions.gold import gold_opinions

from .triplets import ASTE, as_typed, read_triplets

_MARKED = re.compile(r"\[([^|\]]+)\|([-+0])\]")
_LABELS = {"+": "positive", "-": "negative", "0": "neutral"}


class Targeted(NamedTuple):
    text: str
    # Character offsets, and the label.
    targets: list[tuple[int, int, str]]


def mams(data: Path, part: str) -> Iterator[Targeted]:
    for sentence in ElementTree.parse(data / f"mams/MAMS-ATSA/raw/{part}.xml").iter("sentence"):
        terms = (term.attrib for term in sentence.iter("aspectTerm"))
        targets = [(int(term["from"]), int(term["to"]), term["polarity"]) for term in terms]
        yield Targeted(sentence.findtext("text") or "", targets)


def triplet_topics(data: Path, name: str, part: str) -> Iterator[Targeted]:
    """The topics whose opinions all agree, and of which one stands nearby."""
    nlp = spacy.blank("en")
    for doc in read_triplets(nlp, data, name, part):
        doc = doc if name in ASTE else as_typed(nlp, doc)
        by_topic = defaultdict(list)
        for pair in gold_opinions(doc) or ():
            if pair.topic:
                by_topic[pair.topic].append((abs(pair.opinion[0] - pair.topic[0]), pair.polarity))
        targets = [
            (doc[start:end].start_char, doc[start:end].end_char, said[0][1])
            for (start, end), said in by_topic.items()
            if len({label for _, label in said}) == 1 and min(said)[0] <= 12
        ]
        yield Targeted(doc.text, targets)


def from_marked(line: str) -> Targeted:
    """Such as "The [soup|-] was cold."."""
    text, *rest = _MARKED.split(line)
    targets = []
    for name, mark, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        targets.append((len(text), len(text) + len(name), _LABELS[mark]))
        text += name + after
    return Targeted(text, targets)


def spans_and_labels(nlp: Language, rows: Iterable[Targeted]) -> Iterator[tuple[Span, str]]:
    rows = [row for row in rows if row.targets]
    for doc, row in zip(nlp.pipe(row.text for row in rows), rows, strict=True):
        for start, end, label in row.targets:
            yield doc.char_span(start, end, alignment_mode="expand"), label
