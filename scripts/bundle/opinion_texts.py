"""The reviews that the extractor's teacher labels: no books, groceries, pets or toys."""

import html
import random
from pathlib import Path

import srsly
from spacy.language import Language
from spacy.tokens import Doc

from ..corpora.triplets import parse
from . import parser_texts

# The texts are dealt into parts, and the teacher labels the first few.
PARTS, SHARDS = 12, 6
# The share of each source to use. Films and restaurants are what the annotated domains lack.
SOURCES = {
    parser_texts.film_reviews: 1.0,
    parser_texts.restaurant_reviews: 1.0,
    parser_texts.product_reviews: 0.35,
    parser_texts.fragments: 0.3,
}


def unannotated_texts(data: Path, work: Path) -> list[str]:
    path = work / "opinion_texts.json"
    if not path.exists():
        rng = random.Random(0)
        texts = sorted(
            {
                passage
                for source, share in SOURCES.items()
                for text in source(data)
                if rng.random() < share
                for passage in parser_texts.passages(html.unescape(text))
                if passage
            }
        )
        rng.shuffle(texts)
        srsly.write_json(path, texts)
    return list(srsly.read_json(path))


def unannotated_shard(nlp: Language, data: Path, work: Path, shard: int) -> list[Doc]:
    docs = list(nlp.tokenizer.pipe(unannotated_texts(data, work)[shard::PARTS]))
    return parse(nlp, docs, work / "triplets" / nlp.meta["name"] / f"unannotated-{shard}.spacy")
