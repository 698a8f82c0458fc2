"""What a corpus says under each theme: how often, of what, and in which words."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from .encoder import unit_rows
from .matching import ThemeMatcher
from .statements import Statements
from .theme import Theme
from .wordings import MIN_REVIEWS, WordCounts

_TOPICS, _QUOTES, _QUOTE_CANDIDATES = 5, 5, 200
# In words, or in characters for a language without spaces.
_SHORTEST_QUOTE, _FULL_QUOTE, _LONGEST_QUOTE = 3, 7, 25
# Garbled bytes, markup, addresses and long numbers, and shouting.
_UNCLEAN = re.compile(r"[\ufffd<>@\\{}|\n]|[ÃÂâï][^\x00-\x7f]|&#?\w+;|://|www\.|\d[\d -]{4}\d|[A-Z ]{12}")
_REPETITION_WEIGHT = 0.6


def describe(matcher: ThemeMatcher, statements: Statements, counts: WordCounts) -> Iterator[Theme]:
    assignment = matcher(statements)
    for i, theme in enumerate(matcher.themes):
        rows = assignment.statement[assignment.theme == i]
        yield replace(
            theme,
            count=len(np.unique(statements.review[rows])),
            topics=_topics(rows.tolist(), counts),
            quotes=tuple(_quotes(rows, statements, counts)),
        )


def _topics(rows: list[int], counts: WordCounts) -> tuple[str, ...]:
    said = {(noun, counts.reviews[row]) for row in rows for noun in counts.nouns_in(row)}
    found = sorted(Counter(noun for noun, _ in said).items(), key=lambda item: (-item[1], item[0]))
    return tuple(noun for noun, count in found[:_TOPICS] if count >= MIN_REVIEWS)


def _quotes(rows: np.ndarray, statements: Statements, counts: WordCounts) -> Iterator[str]:
    """Near the theme's centre, clean and whole, and each in other words than those before it."""
    vectors = unit_rows(statements.vector[rows])
    merit = vectors @ unit_rows(vectors.sum(axis=0, keepdims=True))[0]
    merit += 0.3 * statements.clarity[rows]
    candidates = {}
    for i in np.argsort(-merit, kind="stable")[:_QUOTE_CANDIDATES].tolist():
        row = int(rows[i])
        words = counts.words[row]
        if not _UNCLEAN.search(counts.texts[row]) and len(words) <= _LONGEST_QUOTE:
            fullness = 0.04 * min(len(words), _FULL_QUOTE) - 0.2 * (len(words) < _SHORTEST_QUOTE)
            candidates[row] = merit[i] + fullness - 0.15 * counts.n_unknown(row)
    content = {row: set(counts.words[row]) - counts.gaps for row in candidates}
    used: set[str] = set()

    def novel_merit(row: int) -> float:
        repeated = len(content[row] & used) / max(len(content[row]), 1)
        return candidates[row] - _REPETITION_WEIGHT * repeated

    for _ in range(_QUOTES):
        if not candidates:
            return
        best = max(candidates, key=novel_merit)
        yield counts.texts[best]
        used |= content[best]
        candidates = {
            row: value
            for row, value in candidates.items()
            if counts.reviews[row] != counts.reviews[best] and content[row] != content[best]
        }
