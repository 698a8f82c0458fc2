"""What a format's module provides: `read(path, options) -> Table`, and perhaps a `Writer`."""

from __future__ import annotations

import io
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, Protocol

from ..errors import InputError
from ..table import Table

ColumnType = Literal["text", "float", "int", "bool", "opinions", "mentions"]


@dataclass(frozen=True)
class ReadOptions:
    encoding: str | None = None
    sheet: str | None = None
    separator: str | None = None
    #: Counted from 1, as a spreadsheet does. 0 means that there is none.
    header_row: int | None = None
    #: The keys that lead to the reviews in a JSON file, with dots between them.
    records: str | None = None

    def __post_init__(self) -> None:
        try:
            io.TextIOWrapper(io.BytesIO(), self.encoding or "utf-8")
        except LookupError:
            raise InputError(f"{self.encoding!r} is no encoding. Try utf-8 or cp1252.") from None


@dataclass(frozen=True)
class Layout:
    """The columns of an output: some of `source`'s, by position, and then ours."""

    source: Table
    copied: Sequence[int]
    added: dict[str, ColumnType]

    @property
    def columns(self) -> list[str]:
        names = (self.source.columns[i] for i in self.copied)
        return [*(f"review_{name}" if name in self.added else name for name in names), *self.added]


class Writer(Protocol):
    #: Whether a cell can hold a list of records.
    nested: bool

    def __init__(self, path: Path, layout: Layout, suffix: str) -> None:
        """`path` is a draft's name, and `suffix` that of the file which it will become."""

    def write(self, rows: Iterable[Sequence[Any]]) -> None: ...

    def finish(self) -> None:
        """Complete the file."""

    def abandon(self) -> None:
        """Let go of a file that will be deleted."""
