"""Score the sign and the stars of whole reviews against their writers' ratings."""

import random
from collections.abc import Callable, Sequence
from typing import Annotated

import numpy as np
import typer
from sklearn.metrics import balanced_accuracy_score

import spacy_seqsent

from ..bundle.teachers import RATING_BERT, Classifier
from ..command import Data, Metrics, run, write_metrics
from ..corpora import rated
from ..pipelines import load_pipeline

# From texts to one row each: a score with the text's sign, and its expected stars.
Rater = Callable[[Sequence[str]], np.ndarray]


def peer() -> Rater:
    classifier = Classifier(RATING_BERT, 512)
    return lambda texts: classifier(texts) @ np.array([[-1, -1, 0, 1, 1], [1, 2, 3, 4, 5]]).T


def ours(name: str, training: rated.Rated) -> Rater:
    nlp = load_pipeline(name)
    if training:
        spacy_seqsent.fit(nlp, training)

    def rate(texts: Sequence[str]) -> np.ndarray:
        return np.array([(d._.seqsent.score, d._.seqsent.stars or 3) for d in nlp.pipe(texts)])

    return rate


def scores(rate: Rater, rows: rated.Rated) -> dict[str, float]:
    """Balanced accuracy leaves out three stars. A text with no label counts as negative, and 3."""
    stars = np.array([stars for _, stars in rows])
    score, expected = rate([text for text, _ in rows]).T
    polar = stars != 3
    return {
        "balanced accuracy": 100 * balanced_accuracy_score(stars[polar] > 3, score[polar] > 0),
        "mean error in stars": float(np.abs(expected - stars).mean()),
    }


def main(
    systems: Annotated[list[str], typer.Argument(help="Pipelines, or 'peer' for nlptown's BERT.")],
    data: Data,
    development: Annotated[bool, typer.Option(help="Use the development sets.")] = False,
    size: Annotated[int | None, typer.Option(help="Score only this many of each set.")] = None,
    train: Annotated[int, typer.Option(help="First train on this many others of the set.")] = 0,
    out: Metrics = None,
) -> None:
    results = {}
    for name, rows in (rated.development_sets if development else rated.test_sets)(data).items():
        random.Random(0).shuffle(rows)
        training, test = rows[len(rows) - train :], rows[: len(rows) - train][:size]
        for system in systems:
            found = scores(peer() if system == "peer" else ours(system, training), test)
            print(system, name, len(test), {k: round(v, 3) for k, v in found.items()}, flush=True)
            results[f"{system} on {name}"] = found
    write_metrics(out, results)


if __name__ == "__main__":
    run(main)
