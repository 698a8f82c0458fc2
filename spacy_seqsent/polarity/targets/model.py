"""The trained target networks, and their training: of the bundled weights, and of users'."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from thinc.api import Model

from ...linear.index import KeyIndex
from ...linear.soft_labels import Gold
from ...networks.attention import attend, attention_shares
from ...networks.descent import descend, shuffled_batches
from ...networks.layers import Noise
from .architecture import build_target_network, saved_weights
from .inputs import Passage

_DROPOUT, _WORD_DROPOUT, _BATCH_TOKENS = 0.25, 0.08, 1000


@dataclass(frozen=True)
class TargetModel:
    # The polarity network's word vectors, with the keys of their words.
    words: np.ndarray
    vectors: np.ndarray
    # The weights of each of a few networks, whose logits are averaged.
    members: Sequence[Mapping[str, np.ndarray]]

    @cached_property
    def vocabulary(self) -> KeyIndex:
        return KeyIndex(self.words)

    def terms(self, passage: Passage) -> np.ndarray:
        """What each token adds to each label's logit: shape (tokens, labels)."""
        terms = []
        for network in self._networks:
            outputs = network.predict([passage]).astype(float)
            share = attention_shares(outputs[:, -1], np.zeros(len(outputs), int))
            terms.append(outputs[:, :-1] * share[:, None])
        return np.mean(terms, axis=0)

    def trained(
        self,
        passages: Sequence[Passage],
        probabilities: np.ndarray,
        uses: np.ndarray,
        *,
        epochs: int,
        learn_rate: float,
    ) -> "TargetModel":
        """`uses` says how often each passage is read in an epoch, on average."""
        rng = np.random.default_rng(0)
        sizes = np.array([len(passage.words) for passage in passages])
        forget = Noise(rng, _WORD_DROPOUT).forget

        def read(rows: np.ndarray) -> tuple[list[Passage], Gold]:
            batch = [passages[row]._replace(words=forget(passages[row].words)) for row in rows]
            return batch, Gold(probabilities[rows], np.ones(len(rows)), np.zeros((len(rows), 1)))

        members = []
        for weights in self.members:
            network = build_target_network(self.vectors, weights, Noise(rng, _DROPOUT))
            batches = shuffled_batches(sizes, uses, epochs, _BATCH_TOKENS, rng)
            descend(pooled(network), batches, read, learn_rate)
            members.append(saved_weights(network))
        return replace(self, members=members)

    def state(self) -> dict[str, Any]:
        return {"words": self.words, "vectors": self.vectors, "members": list(self.members)}

    @cached_property
    def _networks(self) -> list[Model]:
        return [build_target_network(self.vectors, weights) for weights in self.members]


def pooled(network: Model) -> Model[Sequence[Passage], np.ndarray]:
    """The same network, giving each passage's logits."""

    def forward(model: Model, passages: Sequence[Passage], is_train: bool) -> tuple[Any, Callable]:
        outputs, backprop = network(passages, is_train)
        logits, backprop_logits = attend(outputs, np.array([len(p.words) for p in passages]))
        return logits, lambda d_logits: backprop(backprop_logits(d_logits))

    return Model("pooled", forward, layers=[network])
