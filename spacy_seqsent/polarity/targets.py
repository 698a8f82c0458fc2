"""The sentiment toward a target: a sum over the words near it, each as far as it bears on it."""

from array import array
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.sparse import csr_matrix
from spacy.strings import hash_string

from ..linear.gated import GatedWeights, Terms
from ..linear.index import KeyIndex
from .labels import NEGATIVE, NEUTRAL, POSITIVE
from .target_features import Term, Vocabulary

LABELS = (NEGATIVE, NEUTRAL, POSITIVE)


class HashedTerms:
    """The terms of several targets, with each feature as its hash."""

    def __init__(self, by_target: Iterable[Iterable[Term]]) -> None:
        gates, values, amounts, sizes = array("Q"), array("Q"), array("f"), array("q")
        for example, terms in enumerate(by_target):
            for term in terms:
                gates.extend(map(hash_string, term.gates))
                values.extend(map(hash_string, term.values))
                amounts.extend(term.values.values())
                sizes.extend((example, len(term.gates), len(term.values)))
        self.gates, self.values, self.amounts = map(np.asarray, (gates, values, amounts))
        self.example, self._n_gates, self._n_values = np.asarray(sizes).reshape(-1, 3).T

    def in_columns(self, index: KeyIndex) -> Terms:
        def matrix(keys: np.ndarray, amounts: np.ndarray, sizes: np.ndarray) -> csr_matrix:
            columns = index.find(keys)
            known = columns >= 0
            starts = np.append(0, known.cumsum())[np.append(0, sizes.cumsum())]
            return csr_matrix((amounts[known], columns[known], starts), (len(sizes), len(index)))

        return Terms(
            matrix(self.gates, np.ones(len(self.gates), np.float32), self._n_gates),
            matrix(self.values, self.amounts, self._n_values),
            self.example,
        )


@dataclass(frozen=True)
class TargetModel:
    vocabulary: Vocabulary
    index: KeyIndex
    weights: GatedWeights

    def weigh(self, terms: Iterable[Term]) -> np.ndarray:
        """What each of a target's terms adds to the logit of each of `LABELS`."""
        return self.weights.weigh(HashedTerms([terms]).in_columns(self.index))

    def state(self) -> dict[str, Any]:
        return {
            "vocabulary": self.vocabulary.keys.keys,
            "groups": self.vocabulary.groups,
            "keys": self.index.keys,
            "weights": [part.astype(np.float16) for part in self.weights],
        }

    @classmethod
    def from_state(cls, state: Mapping[str, Any]) -> "TargetModel":
        weights = GatedWeights(*(part.astype(float) for part in state["weights"]))
        vocabulary = Vocabulary(KeyIndex(state["vocabulary"]), state["groups"])
        return cls(vocabulary, KeyIndex(state["keys"]), weights)
