"""File formats. To add one, write a module with `read` and a `Writer`, and list it in `FORMATS`.

`base.py` says what those two must do, and `parquet.py` is the plainest example.
"""

from __future__ import annotations

import gzip
import re
import sys
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from importlib import import_module
from pathlib import Path
from typing import IO, NamedTuple

from ...extras import MissingExtraError
from ..atomic import STDIN
from ..errors import InputError
from ..table import Table, check_width
from .base import Layout, ReadOptions, Writer

__all__ = ["STDIN", "Layout", "ReadOptions", "check_writable", "open_table", "open_writer"]


class Format(NamedTuple):
    #: Named and not imported, since Arrow is an extra and the Excel libraries are slow to load.
    module: str
    #: Its writer's class, and the names that it is written under. One that is only read has none.
    writer: str
    suffixes: tuple[str, ...]
    #: How its files begin. This wins over the name, which may be wrong or missing.
    signature: bytes | None = None


#: The first also reads whatever no other claims.
FORMATS = (
    Format("delimited", "DelimitedWriter", (".csv", ".tsv")),
    Format(
        "json_records",
        "JsonWriter",
        (".json", ".jsonl", ".ndjson"),
        rb'\W{0,9}?\{\W{0,40}?"[^"]*"\W?:',
    ),
    Format("workbook", "", (), rb"(?s)\xd0\xcf\x11\xe0|PK\x03\x04.{26}mimetype"),
    Format("xlsx", "SheetWriter", (".xlsx",), rb"PK\x03\x04"),
    Format("parquet", "ParquetWriter", (".parquet",), rb"PAR1\x15"),
)

#: A pipe or a compressed file is copied to the temporary folder, and may have no end.
MAX_COPIED_BYTES = 10_000_000_000

_UNREADABLE = ".numbers .pdf .doc .docx .html .xml .zip .7z .bz2 .xz .zst".split()


@contextmanager
def open_table(path: Path, options: ReadOptions | None = None) -> Iterator[Table]:
    """Read a file, a folder or standard input (`-`) through once, so that faults show early."""
    name = "Standard input" if path == STDIN else str(path)
    with ExitStack() as stack:
        try:
            path = _rereadable(path, stack)
            table = import_module(f".{_reader(path)}", __name__).read(
                path, options or ReadOptions()
            )
            check_width(len(table.columns))
        except (InputError, MissingExtraError) as error:
            raise InputError(f"{name}: {error}") from None
        except (EOFError, gzip.BadGzipFile, zlib.error) as error:
            raise InputError(f"{name}: The file is damaged ({error}). Fetch it again.") from None
        yield table


def check_writable(path: Path) -> None:
    _writer_class(path)


def _writer_class(path: Path) -> type[Writer]:
    if (named := _named_by(path)) is None:
        suffixes = ", ".join(suffix for format in FORMATS for suffix in format.suffixes)
        raise InputError(f"{path} names no format. End the name in {suffixes}.")
    try:
        return getattr(import_module(f".{named.module}", __name__), named.writer)
    except MissingExtraError as error:
        raise InputError(f"{path}: {error}") from None


@contextmanager
def open_writer(draft: Path, layout: Layout, *, named: Path) -> Iterator[Writer]:
    """Write to `draft`, in the format that the name `named` implies."""
    writer = _writer_class(named)(draft, layout, named.suffix.lower())
    try:
        yield writer
    except BaseException:
        # On a full disk, closing fails too. The first error is the one to tell.
        with suppress(OSError):
            writer.abandon()
        raise
    writer.finish()


def _named_by(path: Path) -> Format | None:
    return next((f for f in FORMATS if path.suffix.lower() in f.suffixes), None)


def _reader(path: Path) -> str:
    if path.is_dir():
        return "folder"
    if path.suffix.lower() in _UNREADABLE:
        raise InputError(f"{path.suffix} files cannot be read. Save the reviews as .xlsx or .csv.")
    with path.open("rb") as file:
        start = file.read(256)
    signed = (f.module for f in FORMATS if f.signature and re.match(f.signature, start))
    return next(signed, (_named_by(path) or FORMATS[0]).module)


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
        while block := stream.read(1 << 20):
            file.write(block)
            if file.tell() > MAX_COPIED_BYTES:
                raise InputError(
                    f"It holds over {MAX_COPIED_BYTES:,} bytes, the limit for a pipe or a "
                    "compressed file. Save it as a plain file, which has no limit."
                )
    return copy
