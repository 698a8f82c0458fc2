"""What a file format provides: a function that reads a `Table`, and a `Writer`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol

from ..table import Table

Kind = Literal["text", "float", "int", "bool", "opinions"]


@dataclass(frozen=True)
class ReadOptions:
    encoding: str | None = None
    sheet: str | None = None


@dataclass(frozen=True)
class Layout:
    """The columns of an output: some of `source`'s, by position, and then ours."""

    source: Table
    copied: Sequence[int]
    added: dict[str, Kind]

    @property
    def columns(self) -> list[str]:
        return [*(self.source.columns[i] for i in self.copied), *self.added]


class Writer(Protocol):
    #: Whether a cell can hold a list of records.
    nested: bool

    def write(self, rows: Iterable[Sequence[Any]]) -> None: ...

    def finish(self) -> None:
        """Complete the file."""

    def abandon(self) -> None:
        """Let go of a file that will be deleted."""
