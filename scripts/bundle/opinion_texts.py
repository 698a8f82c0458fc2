"""The reviews that the extractor's teacher labels. None is of a book or of groceries."""

import html
import random
import re
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

import srsly
from spacy.language import Language
from spacy.tokens import Doc

from ..corpora import sources
from ..corpora.triplets import parse
from . import parser_texts, theme_texts

Source = Callable[[Path], Iterator[str]]
SHARDS = 24
_UNSEEN_TRADES = ("books", "online_grocery", "snacks_and_drinks", "supermarket")


def pet_reviews(data: Path) -> Iterator[str]:
    return (sources.detokenise(text) for _, text in sources.amazon(data, "pet"))


def toy_reviews(data: Path) -> Iterator[str]:
    return (sources.detokenise(text) for _, text in sources.amazon(data, "toy"))


def app_reviews(data: Path) -> Iterator[str]:
    return (text for app in theme_texts.APPS for text, _ in theme_texts.app_reviews(data, app))


def survey_answers(data: Path) -> Iterator[str]:
    return (row["FFT answer"] for row in sources.csv_rows(data / "nhs_fft/v6framework_230831.csv"))


def written_reviews(data: Path) -> Iterator[str]:
    """The model-written ones, without their stars and their statements' labels."""
    for path in sorted((theme_texts.WRITTEN / "en/reviews").glob("*.txt")):
        if path.stem not in _UNSEEN_TRADES:
            for line in sources.lines(path):
                yield re.sub(r"\s*=[^|]*\|?", "", line.partition(";")[2]).strip()


# The share of each source to use. Most are of trades that the annotated domains lack.
SOURCES: dict[Source, float] = {
    parser_texts.film_reviews: 1.0,
    parser_texts.restaurant_reviews: 1.0,
    parser_texts.product_reviews: 0.15,
    parser_texts.fragments: 0.4,
    pet_reviews: 0.7,
    toy_reviews: 0.8,
    app_reviews: 0.6,
    survey_answers: 0.2,
    written_reviews: 1.0,
}


def passages(data: Path, shares: Mapping[Source, float]) -> list[str]:
    """Distinct, and in a fixed random order."""
    rng = random.Random(0)
    texts = sorted(
        {
            passage
            for source, share in shares.items()
            for text in source(data)
            if rng.random() < share
            for passage in parser_texts.passages(html.unescape(text))
            if passage
        }
    )
    rng.shuffle(texts)
    return texts


def unannotated_shard(nlp: Language, data: Path, work: Path, shard: int) -> list[Doc]:
    path = work / "opinion_texts.json"
    if not path.exists():
        srsly.write_json(path, passages(data, SOURCES))
    docs = list(nlp.tokenizer.pipe(srsly.read_json(path)[shard::SHARDS]))
    return parse(nlp, docs, work / "triplets" / nlp.meta["name"] / f"unannotated-{shard}.spacy")
