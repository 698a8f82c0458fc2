"""Softmax regression on soft labels, which scikit-learn's classifiers do not take."""

import math
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_matrix

from .compiled import compiled_unchecked

_EPOCHS, _RATE, _BIAS_RATE = 4, 0.6, 1e-3


class Gold(NamedTuple):
    """One row for each row of a model's logits."""

    # By label.
    probabilities: np.ndarray
    importance: np.ndarray
    # What the rest of the model adds to the logits.
    offsets: np.ndarray


def fit_softmax(features: csr_matrix, gold: Gold, penalty: float) -> tuple[np.ndarray, np.ndarray]:
    """Lowers the cross-entropy plus `penalty` / 2 times the squared weights, by AdaGrad.

    Returns the coefficients, one line per label, and the bias.
    """
    rng, rows = np.random.default_rng(0), gold.importance.nonzero()[0]
    n_labels = gold.probabilities.shape[1]
    # A row is a feature's weights, the sum of its squared gradients, and its penalty in one text.
    state = np.zeros((features.shape[1], n_labels + 2), np.float32)
    state[:, -2] = 0.01
    state[:, -1] = penalty / np.maximum(features[rows].getnnz(axis=0), 1)
    bias = np.zeros(n_labels, np.float32)
    cells = features.indptr.astype(np.int64), features.indices.astype(np.int32), features.data
    labels = Gold(*(np.ascontiguousarray(part, np.float32) for part in gold))
    for epoch in range(_EPOCHS):
        _descend(*cells, *labels, rng.permutation(rows), _RATE * (1 - epoch / _EPOCHS), state, bias)
    return state[:, :n_labels].T.copy(), bias.astype(float)


@compiled_unchecked
def _descend(
    starts: np.ndarray,
    columns: np.ndarray,
    values: np.ndarray,
    probabilities: np.ndarray,
    importance: np.ndarray,
    offsets: np.ndarray,
    rows: np.ndarray,
    rate: float,
    state: np.ndarray,
    bias: np.ndarray,
) -> None:
    n_labels = len(bias)
    for row in rows:
        error = bias + offsets[row]
        for i in range(starts[row], starts[row + 1]):
            for label in range(n_labels):
                error[label] += state[columns[i], label] * values[i]
        error = np.exp(error - error.max())
        error = (error / error.sum() - probabilities[row]) * importance[row]
        size = (error * error).sum()
        bias -= rate * _BIAS_RATE * error
        for i in range(starts[row], starts[row + 1]):
            feature, value = state[columns[i]], values[i]
            feature[n_labels] += size * value * value
            step = rate / math.sqrt(feature[n_labels])
            shrink = 1 / (1 + step * feature[n_labels + 1])
            for label in range(n_labels):
                feature[label] = (feature[label] - step * value * error[label]) * shrink
