"""Scores predicted labels against gold ones, for `spacy evaluate` and `spacy train`."""

from collections.abc import Sequence
from statistics import mean
from typing import Any

from spacy.scorer import Scorer
from spacy.tokens import Doc
from spacy.training import Example


def score_polarity(
    examples: Sequence[Example], labels: Sequence[str], prefix: str
) -> dict[str, Any]:
    """The `cats_` scores too, unless another pipe writes cats: those names are then its own."""

    def our_cats(doc: Doc, _: str = "") -> dict[str, float]:
        # Gold labels may come with the prefix or without it.
        cats = doc.cats
        return {label: cats.get(label, cats.get(label.removeprefix(prefix), 0)) for label in labels}

    labelled = [example for example in examples if any(our_cats(example.reference).values())]
    golds = (our_cats(example.reference) for example in labelled)
    present = {max(cats, key=cats.__getitem__) for cats in golds}
    scores = Scorer.score_cats(labelled, "cats", getter=our_cats, labels=labels, multi_label=False)
    if present:
        # A label that no gold Doc has would add an F of 0, however good the answers.
        for name in "prf":
            by_label = (scores["cats_f_per_type"][label][name] for label in present)
            scores[f"cats_macro_{name}"] = mean(by_label)
        scores["cats_macro_auc"] = mean(scores["cats_auc_per_type"][name] or 0 for name in present)
    # With one label per text, micro-averaged F is accuracy.
    macro_f, accuracy = (scores[f"cats_{n}_f"] if present else None for n in ("macro", "micro"))
    ours = {"polarity_score": macro_f, "polarity_accuracy": accuracy}
    if any(example.predicted.cats.keys() - labels for example in examples):
        return ours
    return {**scores, "cats_score": macro_f, "cats_accuracy": accuracy, **ours}
