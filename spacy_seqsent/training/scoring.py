"""Compare a model's labels with the user's."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

from ..batch.results import Result
from ..columns.ratings import LABELS
from .labelled import LabelledReview

UNSCORED = "unscored"


class Mistake(NamedTuple):
    example: LabelledReview
    predicted: str
    #: How much likelier the model found its answer than the right one.
    gap: float


class LabelScores(NamedTuple):
    precision: float
    recall: float
    f1: float
    reviews: int


@dataclass(frozen=True)
class Evaluation:
    #: Each review's label in the file, and the model's.
    true: list[str]
    predicted: list[str]
    #: The most confident first.
    mistakes: list[Mistake]

    @cached_property
    def confusion(self) -> Counter[tuple[str, str]]:
        return Counter(zip(self.true, self.predicted, strict=True))

    @cached_property
    def labels(self) -> dict[str, LabelScores]:
        """For the labels in the file."""
        from sklearn.metrics import precision_recall_fscore_support

        labels = [label for label in LABELS if label in self.true]
        figures = precision_recall_fscore_support(
            self.true, self.predicted, labels=labels, zero_division=0
        )
        rows = zip(labels, *(figure.tolist() for figure in figures), strict=True)
        return {label: LabelScores(p, r, f1, int(n)) for label, p, r, f1, n in rows}

    @property
    def summary(self) -> dict[str, float]:
        return {
            "accuracy": 1 - len(self.mistakes) / len(self.true),
            "balanced_accuracy": fmean(scores.recall for scores in self.labels.values()),
            "macro_f1": fmean(scores.f1 for scores in self.labels.values()),
        }


def score(examples: Sequence[LabelledReview], results: Iterable[Result]) -> Evaluation:
    """Where the file has no neutral reviews, the model chooses between the other two labels."""
    allowed = {example.label for example in examples} | {"positive", "negative"}
    scores = Evaluation([], [], [])
    for example, result in zip(examples, results, strict=True):
        assert example.label is not None
        likely = {k: p for k, p in (result.probabilities or {}).items() if k in allowed}
        predicted = max(likely, key=likely.__getitem__, default=UNSCORED)
        scores.true.append(example.label)
        scores.predicted.append(predicted)
        if predicted != example.label:
            gap = likely.get(predicted, 0) - likely.get(example.label, 0)
            scores.mistakes.append(Mistake(example, predicted, gap))
    scores.mistakes.sort(key=lambda mistake: -mistake.gap)
    return scores


def gain(scores: Evaluation, rival: Evaluation) -> tuple[float, float]:
    """A 95% interval for the lead in balanced accuracy over a rival, on the same reviews."""
    paired = zip(scores.true, scores.predicted, rival.predicted, strict=True)
    outcomes = Counter((true, (ours == true) - (theirs == true)) for true, ours, theirs in paired)
    lead = variance = 0.0
    for label, figures in scores.labels.items():
        # Agresti and Min's interval for paired proportions, which holds for a handful of reviews.
        won, lost, n = outcomes[label, 1] + 0.5, outcomes[label, -1] + 0.5, figures.reviews + 2
        lead += (won - lost) / n
        variance += (won + lost - (won - lost) ** 2 / n) / n**2
    margin = 1.96 * math.sqrt(variance)
    return (lead - margin) / len(scores.labels), (lead + margin) / len(scores.labels)
