"""Run `seqsent train` in languages with no bundled weights, beside TF-IDF on the same reviews."""

import csv
import json
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import balanced_accuracy_score
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_union

from spacy_seqsent.columns.texts import Text
from spacy_seqsent.training.labelled import LabelledReview, split

from ...command import Data, Metrics, run, write_metrics
from ...corpora import native

Reviews = Sequence[native.Review]


def _command(*arguments: object) -> str:
    command = [sys.executable, "-m", "spacy_seqsent", *map(str, arguments)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def ours(training: Reviews, test: Reviews) -> float:
    with TemporaryDirectory() as name:
        folder = Path(name)
        for part, reviews in (("train", training), ("test", test)):
            with (folder / f"{part}.csv").open("w", encoding="utf-8", newline="") as file:
                csv.writer(file).writerows([("review", "label"), *reviews])
        _command("train", folder / "train.csv", "--out", folder / "model")
        scores = _command("evaluate", folder / "test.csv", "--model", folder / "model", "--json")
        return round(100 * json.loads(scores)["balanced_accuracy"], 1)


def tf_idf(training: Reviews, test: Reviews, *, words: bool, characters: int) -> float:
    """On the four fifths that the command trains on. `characters` is the longest run, or 0."""
    kept, _ = split([LabelledReview(0, [Text("", text)], label) for text, label in training])
    parts = [TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True)] * words
    if characters:
        parts.append(
            TfidfVectorizer(analyzer="char", ngram_range=(1, characters), sublinear_tf=True)
        )
    vectorizer = make_union(*parts)
    classifier = LogisticRegression(
        class_weight="balanced", solver="liblinear", dual=True, max_iter=2000
    )
    search = GridSearchCV(classifier, {"C": [1, 10, 100]}, scoring="balanced_accuracy", cv=3)
    search.fit(vectorizer.fit_transform([x.text for x in kept]), [x.label for x in kept])
    found = search.predict(vectorizer.transform([text for text, _ in test]))
    return round(100 * balanced_accuracy_score([label for _, label in test], found), 1)


def main(
    data: Data,
    development: Annotated[bool, typer.Option(help="Test on a part of the training set.")] = False,
    metrics: Metrics = None,
) -> None:
    sets = {
        "ja": (native.amazon(data, "ja", "train dev"), native.amazon(data, "ja", "test")),
        "id": (native.indonesian(data, "train"), native.indonesian(data, "valid")),
        "ru": (native.restaurants(data, "ru", "train dev"), native.restaurants(data, "ru", "test")),
    }
    results = {}
    for lang, parts in sets.items():
        training, test = ([review for review in part if review.label] for part in parts)
        if development:
            training, test = [x for i, x in enumerate(training) if i % 3], training[::3]
        is_spaced = lang != "ja"
        results[lang] = {
            "training": len(training),
            "test": len(test),
            "ours": ours(training, test),
            "TF-IDF": tf_idf(training, test, words=is_spaced, characters=0 if is_spaced else 3),
        }
        if is_spaced:
            results[lang]["with character runs"] = tf_idf(training, test, words=True, characters=5)
        print(lang, results[lang], flush=True)
    write_metrics(metrics, results)


if __name__ == "__main__":
    run(main)
