"""Cut a text into pieces, each with the styles that show its part in the verdict."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import pairwise

from .reviews import Remark, Review

#: A piece of text, and its CSS classes.
Piece = tuple[str, str]

_QUOTE_CONTEXT = 90
_IDEAL_QUOTE_CHARS = 70
_LEFTOVER_HTML = re.compile(r"&#?\w+;|<\w")
_SENTENCE_END = re.compile(r"[.!?]+(?:\s+|$)|[。！？\n]+|<br ?/?>")


def pieces(text: str, styled: Iterable[tuple[int, int, str]]) -> list[Piece]:
    """Spans may overlap, and then the piece has the styles of both."""
    changes: dict[int, list[tuple[str, int]]] = {0: [], len(text): []}
    for start, end, style in styled:
        changes.setdefault(start, []).append((style, 1))
        changes.setdefault(end, []).append((style, -1))
    depth: dict[str, int] = {}
    found = []
    for start, end in pairwise(sorted(changes)):
        for style, step in changes[start]:
            depth[style] = depth.get(style, 0) + step
        found.append((text[start:end], " ".join(s for s, open_ in depth.items() if open_)))
    return found


def review_pieces(review: Review) -> list[Piece]:
    return pieces(review.text, [(a, b, "up" if w > 0 else "down") for a, b, w in review.marks])


def quote_bounds(text: str, remark: Remark) -> tuple[int, int, bool, bool]:
    """The sentence around a remark, or whole words of it, and whether each end was cut short."""
    edges = (*remark.opinion_span, *(remark.topic_span or ()))
    first, last = min(edges), max(edges)
    start, end = max(first - _QUOTE_CONTEXT, 0), min(last + _QUOTE_CONTEXT, len(text))
    before = [match.end() for match in _SENTENCE_END.finditer(text, start, first)]
    after = _SENTENCE_END.search(text, last, end)
    cut_start, cut_end = start > 0 and not before, end < len(text) and not after
    if cut_start:
        start = max(text.find(" ", start, first) + 1, start)
    if cut_end:
        end = max(text.rfind(" ", last, end), last)
    if after:
        end = after.start() if after[0].startswith("<") else after.end()
    return before[-1] if before else start, end, cut_start, cut_end


def quote_awkwardness(text: str, remark: Remark) -> float:
    """0 for one whole, short, clean sentence."""
    start, end, *cuts = quote_bounds(text, remark)
    has_html = bool(_LEFTOVER_HTML.search(text, start, end))
    return abs(end - start - _IDEAL_QUOTE_CHARS) / 150 + 0.3 * sum(cuts) + 0.5 * has_html


def quote_pieces(text: str, remark: Remark) -> list[Piece]:
    start, end, cut_start, cut_end = quote_bounds(text, remark)
    spans = [
        (remark.opinion_span, "up" if remark.side > 0 else "down"),
        (remark.topic_span, "topic"),
    ]
    styled = [(span[0] - start, span[1] - start, style) for span, style in spans if span]
    quoted = pieces(text[start:end].rstrip(), styled)
    return [("… ", "")] * cut_start + quoted + [(" …", "")] * cut_end
