"""Shares and differences of means, each with its 95% interval."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import NamedTuple

_Z = 1.959964


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def share(count: int, total: int) -> Estimate:
    """Wilson's interval, which stays honest for small counts and near 0 and 1."""
    if not total:
        return Estimate(0.0, 0.0, 1.0)
    centre = (count + _Z**2 / 2) / (total + _Z**2)
    spread = _Z * math.sqrt(count * (total - count) / total + _Z**2 / 4) / (total + _Z**2)
    return Estimate(count / total, max(centre - spread, 0.0), min(centre + spread, 1.0))


@dataclass(frozen=True)
class Moments:
    count: int = 0
    total: float = 0.0
    squares: float = 0.0

    def __add__(self, more: Moments) -> Moments:
        return Moments(
            self.count + more.count, self.total + more.total, self.squares + more.squares
        )

    def __sub__(self, part: Moments) -> Moments:
        return Moments(
            self.count - part.count, self.total - part.total, self.squares - part.squares
        )

    @property
    def mean(self) -> float:
        return self.total / self.count

    @property
    def variance_of_mean(self) -> float:
        return max(self.squares - self.total * self.mean, 0.0) / (self.count - 1) / self.count


def difference(one: Moments, other: Moments) -> Estimate:
    """Welch's interval for the first mean less the second. Each needs two values or more."""
    from scipy.special import stdtrit

    gap = one.mean - other.mean
    a, b = one.variance_of_mean, other.variance_of_mean
    if not a + b:
        return Estimate(gap, gap, gap)
    freedom = (a + b) ** 2 / (a**2 / (one.count - 1) + b**2 / (other.count - 1))
    spread = float(stdtrit(freedom, 0.975)) * math.sqrt(a + b)
    return Estimate(gap, gap - spread, gap + spread)
