"""Numbers and dates, as the report writes them."""

from __future__ import annotations

from ..columns.ratings import Scale
from .changes import FALLING, GONE, NEW, RISING, SPIKE, Change
from .periods import Period, period_of
from .trend import Stretch, Trend

_DIRECTIONS = {
    NEW: "new since",
    RISING: "up since",
    FALLING: "down since",
    GONE: "gone since",
    SPIKE: "flared up in",
}


def percent(share: float) -> str:
    """Never 0% for some, or 100% for nearly all."""
    if 0 < share < 0.0005:
        return "<0.1%"
    if 0.995 <= share < 1:
        return ">99%"
    return f"{share:.1%}" if 0 < share < 0.0995 else f"{share:.0%}"


def is_verdict(scale: Scale) -> bool:
    """Whether ratings are yes or no, so that their mean is a share."""
    return (scale.low, scale.high) == (0, 1)


def rating_unit(scale: Scale) -> str:
    return "stars" if scale.high == 5 else "points"


def mean_rating(rating: float, scale: Scale) -> str:
    return percent(rating) if is_verdict(scale) else f"{rating:.{1 if scale.high > 10 else 2}f}"


def rating_gap(gap: float, scale: Scale) -> str:
    """Without its sign. For yes or no, it is in percentage points."""
    size = abs(gap) * (100 if is_verdict(scale) else 1)
    return f"{size:.{1 if size >= 0.995 else 2 if size >= 0.0095 else 3}f}"


def period_name(period: Period, trend: Trend) -> str:
    is_week = (period.last - period.first).days == 6
    return "about " * trend.is_rough + "the week of " * is_week + period.name


def stretch_name(stretch: Stretch, trend: Trend) -> str:
    if stretch.first == stretch.last:
        return period_name(stretch.first, trend)
    first, last = stretch.first, stretch.last
    if trend.tested.unit == "week":
        first, last = period_of(first.first, "day"), period_of(last.last, "day")
    return f"{period_name(first, trend)} to {last.name}"


def change_phrase(change: Change, trend: Trend) -> str:
    """Such as "up since Mar 2024"."""
    words, during = _DIRECTIONS[change.direction], change.during
    if change.direction == GONE and during.rate.reviews:
        words = f"nearly {words}"
    if change.direction != SPIKE:
        return f"{words} {period_name(during.first, trend)}"
    if during.first != during.last:
        words = "flared up from"
    elif during.first.first == during.first.last:
        words = "flared up on"
    return f"{words} {stretch_name(during, trend)}"
