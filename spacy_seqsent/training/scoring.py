"""Compare a model's labels with the user's."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from ..batch.results import Result
from ..columns.ratings import LABELS
from .labelled import Labelled

UNSCORED = "unscored"


class Mistake(NamedTuple):
    example: Labelled
    predicted: str
    #: How much likelier the model found its answer than the right one.
    gap: float


@dataclass(frozen=True)
class Scores:
    #: The labels in the file.
    labels: list[str]
    #: Counts by (label in the file, predicted label).
    confusion: Counter[tuple[str, str]]
    #: The most confident first.
    mistakes: list[Mistake]

    @property
    def total(self) -> int:
        return self.confusion.total()

    def support(self, label: str) -> int:
        return sum(n for (true, _), n in self.confusion.items() if true == label)

    def recall(self, label: str) -> float:
        return self.confusion[label, label] / max(self.support(label), 1)

    def precision(self, label: str) -> float:
        predicted = sum(n for (_, guess), n in self.confusion.items() if guess == label)
        return self.confusion[label, label] / max(predicted, 1)

    def f1(self, label: str) -> float:
        precision, recall = self.precision(label), self.recall(label)
        return 2 * precision * recall / (precision + recall or 1)

    @property
    def summary(self) -> dict[str, float]:
        return {
            "accuracy": sum(self.confusion[label, label] for label in self.labels) / self.total,
            "balanced_accuracy": fmean(map(self.recall, self.labels)),
            "macro_f1": fmean(map(self.f1, self.labels)),
        }


def score(examples: Sequence[Labelled], results: Iterable[Result]) -> Scores:
    """Where the file has no neutral reviews, the model chooses between the other two labels."""
    present = {example.label for example in examples}
    allowed = present | {"positive", "negative"}
    confusion: Counter[tuple[str, str]] = Counter()
    mistakes = []
    for example, result in zip(examples, results, strict=True):
        assert example.label is not None
        likely = {k: p for k, p in (result.probabilities or {}).items() if k in allowed}
        predicted = max(likely, key=likely.__getitem__, default=UNSCORED)
        confusion[example.label, predicted] += 1
        if predicted != example.label:
            gap = likely.get(predicted, 0) - likely.get(example.label, 0)
            mistakes.append(Mistake(example, predicted, gap))
    mistakes.sort(key=lambda mistake: -mistake.gap)
    return Scores([label for label in LABELS if label in present], confusion, mistakes)
