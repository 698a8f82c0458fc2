"""Readers of the reviews, written in each language by its speakers, that the scores are taken on.

No bundled weight learns from any of them. Settings were chosen on `DEVELOPMENT` alone.
"""

import csv
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from . import sources


class Review(NamedTuple):
    text: str
    # None for three stars, and for a neutral or mixed label.
    label: str | None


Reader = Callable[[Path], list[Review]]
_BY_STARS = {"1": "negative", "2": "negative", "3": None, "4": "positive", "5": "positive"}
_SIGNS = {"positive": "positive", "negative": "negative", "1": "positive", "0": "negative"}
_DEVELOPMENT_APPS = ("Shopee", "Instagram", "Nubank", "Tiktok Lite", "Photo&File Detect")


def amazon(data: Path, lang: str, parts: str) -> list[Review]:
    reviews = []
    for part in parts.split():
        path = data / f"marc/amazon-review-{lang}/256-13/{part}.csv"
        with path.open(encoding="utf-8", newline="") as file:
            reviews += [Review(text, _BY_STARS[stars]) for _, text, stars in csv.reader(file)]
    return reviews


def health_app(data: Path, lang: str = "fr") -> list[Review]:
    rows = sources.csv_rows(data / f"minibar/for_classification/Huawei Health.{lang}.csv")
    return [Review(row["data"], _BY_STARS[row["score"]]) for row in rows]


def energy_app(data: Path) -> list[Review]:
    """The export repeats reviews, and has English ones, which are their own translation."""
    rows = {row["reviewId"]: row for row in sources.csv_rows(data / "eon/eon_europe_reviews.csv")}
    german = (r for r in rows.values() if r["content"].strip() != r["translated_content"].strip())
    return [Review(row["content"], _BY_STARS[row["score"]]) for row in german]


def brazilian_apps(data: Path, for_development: bool) -> list[Review]:
    return [
        Review(row["content"], _SIGNS.get(row["sentiment_polarity"]))
        for row in sources.csv_rows(data / "pt_apps/apps_reviews.csv")
        if (row["app_name"] in _DEVELOPMENT_APPS) == for_development
    ]


def brazilian_books(data: Path) -> list[Review]:
    return [
        Review(text, label)
        for label in ("positive", "negative")
        for text in sources.lines(data / f"pt_books/books_pt_{label[:3]}")
    ]


def restaurants(data: Path, lang: str, parts: str) -> list[Review]:
    """Sentences. One has a label if all its targets have that sign."""
    reviews = []
    for part in parts.split():
        text = (data / f"xabsa/gold-{lang}-{part}.txt").read_text("utf-8")
        for sentence in filter(str.strip, text.split("\n\n")):
            rows = [line.split("\t") for line in sentence.strip().split("\n")]
            signs = "".join(sorted({row[1] for row in rows} - {"O"}))
            label = {"T-POS": "positive", "T-NEG": "negative"}.get(signs)
            reviews.append(Review(sources.detokenise(" ".join(row[0] for row in rows)), label))
    return reviews


def chinese_shopping(data: Path) -> list[Review]:
    """Every tenth review, without the hotels, which are a set of their own."""
    rows = [row for row in sources.shopping(data) if row["cat"] != "酒店"]
    return [Review(row["review"], _SIGNS[row["label"]]) for row in rows[::10]]


def chinese_hotels(data: Path) -> list[Review]:
    rows = sources.csv_rows(data / "zh/ChnSentiCorp_htl_all.csv")
    return [Review(row["review"], _SIGNS[row["label"]]) for row in rows]


def indonesian(data: Path, part: str) -> list[Review]:
    rows = (line.split("\t") for line in sources.lines(data / f"smsa/{part}_preprocess.tsv"))
    return [Review(text, _SIGNS.get(label)) for text, label in rows]


DEVELOPMENT: dict[tuple[str, str], Reader] = {
    **{
        (lang, "products"): partial(amazon, lang=lang, parts="train dev")
        for lang in ("de", "es", "fr", "zh")
    },
    ("nl", "restaurants"): partial(restaurants, lang="nl", parts="train"),
    ("pt", "apps"): partial(brazilian_apps, for_development=True),
}
TEST: dict[tuple[str, str], Reader] = {
    ("de", "products"): partial(amazon, lang="de", parts="test"),
    ("de", "energy app"): energy_app,
    ("es", "products"): partial(amazon, lang="es", parts="test"),
    ("fr", "products"): partial(amazon, lang="fr", parts="test"),
    ("fr", "health app"): health_app,
    ("nl", "restaurants"): partial(restaurants, lang="nl", parts="dev test"),
    ("pt", "apps"): partial(brazilian_apps, for_development=False),
    ("pt", "books"): brazilian_books,
    ("zh", "products"): partial(amazon, lang="zh", parts="test"),
    ("zh", "shopping"): chinese_shopping,
    ("zh", "hotels"): chinese_hotels,
}
