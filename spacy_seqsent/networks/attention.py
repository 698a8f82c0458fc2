"""Pooling by attention, which keeps a span's score a sum with one term per word."""

from collections.abc import Callable

import numpy as np

# No word weighs more than e ** (2 * this) times another.
_MAX_ATTENTION = 20


def ranges(starts: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    """The positions of several spans, end to end."""
    return np.arange(lengths.sum()) + (starts - lengths.cumsum() + lengths).repeat(lengths)


def attention_shares(attention: np.ndarray, span: np.ndarray) -> np.ndarray:
    """Each word's share of its span. `span` numbers each word's."""
    weight = np.exp(attention.clip(-_MAX_ATTENTION, _MAX_ATTENTION))
    return weight / np.bincount(span, weight).astype(weight.dtype)[span]


def attend(outputs: np.ndarray, lengths: np.ndarray) -> tuple[np.ndarray, Callable]:
    """Each run of rows as one: the mean of its other columns, with the last as attention."""
    span = np.arange(len(lengths)).repeat(lengths)
    share = attention_shares(outputs[:, -1], span)[:, None]
    pooled = np.add.reduceat(outputs[:, :-1] * share, lengths.cumsum() - lengths)

    def backprop(d_pooled: np.ndarray) -> np.ndarray:
        d_values = d_pooled[span] * share
        d_attention = (d_values * (outputs[:, :-1] - pooled[span])).sum(axis=1)
        return np.column_stack([d_values, d_attention]).astype(np.float32)

    return pooled, backprop
