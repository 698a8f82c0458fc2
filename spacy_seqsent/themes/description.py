"""What a corpus says under each theme: how often, of what, and in which words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from .encoder import unit_rows
from .matching import ThemeMatcher
from .statements import Statements
from .theme import Theme
from .wordings import MIN_REVIEWS, WordCounts

_TOPICS, _QUOTES = 5, 5
# In characters.
_SHORTEST_QUOTE, _LONGEST_QUOTE = 20, 140
_QUOTE_CANDIDATES = 60


def describe(
    matcher: ThemeMatcher, statements: Statements, texts: Sequence[str], counts: WordCounts
) -> Iterator[Theme]:
    assignment = matcher(statements)
    for i, theme in enumerate(matcher.themes):
        rows = assignment.statement[assignment.theme == i]
        if len(rows):
            yield replace(
                theme,
                count=len(np.unique(statements.review[rows])),
                topics=_topics(rows.tolist(), counts),
                quotes=_quotes([texts[row] for row in rows], statements.vector[rows], counts),
            )


def _topics(rows: list[int], counts: WordCounts) -> tuple[str, ...]:
    nouns = counts.nouns - counts.own_nouns
    said = {(word, counts.reviews[row]) for row in rows for word in nouns.intersection(counts.words[row])}
    found = sorted(Counter(word for word, _ in said).items(), key=lambda item: (-item[1], item[0]))
    return tuple(word for word, count in found[:_TOPICS] if count >= MIN_REVIEWS)


def _quotes(texts: list[str], vectors: np.ndarray, counts: WordCounts) -> tuple[str, ...]:
    vectors = unit_rows(vectors)
    merit = vectors @ unit_rows(vectors.sum(axis=0, keepdims=True))[0]
    merit -= [0.3 * (not _SHORTEST_QUOTE <= len(t) <= _LONGEST_QUOTE) for t in texts]
    return tuple(dict.fromkeys(texts[i] for i in np.argsort(-merit)[:_QUOTE_CANDIDATES:12]))
