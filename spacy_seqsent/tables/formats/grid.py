"""Find the table in a grid of cells, as a CSV file or a sheet holds it."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import Any

from .. import names
from ..errors import InputError
from ..table import Row, Sampler, Table, as_text, check_width, is_blank, placeholder_name

HEAD_ROWS = 200
#: How many cells of a row are looked at, to tell what kind of row it is.
_HEAD_CELLS = 1000

_NUMBER_OR_DATE = re.compile(r"[-+]?\d[\d\s.,:/TZ+-]*")


def table_from_grid(
    records: Callable[[], Iterator[list[Any]]], *, delimited: bool, expects_header: bool = True
) -> Table:
    """Skip what stands above the header, drop empty rows, and square up the rest.

    In a `delimited` grid, a cell beyond the header means that a separator was left unquoted,
    so the row's cells may be in the wrong columns.
    """
    head = list(islice(filter(_has_content, records()), HEAD_ROWS))
    if not head:
        raise InputError("The file is empty. Export it again.")
    check_width(max(len(record) - record.count(None) - record.count("") for record in head))
    header_at, first_row = _find_header(head, expects_header)
    header = [] if header_at is None else [as_text(cell) for cell in head[header_at]]
    width = len(header) or len(head[first_row])

    def data() -> Iterator[list[Any]]:
        stream = records()
        for _ in islice(filter(_has_content, stream), first_row):
            pass
        # In a one-column file, `""` is how writers mark a review with no text.
        return (r for r in stream if _has_content(r) or (width == 1 and r == [""]))

    sampler = Sampler()
    used = {i for i, name in enumerate(header) if name.strip()}
    for record in data():
        sampler.add(record)
        used.update(i for i, cell in enumerate(record) if i not in used and not is_blank(cell))
    kept = sorted(used)

    def square(record: list[Any]) -> Row:
        error = None
        if delimited and len(record) > width and _has_content(record[width:]):
            error = (
                f"The row has {len(record)} cells where {width} were expected. "
                "Put quotes around the cell that holds the separator."
            )
        return Row([record[i] if i < len(record) else None for i in kept], error)

    notes = ["no header row"] if header_at is None else []
    if skipped := first_row - bool(header):
        notes.append(f"skipped {skipped} row{'s' * (skipped > 1)} above the table")
    return Table(
        columns=[header[i] if i < len(header) else placeholder_name(i) for i in kept],
        rows=lambda: map(square, data()),
        n_rows=sampler.count,
        notes=notes,
        sample=[row.cells for row in map(square, sampler.rows) if not row.error],
    )


def known_names(record: Sequence[Any]) -> int:
    """How many cells read like the name of a column of a review export."""
    return sum(names.is_column_name(as_text(cell).strip()) for cell in record[:_HEAD_CELLS])


def has_column_of_values(records: Sequence[Sequence[Any]]) -> bool:
    """Whether some column holds numbers or dates in most rows."""
    cells = (pair for record in records for pair in enumerate(record[:_HEAD_CELLS]))
    counts = Counter(i for i, cell in cells if _is_value(cell))
    return max(counts.values(), default=0) > max(len(records) / 2, 1)


def _has_content(record: Sequence[Any]) -> bool:
    return not all(map(is_blank, record))


def _filled(record: Sequence[Any]) -> int:
    return sum(not is_blank(cell) for cell in record)


def _is_value(cell: Any) -> bool:
    if isinstance(cell, str):
        return _NUMBER_OR_DATE.fullmatch(cell.strip()) is not None
    return cell is not None


def _find_header(head: list[list[Any]], expects_header: bool) -> tuple[int | None, int]:
    """The position of the header, if there is one, and of the first row of data."""
    lower = sorted(map(_filled, head[len(head) // 2 :]))
    usual = lower[len(lower) // 2]
    wide = [i for i, record in enumerate(head[:30]) if _filled(record) >= max(2, usual * 0.6)]
    # An index column has no name, so a header can be one name short.
    if len(head[0]) == 2 and is_blank(head[0][0]) and known_names(head[0]):
        return 0, 1
    # A note beside one review in a one-column sheet does not make the rows above it a title.
    stray = usual == 1 and wide and wide[0] > 0 and not known_names(head[wide[0]])
    if not wide or stray or (usual == 1 and names.is_text_name(_line(head[0]))):
        return _find_lone_header(head, expects_header)
    at = wide[0]
    # Export details and group names can be as wide as the header, but name fewer columns.
    for i in wide[1:8]:
        if _is_better_header(head[i], head[at], head[i + 1 :]):
            at = i
    return (at, at + 1) if _is_header(head[at], head[at + 1 :]) else (None, _top(head, at))


def _top(head: list[list[Any]], at: int) -> int:
    """Without a header, rows with empty cells above the first full one are still data."""
    while at and len(head[at - 1]) == len(head[at]) and not is_blank(head[at - 1][-1]):
        at -= 1
    return at


def _is_better_header(record: list[Any], above: list[Any], below: list[list[Any]]) -> bool:
    if known_names(above) >= 2 or _filled(record) < _filled(above) or any(map(_is_value, record)):
        return False
    # A word such as "product" that comes again in its column is a value, and not a name.
    others = [row for row in below if row != record]
    if any(a == b and not is_blank(a) for row in others for a, b in zip(record, row, strict=False)):
        return False
    if known_names(record) > known_names(above):
        return known_names(record) >= min(2, _filled(record) / 2)
    gaps_above = _filled(record) > _filled(above) and len(above) >= len(record)
    return gaps_above and not known_names(above) and has_column_of_values(below)


def _is_header(record: list[Any], below: list[list[Any]]) -> bool:
    """Whether a row differs in kind from the rows below it."""
    cells = [as_text(cell).strip() for cell in record]
    if known_names(record) >= 2 or [c for c in cells if c] == list(map(str, range(_filled(cells)))):
        return True
    votes = 0
    for i, cell in enumerate(cells):
        column = [row[i] for row in below if i < len(row) and not is_blank(row[i])]
        if not cell or not column:
            continue
        if sum(map(_is_value, column)) > len(column) / 2:
            votes += -1 if _is_value(record[i]) else 1
        elif cell in column:
            votes -= 1
    return votes > 0 if votes else not any(cell.endswith((".", "!")) for cell in cells)


def _line(record: Sequence[Any]) -> str:
    return "".join(map(as_text, record)).strip()


def _find_lone_header(head: list[list[Any]], expects_header: bool) -> tuple[int | None, int]:
    """With one column, only its name tells a header from a short review."""
    for i, record in enumerate(head[:3]):
        if names.is_text_name(_line(record)):
            return i, i + 1
    # In a table, one word above the reviews is a name, and a question is the one they answer.
    if expects_header and re.fullmatch(r"\w{1,20}|[^.!]+\?", _line(head[0]), re.ASCII):
        return 0, 1
    return None, 0
