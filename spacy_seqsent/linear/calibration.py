"""Turns held-out logits, and those of a prior model, into calibrated probabilities."""

from typing import NamedTuple

import numpy as np

from .presence import softmax

# With few examples these pull the result towards the classifier's own logits.
_TEMPERATURE_PENALTY = 2.0
_BIAS_PENALTY = 1.0
_PRIOR_PENALTY = 1.0
_PRIOR_SHARE = 0.6
# 0 would keep the corpus's label shares, which hides a rare label; 1 would treat all as equal.
_REBALANCING = 0.25


class Calibration(NamedTuple):
    """logits = sharpness * own + prior_map @ prior + bias"""

    sharpness: float
    prior_map: np.ndarray
    bias: np.ndarray
    loss: float


def calibrate(own: np.ndarray, prior: np.ndarray, labels: np.ndarray) -> Calibration:
    """`own` and `prior` have one line per label of theirs and one column per text."""
    from scipy.optimize import minimize

    n_labels = len(own)
    gold = np.eye(n_labels)[:, labels]
    weight = np.bincount(labels)[labels] ** -_REBALANCING
    weight /= weight.mean()

    def unpack(flat: np.ndarray) -> tuple[float, np.ndarray, np.ndarray]:
        return np.exp(flat[0]), flat[1 + n_labels :].reshape(n_labels, -1), flat[1 : 1 + n_labels]

    penalty = np.repeat(
        [_TEMPERATURE_PENALTY, _BIAS_PENALTY, _PRIOR_PENALTY], [1, n_labels, n_labels * len(prior)]
    )

    # A few look-alike texts are told apart without the prior, yet new texts need it. So the pull
    # is towards a share of what the prior is worth alone, which is nothing for unrelated labels.
    centre = np.zeros(len(penalty))
    if len(prior) and own.any():
        alone = calibrate(np.zeros_like(own), prior, labels)
        centre[1 + n_labels :] = _PRIOR_SHARE * alone.prior_map.ravel()

    def objective(flat: np.ndarray) -> tuple[float, np.ndarray]:
        sharpness, prior_map, bias = unpack(flat)
        probabilities = softmax(sharpness * own + prior_map @ prior + bias[:, None])
        loss = -weight @ np.log((probabilities * gold).sum(axis=0) + 1e-300)
        error = (probabilities - gold) * weight
        gradient = [[sharpness * (error * own).sum()], error.sum(axis=1), (error @ prior.T).ravel()]
        shift = flat - centre
        return loss + penalty @ shift**2 / 2, np.concatenate(gradient) + penalty * shift

    bounds = [(-6, 6)] + [(None, None)] * (len(penalty) - 1)
    best = minimize(objective, centre, jac=True, method="L-BFGS-B", bounds=bounds)
    sharpness, prior_map, bias = unpack(best.x)
    return Calibration(float(sharpness), prior_map, bias, float(best.fun))
