"""The trainer of the bundled linear weights, which users' models may have too."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ...linear.calibration import Calibration
from ...linear.fitting import Calibrator, search
from ...linear.presence import LinearWeights
from ...linear.selection import naive_bayes_scale
from ...linear.soft_labels import Gold, fit_softmax
from ...syntax.analysis import Analysis
from ..features import FeatureSpace
from ..labels import signed_labels
from ..model import Block
from ..verdict import Verdict, shares
from .matrix import SentenceMatrix
from .salience import learn_salience

_SCALE_POWER = 0.5


class Solution(NamedTuple):
    # The matrix's columns that are kept, and what multiplies each.
    columns: np.ndarray
    scale: np.ndarray
    damping: float
    # A line per label. With a verdict, a last one holds the words' part of a sentence's salience.
    weights: LinearWeights
    verdict: Verdict | None
    # One row for each of the matrix's texts, including those that had no importance.
    logits: np.ndarray

    def block(self, space: FeatureSpace) -> Block:
        """`space` is the matrix's."""
        to_labels = np.eye(self.logits.shape[1], len(self.weights.bias))
        own = space.with_columns(self.columns)
        return Block(own, self.scale, self.damping, self.weights, to_labels, True, self.verdict)


@dataclass(frozen=True)
class PooledSentences:
    """Softmax regression on each sentence's features. A text's logits pool its sentences'."""

    # Penalties on the squared weights.
    grid: Sequence[float]
    damping: float
    max_features: int
    learns_verdict: bool

    def fit(
        self,
        space: FeatureSpace,
        batches: Sequence[Analysis],
        names: Sequence[str],
        rows: np.ndarray,
        labels: np.ndarray,
        calibrate: Calibrator,
    ) -> tuple[Block, Calibration] | None:
        """`rows` are the Docs that have `labels`. None if they have no features."""
        matrix = SentenceMatrix.read(space, batches)
        if not (presence := matrix.presence[rows]).nnz:
            return None
        probabilities = np.zeros((matrix.n_docs, len(names)), np.float32)
        probabilities[rows, labels] = 1

        def solve(train: np.ndarray, penalty: float) -> Solution:
            # All labels weigh alike.
            importance, sizes = np.zeros(matrix.n_docs), np.bincount(labels[train])
            importance[rows[train]] = sizes.mean() / sizes[labels[train]]
            gold = Gold(probabilities, importance, 0 * probabilities)
            return self.solve(matrix, names, gold, penalty)

        def held_out_logits(train: np.ndarray, test: np.ndarray) -> list[np.ndarray]:
            return [solve(train, penalty).logits[rows[test]].T for penalty in self.grid]

        penalty, calibration = search(presence, labels, self.grid, held_out_logits, calibrate)
        return solve(np.arange(len(rows)), penalty).block(space), calibration

    def solve(
        self,
        matrix: SentenceMatrix,
        names: Sequence[str],
        gold: Gold,
        penalty: float,
        worth: np.ndarray | float = 1.0,
    ) -> Solution:
        """Past `max_features`, those with the least effect go. `worth` multiplies each one's."""
        uses = matrix.presence.T @ gold.importance
        columns = uses.nonzero()[0]
        memberships = gold.probabilities * gold.importance[:, None]
        scale = naive_bayes_scale(matrix.presence, memberships, _SCALE_POWER)
        # Rounded now, so that the weights are fitted to the values that are saved.
        scale = scale.astype(np.float16).astype(np.float32)
        if len(columns) > self.max_features:
            first = self._solve(matrix, columns, scale, gold, penalty, None)
            effect = (
                np.ptp(first.weights.coefficients, axis=0) * (scale * uses**0.25 * worth)[columns]
            )
            columns = np.sort(columns[effect.argsort(kind="stable")[-self.max_features :]])
        margin = _margin(names) if self.learns_verdict else None
        return self._solve(matrix, columns, scale, gold, penalty, margin)

    def _solve(
        self,
        matrix: SentenceMatrix,
        columns: np.ndarray,
        scale: np.ndarray,
        gold: Gold,
        penalty: float,
        margin: np.ndarray | None,
    ) -> Solution:
        """With a `margin`, sentences' shares are learned. With None, they count alike."""
        doc, scale = matrix.doc, scale[columns]
        sentences = matrix.with_columns(columns).by_sentence(scale, self.damping)
        salience, on_words, verdict = np.zeros(len(doc)), [], None
        if margin is not None:
            learned = learn_salience(matrix, sentences, gold, penalty, margin)
            salience, on_words = learned.by_sentence, [learned.words]
            verdict = Verdict(np.eye(len(margin) + 1)[-1], np.append(margin, 0), learned.cues)
        texts = matrix.by_text(sentences, shares(salience, doc))
        coefficients, bias = fit_softmax(texts, gold, penalty)
        lines = np.vstack([coefficients, *on_words])
        weights = LinearWeights(lines.astype(np.float16), np.pad(bias, (0, len(lines) - len(bias))))
        logits = texts @ coefficients.T + bias
        return Solution(columns, scale, self.damping, weights, verdict, logits)


def _margin(labels: Sequence[str]) -> np.ndarray:
    """What turns logits into the log-odds of positive against negative; zeros for other labels."""
    signs = dict(zip(signed_labels(tuple(labels)) or (), (1.0, -1.0), strict=False))
    return np.array([signs.get(label, 0.0) for label in labels])
