"""XLSX workbooks.

openpyxl reads them because it streams, and sees number formats and formulas. calamine would
read the id 00123 as 123, and the review "=) love it" as an empty cell.
"""

from __future__ import annotations

import datetime
import math
import re
import tempfile
import warnings
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing
from functools import cache, partial
from pathlib import Path
from typing import Any

import openpyxl
import xlsxwriter
from openpyxl.utils.escape import unescape
from xlsxwriter.exceptions import FileCreateError

from ..errors import InputError
from ..table import Table, as_text, encodable
from . import workbook
from .base import Layout, ReadOptions
from .sheets import check_size, table_from_sheets

MAX_ROWS = 1_048_575
MAX_CELL_CHARS = 32_767

#: Text that shows the same as a number in Excel, which keeps 15 digits.
_PLAIN_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,9}|-?(?:0|[1-9][0-9]{0,6})\.[0-9]{0,3}[1-9]")
#: A call or a reference to a cell.
_FORMULA = re.compile(r"[A-Z][A-Z.\d]+\(|(?<![A-Za-z])\$?[A-Z]{1,3}\$?\d|^=(?:\"\")?$")
_ADVICE = "Write .csv, .jsonl or .parquet instead."

#: Gives the workbook with its formulas' results, or with the formulas. Each is opened once.
Book = Callable[[bool], Any]


def read(path: Path, options: ReadOptions) -> Table:
    # openpyxl warns of styles and extensions that it would lose on saving. We never save.
    warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")
    try:
        check_size(path)
        with ExitStack() as stack:

            @cache
            def book(computed: bool) -> Any:
                file = stack.enter_context(path.open("rb"))
                opened = openpyxl.load_workbook(file, read_only=True, data_only=computed)
                return stack.enter_context(closing(opened))

            visible = {s.title: s.sheet_state == "visible" for s in book(False).worksheets}
            return table_from_sheets(visible, partial(_records, book), options)
    except InputError:
        raise
    except (
        zipfile.BadZipFile,
        zlib.error,
        LookupError,
        SyntaxError,
        ValueError,
        TypeError,
        OSError,
    ):
        # openpyxl refuses a workbook for any flaw in its styles, which calamine does not read.
        return workbook.read(path, options)


def _cells(book: Book, name: str, *, computed: bool) -> Iterator[Sequence[Any]]:
    sheet = book(computed)[name]
    # Some exporters state a size that is too small, which would cut rows off.
    sheet.reset_dimensions()
    yield from sheet.iter_rows()


def _records(book: Book, name: str) -> Iterator[list[Any]]:
    computed = enumerate(_cells(book, name, computed=True))
    for number, row in enumerate(_cells(book, name, computed=False)):
        if number > MAX_ROWS:
            raise InputError(f"A sheet holds at most {MAX_ROWS:,} rows. Export the file as .csv.")
        if any(cell.data_type == "f" for cell in row):
            results = next(results for n, results in computed if n == number)
            row = [
                c if r.value is None and _is_text(c) else r
                for c, r in zip(row, results, strict=True)
            ]
        yield [_value(cell) for cell in row]


def _is_text(formula: Any) -> bool:
    """Exporters mistake a review such as "=) love it" for a formula."""
    return isinstance(formula.value, str) and not _FORMULA.search(formula.value)


def _value(cell: Any) -> Any:
    value = cell.value
    if isinstance(value, str):
        return unescape(value)
    if type(value) is int and re.fullmatch("00+", cell.number_format or ""):
        return str(value).zfill(len(cell.number_format))
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return value.date()
    return value


class SheetWriter:
    nested = False

    def __init__(self, path: Path, layout: Layout, suffix: str) -> None:
        self._numeric = _check_cells(layout)
        self._scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        options = {"constant_memory": True, "tmpdir": self._scratch.name, "use_zip64": True}
        self._book = xlsxwriter.Workbook(str(path), options)
        self._day = self._book.add_format({"num_format": "yyyy-mm-dd"})
        self._moment = self._book.add_format({"num_format": "yyyy-mm-dd hh:mm:ss"})
        self._sheet = self._book.add_worksheet()
        self._sheet.freeze_panes(1, 0)
        self._sheet.set_column(0, len(layout.columns) - 1, 18)
        self._columns = layout.columns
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
                if cell is None or cell == "":
                    continue
                if not isinstance(cell, str):
                    self._write_value(column, cell)
                elif column in self._numeric:
                    self._sheet.write_number(self._row, column, float(cell))
                else:
                    self._write_text(column, cell)

    def _write_value(self, column: int, cell: Any) -> None:
        sheet, row = self._sheet, self._row
        if isinstance(cell, bool):
            sheet.write_boolean(row, column, cell)
        elif isinstance(cell, (int, float)) and abs(cell) < 1e15 and math.isfinite(cell):
            sheet.write_number(row, column, cell)
        elif isinstance(cell, datetime.date) and cell.year > 1900 and not _has_zone(cell):
            style = self._moment if isinstance(cell, datetime.datetime) else self._day
            sheet.write_datetime(row, column, cell, style)
        elif text := as_text(cell):
            self._write_text(column, text)

    def _write_text(self, column: int, text: str) -> None:
        _check_length(self._row, self._columns[column], text)
        if text.startswith("<r>") and text.endswith("</r>"):
            # XlsxWriter takes such a string for its own rich-text XML, and would not escape it.
            self._sheet.write_rich_string(self._row, column, text[0], text[1], encodable(text[2:]))
        else:
            self._sheet.write_string(self._row, column, encodable(text))

    def finish(self) -> None:
        self._sheet.autofilter(0, 0, self._row, len(self._columns) - 1)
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


def _check_length(row: int, column: str, text: str) -> None:
    """Excel counts UTF-16 units, so an emoji is two. XlsxWriter would cut the text off."""
    if 2 * len(text) <= MAX_CELL_CHARS:
        return
    if (length := len(text.encode("utf-16-le", "surrogatepass")) // 2) > MAX_CELL_CHARS:
        raise InputError(
            f"Row {row} has {length:,} characters in {column!r}, and a cell of a sheet holds "
            f"{MAX_CELL_CHARS:,}. {_ADVICE}"
        )


def _check_cells(layout: Layout) -> set[int]:
    """Refuse what a sheet cannot hold, and find the columns of numbers that were read as text."""
    if layout.source.n_rows > MAX_ROWS:
        raise InputError(f"A sheet holds at most {MAX_ROWS:,} rows. {_ADVICE}")
    numeric = set(range(len(layout.copied)))
    for number, row in enumerate(layout.source.rows() if layout.copied else (), 1):
        for column, position in enumerate(layout.copied):
            cell = row.cells[position]
            _check_length(number, layout.source.columns[position], text := as_text(cell))
            if column not in numeric or not text:
                continue
            if not (isinstance(cell, str) and _PLAIN_NUMBER.fullmatch(cell)):
                numeric.remove(column)
    return numeric
