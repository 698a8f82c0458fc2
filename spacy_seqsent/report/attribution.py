"""What the compared columns tell of a change: where it is, or that only their mix has changed."""

from __future__ import annotations

from .changes import FALLING, GONE, NEW, Change
from .estimates import Rate
from .store import Store
from .subjects import Subject
from .trend import Stretch

#: A group holds a change when it has this share of its reviews, and twice its due.
_MOST = 0.5
#: The mix of groups explains a change when it accounts for this part of it.
_EXPLAINED = 2 / 3
#: Groups with fewer reviews than this, on average, would explain anything.
_LEAST_REVIEWS = 20
_NONE = Rate(0, 0)


def attribute(change: Change, store: Store) -> None:
    for position in range(len(store.by)):
        during, usual = (
            _rates(store, change.subject, position, x) for x in (change.during, change.usual)
        )
        if not change.mostly and change.direction not in (FALLING, GONE):
            value, own = max(during.items(), key=lambda item: item[1].reviews)
            reviews, everyone = change.during.rate
            if own.reviews / reviews > max(_MOST, 2 * own.of / everyone):
                change.mostly = position, value, own.reviews
        # What nobody said before is news, even if a new product brought it.
        if not change.mix and change.direction != NEW and _is_mix(change, during, usual):
            change.mix = store.by[position]


def _rates(store: Store, subject: Subject, position: int, stretch: Stretch) -> dict[str, Rate]:
    found = store.query(
        "SELECT value, language, count(subject), count(*) "
        "FROM scored CROSS JOIN groups USING (row) "
        "LEFT JOIN counted ON subject = ? AND counted.row = scored.row "
        "WHERE position = ? AND day BETWEEN ? AND ? GROUP BY value, language",
        *(subject.number, position, *stretch.ends),
    )
    rates: dict[str, Rate] = {}
    for value, language, *counts in found:
        if subject.applies_to(language):
            rates[value] = rates.get(value, _NONE).plus(Rate(*counts))
    return rates


def _is_mix(change: Change, during: dict[str, Rate], usual: dict[str, Rate]) -> bool:
    """Whether the count is about what it would be if no group's own share had moved."""
    both = change.during.rate.plus(change.usual.rate)
    if both.of < _LEAST_REVIEWS * len(during.keys() | usual.keys()):
        return False
    expected = sum(x.of * x.plus(usual.get(value, _NONE)).share for value, x in during.items())
    unchanged = change.during.rate.of * both.share
    return (expected - unchanged) / (change.during.rate.reviews - unchanged) >= _EXPLAINED
