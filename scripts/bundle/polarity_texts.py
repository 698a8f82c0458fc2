"""The labelled texts that the bundled polarity weights learn from."""

import csv
import html
import json
import math
import re
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import srsly

from .parser_texts import detokenise
from .unseen import read_unseen

LABELS = ("negative", "neutral", "positive")
Target = tuple[float, float, float]

NEGATIVE, NEUTRAL, POSITIVE = (0.96, 0.03, 0.01), (0.08, 0.86, 0.06), (0.01, 0.03, 0.96)
BY_STARS = {
    1: (0.98, 0.015, 0.005),
    2: (0.9, 0.07, 0.03),
    3: (0.45, 0.3, 0.25),
    4: (0.04, 0.07, 0.89),
    5: (0.005, 0.015, 0.98),
}
# An unseen text of this many words counts as repeated even inside a longer training text.
CONTAINED_WORDS = 6


class Text(NamedTuple):
    source: str
    domain: str
    text: str
    target: Target
    stars: int | None = None


def _lines(path: Path) -> list[str]:
    return [line for line in path.read_text("utf-8", "replace").split("\n") if line.strip()]


def product_reviews(data: Path) -> Iterator[Text]:
    for path in sorted((data / "dmaste/amazon").glob("*.txt")):
        for line in _lines(path):
            stars, _, text = line.partition(" #### ")
            yield Text("dmaste", path.stem, detokenise(text), BY_STARS[int(stars)], int(stars))


def cebab_rows(data: Path) -> Iterator[dict[str, Any]]:
    """The reviews on whose stars most raters agreed."""
    with zipfile.ZipFile(data / "cebab/CEBaB-v1.1.zip") as archive:
        for part in ("train_inclusive", "dev", "test"):
            rows = json.loads(archive.read(f"CEBaB-v1.1/{part}.json"))
            yield from (row for row in rows if row["review_majority"].isdigit())


def _restaurants(data: Path) -> Iterator[Text]:
    for row in cebab_rows(data):
        stars = int(row["review_majority"])
        yield Text("cebab", "restaurant", row["description"], BY_STARS[stars], stars)
    for path in sorted((data / "dynasent").glob("*.jsonl")):
        for row in map(json.loads, _lines(path)):
            votes = [len(row["label_distribution"][label]) for label in LABELS]
            negative, neutral, positive = (count / sum(votes) for count in votes)
            yield Text("dynasent", "restaurant", row["sentence"], (negative, neutral, positive))


def _films(data: Path) -> Iterator[Text]:
    for path in sorted((data / "imdb_counterfactual").glob("*.tsv")):
        with path.open(encoding="utf-8", newline="") as file:
            for row in csv.DictReader(file, delimiter="\t"):
                target = POSITIVE if row["Sentiment"] == "Positive" else NEGATIVE
                yield Text("imdb_counterfactual", "film", row["Text"], target)
    for name, target in (("pos", POSITIVE), ("neg", NEGATIVE)):
        for line in _lines(data / f"sentence_polarity/rt-polarity.{name}"):
            yield Text("sentence_polarity", "film", detokenise(line.strip()), target)
    for line in _lines(data / "subjectivity/plot.tok.gt9.5000"):
        yield Text("subjectivity", "film", detokenise(line.strip()), NEUTRAL)


def _snippets(data: Path) -> Iterator[Text]:
    for side, target in (("Pros", POSITIVE), ("Cons", NEGATIVE)):
        for line in _lines(data / f"pros_cons/Integrated{side}.txt"):
            text = re.sub(r"</?(Pros|Cons)>", "", line).strip()
            # Under "Cons", "none" is praise; without the heading it is not a complaint.
            if not re.search(r"\b(none|nothing|any|n/a|everything|cons|pros)\b", text, re.I):
                yield Text("pros_cons", "electronics", text, target)
    for kind, domain in (("amazonReviewSnippets", "electronics"), ("tweets", "social")):
        for line in _lines(data / f"vader/{kind}_GroundTruth.txt"):
            _, rating, text = line.strip().split("\t", 2)
            # Ratings run from -4 to 4, and raters kept within about 0.7 for a plain statement.
            low, high = (1 / (1 + math.exp(4 * (0.7 - s * float(rating)))) for s in (-1, 1))
            text = re.sub(r"@anonymous|http://url_removed", "", text).strip()
            yield Text("vader", domain, text, (low, 1 - low - high, high))


def opinion_lexicon(data: Path) -> dict[str, float]:
    """Hu & Liu's words, at -1 or 1, and VADER's, at their mean rating scaled to that range."""
    ratings = (line.split("\t") for line in _lines(data / "vader/vader_lexicon.txt"))
    lexicon = {word: max(-1.0, min(1.0, float(rating) / 2.5)) for word, rating, *_ in ratings}
    for name, sign in (("negative", -1.0), ("positive", 1.0)):
        for line in _lines(data / f"opinion_lexicon/{name}-words.txt"):
            if not line.startswith(";"):
                lexicon[line.strip()] = sign
    return lexicon


def _words(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[a-z0-9]+", text.lower().replace("'", "").replace("<br />", " ")))


class UnseenFilter:
    """Tells whether a text repeats one of the evaluation texts that training must never see."""

    def __init__(self, data: Path) -> None:
        # The sets have no public address, and whoever lacks them cannot score on them either.
        sets = read_unseen(data) if (data / "unseen_domains").exists() else {}
        self.texts = {_words(text) for rows in sets.values() for text, _ in rows}
        self.by_opening = defaultdict(list)
        for words in self.texts:
            if len(words) >= CONTAINED_WORDS:
                self.by_opening[words[:CONTAINED_WORDS]].append(words)

    def repeats(self, text: str) -> bool:
        words = _words(text)
        return (bool(words) and words in self.texts) or any(
            words[i : i + len(unseen)] == unseen
            for i in range(len(words))
            for unseen in self.by_opening.get(words[i : i + CONTAINED_WORDS], ())
        )


def labelled_texts(data: Path, work: Path) -> list[Text]:
    cache = work / "polarity_texts.msgpack"
    if not cache.exists():
        work.mkdir(parents=True, exist_ok=True)
        srsly.write_msgpack(cache, [tuple(row) for row in _read_texts(data)])
    return [Text(*row) for row in srsly.read_msgpack(cache)]


def _read_texts(data: Path) -> list[Text]:
    unseen = UnseenFilter(data)
    distinct = {
        row.text: row._replace(text=html.unescape(row.text).strip())
        for read in (product_reviews, _restaurants, _films, _snippets)
        for row in read(data)
    }
    return [row for row in distinct.values() if row.text and not unseen.repeats(row.text)]
