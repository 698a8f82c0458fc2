"""The rating that a text would have, from its own margin and those of its clauses."""

import numpy as np

LOWEST, HIGHEST = 1, 5
# These weights give 3 + 2 * score, which serves a model that has seen no ratings.
UNTRAINED = np.array([0.0, 8.0, 0.0, 0.0, 0.0, 0.0, 0.0])
# How many reviews' worth of trust the starting weights have.
_TRUST = 3.0


def rating_cues(margins: np.ndarray, clause_margins: np.ndarray, doc: np.ndarray) -> np.ndarray:
    """One row per Doc, from log-odds of positive against negative. `doc` is each clause's."""
    clauses, size = np.tanh(clause_margins / 4), len(margins)
    worst, best = np.zeros((2, size))
    np.minimum.at(worst, doc, clauses)
    np.maximum.at(best, doc, clauses)
    count = np.maximum(np.bincount(doc, minlength=size), 1)
    mean = np.bincount(doc, clauses, size) / count
    cues = [np.ones(size), margins / 8, np.tanh(margins / 2), worst, best, mean, count**-0.5]
    return np.transpose(cues)


def expected_stars(weights: np.ndarray, cues: np.ndarray) -> np.ndarray:
    # Not a matrix product, whose rounding would depend on the size of the batch.
    return LOWEST + (HIGHEST - LOWEST) * _logistic((cues * weights).sum(axis=1))


def _logistic(logits: np.ndarray) -> np.ndarray:
    """SciPy has one, and prediction does without SciPy so as to start quickly."""
    return (1 + np.tanh(logits / 2)) / 2


def fit_stars(start: np.ndarray, cues: np.ndarray, stars: np.ndarray) -> np.ndarray:
    """Logistic regression on each rating's place in the scale, held near `start`."""
    from scipy.optimize import minimize

    place = (stars - LOWEST) / (HIGHEST - LOWEST)

    def objective(weights: np.ndarray) -> tuple[float, np.ndarray]:
        logits, shift = cues @ weights, weights - start
        loss = (np.logaddexp(0, logits) - place * logits).sum() + _TRUST * shift @ shift / 2
        return loss, (_logistic(logits) - place) @ cues + _TRUST * shift

    return minimize(objective, start, jac=True, method="L-BFGS-B").x
