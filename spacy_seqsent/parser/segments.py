"""Cuts text into short segments at the places where a sentence is all but sure to end.

The network reads each segment alone and finds any further sentence starts inside it. Short
segments are what lets a recurrent network run as a few wide matrix products.
"""

import numpy as np

from .spelling import CAPITALISED, FULL_STOP, PAUSE

MAX_SEGMENT = 100


def sure_starts(kinds: np.ndarray) -> np.ndarray:
    """Which words start a sentence."""
    starts = np.zeros(len(kinds), bool)
    starts[1:] = (kinds[:-1] & FULL_STOP != 0) & (kinds[1:] & CAPITALISED != 0)
    return starts


def bounds_of(starts: np.ndarray) -> np.ndarray:
    """The marked positions, then the number of words."""
    return np.concatenate([starts.nonzero()[0], [len(starts)]])


def segment_bounds(starts: np.ndarray, kinds: np.ndarray) -> np.ndarray:
    """Where each segment starts, then the number of words. Overlong ones are cut further."""
    bounds = bounds_of(starts)
    overlong = (bounds[1:] - bounds[:-1] > MAX_SEGMENT).nonzero()[0]
    if not len(overlong):
        return bounds
    cuts = []
    for start, end in zip(bounds[overlong].tolist(), bounds[overlong + 1].tolist(), strict=True):
        while end - start > MAX_SEGMENT:
            start += _best_length(kinds[start : start + MAX_SEGMENT])
            cuts.append(start)
    return np.union1d(bounds, cuts)


def _best_length(kinds: np.ndarray) -> int:
    """Up to the last full stop, or else the last comma or the like, or else all."""
    for mark in (FULL_STOP, PAUSE):
        marks = (kinds & mark).nonzero()[0]
        if len(marks):
            return int(marks[-1]) + 1
    return len(kinds)
