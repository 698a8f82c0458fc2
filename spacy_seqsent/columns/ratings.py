"""Ratings and labels as people write them, and the scale that they are on."""

from __future__ import annotations

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from statistics import median
from typing import Any, NamedTuple

from ..tables import names
from ..tables.errors import InputError
from ..tables.table import as_text, listing
from .answers import is_missing

NEGATIVE, NEUTRAL, POSITIVE = LABELS = ("negative", "neutral", "positive")


def _steps(*steps: str) -> dict[str, int]:
    return {word.strip(): i for i, words in enumerate(steps) for word in words.split(",")}


def _degrees(*words: str) -> tuple[str, str]:
    """The mild and the strong forms of a survey's answers."""
    mild, strong = ("", "somewhat ", "fairly ", "quite "), ("very ", "extremely ", "strongly ")
    return tuple(",".join(d + w for d in ds for w in words) for ds in (mild, strong))  # type: ignore[return-value]


_POOR, _VERY_POOR = _degrees(*"poor bad dissatisfied unsatisfied unhappy unlikely disagree".split())
_GOOD, _VERY_GOOD = _degrees(*"good satisfied happy likely agree".split())
_POLARITY = _steps(
    "negative, neg, 差评, 负面", "neutral, neu, 中评, 中性", "positive, pos, 好评, 正面"
)
_VERDICTS = _steps(
    "false, no, n, not recommended, thumbs down, down, dislike, rotten, detractor",
    "passive, mixed",
    "true, yes, y, recommended, thumbs up, up, like, fresh, promoter",
)
_FIVE_STEPS = _steps(
    f"one, terrible, awful, very negative, {_VERY_POOR}",
    f"two, below average, negative, {_POOR}",
    "three, average, fair, ok, okay, neutral, neither",
    f"four, above average, positive, {_GOOD}",
    f"five, excellent, outstanding, very positive, {_VERY_GOOD}",
)
_NUMBER = r"-?\d+(?:[.,]\d+)?(?:e[-+]?\d+)?"
_RATING = re.compile(
    rf"(?:rated |rating:? )?({_NUMBER})[ -]*(stars?|★|星|%)?"
    r"(?: *(?:out of|of|/) *(\d+)(?:\.0)?)?( stars?| bubbles)?(?: rating)?"
    # Such as "5 - Excellent" and "10 (Extremely likely)".
    r"(?: *[-–:=(.] *[^\W\d][^\d]{1,30})?"
)
_NUMBER_AFTER_WORDS = re.compile(r"[^\W\d][^\d]{1,30}\((\d+)\)")
_RANGE = re.compile(rf"({_NUMBER}) *- *({_NUMBER})")
_NPS = re.compile(r"(?<![a-z])nps(?![a-z])|net.promoter|likel\w+.*recommend", re.IGNORECASE)
_OPTION = '--labels "negative=1-4,neutral=5-6,positive=7-10"'
#: With fewer ratings than this, it may be chance that nobody gave the highest.
_ENOUGH = 20


class _Stated(NamedTuple):
    number: float
    #: The top of the scale, where the cell says so: 10 in "4/10", and 5 in "4 stars".
    top: int | None = None


def _normalised(cell: Any) -> str:
    return " ".join(unicodedata.normalize("NFKC", as_text(cell)[:80]).casefold().split())


@lru_cache(maxsize=4096)
def _stated(text: str) -> _Stated | None:
    if match := _RATING.fullmatch(text):
        number = float(match[1].replace(",", "."))
        unit = 100 if match[2] == "%" else 5 if match[2] and number <= 5 else None
        return _Stated(number, int(match[3] or 0) or unit) if math.isfinite(number) else None
    if match := _NUMBER_AFTER_WORDS.fullmatch(text):
        return _Stated(float(match[1]))
    if re.fullmatch("(?:[★⭐]\ufe0f? ?)+[☆ ]*", text):
        return _Stated(text.count("★") + text.count("⭐"), 5)
    return None


