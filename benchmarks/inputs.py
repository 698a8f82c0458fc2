"""The texts and files that the parts read."""

import csv
import random
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path

CORPORA = ("Apps", "Airline", "IMDb")
SENTENCES = "One sentence"
# More than any race reads.
IMDB_REVIEWS = 3000


@dataclass(frozen=True)
class Inputs:
    data: Path
    work: Path
    scale: float

    def sized(self, count: float) -> int:
        return max(1, round(count * self.scale))

    def texts(self, workload: str) -> list[str]:
        """Raw texts, all different, in a fixed random order."""
        from scripts.corpora.unseen import read_unseen

        if workload == "IMDb":
            rows = self.imdb()[:IMDB_REVIEWS]
        else:
            rows = read_unseen(self.data)["uci" if workload == SENTENCES else workload.lower()]
        texts = shuffled(dict.fromkeys(text for text, _ in rows))
        # Sentences are few, and a trial needs them all.
        return texts if workload == SENTENCES else texts[: self.sized(len(texts))]

    def imdb(self) -> list[tuple[str, str]]:
        """The different reviews among the 25,000, with their labels."""
        from scripts.corpora.labelled import imdb

        split = imdb(self.data)
        return shuffled([*split.train, *split.test])

    def write_export(self, path: Path, count: int, words: int | None = None) -> Path:
        """A CSV file of product reviews with stars, and made-up ids and dates.

        With `words`, the reviews are cut into pieces of that length.
        """
        from scripts.corpora.sources import AMAZON_DOMAINS, amazon, detokenise

        reviews = shuffled(
            (name, *row) for name in AMAZON_DOMAINS for row in amazon(self.data, name)
        )
        pieces = (
            (domain, stars, detokenise(" ".join(tokens[at : at + (words or len(tokens))])))
            for domain, stars, text in reviews
            if (tokens := text.split())
            for at in range(0, len(tokens), words or len(tokens))
        )
        with path.open("w", encoding="utf-8", newline="") as file:
            writer = csv.writer(file)
            writer.writerow(["id", "date", "product", "stars", "review"])
            for i, piece in zip(range(count), pieces, strict=False):
                writer.writerow([f"{i:07}", date(2020, 1, 1) + timedelta(i % 1000), *piece])
        return path


def shuffled(items: Iterable) -> list:
    items = list(items)
    random.Random(0).shuffle(items)
    return items
