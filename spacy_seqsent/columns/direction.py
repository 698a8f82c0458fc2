"""Notice ratings that run the other way, as where 1 is the best."""

from __future__ import annotations

from collections import Counter

from .ratings import NEGATIVE, POSITIVE, Scale

#: Fewer reviews that all contradict the model are likelier to be corrections of it.
LEAST_REVIEWS = 100
_MOST_AGREEMENT = 0.25


class Agreement:
    """How often the sign of a text's score agrees with the label that its row gives it."""

    def __init__(self) -> None:
        self._counts: Counter[tuple[str | None, bool]] = Counter()

    def add(self, label: str | None, score: float | None) -> None:
        if score and label in (NEGATIVE, POSITIVE):
            self._counts[label, (score > 0) == (label == POSITIVE)] += 1

    @property
    def share(self) -> float | None:
        """The mean over the labels, so that a lopsided file does not tilt it."""
        pairs = [(self._counts[k, True], self._counts[k, False]) for k in (NEGATIVE, POSITIVE)]
        shares = [agreed / (agreed + other) for agreed, other in pairs if agreed + other]
        return sum(shares) / len(shares) if shares else None

    def doubt(self, scale: Scale) -> str | None:
        """The question to put to the user, if the texts nearly all contradict their ratings."""
        share = self.share
        if scale.in_words or self._counts.total() < LEAST_REVIEWS:
            return None
        if share is None or share > _MOST_AGREEMENT:
            return None
        return (
            f"The ratings contradict {1 - share:.0%} of the texts, so the scale may be reversed. "
            f"If {scale.low:g} is the best rating, add {scale.option(turned=True)}. "
            f"If {scale.high:g} is, as in a file of corrections, add {scale.option()}."
        )
