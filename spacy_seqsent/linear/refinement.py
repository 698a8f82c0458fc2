"""Moves a model that already knows the labels, as far as the evidence carries and no further."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_matrix
from scipy.special import log_softmax

from .calibration import Calibration

# Where the starting model misses more than one text for every three that it gets, the texts were
# probably picked for being mistakes.
_MAX_ODDS_OF_A_MISTAKE = 1 / 3
_OWN_PENALTY, _TEMPERATURE_PENALTY, _BIAS_PENALTY = 15.0, 5.0, 25.0
# A classifier that saw only this many texts of a pole is doubted twice as much.
_FEW = 20
# The commoner pole is favoured by up to this share of the log of its odds, or by half as much
# when the rarer one has `_HALF_FAVOUR` texts.
_FAVOUR, _HALF_FAVOUR = 0.75, 150
# What that may cost in expected balanced accuracy, beyond what training has gained.
_ALLOWANCE = 0.001
# A correction aims this far past the boundary, and gives up on a text that is `_REACH` behind it.
_MARGIN, _STEEPNESS, _REACH = 0.3, 4.0, 5.0


@dataclass(frozen=True)
class Refinement:
    # The starting model's logits, one column per text.
    start: np.ndarray
    labels: np.ndarray
    # The positive and the negative label.
    poles: tuple[int, int]

    @cached_property
    def _balance(self) -> np.ndarray:
        """Per text. The poles weigh alike, and only as much as the rarer one can support."""
        sizes = np.bincount(self.labels)
        each = 2 / (1 / sizes[list(self.poles)]).sum()
        totals = np.minimum(sizes, each)
        totals[list(self.poles)] = each
        return (totals / sizes)[self.labels]

    @cached_property
    def _is_right(self) -> np.ndarray:
        first, second = self.poles
        return self.labels == np.where(self.start[first] > self.start[second], first, second)

    @cached_property
    def trust(self) -> float:
        """How much a mistake counts: 1 in a fair sample, and 0 in a file of nothing else."""
        right = self._balance[self._is_right].sum()
        wrong = self._balance[np.isin(self.labels, self.poles) & ~self._is_right].sum()
        return float(min(1, _MAX_ODDS_OF_A_MISTAKE * right / max(wrong, 1e-12)))

    def blend(self, own: np.ndarray, rows: np.ndarray) -> Calibration:
        """Adds a classifier's held-out logits. With no evidence, the start is the result."""
        start, n_labels = self.start[:, rows], len(own)
        weights = (self._balance * np.where(self._is_right, 1, self.trust))[rows]
        gold = np.eye(n_labels)[:, self.labels[rows]]
        # A classifier that saw few texts of a label leans away from it, which is no evidence.
        lean = own @ weights / weights.sum()
        own = own - lean[:, None]
        doubt = 1 + _FEW / np.bincount(self.labels)[list(self.poles)].min()
        penalty = np.repeat(
            [_OWN_PENALTY * doubt, _TEMPERATURE_PENALTY, _BIAS_PENALTY], [1, 1, n_labels]
        )
        centre = np.repeat([0.0, 1.0, 0.0], [1, 1, n_labels])

        def logits(flat: np.ndarray) -> np.ndarray:
            return flat[0] * own + flat[1] * start + flat[2:, None]

        def objective(flat: np.ndarray) -> tuple[float, np.ndarray]:
            logs = log_softmax(logits(flat), axis=0)
            error, shift = (np.exp(logs) - gold) * weights, flat - centre
            gradient = np.append([(error * own).sum(), (error * start).sum()], error.sum(axis=1))
            loss = penalty @ shift**2 / 2 - (logs * gold * weights).sum()
            return loss, gradient + penalty * shift

        # Neither model may be turned upside down.
        bounds = [(0, None)] * 2 + [(None, None)] * n_labels
        best = minimize(objective, centre, jac=True, method="L-BFGS-B", bounds=bounds)
        sharpness, temperature = best.x[:2].tolist()
        bias = best.x[2:] - sharpness * lean + self._favour(logits(best.x), rows, weights)
        return Calibration(sharpness, temperature * np.eye(n_labels), bias, float(best.fun))

    def _favour(self, logits: np.ndarray, rows: np.ndarray, weights: np.ndarray) -> np.ndarray:
        """A bias for the commoner pole. It raises accuracy, at a cost in balanced accuracy."""
        sizes = np.bincount(self.labels)
        rare, common = sorted(self.poles, key=sizes.item)
        weights = weights * np.isin(self.labels[rows], self.poles)
        margin = logits[common] - logits[rare]
        # What calling each text common gains, by the model's own odds and by its label.
        gains = weights * [np.tanh(margin / 2), np.where(self.labels[rows] == common, 1, -1)]
        at_start = gains @ (self.start[common, rows] > self.start[rare, rows])
        most = _FAVOUR * np.log(sizes[common] / sizes[rare])
        most /= 1 + (_HALF_FAVOUR / sizes[rare]) ** 2
        favour = 0.0
        for step in np.linspace(0, most, 21)[1:]:
            if (gains @ (margin + step > 0) < at_start - _ALLOWANCE * weights.sum()).any():
                break
            favour = step
        bias = np.zeros(len(logits))
        bias[[common, rare]] = favour / 2, -favour / 2
        return bias


def fit_corrections(
    features: csr_matrix, logits: np.ndarray, labels: np.ndarray, is_shared: np.ndarray
) -> np.ndarray:
    """The smallest weights that, added to `logits`, put the texts on the side of their labels.

    The shared columns' weights sum to zero, because every other text falls into them too.
    """
    gold = np.eye(len(logits))[labels]
    offset = logits.T - _MARGIN * gold
    n_shared = max(is_shared.sum(), 1)

    def centred(weights: np.ndarray) -> np.ndarray:
        return weights - is_shared[:, None] * weights[is_shared].sum(axis=0) / n_shared

    def objective(flat: np.ndarray) -> tuple[float, np.ndarray]:
        weights = flat.reshape(-1, len(logits))
        # A steep softmax is a smooth hinge: a text that is already right pulls on nothing.
        logs = log_softmax(_STEEPNESS * (offset + features @ centred(weights)), axis=1)
        gradient = centred(features.T @ (np.exp(logs) - gold)) * _REACH / 2
        loss = -(logs * gold).sum() * _REACH / 2 / _STEEPNESS
        return loss + (flat**2).sum() / 2, gradient.ravel() + flat

    zeros = np.zeros(features.shape[1] * len(logits))
    best = minimize(objective, zeros, jac=True, method="L-BFGS-B", options={"maxiter": 50})
    return centred(best.x.reshape(-1, len(logits))).T
