"""Stream a table's rows through the workers, in order and in bounded memory."""

from __future__ import annotations

from collections import deque
from collections.abc import Generator, Iterable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from ..columns.copies import open_copies
from ..columns.texts import Text, TextColumn, texts_of
from ..tables.table import Row, Table, as_text
from .journal import Journal
from .results import Result
from .routing import analyse_chunk
from .workers import Pending, Workers

if TYPE_CHECKING:
    from .themes import ThemeMarker

_CHUNK_ROWS = 500
_CHUNK_CHARS = 60_000


class Entry(NamedTuple):
    """A row, with what is known of it before it is analysed."""

    #: Counted from 1 below the header.
    number: int
    row: Row
    texts: Sequence[Text]
    #: The number of the earlier row that this one copies.
    duplicate: int | None = None


class Chunk(NamedTuple):
    entries: list[Entry]
    results: list[Result]
    #: Whether the results come from an earlier, interrupted run.
    resumed: bool

    def rows(self) -> Iterator[tuple[Entry, Result]]:
        return zip(self.entries, self.results, strict=True)


def estimated_characters(table: Table, columns: Sequence[TextColumn]) -> int:
    sampled = sum(len(as_text(cells[c.position])) for cells in table.sample for c in columns)
    return sampled * table.n_rows // max(len(table.sample), 1)


def entries_of(table: Table, columns: Sequence[TextColumn]) -> Generator[Entry, None, None]:
    with open_copies(table, [column.position for column in columns]) as copies:
        for number, row in enumerate(table.rows(), 1):
            texts = texts_of(row, columns)
            yield Entry(number, row, texts, copies.original(number, row.cells, texts))


def analyse(workers: Workers, rows: list[Sequence[Text]]) -> Pending[list[Result]]:
    return workers.submit(partial(analyse_chunk, rows=rows))


def analyse_entries(
    entries: Iterable[Entry],
    workers: Workers,
    journal: Journal | None = None,
    marker: ThemeMarker | None = None,
) -> Iterator[Chunk]:
    start = marker.analyse if marker else analyse
    waiting: deque[tuple[Chunk, bytes, Pending[list[Result]] | None]] = deque()

    def collect() -> Chunk:
        chunk, key, pending = waiting.popleft()
        if pending:
            chunk = chunk._replace(results=pending())
        if journal and pending:
            journal.record(key, chunk.results)
        results = [Result.failed(e.row.error) if e.row.error else x for e, x in chunk.rows()]
        return chunk._replace(results=results)

    for batch in _batches(entries):
        texts = [entry.texts for entry in batch]
        key = journal.key([marker and marker.fingerprint, texts]) if journal else b""
        known = journal.recall(key) if journal else None
        chunk = Chunk(batch, known or [], resumed=known is not None)
        waiting.append((chunk, key, None if known else start(workers, texts)))
        # Enough ahead that no worker waits while one slow chunk holds up the order.
        while len(waiting) > 4 * workers.capacity():
            yield collect()
    while waiting:
        yield collect()


def _batches(entries: Iterable[Entry]) -> Iterator[list[Entry]]:
    batch: list[Entry] = []
    size = 0
    for entry in entries:
        batch.append(entry)
        size += sum(len(text.text) for text in entry.texts)
        if len(batch) == _CHUNK_ROWS or size >= _CHUNK_CHARS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
