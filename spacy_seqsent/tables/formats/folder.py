"""A folder of text files, one review in each, or of Parquet parts."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from ..errors import InputError
from ..table import SAMPLE_ROWS, Row, Table
from .base import ReadOptions
from .text import text_of

#: Their names are held in memory, to be sorted.
MAX_FILES = 1_000_000


def read(folder: Path, options: ReadOptions) -> Table:
    if any((folder / log).is_dir() for log in ("_delta_log", ".hoodie")) or any(
        folder.glob("metadata/*.metadata.json")
    ):
        raise InputError(
            "The folder is a Delta, Hudi or Iceberg table, whose files still hold deleted rows. "
            "Export its current rows as Parquet or CSV, and name that file."
        )
    if parts := _files(folder, {".parquet", ".parq", ".pq"}):
        from . import parquet

        return parquet.read_parts(folder, parts)
    files = _files(folder, {".txt", ".text", ".md"})
    if not files:
        raise InputError("The folder has no .txt or .parquet files. Name the file to read.")
    # `pos/` and `neg/` are a common way to label reviews, so the folder gets a column.
    nested = any(file.parent != folder for file in files)

    def row(file: Path) -> Row:
        name = file.relative_to(folder)
        cells = [name.as_posix(), name.parent.as_posix()] if nested else [name.as_posix()]
        try:
            with file.open("rb") as stream:
                text = text_of(stream, options.encoding)
        except (OSError, InputError) as error:
            return Row([*cells, None], f"The file cannot be read. {error}")
        return Row([*cells, text])

    def rows() -> Iterator[Row]:
        return map(row, files)

    return Table(
        columns=["file", "folder", "text"] if nested else ["file", "text"],
        rows=rows,
        n_rows=len(files),
        notes=["one review in each text file"],
        sample=[row(file).cells for file in files[:: len(files) * 10 // SAMPLE_ROWS + 1]],
    )


def _files(folder: Path, suffixes: set[str]) -> list[Path]:
    """Visible files in natural order, so that part.2 comes before part.10."""
    found = (path for path in folder.rglob("*") if path.suffix.lower() in suffixes)
    visible = (
        path
        for path in found
        if not path.is_dir()
        and not any(
            name.startswith((".", "_temporary", "__MACOSX"))
            for name in path.relative_to(folder).parts
        )
    )
    files = list(islice(visible, MAX_FILES + 1))
    if len(files) > MAX_FILES:
        raise InputError(f"The folder has over {MAX_FILES:,} files, which is the limit. Split it.")
    return sorted(files, key=_natural_order)


def _natural_order(path: Path) -> tuple[list[int | str], str]:
    pieces = re.split(r"([0-9]+)", path.as_posix())
    return [int(piece) if i % 2 else piece for i, piece in enumerate(pieces)], path.as_posix()
