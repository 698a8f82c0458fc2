"""Find a table's themes in a sample of its rows, and then mark them in every row."""

from __future__ import annotations

from base64 import b64decode
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from hashlib import sha256
from typing import TYPE_CHECKING

from ..columns.texts import Text, joined, starts
from ..themes.sampling import spread_sample
from ..themes.theme import Themes
from .model import ThemeBasis
from .results import MentionRecord, Result
from .run import Chunk, Entry, analyse
from .workers import Pending, Workers

if TYPE_CHECKING:
    from ..themes.matching import MentionRow

Texts = Sequence[Text]


def sample_of(entries: Iterable[Entry]) -> list[Entry]:
    """In the order of the rows, without their other cells."""
    said = (entry for entry in entries if entry.texts and not entry.duplicate)
    bare = (entry._replace(row=entry.row._replace(cells=[])) for entry in said)
    sample = spread_sample(bare, lambda entry: joined(entry.texts))
    return sorted(sample, key=lambda entry: entry.number)


class ThemeMarker:
    """Holds the sample's results, so that no row is analysed twice."""

    def __init__(self, sample: Iterable[Chunk], basis: ThemeBasis, given: Themes | None) -> None:
        """Themes that were given come before those of the model, and those before found ones."""
        from ..themes.corpus import StatementCorpus
        from ..themes.description import described
        from ..themes.discovery import discover
        from ..themes.files import to_mapping
        from ..themes.matching import ThemeMatcher
        from ..themes.statements import Review

        rows = [(entry.texts, result) for chunk in sample for entry, result in chunk.rows()]
        self._known = {tuple(texts): result for texts, result in rows}
        reviews = [
            Review(joined(texts), b64decode(result.statements), _topics(result))
            for texts, result in rows
            if result.statements
        ]
        in_order = spread_sample(reviews, lambda review: review.text)
        corpus = StatementCorpus(in_order, basis.encoder, basis.lang)
        chosen = basis.themes if given is None else given
        #: Their counts are the sample's.
        self.themes = described(discover(corpus) if chosen is None else chosen, corpus)
        #: Differs whenever the mentions might.
        self.fingerprint = sha256(ascii(to_mapping(self.themes)).encode()).hexdigest()
        self._matcher = ThemeMatcher(self.themes, basis.encoder, basis.lang)

    def analyse(self, workers: Workers, rows: list[Texts]) -> Pending[list[Result]]:
        known = [self._known.get(tuple(texts)) if texts else Result() for texts in rows]
        new = [texts for texts, result in zip(rows, known, strict=True) if result is None]
        pending = analyse(workers, new) if new else list

        def marked() -> list[Result]:
            from ..themes.statements import from_bytes

            fresh = iter(pending())
            results = [result or next(fresh) for result in known]
            statements = from_bytes([b64decode(result.statements) for result in results])
            found = self._matcher.mentions(statements, len(results))
            return [
                result._replace(statements="", mentions=list(_records(mentions, texts)))
                for result, mentions, texts in zip(results, found, rows, strict=True)
            ]

        return marked


def _topics(result: Result) -> list[str]:
    return [opinion.topic_text for opinion in result.opinions if opinion.topic_text]


def _records(mentions: list[MentionRow], texts: Texts) -> Iterator[MentionRecord]:
    """From offsets in the row's joined texts to offsets in each cell."""
    firsts = list(starts(texts).values()) if mentions else []
    for theme, polarity, request, (start, end), wording in mentions:
        own = bisect_right(firsts, start) - 1
        (column, text, _), start, end = texts[own], start - firsts[own], end - firsts[own]
        yield MentionRecord(theme, polarity, request, text[start:end], wording, start, end, column)
