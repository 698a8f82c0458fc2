"""Reads the triplet corpora ASTE-Data-V2 and DMASTE as annotated Docs."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

from spacy.language import Language
from spacy.tokens import Doc, DocBin

from spacy_seqsent.opinions.gold import gold_opinions, set_gold

ASTE = ("14res", "14lap", "15res", "16res")
DMASTE_SOURCES = ("electronics", "fashion", "home", "beauty")
DMASTE_UNSEEN = ("book", "grocery")
_POLARITIES = {"POS": "positive", "NEG": "negative", "NEU": "neutral"}
# DMASTE was tokenised by putting a space before punctuation: "didn 't", "mega -changer".
_ATTACHED = re.compile(r"[.,!?;:)%]|['/-]\w|\"$")


def read_triplets(nlp: Language, data: Path, name: str, part: str) -> Iterator[Doc]:
    """Unparsed Docs with the corpus's own tokens."""
    file = (
        f"aste/{name}/{part}_triplets.txt" if name in ASTE else f"dmaste/dataset/{name}/{part}.txt"
    )
    for line in (data / file).read_text(encoding="utf-8").splitlines():
        text, triplets = line.split("####")[:2]
        doc = Doc(nlp.vocab, words=text.split())
        set_gold(
            doc,
            (
                (
                    None if topic == [-1] else doc[topic[0] : topic[-1] + 1],
                    doc[opinion[0] : opinion[-1] + 1],
                    _POLARITIES[polarity],
                )
                for topic, opinion, polarity in ast.literal_eval(triplets)
            ),
        )
        yield doc


def as_typed(nlp: Language, doc: Doc) -> Doc:
    """A DMASTE review as its author typed it, cut by the pipeline's own tokenizer."""
    spaces = [not _ATTACHED.match(token.text) for token in doc[1:]] + [False]
    typed = Doc(nlp.vocab, words=[token.text for token in doc], spaces=spaces)
    cut = nlp.make_doc(typed.text)

    def moved(edges: tuple[int, int]):
        span = typed[edges[0] : edges[1]]
        return cut.char_span(span.start_char, span.end_char, alignment_mode="expand")

    set_gold(
        cut,
        (
            (pair.topic and moved(pair.topic), moved(pair.opinion), pair.polarity)
            for pair in gold_opinions(doc)
        ),
    )
    return cut


def parse(nlp: Language, docs: list[Doc], cache: Path | None = None) -> list[Doc]:
    """Runs the pipeline's tagger and parser. `cache` is a file that keeps the parses."""
    if cache is not None and cache.exists():
        parsed = list(DocBin().from_disk(cache).get_docs(nlp.vocab))
        attributes = ["TAG", "HEAD", "DEP"]
        return [
            doc.from_array(attributes, other.to_array(attributes))
            for doc, other in zip(docs, parsed, strict=True)
        ]
    unused = ("ner", "lemmatizer", "seqsent", "seqsent_opinions")
    parsed = list(nlp.pipe(docs, batch_size=64, disable=unused))
    if cache is not None:
        cache.parent.mkdir(parents=True, exist_ok=True)
        DocBin(docs=parsed).to_disk(cache)
    return parsed


def parsed_triplets(
    nlp: Language, data: Path, work: Path | None, name: str, part: str, *, typed: bool = False
) -> list[Doc]:
    docs = list(read_triplets(nlp, data, name, part))
    if typed:
        docs = [as_typed(nlp, doc) for doc in docs]
    file = f"{name}-{part}{'-typed' * typed}.spacy"
    return parse(nlp, docs, work and work / "triplets" / nlp.meta["name"] / file)
