"""`seqsent evaluate`."""

from __future__ import annotations

from collections.abc import Sequence

from ..batch.model import Model, load_pipeline
from ..batch.run import analyse_rows
from ..batch.workers import gainful_workers, start_workers
from ..tables.errors import InputError
from ..tables.table import Row
from ..training.labelled import Labelled, identity
from ..training.models import trained_on
from ..training.scoring import UNSCORED, Scores, score
from .source import Source
from .terminal import count, progress_bar, say, say_json, say_table

METRIC_NAMES = {
    "accuracy": "Accuracy",
    "balanced_accuracy": "Balanced accuracy",
    "macro_f1": "Macro F1",
}


def evaluate_file(source: Source, model: Model, *, errors: int, as_json: bool) -> None:
    with source.open() as (table, text):
        examples = source.labelled(table, text, required=True)
    seen = trained_on(load_pipeline(model.name)) if model.name else set()
    unseen = [e for e in examples if identity(e.text) not in seen] if seen else examples
    if not unseen:
        raise InputError("The model was trained on all of these reviews. Evaluate it on others.")
    if skipped := len(examples) - len(unseen):
        source.tell(f"Skipped {count(skipped, 'row')} that the model was trained on", "yellow")
    scores = score_model(model, unseen)
    if as_json:
        say_json(_as_json(scores, errors))
    else:
        _show(scores, errors)


def score_model(model: Model, examples: Sequence[Labelled]) -> Scores:
    workers = gainful_workers(sum(len(example.text) for example in examples))
    with start_workers(model, workers, None) as pool, progress_bar() as bar:
        chunks = analyse_rows((Row([example.text]) for example in examples), 0, pool)
        results = (result for chunk in chunks for result in chunk.results)
        return score(examples, bar.track(results, len(examples), description="Scoring"))


def _predicted(scores: Scores) -> list[str]:
    return list(dict.fromkeys([*scores.labels, *sorted(guess for _, guess in scores.confusion)]))


def _as_json(scores: Scores, errors: int) -> dict[str, object]:
    return {
        "reviews": scores.total,
        **scores.summary,
        "labels": {
            label: {
                "precision": scores.precision(label),
                "recall": scores.recall(label),
                "f1": scores.f1(label),
                "reviews": scores.support(label),
            }
            for label in scores.labels
        },
        "confusion": {
            label: {guess: scores.confusion[label, guess] for guess in _predicted(scores)}
            for label in scores.labels
        },
        "worst_errors": [
            {**mistake.example._asdict(), "predicted": mistake.predicted}
            for mistake in scores.mistakes[:errors]
        ],
    }


def _show(scores: Scores, errors: int) -> None:
    say()
    figures = ", ".join(f"{METRIC_NAMES[key]} {value:.1%}" for key, value in scores.summary.items())
    say(f"{figures}, on {count(scores.total, 'review')}", "bold")
    if "neutral" not in scores.labels:
        say("The file has no neutral reviews, so the model chose between positive and negative.")
    if UNSCORED in _predicted(scores):
        say("Reviews that the model could not score, as in another language, count as errors.")
    measures = (scores.precision, scores.recall, scores.f1)
    say_table(
        ["Label", "Precision", "Recall", "F1", "Reviews"],
        [[k, *(f"{m(k):.1%}" for m in measures), f"{scores.support(k):,}"] for k in scores.labels],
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
