"""Find the table in a grid of cells, as a CSV file or a sheet holds it."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import dropwhile, islice
from typing import Any

from ..errors import InputError
from ..table import Row, Sampler, Table, as_text, check_width, is_blank, placeholder_name, plural
from .headers import Header, find_header, is_import_row, is_value

HEAD_ROWS = 200

_TOTAL = re.compile(r"\s*(?:(?:grand |sub ?)?totals?|sum|合计|总计|(average|mean|avg)):?\s*", re.I)

Records = Callable[[], Iterator[list[Any]]]


def table_from_grid(
    records: Records, header_row: int | None, *, delimited: bool, expects_header: bool = True
) -> Table:
    """Skip what stands above the header, drop empty rows, and square up the rest.

    In a `delimited` grid, a cell beyond the header means that a separator was left unquoted,
    so the row's cells may be in the wrong columns.
    """
    above = max((header_row or 0) - 1, 0)
    head = list(islice(filter(_has_content, islice(records(), above, None)), HEAD_ROWS))
    if not head and above:
        raise InputError(f"There is no row {header_row}. Give --header-row a lower number.")
    if not head:
        raise InputError("The file is empty. Export it again.")
    check_width(max(len(record) - record.count(None) - record.count("") for record in head))
    if header_row is None:
        header = find_header(head, expects_header)
    else:
        header = Header(list(map(as_text, head[0])), 1) if header_row else Header([], 0, 0)
    width = len(header.names) or len(head[header.end])

    def data() -> Iterator[list[Any]]:
        stream = islice(records(), above, None)
        for _ in islice(filter(_has_content, stream), header.end):
            pass
        # In a one-column file, `""` is how writers mark a review with no text.
        rows = (r for r in stream if _has_content(r) or (width == 1 and r == [""]))
        return dropwhile(is_import_row, rows)

    sampler = Sampler()
    used = {i for i, name in enumerate(header.names) if name.strip()}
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
        return Row([record[i] if i < len(record) else None for i in kept], error, _is_total(record))

    notes = {0: ["no header row"], 1: []}.get(header.height, [f"{header.height} header rows"])
    if skipped := above + header.end - header.height:
        notes.append(f"skipped {plural(skipped, 'row')} above the table")
    return Table(
        columns=[header.names[i] if i < len(header.names) else placeholder_name(i) for i in kept],
        rows=lambda: map(square, data()),
        n_rows=sampler.count,
        notes=notes,
        sample=[row.cells for row in map(square, sampler.rows) if not (row.error or row.is_total)],
        aliases={header.codes[i]: at for at, i in enumerate(kept) if i < len(header.codes)},
    )


def _has_content(record: Sequence[Any]) -> bool:
    return not all(map(is_blank, record))


def _is_total(record: Sequence[Any]) -> bool:
    """A word such as "Total", with only numbers beside it."""
    filled = (cell for cell in record if not is_blank(cell))
    if not (match := _TOTAL.fullmatch(as_text(next(filled, "")))):
        return False
    rest = list(filled)
    # "Average" beside a whole number is a review with its stars.
    is_sum = not match[1] or any(re.search(r"[.,]\d*[1-9]", as_text(cell)) for cell in rest)
    return is_sum and all(map(is_value, rest))
