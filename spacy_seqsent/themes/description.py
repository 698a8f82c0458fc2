"""What a corpus says under each theme: how often, of what, and in which words."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

import numpy as np

from .blemishes import BLEMISH
from .corpus import MIN_SUPPORT, StatementCorpus
from .encoder import unit_rows
from .matching import ThemeMatcher
from .theme import Themes

_TOPICS, _QUOTES, _QUOTE_CANDIDATES = 5, 5, 100
# A topic is in this share of the mentions, and this many times as common there as elsewhere.
_LEAST_TOPIC_SHARE, _LEAST_LIFT = 0.02, 2
# In words, or in characters for a language without spaces.
_SHORTEST_QUOTE, _FULL_QUOTE, _LONGEST_QUOTE = 3, 7, 25
_REPETITION_WEIGHT = 0.3


def described(matcher: ThemeMatcher, corpus: StatementCorpus) -> Themes:
    """The matcher's themes, with their counts, topics and quotes."""
    assignment = matcher(corpus.statements)
    found = []
    for i, theme in enumerate(matcher.themes):
        rows = assignment.statement[assignment.theme == i]
        count = len(np.unique(corpus.statements.review[rows]))
        topics, quotes = _topics(rows.tolist(), corpus), tuple(_quotes(rows, corpus))
        found.append(replace(theme, count=count, topics=topics, quotes=quotes))
    return Themes(found)


def _topics(rows: list[int], corpus: StatementCorpus) -> tuple[str, ...]:
    said = {(noun, corpus.review[row]) for row in rows for noun in corpus.things_in(row)}
    found = sorted(Counter(noun for noun, _ in said).items(), key=lambda item: (-item[1], item[0]))
    share = len(rows) / max(len(corpus.words), 1)
    typical = (
        noun
        for noun, count in found
        if count >= max(MIN_SUPPORT, _LEAST_TOPIC_SHARE * len(rows))
        and count >= min(_LEAST_LIFT * share, 0.5) * corpus.counts[noun]
    )
    return tuple(islice(typical, _TOPICS))


def _quotes(rows: np.ndarray, corpus: StatementCorpus) -> Iterator[str]:
    """Near the theme's centre, clean and whole, and each in other words than those before it."""
    vectors = unit_rows(corpus.statements.vector[rows])
    merit = vectors @ unit_rows(vectors.sum(axis=0, keepdims=True))[0]
    merit += 0.3 * corpus.statements.clarity[rows]
    candidates = {}
    for i in np.argsort(-merit, kind="stable")[:_QUOTE_CANDIDATES].tolist():
        row = int(rows[i])
        words = corpus.words[row]
        if not BLEMISH.search(corpus.texts[row]) and len(words) <= _LONGEST_QUOTE:
            fullness = 0.04 * min(len(words), _FULL_QUOTE) - 0.2 * (len(words) < _SHORTEST_QUOTE)
            n_odd = sum(word not in corpus.plain_words for word in words)
            candidates[row] = merit[i] + fullness - 0.15 * n_odd
    content = {row: set(corpus.words[row]) - corpus.gaps for row in candidates}
    used: set[str] = set()

    def novel_merit(row: int) -> float:
        repeated = len(content[row] & used) / max(len(content[row]), 1)
        return candidates[row] - _REPETITION_WEIGHT * repeated

    for _ in range(_QUOTES):
        if not candidates:
            return
        best = max(candidates, key=novel_merit)
        yield corpus.texts[best]
        used |= content[best]
        candidates = {
            row: value
            for row, value in candidates.items()
            if corpus.review[row] != corpus.review[best] and content[row] != content[best]
        }
