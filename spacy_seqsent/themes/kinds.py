"""The kinds of statement that the encoder tells apart."""

from enum import IntEnum

import numpy as np


class Kind(IntEnum):
    """The columns of the encoder's probabilities. Those from `VERDICT` on belong to no theme."""

    COMPLAINT = 0
    PRAISE = 1
    REQUEST = 2
    # A neutral name, such as "price".
    HEADING = 3
    # "Worst app ever", "never again", and "we arrived on Monday".
    VERDICT = 4
    CONSEQUENCE = 5
    STORY = 6


def specificity(kinds: np.ndarray) -> np.ndarray:
    """The probability that each names something to act on."""
    return kinds[:, : Kind.VERDICT].sum(axis=1)


def clarity(kinds: np.ndarray, side: np.ndarray | int) -> np.ndarray:
    """The probability that each names something on its side: 1 for praise, and -1 for the other."""
    against = kinds[:, Kind.COMPLAINT] + kinds[:, Kind.REQUEST]
    return np.where(side > 0, kinds[:, Kind.PRAISE], against)
