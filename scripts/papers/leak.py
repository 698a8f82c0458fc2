"""A diagnostic: what accuracy appears when feature selection has seen the test folds' labels.

This script leaks on purpose. It goes around the pipes, because no setting of theirs can do it.
"""

from collections.abc import Mapping, Sequence

import numpy as np
from scipy.sparse import csr_matrix

from spacy_seqsent.linear.classifiers import LinearSvm
from spacy_seqsent.papers.ranking import SvmSelector
from spacy_seqsent.polarity.columns import feature_matrix, learn_columns
from spacy_seqsent.polarity.features import FeatureSpace

from ..command import Out, Parsed, run, write_metrics
from ..evaluation.folds import fit_and_apply, joined, read_folds
from .common import kinds, make_pipe

C = 0.01
# Which kinds the classifier gets, and which of them are first cut to their top half.
SETTINGS = {
    "selected unigrams": (["unigram"], ["unigram"]),
    "selected unigrams + sub-sequences": (["unigram", "subsequence"], ["unigram"]),
    "selected unigrams + selected sub-sequences": (["unigram", "subsequence"],) * 2,
}


def top_halves(
    features: csr_matrix, labels: np.ndarray, columns: Mapping[str, np.ndarray]
) -> dict[str, np.ndarray]:
    keep = {kind: SvmSelector(kind)(features, labels, columns) for kind in columns}
    return {kind: own[keep[kind][own]] for kind, own in columns.items()}


def accuracies(
    features: csr_matrix,
    labels: np.ndarray,
    fold_of: np.ndarray,
    columns: Mapping[str, np.ndarray],
    leak: bool,
) -> dict[str, float]:
    results: dict[str, list[float]] = {name: [] for name in SETTINGS}
    leaked = top_halves(features, labels, columns) if leak else None
    for fold in np.unique(fold_of):
        train, test = fold_of != fold, fold_of == fold
        selected = leaked or top_halves(features[train], labels[train], columns)
        for name, (used, cut) in SETTINGS.items():
            kept = features[:, _columns(used, cut, selected, columns)]
            weights = LinearSvm([C]).fit(kept[train], labels[train], C)
            predicted = (kept[test] @ weights.coefficients.T + weights.bias).argmax(axis=1)
            results[name].append(100 * np.mean(predicted == labels[test]))
    return {name: round(float(np.mean(scores)), 2) for name, scores in results.items()}


def _columns(
    used: Sequence[str],
    cut: Sequence[str],
    selected: Mapping[str, np.ndarray],
    columns: Mapping[str, np.ndarray],
) -> np.ndarray:
    return np.concatenate([(selected if kind in cut else columns)[kind] for kind in used])


def main(parsed: Parsed, out: Out) -> None:
    folds, pipe = read_folds(parsed), make_pipe("thesis")
    whole, settings = joined(folds), pipe.polarity.settings
    # The vocabulary and the patterns come from all folds here, but read no labels.
    fit_and_apply([pipe.clauses, pipe.subsequences], whole, joined([]))
    space = FeatureSpace.from_names(kinds("Unigrams", "Subsequences"), settings.emphasis)
    columns = learn_columns(space, whole.batches, settings.min_count)
    features = feature_matrix(space, whole.batches)
    fold_of = np.repeat(np.arange(len(folds)), [len(fold.labels) for fold in folds])
    true = np.unique(np.array(whole.labels), return_inverse=True)[1]
    metrics = {
        name: {
            "training folds": accuracies(features, labels, fold_of, columns, leak=False),
            "all folds": accuracies(features, labels, fold_of, columns, leak=True),
        }
        for name, labels in [
            ("true", true),
            ("shuffled", np.random.default_rng(0).permutation(true)),
        ]
    }
    write_metrics(out, metrics)


if __name__ == "__main__":
    run(main)
