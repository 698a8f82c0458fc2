"""The corpora on which themes are scored."""

import ast
import csv
import gzip
from pathlib import Path
from typing import NamedTuple

from . import sources

# Settings were chosen on the development sets.
FABSA = {
    "test": ("Fashion", "Banking", "Groceries"),
    "dev": ("Price Comparison", "Travel Booking", "Trading", "Ride Hailing"),
}
OATS = {"test": ("hotels", "coursera"), "dev": ("amazon_ff",)}
_OATS_SENTENCES = 4000
# These are about the thing as a whole, which is no theme.
_WHOLE = {"general satisfaction", "hotel general", "course general", "food general"}
_FABSA_POLARITIES = {"1": "positive", "-1": "negative"}


class Categorised(NamedTuple):
    text: str
    # (category, polarity) pairs.
    labels: set[tuple[str, str]]


def _labelled(text: str, pairs: list[tuple[str, str | None]]) -> Categorised:
    named = ((name.replace("-", " ").replace("_", " "), polarity) for name, polarity in pairs)
    return Categorised(
        text, {(n, p) for n, p in named if p in ("positive", "negative") and n not in _WHOLE}
    )


def categorised(data: Path, part: str) -> dict[str, list[Categorised]]:
    corpora: dict[str, list[Categorised]] = {industry: [] for industry in FABSA[part]}
    for row in sources.csv_rows(data / "fabsa/data/fabsa_dataset.csv"):
        if row["industry"] in corpora:
            labels = (label.split(".") for label in ast.literal_eval(row["labels"]))
            pairs = [(name, _FABSA_POLARITIES.get(sign)) for _, name, sign in labels]
            corpora[row["industry"]].append(_labelled(row["text"], pairs))
    for domain in OATS[part]:
        lines = sources.lines(data / f"oats/{domain}/quads/train.txt")[:_OATS_SENTENCES]
        corpora[domain] = [
            _labelled(text, [(quad[1], quad[2]) for quad in ast.literal_eval(quads)])
            for text, _, quads in (line.partition("####") for line in lines)
        ]
    return corpora


def exports(data: Path) -> dict[str, list[str]]:
    """Whole files with no labels, of trades that the encoder has no text from."""
    with gzip.open(
        data / "exports/pet_insurance.csv.gz", "rt", encoding="utf-8", newline=""
    ) as file:
        insurers = [row["text"] for row in csv.DictReader(file)]
    airline = sources.csv_rows(data / "unseen_domains/airline.csv")
    apps = sources.csv_rows(data / "exports/productivity_apps.csv")
    return {
        "insurers": insurers,
        "airline": [row["reviews"] for row in airline],
        "todo_apps": [row["review_text"] for row in apps],
    }
