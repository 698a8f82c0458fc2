"""k nearest neighbours by cosine, as a classifier whose logits still sum over features."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from scipy.sparse import csr_matrix, diags
from spacy.util import registry

from ..linear.presence import Entries

_SIMILARITIES_PER_BLOCK = 1 << 21


class NeighbourWeights:
    """A label's logit is the summed similarity of its texts among the k nearest, over k.

    A similarity is a sum over shared features, so each feature's part of the vote is exact.
    """

    reader = "spacy_seqsent.NeighbourWeights.v1"

    def __init__(self, texts: csr_matrix, labels: np.ndarray, k: int) -> None:
        self.texts, self.labels, self.k = texts, labels, min(k, len(labels))
        self.bias = np.zeros(labels.max() + 1)
        self._by_feature = texts.T.tocsr()

    @classmethod
    def from_state(cls, state: Mapping[str, Any]) -> "NeighbourWeights":
        shape = (len(state["labels"]), state["n_features"])
        return cls(csr_matrix(tuple(state["texts"]), shape, copy=True), state["labels"], state["k"])

    def state(self) -> dict[str, Any]:
        return {
            "texts": [self.texts.data, self.texts.indices, self.texts.indptr],
            "n_features": self.texts.shape[1],
            "labels": self.labels,
            "k": self.k,
        }

    def weigh(self, entries: Entries) -> np.ndarray:
        terms = np.zeros((len(self.bias), len(entries.row)))
        order = entries.row.argsort(kind="stable")
        block_rows = max(1, _SIMILARITIES_PER_BLOCK // len(self.labels))
        edges = (np.diff(entries.row[order] // block_rows) != 0).nonzero()[0] + 1
        for block in np.split(order, edges) if len(order) else ():
            rows = np.unique(entries.row[block], return_inverse=True)[1]
            columns, values = entries.column[block], entries.value[block]
            queries = csr_matrix((values, (rows, columns)), (rows[-1] + 1, self.texts.shape[1]))
            similarity = (queries @ self._by_feature).toarray()
            nearest = np.argpartition(-similarity, self.k - 1, axis=1)[:, : self.k]
            for label, line in enumerate(terms):
                query, rank = (self.labels[nearest] == label).nonzero()
                cells = (query, nearest[query, rank])
                voters = csr_matrix((np.ones(len(query)), cells), similarity.shape)
                votes = voters @ self.texts
                votes.sort_indices()
                line[block] = np.asarray(votes[rows, columns]).ravel() * values / self.k
        return terms


@dataclass(frozen=True)
class NearestNeighbours:
    grid: Sequence[int] = (5, 15, 45)
    # Above 1, each neighbour is the word counts of that many texts, so that none is kept alone.
    group_size: int = 1

    def __post_init__(self) -> None:
        if min(self.grid) < 1:
            raise ValueError(f"Every k in the classifier's 'grid' must be at least 1: {self.grid}.")

    def pooling(self, group_size: int) -> "NearestNeighbours":
        return replace(self, group_size=group_size)

    def fit(self, features: csr_matrix, labels: np.ndarray, setting: int) -> NeighbourWeights:
        if self.group_size > 1:
            features, labels = _grouped(features, labels, self.group_size)
            setting = max(setting // self.group_size, 1)
        lengths = np.sqrt(np.asarray(features.multiply(features).sum(axis=1)).ravel())
        texts = csr_matrix(diags(1 / np.maximum(lengths, 1e-12)) @ features, dtype=np.float32)
        return NeighbourWeights(texts, labels, setting)


def _grouped(features: csr_matrix, labels: np.ndarray, size: int) -> tuple[csr_matrix, np.ndarray]:
    group = np.zeros(len(labels), int)
    group_labels: list[int] = []
    for label in range(labels.max() + 1):
        rows = (labels == label).nonzero()[0]
        for members in np.array_split(rows, max(len(rows) // size, 1)):
            group[members] = len(group_labels)
            group_labels.append(label)
    membership = csr_matrix((np.ones(len(group)), (group, np.arange(len(group)))))
    # Presence alone: the values, which are scaled by a text's length, would tell texts apart.
    return membership @ (features != 0), np.array(group_labels)


@registry.misc("spacy_seqsent.NearestNeighbours.v1")
def make_nearest_neighbours(grid: list[int] | None = None) -> NearestNeighbours:
    return NearestNeighbours(tuple(grid or NearestNeighbours.grid))


@registry.misc(NeighbourWeights.reader)
def make_neighbours_reader() -> Callable[[Mapping[str, Any]], NeighbourWeights]:
    return NeighbourWeights.from_state
