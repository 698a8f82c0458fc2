"""Shares of reviews: their intervals, whether two differ, and how far to trust a small group's."""

from __future__ import annotations

import math
from typing import Any, NamedTuple

import numpy as np

Z = 1.959964
#: A difference matters when it is this many reviews, and one of the next two holds as well.
_LEAST_EXCESS, _LEAST_RATIO, _LEAST_GAP = 4, 1.5, 0.03
#: Without the upper bound, one bad group among a thousand alike would be taken for one of them.
_LEAST_PRIOR, _MOST_PRIOR = 10.0, 100.0


class Estimate(NamedTuple):
    """A value with its 95% interval."""

    value: float
    low: float
    high: float


class Rate(NamedTuple):
    reviews: int
    of: int

    @property
    def share(self) -> float:
        return self.reviews / self.of if self.of else 0.0

    def plus(self, other: Rate) -> Rate:
        return Rate(self.reviews + other.reviews, self.of + other.of)

    @property
    def estimate(self) -> Estimate:
        """Wilson's interval, which stays honest for small counts and near 0 and 1."""
        count, total = self
        centre = (count + Z**2 / 2) / (total + Z**2)
        spread = Z * math.sqrt(count * (1 - self.share) + Z**2 / 4) / (total + Z**2)
        return Estimate(self.share, max(centre - spread, 0.0), min(centre + spread, 1.0))


def log_ratio(count: Any, total: Any, all_count: Any, all_total: Any) -> Any:
    """The log-likelihood ratio that a part's share is not the rest's. Negative if it is lower."""
    from scipy.special import xlogy

    rest_count, rest_total = all_count - count, all_total - total
    cells = count, total - count, rest_count, rest_total - rest_count, all_total
    margins = total, rest_total, all_count, all_total - all_count
    ratio = sum(xlogy(x, x) for x in cells) - sum(xlogy(x, x) for x in margins)
    return np.sign(1.0 * count * all_total - 1.0 * all_count * total) * ratio


def p_value(one: Rate, other: Rate) -> float:
    """Fisher's exact test, one-sided in the direction in which the shares differ."""
    from scipy.stats import hypergeom

    high, low = (one, other) if one.share > other.share else (other, one)
    everyone, marked = high.of + low.of, high.reviews + low.reviews
    return float(hypergeom.sf(high.reviews - 1, everyone, marked, high.of))


def matters(one: Rate, usual: Rate) -> bool:
    """Whether a difference is large enough to act on. In a large file, any is significant."""
    low, high = sorted((one.share, usual.share))
    is_wide = high >= _LEAST_RATIO * low or high - low >= _LEAST_GAP
    return is_wide and (high - low) * one.of >= _LEAST_EXCESS


def prior_weight(sums: np.ndarray, sizes: np.ndarray, variance: float) -> float:
    """How many average reviews to add to each group, so that luck does not rank the small ones.

    This is empirical Bayes: one review's variance over the variance of the groups' true means,
    which is what their spread has beyond chance (DerSimonian and Laird's estimate).
    """
    sums, sizes = sums[sizes > 0], sizes[sizes > 0].astype(float)
    if len(sizes) < 2:
        return _MOST_PRIOR
    total = sizes.sum()
    spread = (sizes * (sums / sizes - sums.sum() / total) ** 2).sum()
    between = (spread - (len(sizes) - 1) * variance) / (total - (sizes**2).sum() / total)
    if between <= 0:
        return _MOST_PRIOR
    return float(np.clip(variance / between, _LEAST_PRIOR, _MOST_PRIOR))
