"""A bounded sample of a stream of reviews, from which themes are found."""

import heapq
import zlib
from collections import Counter
from collections.abc import Callable, Iterable
from typing import TypeVar

T = TypeVar("T")

MOST_REVIEWS, MOST_CHARS = 10_000, 3_000_000
# Equal texts hash alike, so a common one such as "Great" could otherwise fill the sample.
_MOST_EQUAL = 30


def spread_sample(reviews: Iterable[T], text_of: Callable[[T], str]) -> list[T]:
    """The reviews whose texts hash lowest, so the sample is the same in any order of the rows."""
    heap: list[tuple[int, int, str, T]] = []
    held: Counter[int] = Counter()
    chars, ceiling = 0, 1 << 32
    for number, review in enumerate(reviews):
        text = text_of(review)
        key = zlib.crc32(text.encode(errors="replace"))
        if key >= ceiling or held[key] == _MOST_EQUAL or len(text) > MOST_CHARS // 10:
            continue
        held[key] += 1
        heapq.heappush(heap, (-key, -number, text, review))
        chars += len(text)
        while len(heap) > MOST_REVIEWS or chars > MOST_CHARS:
            highest, _, dropped, _ = heapq.heappop(heap)
            chars, ceiling = chars - len(dropped), -highest
            del held[ceiling]
    return [review for *_, review in sorted(heap, key=lambda item: item[:2], reverse=True)]
