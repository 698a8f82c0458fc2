"""A trained extractor: the network, its word vectors and its threshold."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from ...syntax.analysis import Analysis
from .inputs import Inputs, read_inputs
from .network import END, CandidateArrays, ExtractorNetwork
from .vectors import WordVectors

WIDTH = 80


@dataclass
class Extractor:
    network: ExtractorNetwork
    vectors: WordVectors
    # The probability from which a pair is reported.
    threshold: float = 0.45
    # The lower one for a pair that the rules find too.
    threshold_with_rules: float = 0.3
    # Whether its signs are those of a user's annotations, which no bundled model may overrule.
    has_own_signs: bool = True
    # How much doubt about a pair's edges lowers its probability, from 0 to 1.
    edge_weight: float = 0.0

    @staticmethod
    def untrained(vectors: WordVectors, rng: np.random.Generator) -> "Extractor":
        return Extractor(ExtractorNetwork(vectors.width, WIDTH, rng), vectors)

    def inputs(self, analysis: Analysis, word_scores: np.ndarray) -> tuple[Inputs, np.ndarray]:
        """The inputs and their positions. Blanks are left out, so that spacing changes nothing."""
        tokens = analysis.tokens
        # Where words have no space between them, one is a pause.
        is_spaced = not tokens.table.unspaced
        read = (~tokens.is_space).nonzero()[0] if is_spaced else tokens.position
        inputs = read_inputs(
            analysis,
            word_scores,
            spelling=not self.vectors.words,
            read=read if len(read) < tokens.size else None,
        )
        return inputs, read

    def find(self, analysis: Analysis, word_scores: np.ndarray) -> CandidateArrays:
        inputs, read = self.inputs(analysis, word_scores)
        lowest = min(self.threshold, self.threshold_with_rules)
        found = self.network.find(inputs, self.vectors.of(inputs), lowest, self.edge_weight)
        if len(read) == analysis.tokens.size:
            return found
        return found._replace(anchors=read[found.anchors], spans=read[found.spans - END] + END)

    def to_state(self) -> dict[str, Any]:
        return {
            "network": self.network.to_state(),
            "vectors": self.vectors.to_state(),
            "thresholds": [self.threshold, self.threshold_with_rules],
            "has_own_signs": self.has_own_signs,
            "edge_weight": self.edge_weight,
        }

    @staticmethod
    def from_state(state: dict[str, Any]) -> "Extractor":
        network, vectors = ExtractorNetwork.from_state(state["network"]), state["vectors"]
        threshold, with_rules = state["thresholds"]
        # Where it is not stored, only the bundled extractor has a threshold of its own.
        has_own_signs = state.get("has_own_signs", threshold == Extractor.threshold)
        return Extractor(
            network,
            WordVectors.from_state(vectors),
            threshold,
            with_rules,
            has_own_signs,
            state.get("edge_weight", 0.0),
        )
