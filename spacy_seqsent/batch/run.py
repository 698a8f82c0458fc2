"""Stream a table's rows through the workers, in order and in bounded memory."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..tables.table import Row, Table, as_text, encodable
from .journal import Journal
from .results import Result
from .workers import Pending, Workers

_CHUNK_ROWS = 500
_CHUNK_CHARS = 60_000


class Chunk(NamedTuple):
    rows: list[Row]
    texts: list[str]
    results: list[Result]
    #: Whether the results come from an earlier, interrupted run.
    resumed: bool


def estimated_characters(table: Table, text: int) -> int:
    sampled = sum(len(as_text(cells[text])) for cells in table.sample)
    return sampled * table.n_rows // max(len(table.sample), 1)


def analyse_rows(
    rows: Iterable[Row], text: int, workers: Workers, journal: Journal | None = None
) -> Iterator[Chunk]:
    """Analyse the column at position `text`."""
    waiting: deque[tuple[Chunk, bytes, Pending | None]] = deque()

    def collect() -> Chunk:
        chunk, key, pending = waiting.popleft()
        results = chunk.results if pending is None else pending()
        if journal and pending:
            journal.record(key, results)
        paired = zip(chunk.rows, results, strict=True)
        return chunk._replace(results=[Result.failed(r.error) if r.error else x for r, x in paired])

    for chunk_rows, texts in _chunks(rows, text):
        key = journal.key(texts) if journal else b""
        known = journal.recall(key) if journal else None
        chunk = Chunk(chunk_rows, texts, known or [], resumed=known is not None)
        waiting.append((chunk, key, None if known else workers.submit(texts)))
        # Enough ahead that no worker waits while one slow chunk holds up the order.
        while len(waiting) > 4 * workers.capacity():
            yield collect()
    while waiting:
        yield collect()


def _chunks(rows: Iterable[Row], text: int) -> Iterator[tuple[list[Row], list[str]]]:
    chunk: list[Row] = []
    texts: list[str] = []
    size = 0
    for row in rows:
        chunk.append(row)
        texts.append(encodable(as_text(row.cells[text])))
        size += len(texts[-1])
        if len(chunk) == _CHUNK_ROWS or size >= _CHUNK_CHARS:
            yield chunk, texts
            chunk, texts, size = [], [], 0
    if chunk:
        yield chunk, texts
