"""File formats. To add one, write a module like its neighbours and name it in this file."""

from __future__ import annotations

import codecs
import gzip
import re
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from importlib import import_module
from pathlib import Path
from typing import IO, Any

from ..errors import InputError
from ..table import Table
from .base import Layout, ReadOptions, Writer

__all__ = [
    "STDIN",
    "Layout",
    "ReadOptions",
    "Writer",
    "check_writable",
    "open_table",
    "open_writer",
]

STDIN = Path("-")

# Modules are named, not imported: Arrow and the Excel libraries are slow to load.
_READERS = {
    ".csv": "delimited",
    ".tsv": "delimited",
    ".json": "json_records",
    ".jsonl": "json_records",
    ".ndjson": "json_records",
    ".xlsx": "excel",
    ".xlsm": "excel",
    ".parquet": "parquet",
}
#: For standard input and other names, the first bytes tell the format.
_SIGNATURES = {
    rb"PAR1": "parquet",
    rb"PK\x03\x04": "excel",
    rb'\W{0,9}?\{\W{0,40}?"': "json_records",
}
_WRITERS: dict[str, tuple[str, str, dict[str, Any]]] = {
    ".csv": ("delimited", "DelimitedWriter", {"separator": ","}),
    ".tsv": ("delimited", "DelimitedWriter", {"separator": "\t"}),
    ".json": ("json_records", "JsonWriter", {"lines": False}),
    ".jsonl": ("json_records", "JsonWriter", {"lines": True}),
    ".ndjson": ("json_records", "JsonWriter", {"lines": True}),
    ".xlsx": ("excel", "ExcelWriter", {}),
    ".parquet": ("parquet", "ParquetWriter", {}),
}
_UNREADABLE = {".xls", ".ods", ".numbers", ".pdf", ".doc", ".docx", ".zip", ".html", ".xml"}


@contextmanager
def open_table(path: Path, options: ReadOptions | None = None) -> Iterator[Table]:
    """Read a file, a folder or standard input (`-`) through once, so that faults show early."""
    options = options or ReadOptions()
    name = "Standard input" if path == STDIN else str(path)
    with ExitStack() as stack:
        try:
            _check_encoding(options.encoding)
            path = _rereadable(path, stack)
            table = import_module(f"{__name__}.{_reader_of(path)}").read(path, options)
        except (InputError, UnicodeError, EOFError, RecursionError, gzip.BadGzipFile) as error:
            raise InputError(f"{name}: {error}") from None
        yield table


def check_writable(path: Path) -> None:
    if path.suffix.lower() not in _WRITERS:
        raise InputError(f"{path} names no format. End the name in {', '.join(_WRITERS)}.")


def open_writer(path: Path, layout: Layout, *, named: Path) -> Writer:
    """Start writing to `path`, in the format that the name `named` implies."""
    module, writer, settings = _WRITERS[named.suffix.lower()]
    opened: Writer = getattr(import_module(f"{__name__}.{module}"), writer)(
        path, layout, **settings
    )
    return opened


def _check_encoding(encoding: str | None) -> None:
    try:
        codecs.lookup(encoding or "utf-8")
    except LookupError:
        raise InputError(f"{encoding!r} is no encoding. Try utf-8 or cp1252.") from None


def _rereadable(path: Path, stack: ExitStack) -> Path:
    """Copy a pipe or a compressed file to a temporary file, since we read more than once."""
    stream: IO[bytes] | gzip.GzipFile
    if path == STDIN:
        if sys.stdin.isatty():
            raise InputError("Nothing is piped in. Name a FILE of reviews.")
        stream, name = sys.stdin.buffer, "input"
    elif not path.exists():
        raise InputError("There is no such file or folder.")
    elif path.is_file() and path.suffix.lower() == ".gz":
        stream, name = stack.enter_context(gzip.GzipFile(path)), path.stem
    elif path.is_file() or path.is_dir():
        return path
    else:
        stream, name = stack.enter_context(path.open("rb")), path.name
    folder = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
    with open(copy := Path(folder, name), "wb") as file:
        shutil.copyfileobj(stream, file)
    return copy


def _reader_of(path: Path) -> str:
    suffix = path.suffix.lower()
    if path.is_dir():
        return "folder"
    if suffix in _UNREADABLE:
        raise InputError(f"{suffix} files cannot be read. Save the reviews as .xlsx or .csv.")
    if suffix in _READERS:
        return _READERS[suffix]
    with path.open("rb") as file:
        start = file.read(64)
    return next((name for sign, name in _SIGNATURES.items() if re.match(sign, start)), "delimited")
