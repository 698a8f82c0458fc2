"""The raw review text that the teacher parses, from the openly licensed sets."""

import html
import random
import re
from collections.abc import Iterator
from pathlib import Path

from ..corpora import sources
from ..corpora.triplets import DMASTE_SOURCES, DMASTE_UNSEEN

PRODUCT_DOMAINS = ("electronics", "fashion", "home")
# The teacher was trained on windows of 144 word pieces.
MAX_WORDS = 90
LOWER_CASED_SHARE = 0.04


def _opening(text: str) -> str:
    return re.sub(r"[^a-z]", "", text.lower())[:50]


def product_reviews(data: Path) -> Iterator[str]:
    """Leave out every review that the triplet benchmarks score."""
    held_out = {
        _opening(line.split("####")[0])
        for part in ("dev", "test")
        for domain in (*DMASTE_SOURCES, *DMASTE_UNSEEN)
        for line in sources.lines(data / f"dmaste/dataset/{domain}/{part}.txt")
    }
    for domain in PRODUCT_DOMAINS:
        for _, text in sources.amazon(data, domain):
            if _opening(text) not in held_out:
                yield sources.detokenise(text)


def restaurant_reviews(data: Path) -> Iterator[str]:
    for row in sources.cebab(data):
        if row["is_original"] or row["id"].endswith("1"):
            yield row["description"]
    for row in sources.dynasent(data):
        yield row["sentence"]
        if row.get("has_prompt"):
            yield row["prompt_data"]["prompt_sentence"]


def film_reviews(data: Path) -> Iterator[str]:
    for row in sources.imdb_pairs(data, "train")[::2]:
        yield from row["Text"].split("<br />")
    for label in ("pos", "neg"):
        yield from sources.film_sentences(data, label)[::4]


def fragments(data: Path) -> Iterator[str]:
    for side in ("Pros", "Cons"):
        yield from sources.pros_or_cons(data, side)[::4]
    for kind in ("tweets", "amazonReviewSnippets"):
        yield from (text for _, text in sources.vader_snippets(data, kind))


def passages(text: str) -> Iterator[str]:
    """Cut a long text at sentence punctuation, and drop what still does not fit."""
    words: list[str] = []
    for sentence in re.split(r"(?<=[a-z]{3}[.!?])\s+", text):
        added = sentence.split()
        if len(words) + len(added) > MAX_WORDS:
            yield " ".join(words)
            words = []
        if len(added) <= MAX_WORDS:
            words += added
    yield " ".join(words)


def review_texts(data: Path) -> list[str]:
    """Distinct passages in a fixed random order, so that any prefix is a fair sample."""
    readers = (product_reviews, restaurant_reviews, film_reviews, fragments)
    texts = sorted(
        {
            passage
            for read in readers
            for text in read(data)
            for passage in passages(html.unescape(text))
            if passage
        }
    )
    rng = random.Random(0)
    rng.shuffle(texts)
    return [t.lower() if rng.random() < LOWER_CASED_SHARE else t for t in texts]
