"""The raw review text that the teacher parses, from the openly licensed sets."""

import csv
import html
import json
import random
import re
import zipfile
from collections.abc import Iterator
from pathlib import Path

PRODUCT_DOMAINS = ("electronics", "fashion", "home")
# The teacher was trained on windows of 144 word pieces.
MAX_WORDS = 90
LOWER_CASED_SHARE = 0.04

_DETOKENISING = [
    (re.compile(pattern, re.IGNORECASE), replacement)
    for pattern, replacement in [
        (r"< a data.*?< /a >", ""),
        (r" (n't|'s|'m|'re|'ve|'ll|'d|'t)\b", r"\1"),
        (r"\b(do|does|did|is|was|ca|wo|would|could|have) nt\b", r"\1nt"),
        (r'" ([^"]*?) "', r'"\1"'),
        (r" ([.,;:!?%)\]]+)(?= |$|\")", r"\1"),
        (r"([(\[$#]) ", r"\1"),
        (r"(?<=[a-z]) / (?=[a-z])", "/"),
    ]
]
# Tokenised text no longer says whether " - " was a hyphen or a dash.
_SPACED_HYPHEN = re.compile(r"(?<=[a-z0-9]) - (?=[a-z])")


def detokenise(text: str) -> str:
    for pattern, replacement in _DETOKENISING:
        text = pattern.sub(replacement, text)
    return _SPACED_HYPHEN.sub("-", text)


def _lines(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8", errors="replace").splitlines()


def _opening(text: str) -> str:
    return re.sub(r"[^a-z]", "", text.lower())[:50]


def product_reviews(data: Path) -> Iterator[str]:
    """Leave out every review that the triplet benchmarks score."""
    held_out = {
        _opening(line.split("####")[0])
        for part in ("dev", "test")
        for path in (data / "dmaste/dataset").glob(f"*/{part}.txt")
        for line in _lines(path)
    }
    for domain in PRODUCT_DOMAINS:
        for line in _lines(data / f"dmaste/amazon/{domain}.txt"):
            text = line.partition(" #### ")[2]
            if _opening(text) not in held_out:
                yield detokenise(text)


def restaurant_reviews(data: Path) -> Iterator[str]:
    with zipfile.ZipFile(data / "cebab/CEBaB-v1.1.zip") as archive:
        for part in ("train_inclusive", "dev", "test"):
            for row in json.loads(archive.read(f"CEBaB-v1.1/{part}.json")):
                if row["is_original"] or row["id"].endswith("1"):
                    yield row["description"]
    for path in sorted((data / "dynasent").glob("*.jsonl")):
        for row in map(json.loads, _lines(path)):
            yield row["sentence"]
            if row.get("has_prompt"):
                yield row["prompt_data"]["prompt_sentence"]


def film_reviews(data: Path) -> Iterator[str]:
    path = data / "imdb_counterfactual/train_paired.tsv"
    with path.open(encoding="utf-8", newline="") as file:
        for row in list(csv.DictReader(file, delimiter="\t"))[::2]:
            yield from row["Text"].split("<br />")
    for label in ("pos", "neg"):
        lines = _lines(data / f"sentence_polarity/rt-polarity.{label}")
        yield from map(detokenise, lines[::4])


def fragments(data: Path) -> Iterator[str]:
    for side in ("Pros", "Cons"):
        for line in _lines(data / f"pros_cons/Integrated{side}.txt")[::4]:
            yield re.sub(r"</?(Pros|Cons)>", "", line)
    for kind in ("tweets", "amazonReviewSnippets"):
        for line in _lines(data / f"vader/{kind}_GroundTruth.txt"):
            yield line.split("\t")[-1]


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
    sources = (product_reviews, restaurant_reviews, film_reviews, fragments)
    texts = sorted(
        {
            passage
            for source in sources
            for text in source(data)
            for passage in passages(html.unescape(text))
            if passage
        }
    )
    rng = random.Random(0)
    rng.shuffle(texts)
    return [t.lower() if rng.random() < LOWER_CASED_SHARE else t for t in texts]
