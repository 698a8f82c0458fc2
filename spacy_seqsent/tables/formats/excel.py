"""Excel workbooks."""

from __future__ import annotations

import datetime
import math
import pickle
import re
import tempfile
import warnings
import weakref
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

import openpyxl
import xlsxwriter
from openpyxl.utils.escape import unescape
from xlsxwriter.exceptions import FileCreateError

from ..errors import InputError
from ..table import Table, as_text, batches, encodable, listing
from .base import Layout, ReadOptions
from .grid import HEAD_ROWS, known_names, table_from_grid

MAX_ROWS = 1_048_575
MAX_CELL_CHARS = 32_767
#: The workbook's XML. Its distinct texts are in memory while it is read.
MAX_UNPACKED_BYTES = 2_000_000_000

#: Text that shows the same as a number in Excel, which keeps 15 digits.
_PLAIN_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,9}|-?(?:0|[1-9][0-9]{0,6})\.[0-9]{0,3}[1-9]")
_ADVICE = "Write .csv, .jsonl or .parquet instead."

#: Gives the workbook with its formulas' results, or with the formulas. Each is opened once.
Book = Callable[[bool], Any]


def read(path: Path, options: ReadOptions) -> Table:
    # openpyxl warns of styles and extensions that it would lose on saving. We never save.
    warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")
    try:
        _check_size(path)
        with ExitStack() as stack:

            @cache
            def book(computed: bool) -> Any:
                file = stack.enter_context(path.open("rb"))
                opened = openpyxl.load_workbook(file, read_only=True, data_only=computed)
                return stack.enter_context(closing(opened))

            sheet = _choose_sheet(book, options.sheet)
            records = _Spool(_records(book, sheet))
    except InputError:
        raise
    except (zipfile.BadZipFile, zlib.error, LookupError, SyntaxError, ValueError) as error:
        raise InputError(
            f"The file is empty, damaged, encrypted or not an XLSX workbook ({error}). "
            "Save it again as .xlsx or .csv."
        ) from None
    table = table_from_grid(records.__iter__, delimited=False)
    table.from_spreadsheet = True
    table.notes.insert(0, f"sheet {sheet!r}")
    return table


class _Spool:
    """Rows in a nameless temporary file. Parsing XML is too slow to do on every pass."""

    def __init__(self, records: Iterable[list[Any]]) -> None:
        self._file = tempfile.TemporaryFile()  # noqa: SIM115
        weakref.finalize(self, self._file.close)
        self._starts = []
        for batch in batches(records, 200):
            self._starts.append(self._file.tell())
            pickle.dump(batch, self._file)

    def __iter__(self) -> Iterator[list[Any]]:
        for start in self._starts:
            self._file.seek(start)
            yield from pickle.load(self._file)


def _check_size(path: Path) -> None:
    with zipfile.ZipFile(path) as archive:
        size = sum(part.file_size for part in archive.infolist() if part.filename.endswith(".xml"))
    if size > MAX_UNPACKED_BYTES:
        raise InputError(
            f"The workbook unpacks to {size:,} bytes, and the limit is {MAX_UNPACKED_BYTES:,}. "
            "Save the sheet as .csv, which has no limit."
        )


def _choose_sheet(book: Book, wanted: str | None) -> str:
    sheets = [sheet.title for sheet in book(False).worksheets]
    visible = [sheet.title for sheet in book(False).worksheets if sheet.sheet_state == "visible"]
    if wanted is not None:
        if wanted not in sheets:
            raise InputError(
                f"There is no sheet {wanted!r}. Give --sheet one of: {listing(sheets)}."
            )
        return wanted
    if len(visible) < 2:
        return (visible or sheets)[0]
    heads = {name: list(islice(_records(book, name), HEAD_ROWS)) for name in visible}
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


class Writer:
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
                if text := as_text(cell):
                    self._write_cell(column, float(text) if column in self._numeric else cell, text)

    def _write_cell(self, column: int, cell: Any, text: str) -> None:
        sheet, row = self._sheet, self._row
        if len(text) > MAX_CELL_CHARS:
            raise _too_long(row, self._columns[column], text)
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


def _too_long(row: int, column: str, text: str) -> InputError:
    return InputError(
        f"Row {row} has {len(text):,} characters in {column!r}, and a cell of a sheet holds "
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
            if len(text := as_text(cell)) > MAX_CELL_CHARS:
                raise _too_long(number, layout.source.columns[position], text)
            if text and not (isinstance(cell, str) and _PLAIN_NUMBER.fullmatch(cell)):
                numeric.discard(column)
    return numeric
