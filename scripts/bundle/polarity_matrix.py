"""A corpus's features as the matrix that a block with `pools_sentences` scores."""

from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_matrix, vstack

from spacy_seqsent.polarity.features import FeatureSpace
from spacy_seqsent.syntax.analysis import Analysis, in_turn


class Features:
    def __init__(self, space: FeatureSpace, analyses: Sequence[Analysis]) -> None:
        matrices, per_clause, n_docs, n_sentences = [], [], 0, 0
        for analysis in in_turn(analyses):
            found = space.find(analysis)
            rows, columns, values, n_rows = found.by_clause
            shape = (n_rows, len(space.index))
            matrices.append(csr_matrix((values.astype(np.float32), (rows, columns)), shape))
            share = np.bincount(found.sentence_doc)[found.doc] ** -0.5
            per_clause.append((found.doc + n_docs, found.sentence + n_sentences, found.gain, share))
            n_docs, n_sentences = n_docs + found.n_docs, n_sentences + len(found.sentence_doc)
        self.by_clause, self.n_docs = vstack(matrices, format="csr"), n_docs
        self.doc, self.sentence, self.gain, self.share = map(
            np.concatenate, zip(*per_clause, strict=True)
        )
        self.by_text = self._sum_by_text(np.ones(len(self.doc)))
        self.by_text.data[:] = 1

    def pooled(self, scale: np.ndarray, damping: float) -> csr_matrix:
        """One row per text, such that its logits are the row times the coefficients."""
        squares = np.bincount(self.sentence, self.gain**2 * (self.by_clause @ scale**2))
        rows = self._sum_by_text(self.gain * self.share / np.sqrt(squares + damping)[self.sentence])
        rows.data *= scale[rows.indices]
        rows.eliminate_zeros()
        return rows

    def by_sentence(self, scale: np.ndarray, damping: float) -> csr_matrix:
        """One row per sentence, such that its logits are the row times the coefficients."""
        squares = np.bincount(self.sentence, self.gain**2 * (self.by_clause @ scale**2))
        weights = self.gain / np.sqrt(squares + damping)[self.sentence]
        cells = (weights.astype(np.float32), (self.sentence, np.arange(len(self.doc))))
        rows = csr_matrix(cells, (len(squares), len(self.doc))) @ self.by_clause
        rows.data *= scale[rows.indices]
        return rows

    def _sum_by_text(self, weights: np.ndarray) -> csr_matrix:
        cells = (weights.astype(np.float32), (self.doc, np.arange(len(self.doc))))
        return csr_matrix(cells, (self.n_docs, len(self.doc))) @ self.by_clause
