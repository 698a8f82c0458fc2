"""Fits how much each sentence counts towards its text, with the sentences' logits held fixed."""

from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_matrix
from scipy.special import log_softmax

from spacy_seqsent.polarity.verdict import shares

_CUE_SCALE, _STEPS = 0.1, 40


@dataclass
class Salience:
    # One row per sentence in each of these.
    features: csr_matrix
    cues: np.ndarray
    logits: np.ndarray
    doc: np.ndarray
    # One row per text.
    offsets: np.ndarray
    targets: np.ndarray
    importance: np.ndarray
    penalty: float

    def objective(self, flat: np.ndarray) -> tuple[float, np.ndarray]:
        words, cues = self.split(flat)
        share = shares(self.features @ words + self.cues @ cues, self.doc)
        pooled = [np.bincount(self.doc, line * share, len(self.targets)) for line in self.logits.T]
        logs = log_softmax(np.transpose(pooled) + self.offsets, axis=1)
        loss = -self.importance @ (logs * self.targets).sum(axis=1)
        error = (np.exp(logs) - self.targets) * self.importance[:, None]
        pull = share * (error[self.doc] * self.logits).sum(axis=1)
        slope = pull - share**2 * np.bincount(self.doc, pull)[self.doc]
        gradient = np.append(self.features.T @ slope, _CUE_SCALE * slope @ self.cues)
        return loss + self.penalty * flat @ flat / 2, gradient + self.penalty * flat

    def split(self, flat: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        words, cues = np.split(flat, [self.features.shape[1]])
        return words, _CUE_SCALE * cues

    def fit(self) -> tuple[np.ndarray, np.ndarray]:
        """The weights of the features, and of the cues."""
        start = np.zeros(self.features.shape[1] + self.cues.shape[1])
        options = {"maxiter": _STEPS}
        return self.split(
            minimize(self.objective, start, jac=True, method="L-BFGS-B", options=options).x
        )
