"""Star ratings and labels, as people write them."""

from __future__ import annotations

import math
import re
import unicodedata
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Any

from ..tables.errors import InputError
from ..tables.table import as_text, listing

NEGATIVE, NEUTRAL, POSITIVE = LABELS = ("negative", "neutral", "positive")

_WORDS = {
    **dict.fromkeys("negative neg false 差评 负面".split(), NEGATIVE),
    **dict.fromkeys("neutral neu 中评 中性".split(), NEUTRAL),
    **dict.fromkeys("positive pos true 好评 正面".split(), POSITIVE),
}
_MISSING = frozenset(["", "n/a", "na", "nan", "none", "null", "-", "?", "inf", "infinity"])
_NUMBER = r"-?\d+(?:[.,]\d+)?(?:e[-+]?\d+)?"
_RATING = re.compile(
    rf"(?:rated |rating:? )?({_NUMBER})[ -]*(stars?|★|星)?"
    r"(?: *(?:out of|of|/) *(\d+)(?:\.0)?)?( stars?)?"
)
_RANGE = re.compile(rf"({_NUMBER}) *- *({_NUMBER})")
_OPTION = '--labels "negative=1-4,neutral=5-6,positive=7-10"'


def _normalised(cell: Any) -> str:
    return " ".join(unicodedata.normalize("NFKC", as_text(cell)).casefold().split())


def parse_rating(cell: Any) -> float | None:
    """The number in 4, "4,5", "4 stars", "4.0 out of 5" or "★★★★☆"."""
    text = _normalised(cell)
    if match := _RATING.fullmatch(text):
        rating = float(match[1].replace(",", "."))
        return rating if math.isfinite(rating) else None
    if re.fullmatch("(?:[★⭐]\ufe0f? ?)+[☆ ]*", text):
        return float(text.count("★") + text.count("⭐"))
    return None


def stated_top(cell: Any) -> int | None:
    """The top of the scale, where the cell says so: 10 in "4/10", and 5 in "4 stars"."""
    text = _normalised(cell)
    if match := _RATING.fullmatch(text):
        return int(match[3]) if match[3] else 5 if match[2] else None
    return 5 if parse_rating(text) is not None else None


def is_label_word(cell: Any) -> bool:
    return _normalised(cell) in _WORDS


@dataclass(frozen=True)
class Scale:
    """Which label each value of a column stands for."""

    words: dict[str, str]
    ranges: tuple[tuple[float, float, str], ...]
    description: str

    def label(self, cell: Any) -> str | None:
        if (word := _normalised(cell)) in self.words:
            return self.words[word]
        if (rating := parse_rating(cell)) is None:
            return None
        return next((label for low, high, label in self.ranges if low <= rating <= high), None)


_STARS = Scale(
    {},
    ((1, 2, NEGATIVE), (4, 5, POSITIVE), (2, 4, NEUTRAL)),
    "1-2 stars are negative, 3 neutral, 4-5 positive",
)
_BINARY = Scale({}, ((0, 0, NEGATIVE), (1, 1, POSITIVE)), "0 is negative, 1 positive")


def parse_scale(mapping: str) -> Scale:
    """Read the user's `negative=1-4,positive=7-10` or `negative=bad|awful,positive=good`."""
    words, ranges = {}, []
    for part in mapping.split(","):
        name, _, values = part.partition("=")
        label = _WORDS.get(_normalised(name))
        if label is None or not values.strip():
            raise InputError(
                f"--labels cannot read {part.strip()!r}. Write it like {_OPTION}, "
                'or "negative=bad|awful,positive=good".'
            )
        for value in map(_normalised, values.split("|")):
            ends = match.groups() if (match := _RANGE.fullmatch(value)) else (value, value)
            if len(numbers := [n for n in map(parse_rating, ends) if n is not None]) == 2:
                ranges.append((min(numbers), max(numbers), label))
            else:
                words[value] = label
    for i, (low, high, label) in enumerate(ranges):
        for other_low, other_high, other in ranges[:i]:
            if other != label and low <= other_high and other_low <= high:
                raise InputError(f"--labels gives {max(low, other_low):g} two labels. Give it one.")
    return Scale(words, tuple(ranges), mapping)


def infer_scale(cells: Iterable[Any], column: str, *, named_as_stars: bool) -> Scale:
    """The scale of a column of labels. Any but the usual ones is the user's to state."""
    present = [text for text in map(_normalised, cells) if text not in _MISSING]
    values = set(present)
    ratings = {text: parse_rating(text) for text in values}
    numbers = {rating for rating in ratings.values() if rating is not None}
    unknown = sum(ratings[text] is None and text not in _WORDS for text in present)
    tops = {stated_top(text) for text in values} - {None}
    # A few stray cells are skipped and counted. More than that is a scale that we don't know.
    if present and unknown <= max(len(present) * 0.02, 1 if numbers else 0):
        if not numbers:
            words = {word: _WORDS[word] for word in sorted(values & _WORDS.keys())}
            return Scale(words, (), ", ".join(f"{w!r} is {label}" for w, label in words.items()))
        if not values & _WORDS.keys():
            if numbers == {0, 1} and tops <= {1}:
                return _BINARY
            if _are_stars(numbers, named_as_stars or tops == {5}) and tops <= {5}:
                return _STARS
    shown = sorted(values, key=lambda text: (ratings[text] is None, ratings[text], text))
    raise InputError(
        f"The column {column!r} holds {listing(shown, 12) or 'no labels'}, which is neither 1-5 "
        f"stars, 0/1 nor positive/neutral/negative. Say what the values mean, like {_OPTION}."
    )


def _are_stars(numbers: Collection[float], said_so: bool) -> bool:
    # 1/2 and 1/2/3 are usual codes for classes, so bare numbers must reach 5.
    return min(numbers) >= 1 and max(numbers) <= 5 and (said_so or max(numbers) == 5)
