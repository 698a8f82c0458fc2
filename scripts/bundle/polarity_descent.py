"""Softmax regression on soft targets, which scikit-learn's classifiers do not take."""

import numba
import numpy as np
from scipy.sparse import csr_matrix


@numba.njit(fastmath=True, cache=True)
def _epoch(starts, columns, values, offsets, targets, importance, order, state, bias, rate, decay):  # type: ignore[no-untyped-def]
    """One AdaGrad pass. A row of `state` is a feature's weights, then its squared gradients."""
    n_labels = len(bias)
    error = np.empty(n_labels, np.float32)
    for row in order:
        error[:] = bias + offsets[row]
        for i in range(starts[row], starts[row + 1]):
            for label in range(n_labels):
                error[label] += state[columns[i], label] * values[i]
        error[:] = np.exp(error - error.max())
        error[:] = (error / error.sum() - targets[row]) * importance[row]
        size = (error * error).sum()
        bias -= np.float32(rate * 1e-3) * error
        for i in range(starts[row], starts[row + 1]):
            feature, value = state[columns[i]], values[i]
            feature[n_labels] += size * value * value
            step = np.float32(rate) / np.sqrt(feature[n_labels])
            shrink = np.float32(1) / (np.float32(1) + step * decay[columns[i]])
            for label in range(n_labels):
                feature[label] = (feature[label] - step * value * error[label]) * shrink


def fit_soft(
    features: csr_matrix,
    targets: np.ndarray,
    importance: np.ndarray,
    *,
    penalty: float,
    offsets: np.ndarray | None = None,
    epochs: int = 4,
    rate: float = 0.6,
) -> tuple[np.ndarray, np.ndarray]:
    """Minimises weighted cross-entropy plus `penalty` / 2 times the squared weights.

    `offsets` are added to each row's logits. Returns the coefficients, one line per label, and
    the bias.
    """
    rng = np.random.default_rng(0)
    rows = importance.nonzero()[0]
    n_labels = targets.shape[1]
    state = np.zeros((features.shape[1], n_labels + 1), np.float32)
    state[:, n_labels] = 0.01
    bias = np.zeros(n_labels, np.float32)
    # A feature's penalty is spread over the rows that hold it.
    uses = np.bincount(features.indices, minlength=features.shape[1])
    decay = (penalty / np.maximum(uses, 1)).astype(np.float32)
    offsets = np.zeros_like(targets) if offsets is None else offsets.astype(np.float32)
    data = (features.indptr, features.indices, features.data, offsets, targets, importance)
    for epoch in range(epochs):
        _epoch(*data, rng.permutation(rows), state, bias, rate * (1 - epoch / epochs), decay)
    return state[:, :n_labels].T.copy(), bias.astype(float)
