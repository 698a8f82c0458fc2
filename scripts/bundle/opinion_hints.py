"""Teaches the extractor to predict its teacher's token states, which say more than its labels."""

from collections.abc import Sequence

import numpy as np

from spacy_seqsent.networks.descent import make_optimizer
from spacy_seqsent.opinions.extractor.layers import Reader
from spacy_seqsent.opinions.extractor.model import WIDTH

WEIGHT, LEARN_RATE = 6.0, 1e-3


class Hints:
    """A `StateLoss`: the squared error of a linear map from the student's states."""

    def __init__(
        self, targets: Sequence[np.ndarray | None], sizes: np.ndarray, rng: np.random.Generator
    ) -> None:
        """For each Doc: the teacher's states or None, and its number of rows."""
        self.targets, self.sizes = targets, sizes
        # The student reads mended tokens, and the teacher those that were typed.
        self.has_target = sizes == [-1 if target is None else len(target) for target in targets]
        sample = self._joined(self.has_target.nonzero()[0][:3000])
        self.mean = sample.mean(axis=0)
        self.deviation = (sample - self.mean).std()
        self.projection = Reader("hints", WIDTH, len(self.mean), rng)
        self.optimizer = make_optimizer()
        self.optimizer.learn_rate = LEARN_RATE

    def _joined(self, docs: np.ndarray) -> np.ndarray:
        return np.concatenate([self.targets[doc] for doc in docs], dtype=np.float32)

    def __call__(self, docs: np.ndarray, states: np.ndarray) -> np.ndarray:
        d_states = np.zeros_like(states)
        rows = self.has_target[docs].repeat(self.sizes[docs]).nonzero()[0]
        if len(rows):
            targets = (self._joined(docs[self.has_target[docs]]) - self.mean) / self.deviation
            guesses, backprop = self.projection.begin_update((states[rows], None, None))
            d_states[rows] = backprop((guesses - targets) * (WEIGHT / len(self.mean)))
            self.projection.finish_update(self.optimizer)
        return d_states
