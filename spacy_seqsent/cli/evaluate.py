"""`seqsent evaluate`."""

from __future__ import annotations

from collections.abc import Sequence

from ..batch.model import Model, load_pipeline
from ..batch.results import Result
from ..batch.run import Entry, analyse_entries
from ..batch.workers import gainful_workers, start_workers
from ..columns.direction import Agreement
from ..tables.errors import InputError
from ..tables.table import Row, plural
from ..training.labelled import LabelledReview
from ..training.scoring import UNSCORED, Evaluation, score
from ..training.seen import SeenReviews
from .source import Source
from .terminal import progress_bar, say, say_json, say_table

METRIC_NAMES = {
    "accuracy": "Accuracy",
    "balanced_accuracy": "Balanced accuracy",
    "macro_f1": "Macro F1",
}


def evaluate_file(source: Source, model: Model, *, errors: int, as_json: bool) -> None:
    with source.open() as (table, texts):
        examples, scale = source.labelled(table, texts, required=True)
        model = model.with_languages(source.languages(table, texts))
    unseen = examples
    for name in model.names:
        unseen = _unseen(unseen, name, source)
    results = analyse_examples(model, unseen)
    if doubt := source.doubt(scale, agreement_of(unseen, results)):
        source.tell(doubt, "yellow")
    scores = score(unseen, results)
    if as_json:
        say_json(_as_json(scores, errors))
    else:
        _show(scores, errors)


def _unseen(examples: list[LabelledReview], model: str, source: Source) -> list[LabelledReview]:
    seen = SeenReviews(load_pipeline(model).path)
    if not seen.is_readable:
        source.tell(
            "The model was trained by another user or on another machine, so its training reviews "
            "cannot be recognised here. Any that are in this file raise the scores.",
            "yellow",
        )
    unseen = [example for example in examples if example.text not in seen]
    if not unseen:
        raise InputError("The model was trained on all of these reviews. Evaluate it on others.")
    if skipped := len(examples) - len(unseen):
        source.tell(f"Skipped {plural(skipped, 'row')} that the model was trained on", "yellow")
    return unseen


def analyse_examples(model: Model, examples: Sequence[LabelledReview]) -> list[Result]:
    """Each one's label, score and probabilities."""
    workers = gainful_workers(sum(len(example.text) for example in examples))
    with start_workers(model, workers, None) as pool, progress_bar() as bar:
        chunks = analyse_entries((Entry(e.row, Row([]), e.texts) for e in examples), pool)
        results = (result._replace(opinions=()) for chunk in chunks for result in chunk.results)
        return list(bar.track(results, len(examples), description="Scoring"))


def agreement_of(examples: Sequence[LabelledReview], results: Sequence[Result]) -> Agreement:
    agreement = Agreement()
    for example, result in zip(examples, results, strict=True):
        agreement.add(example.label, result.score)
    return agreement


def _predicted(scores: Evaluation) -> list[str]:
    return list(dict.fromkeys([*scores.labels, *sorted(guess for _, guess in scores.confusion)]))


def _as_json(scores: Evaluation, errors: int) -> dict[str, object]:
    return {
        "reviews": len(scores.true),
        **scores.summary,
        "labels": {label: figures._asdict() for label, figures in scores.labels.items()},
        "confusion": {
            label: {guess: scores.confusion[label, guess] for guess in _predicted(scores)}
            for label in scores.labels
        },
        "worst_errors": [
            {"row": e.row, "text": e.text, "label": e.label, "predicted": predicted}
            for e, predicted, _ in scores.mistakes[:errors]
        ],
    }


def _show(scores: Evaluation, errors: int) -> None:
    say()
    figures = ", ".join(f"{METRIC_NAMES[key]} {value:.1%}" for key, value in scores.summary.items())
    say(f"{figures}, on {plural(len(scores.true), 'review')}", "bold")
    if "neutral" not in scores.labels:
        say("The file has no neutral reviews, so the model chose between positive and negative.")
    if UNSCORED in _predicted(scores):
        say("Reviews that the model could not score, as in another language, count as errors.")
    say_table(
        ["Label", "Precision", "Recall", "F1", "Reviews"],
        [[k, *(f"{x:.1%}" for x in s[:3]), f"{s.reviews:,}"] for k, s in scores.labels.items()],
        figures=range(1, 5),
    )
    guesses = _predicted(scores)
    say_table(
        ["Confusion", *(f"predicted {guess}" for guess in guesses)],
        [[k, *(f"{scores.confusion[k, guess]:,}" for guess in guesses)] for k in scores.labels],
        figures=range(1, 5),
    )
    if worst := scores.mistakes[:errors]:
        say_table(
            ["Row", "Label", "Predicted", "Worst errors"],
            [[e.row, e.label, predicted, _opening(e.text)] for e, predicted, _ in worst],
            figures=[0],
        )


def _opening(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= 240 else text[:240] + "…"
