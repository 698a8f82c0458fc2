"""What all workbooks share: choosing the sheet, and keeping its rows."""

from __future__ import annotations

import pickle
import tempfile
import weakref
import zipfile
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from spacy.util import minibatch

from ..errors import InputError
from ..table import Table, as_text, listing
from .base import ReadOptions
from .grid import HEAD_ROWS, table_from_grid
from .headers import known_names

#: The workbook's XML. Its distinct texts are in memory while it is read.
MAX_UNPACKED_BYTES = 2_000_000_000

#: Gives the rows of the sheet with this name.
Sheets = Callable[[str], Iterator[list[Any]]]


def table_from_sheets(visible: dict[str, bool], records: Sheets, options: ReadOptions) -> Table:
    """`visible` has each sheet's name, and whether it shows."""
    sheet = _choose_sheet(visible, records, options.sheet)
    table = table_from_grid(_Spool(records(sheet)).__iter__, options.header_row, delimited=False)
    table.from_spreadsheet = True
    table.notes.insert(0, f"sheet {sheet!r}")
    return table


def _choose_sheet(sheets: dict[str, bool], records: Sheets, wanted: str | None) -> str:
    visible = [name for name, shows in sheets.items() if shows]
    if wanted is not None:
        if wanted not in sheets:
            raise InputError(
                f"There is no sheet {wanted!r}. Give --sheet one of: {listing(list(sheets))}."
            )
        return wanted
    if len(visible) < 2:
        return (visible or list(sheets))[0]
    heads = {name: list(islice(records(name), HEAD_ROWS)) for name in visible}
    named = [name for name, head in heads.items() if any(known_names(r) > 1 for r in head[:30])]
    sizes = {
        name: sum(len(as_text(c)) for r in heads[name] for c in r) for name in named or visible
    }
    largest = [name for name, size in sizes.items() if size * 4 >= max(sizes.values())]
    if len(largest) > 1:
        raise InputError(
            f"Several sheets hold tables: {listing(largest)}. Choose with --sheet NAME."
        )
    return largest[0]


class _Spool:
    """Rows in a nameless temporary file. Parsing XML is too slow to do on every pass."""

    def __init__(self, records: Iterable[list[Any]]) -> None:
        self._file = tempfile.TemporaryFile()  # noqa: SIM115
        weakref.finalize(self, self._file.close)
        self._starts = []
        for batch in minibatch(records, 200):
            self._starts.append(self._file.tell())
            pickle.dump(batch, self._file)

    def __iter__(self) -> Iterator[list[Any]]:
        for start in self._starts:
            self._file.seek(start)
            yield from pickle.load(self._file)


def check_size(path: Path) -> None:
    with zipfile.ZipFile(path) as archive:
        size = sum(
            part.file_size
            for part in archive.infolist()
            if part.filename.endswith((".xml", ".bin"))
        )
    if size > MAX_UNPACKED_BYTES:
        raise InputError(
            f"The workbook unpacks to {size:,} bytes, and the limit is {MAX_UNPACKED_BYTES:,}. "
            "Save the sheet as .csv, which has no limit."
        )
