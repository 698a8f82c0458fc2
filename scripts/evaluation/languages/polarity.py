"""Score each language's bundled polarity on native reviews, beside nlptown's BERT on a sample."""

import random
from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import Annotated

import numpy as np
import typer
from sklearn.metrics import balanced_accuracy_score

import spacy_seqsent

from ...command import Data, Metrics, run, write_metrics
from ...corpora import native
from ..reviews import peer


def accuracy(reviews: Sequence[native.Review], scores: np.ndarray) -> float:
    """By the sign of the score. A review with none counts as an error."""
    gold = np.array([review.label == "positive" for review in reviews])
    return round(100 * balanced_accuracy_score(gold, np.where(scores, scores > 0, ~gold)), 1)


def main(
    data: Data,
    development: Annotated[
        bool, typer.Option(help="The sets that settings are chosen on.")
    ] = False,
    sample: Annotated[int, typer.Option(help="Reviews of each set for the peer, or 0.")] = 0,
    metrics: Metrics = None,
) -> None:
    rate = peer() if sample else None
    results: dict[str, dict[str, float]] = {}
    by_language: dict[str, list[dict[str, float]]] = defaultdict(list)
    for (lang, name), read in (native.DEVELOPMENT if development else native.TEST).items():
        reviews = [review for review in read(data) if review.label]
        random.Random(0).shuffle(reviews)
        texts = [review.text for review in reviews]
        scores = spacy_seqsent.predict(spacy_seqsent.load(lang), texts).scores
        found = {"ours": accuracy(reviews, scores)}
        if rate:
            found["ours on the sample"] = accuracy(reviews[:sample], scores[:sample])
            found["peer on the sample"] = accuracy(reviews[:sample], rate(texts[:sample])[:, 0])
        by_language[lang].append(found)
        results[f"{lang} {name}"] = {"reviews": len(reviews), **found}
        print(lang, name, results[f"{lang} {name}"], flush=True)
    results["mean of the languages"] = {
        key: round(fmean(fmean(x[key] for x in sets) for sets in by_language.values()), 1)
        for key in found
    }
    print("Mean of the languages", results["mean of the languages"])
    write_metrics(metrics, results)


if __name__ == "__main__":
    run(main)
