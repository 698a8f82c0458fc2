"""Selectors that rank features, by an SVM's weights or by a statistic of their presence."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
from spacy.util import registry

from ..linear.classifiers import LinearSvm

if TYPE_CHECKING:
    from scipy.sparse import csr_matrix

# From texts per (feature, label) and texts per label to a score per feature.
Statistic = Callable[[np.ndarray, np.ndarray], np.ndarray]


def columns_of(kind: str, columns: Mapping[str, np.ndarray]) -> np.ndarray:
    if kind not in columns:
        raise ValueError(
            f"The selector ranks the feature kind {kind!r}, but the setting 'features' gives "
            f"only: {', '.join(columns)}."
        )
    return columns[kind]


@dataclass(frozen=True)
class SvmSelector:
    """Ranks one kind's features by the absolute weight of a linear SVM, and keeps the top share."""

    kind: str = "unigram"
    share: float = 0.5
    c: float = 0.01

    def __call__(
        self, features: "csr_matrix", labels: np.ndarray, columns: Mapping[str, np.ndarray]
    ) -> np.ndarray:
        ranked = columns_of(self.kind, columns)
        keep = np.ones(features.shape[1], bool)
        if len(ranked):
            weights = LinearSvm([self.c]).fit(features[:, ranked], labels, self.c).coefficients
            order = np.argsort(-np.abs(weights).max(axis=0), kind="stable")
            keep[ranked[order[max(1, round(len(ranked) * self.share)) :]]] = False
        return keep


def information_gain(counts: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    """How many nats of the label's entropy a feature's presence or absence removes."""
    joint = np.stack([counts, sizes - counts]) / sizes.sum()
    independent = joint.sum(axis=2, keepdims=True) * sizes / sizes.sum()
    ratio = np.divide(joint, independent, out=np.ones_like(joint), where=joint > 0)
    return (joint * np.log(ratio)).sum(axis=(0, 2))


def mutual_information(counts: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    """A feature's highest pointwise mutual information with a label. It favours rare features."""
    shares = counts / counts.sum(axis=1, keepdims=True)
    return np.log((shares * sizes.sum() / np.maximum(sizes, 1)).max(axis=1))


@dataclass(frozen=True)
class TopSelector:
    """Keeps the `count` best features of one kind, or of all, and nothing else."""

    statistic: Statistic
    count: int
    kind: str | None = None

    def __post_init__(self) -> None:
        if self.count < 1:
            raise ValueError(f"The selector's 'count' must be at least 1, not {self.count}.")

    def __call__(
        self, features: "csr_matrix", labels: np.ndarray, columns: Mapping[str, np.ndarray]
    ) -> np.ndarray:
        ranked = (
            np.arange(features.shape[1]) if self.kind is None else columns_of(self.kind, columns)
        )
        memberships = np.eye(labels.max() + 1)[labels]
        counts = ((features != 0).T @ memberships)[ranked]
        totals = counts.sum(axis=1)
        ranked, counts, totals = ranked[totals > 0], counts[totals > 0], totals[totals > 0]
        # Among equal scores, the commoner feature is of more use.
        order = np.lexsort((-totals, -self.statistic(counts, memberships.sum(axis=0))))
        keep = np.zeros(features.shape[1], bool)
        keep[ranked[order[: self.count]]] = True
        return keep


@registry.misc("spacy_seqsent.SvmSelector.v1")
def make_svm_selector(kind: str = "unigram", share: float = 0.5, c: float = 0.01) -> SvmSelector:
    if not 0 < share <= 1:
        raise ValueError(f"The selector's 'share' must be above 0 and at most 1, not {share}.")
    return SvmSelector(kind, share, c)


@registry.misc("spacy_seqsent.InformationGainSelector.v1")
def make_information_gain_selector(count: int = 1000, kind: str | None = None) -> TopSelector:
    return TopSelector(information_gain, count, kind)


@registry.misc("spacy_seqsent.MutualInformationSelector.v1")
def make_mutual_information_selector(count: int = 1000, kind: str | None = None) -> TopSelector:
    return TopSelector(mutual_information, count, kind)


@registry.misc("spacy_seqsent.EdgSelector.v1")
def make_edg_selector(count: int = 1000) -> TopSelector:
    """Only the topic-related features of Figure 1. The paper names no ranking for them."""
    return TopSelector(information_gain, count, "topic-related")