def _step(text: str) -> int | None:
    """The place, from 0 to 4, of "very poor", "FIVE" or "neither good nor poor"."""
    return _FIVE_STEPS.get(re.sub(r"(?<=^neither) \w+ n?or \w+$|[ _]stars?$", "", text))


def parse_rating(cell: Any) -> float | None:
    """The number in 4, "4,5", "4 stars", "4.0 out of 5", "4 - Good" or "★★★★☆"."""
    stated = _stated(_normalised(cell))
    return None if stated is None else stated.number


def states_its_scale(cell: Any) -> bool:
    stated = _stated(_normalised(cell))
    return stated is not None and stated.top in (4, 5, 10) and stated.number <= stated.top


def is_polarity(cell: Any) -> bool:
    return _normalised(cell) in _POLARITY


def is_graded(cell: Any) -> bool:
    return _step(_normalised(cell)) is not None


def is_rating(cell: Any) -> bool:
    text = _normalised(cell)
    return text in _POLARITY or text in _VERDICTS or is_graded(text) or bool(_stated(text))


@dataclass(frozen=True)
class Scale:
    """How to read a column of ratings. Verdicts and labels in words run from 0 to 1."""

    low: float
    high: float
    #: Whether the lowest number is the best.
    is_reversed: bool = False
    #: Whether the cells are words, whose direction is not in doubt.
    in_words: bool = False
    #: Whether some cells hold a 0 that stands for no rating.
    has_unrated: bool = False

    def rating(self, cell: Any) -> float | None:
        """From `low` for the worst to `high` for the best. None if it is off the scale."""
        text, span = _normalised(cell), self.high - self.low
        if stated := _stated(text):
            number = stated.number
            if stated.top not in (None, self.high) and ("/" in text or " of " in text):
                if not 0 <= number <= (top := stated.top or 1):
                    return None
                number = number and max(number * self.high / top, self.low)
            if not self.low <= number <= self.high:
                return None
            return self.low + self.high - number if self.is_reversed else number
        if span > 1 and (step := _step(text)) is not None:
            return self.low + span * step / 4
        step = _POLARITY.get(text, _VERDICTS.get(text))
        return None if step is None or span > 1 else self.low + span * step / 2

    def label(self, cell: Any) -> str | None:
        rating = self.rating(cell)
        return None if rating is None else self.label_of(rating)

    def label_of(self, rating: float) -> str:
        # From 0 to 10 is the Net Promoter scale, whose middle is 7 and 8.
        lower, upper = (0.65, 0.85) if (self.low, self.high) == (0, 10) else (0.35, 0.65)
        place = (rating - self.low) / (self.high - self.low)
        return NEGATIVE if place < lower else POSITIVE if place > upper else NEUTRAL

    def option(self, *, turned: bool = False) -> str:
        ends = (self.high, self.low) if self.is_reversed != turned else (self.low, self.high)
        return "--scale {:g}-{:g}".format(*ends)

    @property
    def description(self) -> str:
        if self.in_words and self.high == 1:
            return "words, where no or negative is 0, and yes or positive is 1"
        groups: dict[str | None, list[int]] = {}
        for number in range(math.ceil(self.low), int(self.high) + 1):
            groups.setdefault(self.label(number), []).append(number)
        parts = [f"{g[0]}{f'-{g[-1]}' * (len(g) > 1)} {label}" for label, g in groups.items()]
        parts += ["0 not rated"] * self.has_unrated
        return f"{'words for ' * self.in_words}{self.low:g} to {self.high:g} ({', '.join(parts)})"


def parse_scale(ends: str) -> Scale:
    """Read the user's `1-10`, or `5-1` where 1 is the best."""
    match = _RANGE.fullmatch(ends.strip().replace(" to ", "-"))
    worst, best = (float(end.replace(",", ".")) for end in match.groups()) if match else (0, 0)
    if not 0 < abs(best - worst) <= 1000:
        raise InputError(
            f"--scale cannot read {ends!r}. Give the worst rating and then the best, such as 1-10, "
            "or 5-1 where 1 is the best."
        )
    return Scale(min(worst, best), max(worst, best), is_reversed=worst > best)


