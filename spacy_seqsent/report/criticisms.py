"""What a review complains of apart from its themes: its negative opinions, and their words."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from ..batch.results import OpinionRecord

# Words of three letters or more, and pairs of Chinese characters.
_WORD = re.compile(r"(?=([\u3400-\u9fff]{2}))|([^\W\d_\u3400-\u9fff]{3,30})")
#: An opinion and its topic are one phrase when they lie within this many characters.
_PHRASE_CHARS = 60


class Criticism(NamedTuple):
    start: int
    end: int
    topic: str | None = None


def criticisms_of(opinions: Iterable[OpinionRecord], offsets: dict[str, int]) -> list[Criticism]:
    """`offsets` says where each column's text begins in the review's."""
    found = []
    for x in opinions:
        if x.polarity == "negative" and x.counted:
            start, end = x.opinion_start, x.opinion_end
            if x.topic_start is not None and x.topic_end is not None:
                first, last = min(start, x.topic_start), max(end, x.topic_end)
                if last - first <= _PHRASE_CHARS:
                    start, end = first, last
            offset = offsets[x.column] if x.column else 0
            found.append(Criticism(offset + start, offset + end, x.topic))
    return found


def words_in(text: str, spans: Iterable[tuple[int, int]]) -> dict[str, tuple[int, int]]:
    """Each word with the last of the spans that holds it."""
    return {
        "".join(word): (start, end)
        for start, end in spans
        for word in _WORD.findall(text[start:end].lower())
    }
