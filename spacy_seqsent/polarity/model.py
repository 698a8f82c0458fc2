"""A trained polarity model. Each label's logit is a bias plus one term per feature present."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from spacy.util import registry

from ..features.emphasis import NONCOMMITTAL, clause_roles, clause_starts
from ..linear.presence import Entries, Weights, row_sums, softmax
from ..syntax.analysis import Analysis, Scores
from .features import FeatureSpace, Found
from .language import is_scorable


@dataclass(frozen=True)
class Block:
    """One set of features with their weights. A model with a prior has two."""

    space: FeatureSpace
    # Multiplies each feature's value.
    scale: np.ndarray
    # Feature values are divided by sqrt(damping + their sum of squares); None leaves them be.
    damping: float | None
    weights: Weights
    # From the labels that the weights were fitted for to the model's: (model's, weights').
    label_map: np.ndarray

    def terms(self, entries: Entries) -> tuple[np.ndarray, np.ndarray]:
        """Each entry's terms before the label map and the division by length, and its square."""
        values = entries.value * self.scale.take(entries.column)
        return self.weights.weigh(entries._replace(value=values)), values * values

    def sums(self, entries: Entries) -> np.ndarray:
        """Per row: a sum of terms for each label, then the sum of squares."""
        terms, squares = self.terms(entries)
        return row_sums(entries.row, [*terms, squares], entries.n_rows)

    def finish(self, terms: np.ndarray, squares: np.ndarray) -> np.ndarray:
        # Not a matrix product, whose rounding would depend on the size of the batch.
        mapped = (self.label_map[:, :, None] * terms).sum(axis=1)
        return mapped if self.damping is None else mapped / np.sqrt(squares + self.damping + 1e-12)

    def logits(self, analysis: Analysis, found: Found) -> np.ndarray:
        """Without the bias, for each Doc, then each sentence, then each clause."""
        clauses = self.sums(found.by_clause)
        emphasised = clauses * found.clause_gain
        emphasised[-1] *= found.clause_gain
        opens_sentence = analysis.tokens.starts_sentence.take(analysis.shared(clause_starts))
        sentences = np.add.reduceat(emphasised, opens_sentence.nonzero()[0], axis=1)
        sums = np.concatenate([self.sums(found.by_doc), sentences, clauses], axis=1)
        return self.finish(sums[:-1], sums[-1])


@dataclass(frozen=True)
class PolarityModel:
    labels: Sequence[str]
    blocks: Sequence[Block]
    bias: np.ndarray

    def predict(self, analysis: Analysis) -> Scores:
        found = [block.space.find(analysis) for block in self.blocks]
        logits = self.bias[:, None]
        for block, features in zip(self.blocks, found, strict=True):
            logits = logits + block.logits(analysis, features)
        probabilities = softmax(logits).T
        roles = analysis.shared(clause_roles)
        n_docs, first_clause = analysis.tokens.n_docs, len(probabilities) - len(roles)
        return Scores(
            self.labels,
            docs=probabilities[:n_docs],
            sentences=probabilities[n_docs:first_clause],
            clauses=probabilities[first_clause:],
            scorable=is_scorable(analysis.tokens, [features.anchors for features in found]),
            noncommittal=roles & NONCOMMITTAL != 0,
        )

    def state(self) -> dict[str, Any]:
        blocks = [
            {
                "space": block.space.state(),
                # Half precision holds these exactly where training rounded them to it.
                "scale": _narrowest(block.scale),
                "damping": block.damping,
                "reader": block.weights.reader,
                "weights": block.weights.state(),
                "label_map": block.label_map,
            }
            for block in self.blocks
        ]
        return {"labels": list(self.labels), "blocks": blocks, "bias": self.bias}

    @classmethod
    def from_state(cls, state: Mapping[str, Any]) -> "PolarityModel":
        blocks = [
            Block(
                FeatureSpace.from_state(block["space"]),
                block["scale"].astype(np.float32),
                block["damping"],
                registry.get("misc", block["reader"])()(block["weights"]),
                block["label_map"],
            )
            for block in state["blocks"]
        ]
        return cls(state["labels"], blocks, state["bias"])


def _narrowest(values: np.ndarray) -> np.ndarray:
    narrow = values.astype(np.float16)
    return narrow if np.array_equal(narrow, values) else values
