"""The rating that a text would have, from its margins and from the network's own rating."""

import math

import numpy as np

from ..linear.compiled import compiled

LOWEST, HIGHEST = 1, 5
# These weights give 3 + 2 * score, which serves a model that has seen no ratings.
UNTRAINED = np.array([0.0, 8.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0])
# How many reviews' worth of trust the starting weights have.
_TRUST = 3.0
# About what a margin adds to a rating's logit. The network's cue is how far it departs from that,
# so the same weights serve texts that the network does not read.
_RATING_PER_MARGIN = 0.45


def rating_cues(
    margins: np.ndarray, clause_margins: np.ndarray, doc: np.ndarray, ratings: np.ndarray | None
) -> np.ndarray:
    """One row per Doc, from log-odds of positive against negative. `doc` is each clause's."""
    cues = np.zeros((len(UNTRAINED), len(margins)))
    _fill_cues(margins, clause_margins, doc, cues)
    if ratings is not None:
        cues[-1] = ratings - _RATING_PER_MARGIN * margins
    return cues.T


@compiled
def _fill_cues(margins: np.ndarray, clauses: np.ndarray, doc: np.ndarray, cues: np.ndarray) -> None:
    end = 0
    for i in range(len(margins)):
        first, worst, best, total = end, 0.0, 0.0, 0.0
        while end < len(doc) and doc[end] == i:
            squashed = math.tanh(clauses[end] / 4)
            worst = squashed if squashed < worst else worst
            best = squashed if squashed > best else best
            total, end = total + squashed, end + 1
        count = end - first if end > first else 1
        cues[0, i], cues[1, i], cues[2, i] = 1, margins[i] / 8, math.tanh(margins[i] / 2)
        cues[3, i], cues[4, i] = worst, best
        cues[5, i], cues[6, i] = total / count, 1 / math.sqrt(count)


def expected_stars(weights: np.ndarray, cues: np.ndarray) -> np.ndarray:
    """The logistic function of the cues' weighed sum, stretched over the scale."""
    stars = np.empty(len(cues))
    _fill_stars(np.array(weights, float), np.ascontiguousarray(cues.T, float), stars)
    return stars


@compiled
def _fill_stars(weights: np.ndarray, cues: np.ndarray, stars: np.ndarray) -> None:
    for i in range(len(stars)):
        logit = 0.0
        for cue in range(len(cues)):
            logit += weights[cue] * cues[cue, i]
        stars[i] = (HIGHEST + LOWEST) / 2 + (HIGHEST - LOWEST) / 2 * math.tanh(logit / 2)


def fit_stars(start: np.ndarray, cues: np.ndarray, stars: np.ndarray) -> np.ndarray:
    """Logistic regression on each rating's place in the scale, held near `start`."""
    from scipy.optimize import minimize
    from scipy.special import expit

    place = (stars - LOWEST) / (HIGHEST - LOWEST)

    def objective(weights: np.ndarray) -> tuple[float, np.ndarray]:
        logits, shift = cues @ weights, weights - start
        loss = (np.logaddexp(0, logits) - place * logits).sum() + _TRUST * shift @ shift / 2
        return loss, (expit(logits) - place) @ cues + _TRUST * shift

    return minimize(objective, start, jac=True, method="L-BFGS-B").x
