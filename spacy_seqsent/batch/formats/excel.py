"""Excel workbooks."""

from __future__ import annotations

import datetime
import math
import re
import tempfile
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

import openpyxl
import xlsxwriter
from openpyxl.utils.escape import unescape
from xlsxwriter.exceptions import FileCreateError

from ..errors import InputError
from ..grid import HEAD_ROWS, known_names, table_from_grid
from ..table import Table, as_text, encodable, listing
from .base import Layout, ReadOptions

MAX_ROWS = 1_048_575
MAX_CELL_CHARS = 32_767

#: Text that shows the same as a number in Excel, which keeps 15 digits.
_PLAIN_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,9}|-?(?:0|[1-9][0-9]{0,6})\.[0-9]{0,3}[1-9]")
_ADVICE = "Write .csv, .jsonl or .parquet instead."


def read(path: Path, options: ReadOptions) -> Table:
    # openpyxl warns of styles and extensions that it would lose on saving. We never save.
    warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")
    try:
        sheet = _choose_sheet(path, options.sheet)
        table = table_from_grid(partial(_records, path, sheet), delimited=False)
    except (zipfile.BadZipFile, KeyError, SyntaxError) as error:
        raise InputError(
            f"The file is empty, damaged, encrypted or not an XLSX workbook ({error}). "
            "Save it again as .xlsx or .csv."
        ) from None
    table.from_spreadsheet = True
    table.notes.insert(0, f"sheet {sheet!r}")
    return table


def _choose_sheet(path: Path, wanted: str | None) -> str:
    with path.open("rb") as file, closing(openpyxl.load_workbook(file, read_only=True)) as book:
        sheets = [sheet.title for sheet in book.worksheets]
        visible = [sheet.title for sheet in book.worksheets if sheet.sheet_state == "visible"]
    if wanted is not None:
        if wanted not in sheets:
            raise InputError(
                f"There is no sheet {wanted!r}. Give --sheet one of: {listing(sheets)}."
            )
        return wanted
    if len(visible) < 2:
        return (visible or sheets)[0]
    heads = {name: list(islice(_records(path, name), HEAD_ROWS)) for name in visible}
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


def _cells(path: Path, name: str, *, computed: bool) -> Iterator[Sequence[Any]]:
    with (
        path.open("rb") as file,
        closing(openpyxl.load_workbook(file, read_only=True, data_only=computed)) as book,
    ):
        # Some exporters state a size that is too small, which would cut rows off.
        book[name].reset_dimensions()
        yield from book[name].iter_rows()


def _records(path: Path, name: str) -> Iterator[list[Any]]:
    computed = enumerate(_cells(path, name, computed=True))
    for number, row in enumerate(_cells(path, name, computed=False)):
        if any(cell.data_type == "f" for cell in row):
            # A formula with no result is text that an exporter mistook, such as "=) love it".
            results = next(results for n, results in computed if n == number)
            row = [c if r.value is None else r for c, r in zip(row, results, strict=True)]
        yield [_value(cell) for cell in row]


def _value(cell: Any) -> Any:
    value = cell.value
    if isinstance(value, str):
        return unescape(value)
    if type(value) is int and re.fullmatch("00+", cell.number_format or ""):
        return str(value).zfill(len(cell.number_format))
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return value.date()
    return value


class ExcelWriter:
    nested = False

    def __init__(self, path: Path, layout: Layout) -> None:
        self._numeric = _check_cells(layout)
        self._scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        options = {"constant_memory": True, "tmpdir": self._scratch.name, "use_zip64": True}
        self._book = xlsxwriter.Workbook(str(path), options)
        self._day = self._book.add_format({"num_format": "yyyy-mm-dd"})
        self._moment = self._book.add_format({"num_format": "yyyy-mm-dd hh:mm:ss"})
        self._sheet = self._book.add_worksheet()
        self._sheet.freeze_panes(1, 0)
        self._sheet.set_column(0, len(layout.columns) - 1, 18)
        self._last_column = len(layout.columns) - 1
        self._row = 0
        bold = self._book.add_format({"bold": True})
        for column, name in enumerate(layout.columns):
            self._sheet.write_string(0, column, encodable(name), bold)

    def write(self, rows: Iterable[Sequence[Any]]) -> None:
        for row in rows:
            self._row += 1
            if self._row > MAX_ROWS:
                raise InputError(f"A sheet holds at most {MAX_ROWS:,} rows. {_ADVICE}")
            for column, cell in enumerate(row):
                if text := as_text(cell):
                    self._write_cell(column, float(text) if column in self._numeric else cell, text)

    def _write_cell(self, column: int, cell: Any, text: str) -> None:
        sheet, row = self._sheet, self._row
        if isinstance(cell, bool):
            sheet.write_boolean(row, column, cell)
        elif isinstance(cell, (int, float)) and abs(cell) < 1e15 and math.isfinite(cell):
            sheet.write_number(row, column, cell)
        elif isinstance(cell, datetime.date) and cell.year > 1900 and not _has_zone(cell):
            style = self._moment if isinstance(cell, datetime.datetime) else self._day
            sheet.write_datetime(row, column, cell, style)
        elif text.startswith("<r>") and text.endswith("</r>"):
            # XlsxWriter takes such a string for its own rich-text XML, and would not escape it.
            sheet.write_rich_string(row, column, text[0], text[1], encodable(text[2:]))
        else:
            sheet.write_string(row, column, encodable(text))

    def finish(self) -> None:
        self._sheet.autofilter(0, 0, self._row, self._last_column)
        with self._scratch:
            try:
                self._book.close()
            except FileCreateError as error:
                raise error.args[0] from None

    def abandon(self) -> None:
        with self._scratch:
            self._sheet.row_data_fh.close()


def _has_zone(moment: datetime.date) -> bool:
    return getattr(moment, "tzinfo", None) is not None


def _check_cells(layout: Layout) -> set[int]:
    """Refuse what a sheet cannot hold, and find the columns of numbers that were read as text."""
    if layout.source.n_rows > MAX_ROWS:
        raise InputError(f"A sheet holds at most {MAX_ROWS:,} rows. {_ADVICE}")
    numeric = set(range(len(layout.copied)))
    for number, row in enumerate(layout.source.rows() if layout.copied else (), 1):
        for column, position in enumerate(layout.copied):
            cell = row.cells[position]
            if len(text := as_text(cell)) > MAX_CELL_CHARS:
                raise InputError(
                    f"Row {number} has {len(text):,} characters in "
                    f"{layout.source.columns[position]!r}, and a cell of a sheet holds "
                    f"{MAX_CELL_CHARS:,}. {_ADVICE}"
                )
            if text and not (isinstance(cell, str) and _PLAIN_NUMBER.fullmatch(cell)):
                numeric.discard(column)
    return numeric
