"""Cut a text into pieces, each with the styles that show its part in the verdict."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import pairwise

#: A piece of text, and its styles.
Piece = tuple[str, str]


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
