"""Choose the quotes that stand for a theme: typical, whole, clean, and each in other words."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..batch.results import MentionRecord
from ..themes.blemishes import BLEMISH
from ..themes.roots import root

_CONTEXT_CHARS = 80
_IDEAL_CHARS = 75
_WORD = re.compile(r"[\u3400-\u9fff]|\w+")
_SENTENCE_END = re.compile(r"[.!?]+(?:\s+|$)|[。！？\n]+|<br ?/?>")


class Quote(NamedTuple):
    """The sentence around a mention, in three parts."""

    row: int
    before: str
    mention: str
    after: str

    @property
    def text(self) -> str:
        return self.before + self.mention + self.after


def _words(text: str) -> set[str]:
    return set(map(root, _WORD.findall(text.casefold())))


def typicality(mention: MentionRecord, score: float, typical: Sequence[str]) -> float:
    """High for a clean mention in its theme's own words, from a review that takes its side."""
    words, name, wording = map(_words, (mention.quote, mention.theme, mention.wording))
    shared = sum(len(words & own) / max(len(own), 1) for own in (name, wording)) / 2
    side = 1 if mention.polarity == "positive" else -1
    agreement = 0 if mention.request else side * score
    is_blemished = bool(BLEMISH.search(mention.quote))
    return shared + 0.6 * (mention.quote in typical) + 0.4 * agreement - 3 * is_blemished


def quote_of(row: int, text: str, first: int, last: int) -> Quote:
    """The sentence around a span, or whole words of it with an ellipsis where it is cut."""
    start, end = max(first - _CONTEXT_CHARS, 0), min(last + _CONTEXT_CHARS, len(text))
    ends_before = [match.end() for match in _SENTENCE_END.finditer(text, start, first)]
    before = text[ends_before[-1] if ends_before else start : first].lstrip()
    if start and not ends_before:
        before = "… " + before.split(" ", 1)[-1]
    # The span may hold its own full stop.
    if stop := _SENTENCE_END.search(text, max(last - 1, first), end):
        after = text[last : stop.start() if stop[0].startswith("<") else stop.end()]
    else:
        after = text[last:end]
        if end < len(text):
            after = after.rsplit(" ", 1)[0] + " …"
    return Quote(row, before, text[first:last], after.rstrip())


def best_quotes(candidates: Iterable[tuple[int, str, int, int, float]], count: int) -> list[Quote]:
    """Each candidate is a row, its text, and the start, end and typicality of a mention."""
    merits = {}
    for row, text, start, end, merit in candidates:
        quote = quote_of(row, text, start, end)
        cuts = quote.before.startswith("…") + quote.after.endswith("…")
        cuts += not _SENTENCE_END.search(quote.text[-1:])
        misfit = abs(len(quote.text) - _IDEAL_CHARS) / 120
        merits[quote] = merit - misfit - 0.3 * cuts - 3 * bool(BLEMISH.search(quote.text))
    words = {quote: _words(quote.text) for quote in merits}
    chosen: list[Quote] = []
    while merits and len(chosen) < count:
        chosen.append(best := max(merits, key=lambda quote: (merits[quote], -quote.row)))
        merits = {
            quote: merit - len(words[quote] & words[best]) / max(len(words[quote]), 1)
            for quote, merit in merits.items()
            if words[quote] != words[best]
        }
    return chosen
