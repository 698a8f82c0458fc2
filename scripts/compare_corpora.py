"""Five labelled corpora, each cut into a training and a test part."""

import csv
import gzip
import random
import zlib
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from .bundle import sources
from .bundle.polarity_texts import product_reviews
from .bundle.unseen import read_unseen

TEST_EVERY = 5


class Split(NamedTuple):
    lang: str
    train: list[tuple[str, str]]
    test: list[tuple[str, str]]


def split(rows: Iterable[tuple[str, bool, str]], lang: str = "en") -> Split:
    """From (text, is positive, group). A fifth of the groups, by their hash, are the test part."""
    parts = Split(lang, [], [])
    for text, (positive, group) in {text: rest for text, *rest in rows if text.strip()}.items():
        part = parts.train if zlib.crc32(str(group).encode()) % TEST_EVERY else parts.test
        part.append((text, "positive" if positive else "negative"))
    random.Random(0).shuffle(parts.train)
    return parts


def imdb(data: Path) -> Split:
    with gzip.open(data / "imdb/imdb_train.csv.gz", "rt", encoding="utf-8", newline="") as file:
        return split(
            (row["text"], row["label"] == "1", row["text"]) for row in csv.DictReader(file)
        )


def cebab(data: Path) -> Split:
    """Most reviews are edits of an original, and stay on its side. Three stars are left out."""
    return split(
        (row["description"], row["review_majority"] > "3", row["original_id"])
        for row in sources.cebab(data)
        if row["review_majority"] in ("1", "2", "4", "5")
    )


def dmaste(data: Path) -> Split:
    rated = (row for row in product_reviews(data) if row.stars and row.stars != 3)
    return split((row.text, row.stars in (4, 5), row.text) for row in rated)


def airline(data: Path) -> Split:
    return split((text, positive, text) for text, positive in read_unseen(data)["airline"])


def shopping(data: Path) -> Split:
    rows = sources.shopping(data)
    return split(((row["review"], row["label"] == "1", row["review"]) for row in rows), "zh")


# With each reader, the source to leave out of the prior, where the bundled weights have seen it.
CORPORA: dict[str, tuple[Callable[[Path], Split], str | None]] = {
    "airline": (airline, None),
    "cebab": (cebab, "cebab"),
    "dmaste": (dmaste, "dmaste"),
    "imdb": (imdb, "imdb_counterfactual"),
    "shopping": (shopping, None),
}
