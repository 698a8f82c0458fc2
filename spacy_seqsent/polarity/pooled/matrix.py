"""A corpus's features as the matrices that a block with `pools_sentences` scores."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy.sparse import csr_matrix, vstack

from ...syntax.analysis import Analysis
from ..columns import as_matrix, training_features
from ..features import FeatureSpace


@dataclass(frozen=True)
class SentenceMatrix:
    by_clause: csr_matrix
    # Per clause.
    gain: np.ndarray
    sentence: np.ndarray
    # Per sentence.
    doc: np.ndarray
    cues: np.ndarray
    n_docs: int

    @classmethod
    def read(cls, space: FeatureSpace, batches: Sequence[Analysis]) -> "SentenceMatrix":
        matrices, parts, n_docs, n_sentences = [], [], 0, 0
        for found in training_features(space, batches):
            matrices.append(as_matrix(found.by_clause, len(space.index)))
            sentence, doc = found.sentence + n_sentences, found.sentence_doc + n_docs
            parts.append((found.gain, sentence, doc, found.sentence_cues))
            n_docs, n_sentences = n_docs + found.n_docs, n_sentences + len(doc)
        gain, sentence, doc, cues = map(np.hstack, zip(*parts, strict=True))
        return cls(vstack(matrices, format="csr"), gain, sentence, doc, cues, n_docs)

    def with_columns(self, columns: np.ndarray) -> "SentenceMatrix":
        return replace(self, by_clause=self.by_clause[:, columns])

    @cached_property
    def presence(self) -> csr_matrix:
        """Whether each text has each feature."""
        ones = np.ones(len(self.sentence))
        return _sum_rows(self.by_clause, ones, self.doc[self.sentence], self.n_docs).sign()

    def by_sentence(self, scale: np.ndarray, damping: float) -> csr_matrix:
        """One row per sentence, such that its logits are the row times the coefficients."""
        squares = np.bincount(self.sentence, self.gain**2 * (self.by_clause @ scale**2))
        weights = self.gain / np.sqrt(squares + damping)[self.sentence]
        rows = _sum_rows(self.by_clause, weights, self.sentence, len(self.doc))
        rows.data *= scale[rows.indices]
        return rows

    def by_text(self, by_sentence: csr_matrix, shares: np.ndarray) -> csr_matrix:
        return _sum_rows(by_sentence, shares, self.doc, self.n_docs)


def _sum_rows(rows: csr_matrix, weights: np.ndarray, group: np.ndarray, size: int) -> csr_matrix:
    cells = (weights.astype(np.float32), (group, np.arange(len(group))))
    return csr_matrix(cells, (size, len(group))) @ rows
