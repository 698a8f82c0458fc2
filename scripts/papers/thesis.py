"""The thesis's Tables 4.4 to 4.8, with everything fitted inside the training folds."""

from itertools import combinations
from typing import Any

import numpy as np
from scipy.stats import ttest_rel

from spacy_seqsent.pipes.combined import Seqsent
from spacy_seqsent.syntax.analysis import Corpus

from ..command import Out, Parsed, run, write_metrics
from ..evaluation.folds import cross_validate, fit_and_apply, joined, read_folds, splits
from .common import kinds, make_pipe

N_SHOWN = 15
# Each changes configs/thesis.cfg. The first six are the thesis's own.
SETTINGS: dict[str, dict[str, Any]] = {
    "unigrams": {"features": kinds("Unigrams"), "selector": None},
    "bigrams": {"features": kinds("Bigrams"), "selector": None},
    "sub-sequences": {"features": kinds("Subsequences"), "selector": None},
    "unigrams + sub-sequences": {"features": kinds("Unigrams", "Subsequences"), "selector": None},
    "selected unigrams": {"features": kinds("Unigrams")},
    "selected unigrams + sub-sequences": {"features": kinds("Unigrams", "Subsequences")},
    "selected unigrams + sub-sequences + EDG": {},
    "Matsumoto": {"features": kinds("Unigrams", "Bigrams", "DependencySubtrees"), "selector": None},
    "Mullen": {"features": kinds("Lemmas", "SemanticOrientation"), "selector": None},
    "Wilson": {"features": kinds("Unigrams", "Modification"), "selector": None},
}


def paired_p_values(accuracies: dict[str, list[float]]) -> dict[str, dict[str, float]]:
    values: dict[str, dict[str, float]] = {name: {} for name in accuracies}
    for first, second in combinations(accuracies, 2):
        differences = np.subtract(accuracies[first], accuracies[second])
        # With no spread the test is undefined, and shows nothing.
        p = ttest_rel(accuracies[first], accuracies[second]).pvalue if np.ptp(differences) else 1.0
        values[first][second] = values[second][first] = float(p)
    return values


def top_unigrams(pipe: Seqsent, corpus: Corpus) -> list[tuple[str, float]]:
    """The words of the highest absolute weight; a positive weight speaks for the last label."""
    pipe.polarity.fit(corpus)
    block = pipe.polarity.learned.blocks[0]
    coefficients = block.weights.state()["coefficients"]
    weights = coefficients[-1] - coefficients[0]
    words: dict[int, str] = {}
    for analysis in corpus.batches:
        found, keys = block.space.extract(analysis, 0)
        columns = block.space.index.find(keys).tolist()
        words.update(zip(columns, analysis.tokens.words_at(found.positions[0]), strict=True))
    return [(words[i], round(float(weights[i]), 3)) for i in np.argsort(-abs(weights))[:N_SHOWN]]


def main(parsed: Parsed, out: Out) -> None:
    folds, pipe = read_folds(parsed), make_pipe("thesis")
    earlier = [pipe.clauses, pipe.subsequences]
    variants = {name: make_pipe("thesis", change).polarity for name, change in SETTINGS.items()}
    accuracies = cross_validate([*earlier, pipe.opinions], variants, splits(folds))

    # The last two tables describe the whole corpus. Nothing is scored with them.
    whole = joined(folds)
    fit_and_apply(earlier, whole, joined([]))
    patterns = sorted(pipe.subsequences.patterns, key=lambda found: (-found[1], found[0]))
    ranks = np.unique(np.geomspace(1, len(patterns), N_SHOWN).round().astype(int)).tolist()
    metrics = {
        "accuracy": accuracies,
        "p_values": paired_p_values(accuracies),
        "n_clauses": sum(int(analysis.clause[-1]) + 1 for analysis in whole.batches),
        "n_patterns": len(patterns),
        "patterns": [(rank, *patterns[rank - 1]) for rank in ranks],
        "top_unigrams": top_unigrams(make_pipe("thesis", SETTINGS["unigrams"]), whole),
    }
    write_metrics(out, metrics)


if __name__ == "__main__":
    run(main)
