"""A classifier whose logits are a sum of terms, each a linear value times a gate from 0 to 1."""

from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_matrix
from scipy.special import expit, log_softmax


class Terms(NamedTuple):
    """One row per term. The two matrices share their columns."""

    gates: csr_matrix
    values: csr_matrix
    # The example that each term belongs to.
    example: np.ndarray


class GatedWeights(NamedTuple):
    # One row per column of the terms.
    gates: np.ndarray
    values: np.ndarray
    bias: np.ndarray

    def weigh(self, terms: Terms) -> np.ndarray:
        """What each term adds to each label's logit: shape (terms, labels)."""
        return expit(terms.gates @ self.gates)[:, None] * (terms.values @ self.values)

    def logits(self, terms: Terms, n_examples: int) -> np.ndarray:
        return _summed(self.weigh(terms), terms.example, n_examples) + self.bias


def _summed(weighed: np.ndarray, example: np.ndarray, n_examples: int) -> np.ndarray:
    return np.transpose([np.bincount(example, line, n_examples) for line in weighed.T])


def loss_and_gradient(
    weights: GatedWeights, terms: Terms, labels: np.ndarray, importance: np.ndarray
) -> tuple[float, GatedWeights]:
    """Weighted cross-entropy."""
    gate, value = expit(terms.gates @ weights.gates), terms.values @ weights.values
    logs = log_softmax(_summed(gate[:, None] * value, terms.example, len(labels)) + weights.bias, 1)
    gold = np.eye(logs.shape[1])[labels]
    error = (np.exp(logs) - gold) * importance[:, None]
    passed = error.astype(value.dtype)[terms.example] * gate[:, None]
    slope = np.einsum("ij,ij->i", passed, value) * (1 - gate)
    gradient = GatedWeights(terms.gates.T @ slope, terms.values.T @ passed, error.sum(axis=0))
    return -importance @ (logs * gold).sum(axis=1), gradient


def fit_gated(
    terms: Terms,
    labels: np.ndarray,
    importance: np.ndarray,
    penalties: tuple[float, float],
    steps: int,
) -> GatedWeights:
    """`penalties` are on the squared weights of the gates, and of the values."""
    width, n_labels = terms.gates.shape[1], labels.max() + 1
    # Only the weights of columns in use are fitted. Common ones take smaller steps.
    squares = [np.bincount(m.indices, m.data**2, width) for m in (terms.gates, terms.values)]
    uses = np.concatenate([squares[0] / 4, squares[1].repeat(n_labels), [len(labels)] * n_labels])
    free = uses.nonzero()[0]
    penalty = np.repeat([*penalties, 0], [width, width * n_labels, n_labels])[free]
    step = (penalty + uses[free] / 50) ** -0.5

    def unpack(flat: np.ndarray) -> GatedWeights:
        whole = np.zeros(len(uses), np.float32)
        whole[free] = flat * step
        gates, values, bias = np.split(whole, [width, width * (1 + n_labels)])
        return GatedWeights(gates, values.reshape(width, n_labels), bias)

    def objective(flat: np.ndarray) -> tuple[float, np.ndarray]:
        loss, parts = loss_and_gradient(unpack(flat), terms, labels, importance)
        gradient, own = np.concatenate([part.ravel() for part in parts])[free], flat * step
        return loss + penalty @ own**2 / 2, (gradient + penalty * own) * step

    options = {"maxiter": steps}
    return unpack(minimize(objective, 0 * step, jac=True, method="L-BFGS-B", options=options).x)
