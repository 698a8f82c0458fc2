"""Four labelled corpora, each cut into a training and a test part."""

import csv
import gzip
import random
import re
import zlib
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from . import sources
from .unseen import read_unseen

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


def unseen_imdb(data: Path) -> Split:
    """Without the reviews that the bundled weights learned from, as counterfactual originals."""

    def opening(text: str) -> str:
        return re.sub(r"[^a-z]", "", text.lower())[:60]

    parts = ("train", "dev", "test")
    seen = {opening(row["Text"]) for part in parts for row in sources.imdb_pairs(data, part)}
    lang, train, test = imdb(data)
    return Split(
        lang, *([row for row in rows if opening(row[0]) not in seen] for rows in (train, test))
    )


def apps(data: Path) -> Split:
    return split((text, positive, text) for text, positive in read_unseen(data)["apps"])


def airline(data: Path) -> Split:
    return split((text, positive, text) for text, positive in read_unseen(data)["airline"])


def shopping(data: Path) -> Split:
    rows = sources.shopping(data)
    return split(((row["review"], row["label"] == "1", row["review"]) for row in rows), "zh")


CORPORA: dict[str, Callable[[Path], Split]] = {
    "airline": airline,
    "apps": apps,
    "imdb": unseen_imdb,
    "shopping": shopping,
}
