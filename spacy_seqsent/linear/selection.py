"""Which features to keep, and how much each should count."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Protocol

import numpy as np

if TYPE_CHECKING:
    from scipy.sparse import csr_matrix


class Selector(Protocol):
    def __call__(
        self, features: "csr_matrix", labels: np.ndarray, columns: Mapping[str, np.ndarray]
    ) -> np.ndarray:
        """Whether to keep each column. `columns` lists those of each feature kind, by its name."""


def naive_bayes_scale(
    features: "csr_matrix", memberships: np.ndarray, power: float = 0.7
) -> np.ndarray:
    """Each feature's widest log-count ratio between two labels, softened by a power.

    After Wang & Manning 2012. `memberships` has one row per text and one column per label.
    """
    counts = features.T @ memberships.astype(features.dtype)
    totals = counts.sum(axis=0) + 1
    # Smoothing in proportion to a label's size, or a rare label would claim every rare feature.
    log_shares = np.log(counts / totals + 1 / totals.mean())
    return (np.ptp(log_shares, axis=1) ** power).astype(np.float32)
