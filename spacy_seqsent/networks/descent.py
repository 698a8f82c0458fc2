"""Stochastic gradient descent, with the same optimizer and schedule for every network."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from thinc.api import Adam, Model, Optimizer

from ..linear.presence import softmax
from ..linear.soft_labels import Gold

_WARM_UP = 0.05
# A small corpus is cut finer, so that it too gets enough updates.
_MIN_BATCHES = 20


def make_optimizer() -> Optimizer:
    return Adam(L2=0.05, L2_is_weight_decay=True, beta2=0.99, grad_clip=0.0, use_averages=False)


def schedule(progress: float) -> float:
    """The share of the full learning rate: a short rise, then a straight fall."""
    return min(progress / _WARM_UP, (1 - progress) / (1 - _WARM_UP))


def shuffled_batches(
    sizes: np.ndarray, uses: np.ndarray, epochs: int, batch_tokens: int, rng: np.random.Generator
) -> list[np.ndarray]:
    """Examples by index. `sizes` are in tokens, and `uses` are each one's mean per epoch."""
    batch_tokens = min(batch_tokens, int(sizes @ uses) // _MIN_BATCHES + 1)
    batches = []
    for _ in range(epochs):
        times = (uses + rng.random(len(uses))).astype(int) * (sizes > 0)
        order = rng.permutation(np.arange(len(sizes)).repeat(times))
        batches += np.split(order, np.diff(sizes[order].cumsum() // batch_tokens).nonzero()[0] + 1)
    return [batch for batch in batches if len(batch)]


def descend(
    model: Model,
    batches: Sequence[np.ndarray],
    read: Callable[[np.ndarray], tuple[Any, Gold]],
    learn_rate: float,
) -> None:
    """Lowers the cross-entropy of the model's logits. `read` gives a batch's input and gold."""
    optimizer = make_optimizer()
    for step, batch in enumerate(batches):
        inputs, gold = read(batch)
        logits, backprop = model.begin_update(inputs)
        error = softmax((logits + gold.offsets).T).T - gold.probabilities
        backprop((error * gold.importance[:, None]).astype(np.float32))
        optimizer.learn_rate = learn_rate * schedule((step + 0.5) / len(batches))
        model.finish_update(optimizer)
