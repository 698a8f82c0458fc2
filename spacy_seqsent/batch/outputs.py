"""The result tables: one row per review, per opinion, and per mention of a theme."""

from __future__ import annotations

from collections.abc import Iterator
from typing import ClassVar

from ..tables import names
from ..tables.formats import Layout
from ..tables.formats.base import ColumnType
from ..tables.table import Table
from .results import Result
from .run import Chunk

REVIEW_COLUMNS: dict[str, ColumnType] = {
    "seqsent_label": "text",
    "seqsent_score": "float",
    "seqsent_opinions": "opinions",
    "seqsent_error": "text",
    "seqsent_duplicate": "int",
    "seqsent_themes": "mentions",
    "seqsent_language": "text",
}
#: `row`, and then the fields of an `OpinionRecord`.
OPINION_COLUMNS: dict[str, ColumnType] = {
    "row": "int",
    "topic": "text",
    "topic_text": "text",
    "opinion": "text",
    "polarity": "text",
    "score": "float",
    "negation": "text",
    "hypothetical": "bool",
    "counted": "bool",
    "relation": "text",
    "topic_start": "int",
    "topic_end": "int",
    "opinion_start": "int",
    "opinion_end": "int",
    "column": "text",
}
#: `row`, the fields of a `MentionRecord`, and whether it counts.
MENTION_COLUMNS: dict[str, ColumnType] = {
    "row": "int",
    "theme": "text",
    "polarity": "text",
    "request": "bool",
    "quote": "text",
    "wording": "text",
    "start": "int",
    "end": "int",
    "column": "text",
    "counted": "bool",
}


class ReviewOutput:
    """The input's columns and ours. Ours from an earlier run are replaced."""

    def __init__(self, table: Table) -> None:
        copied = [i for i, name in enumerate(table.columns) if name not in REVIEW_COLUMNS]
        self.layout = Layout(table, copied, REVIEW_COLUMNS)

    def rows(self, chunk: Chunk, *, nested: bool) -> Iterator[list[object]]:
        for entry, result in chunk.rows():
            opinions: object
            themes: object
            if nested:
                opinions = [opinion.record() for opinion in result.opinions]
                themes = [mention.record() for mention in result.mentions]
            else:
                opinions = "; ".join(opinion.phrase() for opinion in result.opinions)
                themes = "; ".join(dict.fromkeys(mention.phrase() for mention in result.mentions))
            cells = [entry.row.cells[i] for i in self.layout.copied]
            ours = result.label, result.score, opinions, result.error, entry.duplicate, themes
            yield [*cells, *ours, result.language]


class DetailOutput:
    """Several rows for a review, each with its row's number, its ids and the columns in `keep`."""

    added: ClassVar[dict[str, ColumnType]]

    def __init__(self, table: Table, keep: list[int]) -> None:
        ids = [i for i, name in enumerate(table.columns) if names.name_words(name) & {"id", "file"}]
        self.layout = Layout(table, sorted({*ids, *keep}), self.added)

    def rows(self, chunk: Chunk, *, nested: bool) -> Iterator[list[object]]:
        for entry, result in chunk.rows():
            cells = [entry.row.cells[i] for i in self.layout.copied]
            for detail in self.details(result, counted=not entry.duplicate):
                yield [*cells, entry.number, *detail]

    def details(self, result: Result, *, counted: bool) -> Iterator[tuple[object, ...]]:
        raise NotImplementedError


class OpinionOutput(DetailOutput):
    added = OPINION_COLUMNS

    def details(self, result: Result, *, counted: bool) -> Iterator[tuple[object, ...]]:
        return (x._replace(counted=x.counted and counted) for x in result.opinions)


class MentionOutput(DetailOutput):
    added = MENTION_COLUMNS

    def details(self, result: Result, *, counted: bool) -> Iterator[tuple[object, ...]]:
        return ((*mention, counted) for mention in result.mentions)
