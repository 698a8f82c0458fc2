"""Readers of the public data sets, as their authors laid them out."""

import csv
import json
import re
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

# The repository has more domains, which the bundled weights never read.
AMAZON_DOMAINS = ("book", "electronics", "fashion", "grocery", "home", "pet", "toy")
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


def lines(path: Path) -> list[str]:
    return [line for line in path.read_text("utf-8", "replace").split("\n") if line.strip()]


def csv_rows(path: Path, delimiter: str = ",") -> list[dict[str, str]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file, delimiter=delimiter))


def amazon(data: Path, domain: str) -> Iterator[tuple[int, str]]:
    """Stars and tokenised text."""
    for line in lines(data / f"dmaste/amazon/{domain}.txt"):
        stars, _, text = line.partition(" #### ")
        yield int(stars), text


def cebab(data: Path) -> Iterator[dict[str, Any]]:
    with zipfile.ZipFile(data / "cebab/CEBaB-v1.1.zip") as archive:
        for part in ("train_inclusive", "dev", "test"):
            yield from json.loads(archive.read(f"CEBaB-v1.1/{part}.json"))


def dynasent(data: Path) -> Iterator[dict[str, Any]]:
    for source in ("round01-yelp", "round02-dynabench"):
        for part in ("dev", "test"):
            yield from map(
                json.loads, lines(data / f"dynasent/dynasent-v1.1-{source}-{part}.jsonl")
            )


def imdb_pairs(data: Path, part: str) -> list[dict[str, str]]:
    """Each review, followed by the edit that flips it."""
    return csv_rows(data / f"imdb_counterfactual/{part}_paired.tsv", "\t")


def shopping(data: Path) -> list[dict[str, str]]:
    """Chinese reviews, each with its `cat`, `label` and `review`."""
    return csv_rows(data / "zh/online_shopping_10_cats.csv")


def film_sentences(data: Path, label: str) -> list[str]:
    """`label` is "pos" or "neg"."""
    return list(map(detokenise, lines(data / f"sentence_polarity/rt-polarity.{label}")))


def pros_or_cons(data: Path, side: str) -> list[str]:
    """`side` is "Pros" or "Cons"."""
    rows = lines(data / f"pros_cons/Integrated{side}.txt")
    return [re.sub(r"</?(Pros|Cons)>", "", line) for line in rows]


def vader_snippets(data: Path, kind: str) -> Iterator[tuple[float, str]]:
    """Mean ratings, from -4 to 4, and texts."""
    for line in lines(data / f"vader/{kind}_GroundTruth.txt"):
        _, rating, text = line.split("\t", 2)
        yield float(rating), text


def vader_lexicon(data: Path) -> dict[str, float]:
    rows = (line.split("\t") for line in lines(data / "vader/vader_lexicon.txt"))
    return {word: float(rating) for word, rating, *_ in rows}


def hu_liu_words(data: Path, side: str) -> list[str]:
    """`side` is "positive" or "negative"."""
    rows = (data / f"opinion_lexicon/{side}-words.txt").read_text("latin-1").splitlines()
    return [word for word in rows if word and not word.startswith(";")]