def infer_scale(cells: Sequence[Any], column: str) -> Scale | None:
    """The usual scale that a column is on, if there is one."""
    texts = [_normalised(cell) for cell in cells if not is_missing(cell)]
    stated = [found for found in map(_stated, texts) if found]
    if len(stated) * 2 > len(texts):
        scale = _scale_of_numbers(stated, column)
    else:
        is_fine = any(_step(t) is not None and t not in _POLARITY for t in texts)
        scale = Scale(1, 5, in_words=True) if is_fine else Scale(0, 1, in_words=True)
    if scale is None:
        return None
    # "Don't know" and the like are skipped. Many such cells mean a scale that we don't know.
    read = sum(scale.rating(text) is not None or text == "0" for text in texts)
    return scale if read >= max(0.6 * len(texts), 1) else None


def _scale_of_numbers(stated: list[_Stated], column: str) -> Scale | None:
    words = names.name_words(column)
    tops = Counter(found.top for found in stated)
    top = max(tops, key=lambda top: (tops[top], top or 0))
    numbers = sorted(found.number for found in stated if found.top == top)
    if set(numbers) == {0, 1} and (top or 1) == 1 and "star" not in words:
        return Scale(0, 1)
    if set(numbers) in ({-1, 1}, {-1, 0, 1}):
        return Scale(-1, 1)
    if _NPS.search(column) and 5 < numbers[-1] <= 10:
        return Scale(0, 10)
    # A code such as 99 or -1 for "no answer" does not stretch the scale.
    if len(usual := [n for n in numbers if 0 <= n <= 10]) >= 0.9 * len(numbers):
        numbers = usual
    lowest, highest = numbers[0], numbers[-1]
    if top is None:
        is_named = bool(words & names.RATING)
        is_sure = len(numbers) >= _ENOUGH and "star" not in words
        # Classes are numbered 1, 2, 3 too, and a confidence runs from 0 to 1.
        if lowest < 0 or (highest <= 3 and not is_named) or 0 < median(numbers) < 1:
            return None
        if highest > 10:
            is_percent = highest <= 100 and median(numbers) >= 40 and words & {"rating", "score"}
            return Scale(0, 100) if is_percent else None
        top = int(highest) if is_sure and highest in (4, 7) else 5 if highest <= 5 else 10
    if top == 100 or (lowest == 0 and top in (4, 10)):
        return Scale(0, top)
    low = 0.5 if lowest == 0.5 else 1
    return Scale(low, top, has_unrated=lowest == 0) if low < top <= 100 else None


def unknown_scale(cells: Sequence[Any], column: str) -> str:
    values = {_normalised(cell) for cell in cells if not is_missing(cell)}
    shown = sorted(values, key=lambda text: (parse_rating(text) is None, parse_rating(text), text))
    return (
        f"The column {column!r} holds {listing(shown, 12) or 'nothing'}, which is no usual scale."
    )


@dataclass(frozen=True)
class LabelMap:
    """Which label each value of a column stands for, as the user said."""

    words: dict[str, str]
    ranges: tuple[tuple[float, float, str], ...]
    description: str

    def label(self, cell: Any) -> str | None:
        if (word := _normalised(cell)) in self.words:
            return self.words[word]
        if (rating := parse_rating(cell)) is None:
            return None
        return next((label for low, high, label in self.ranges if low <= rating <= high), None)


def parse_labels(mapping: str) -> LabelMap:
    """Read the user's `negative=1-4,positive=7-10` or `negative=bad|awful,positive=good`."""
    words, ranges = {}, []
    for part in mapping.split(","):
        name, _, values = part.partition("=")
        if not is_polarity(name) or not values.strip():
            raise InputError(
                f"--labels cannot read {part.strip()!r}. Write it like {_OPTION}, "
                'or "negative=bad|awful,positive=good".'
            )
        label = LABELS[_POLARITY[_normalised(name)]]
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
    return LabelMap(words, tuple(ranges), mapping)
