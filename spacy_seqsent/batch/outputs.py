"""The two result tables: one row per review, and one row per opinion."""

from __future__ import annotations

from collections.abc import Iterator

from ..tables import names
from ..tables.formats import Layout
from ..tables.formats.base import Kind
from ..tables.table import Table
from .run import Chunk

REVIEW_COLUMNS: dict[str, Kind] = {
    "seqsent_label": "text",
    "seqsent_score": "float",
    "seqsent_opinions": "opinions",
    "seqsent_error": "text",
}
#: `row`, and then the fields of a `OpinionRecord`.
OPINION_COLUMNS: dict[str, Kind] = {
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
}


class ReviewOutput:
    """The input's columns and ours. Ours from an earlier run are replaced."""

    def __init__(self, table: Table) -> None:
        copied = [i for i, name in enumerate(table.columns) if name not in REVIEW_COLUMNS]
        self.layout = Layout(table, copied, REVIEW_COLUMNS)

    def rows(self, chunk: Chunk, *, nested: bool) -> Iterator[list[object]]:
        for row, result in zip(chunk.rows, chunk.results, strict=True):
            opinions: object
            if nested:
                opinions = [opinion.record() for opinion in result.opinions]
            else:
                opinions = "; ".join(opinion.phrase() for opinion in result.opinions)
            cells = [row.cells[i] for i in self.layout.copied]
            yield [*cells, result.label, result.score, opinions, result.error]


class OpinionOutput:
    """Each opinion with the number of its review's row, its ids, and the columns in `keep`."""

    def __init__(self, table: Table, keep: list[int]) -> None:
        ids = [i for i, name in enumerate(table.columns) if names.name_words(name) & {"id", "file"}]
        self.layout = Layout(table, sorted({*ids, *keep}), OPINION_COLUMNS)
        self._number = 0

    def rows(self, chunk: Chunk, *, nested: bool) -> Iterator[list[object]]:
        for row, result in zip(chunk.rows, chunk.results, strict=True):
            self._number += 1
            cells = [row.cells[i] for i in self.layout.copied]
            for opinion in result.opinions:
                yield [*cells, self._number, *opinion]
