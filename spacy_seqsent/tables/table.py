"""A table that is read as a stream, whatever its format."""

from __future__ import annotations

import datetime
import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from .errors import InputError

SAMPLE_ROWS = 1000
MAX_COLUMNS = 10_000


class Row(NamedTuple):
    """One cell per column, and why the row cannot be trusted, if it is malformed."""

    cells: list[Any]
    error: str | None = None
    #: Whether it sums up the rows above it.
    is_total: bool = False


@dataclass
class Table:
    """Column names, and rows that can be streamed any number of times."""

    columns: list[str]
    rows: Callable[[], Iterator[Row]]
    n_rows: int
    #: What the reader decided, such as the encoding or the sheet, for the user to check.
    notes: list[str] = field(default_factory=list)
    #: Arrow types by column position, where the source states them.
    types: list[Any] | None = None
    #: Whether it is a workbook, or text in an encoding that a spreadsheet on Windows saves.
    from_spreadsheet: bool = False
    #: Rows spread over the whole table: exports are often sorted, or begin with blanks.
    sample: list[list[Any]] = field(default_factory=list)
    #: Other names for columns, such as a survey's `Q1`, with their positions.
    aliases: dict[str, int] = field(default_factory=dict)
    #: The positions of the columns that come from around the review, as its product's fields do.
    inherited: frozenset[int] = frozenset()
    #: The keys that lead to each column that was a nested field, by its position.
    paths: dict[int, tuple[str, ...]] = field(default_factory=dict)

    @cached_property
    def _positions(self) -> dict[str, int]:
        named = [
            *((i, name) for name, i in self.aliases.items()),
            *[*enumerate(self.columns)][::-1],
        ]
        return {name.strip().casefold(): i for i, name in named} | {name: i for i, name in named}

    def position(self, name: str, option: str) -> int:
        """Find the column that the user named in `option`."""
        position = self._positions.get(name, self._positions.get(name.strip().casefold()))
        if position is None:
            raise InputError(
                f"There is no column {name!r}. Give {option} one of: {listing(self.columns)}."
            )
        return position


class Sampler:
    """Counts rows, and keeps an evenly spaced sample of them in bounded memory."""

    def __init__(self) -> None:
        self.count = 0
        self.rows: list[Any] = []
        self._step = 1

    def add(self, row: Any) -> None:
        if self.count % self._step == 0:
            self.rows.append(row)
            if len(self.rows) == SAMPLE_ROWS:
                del self.rows[1::2]
                self._step *= 2
        self.count += 1


def check_width(columns: int) -> None:
    if columns > MAX_COLUMNS:
        raise InputError(
            f"There are over {MAX_COLUMNS:,} columns, which is the limit. Put each review in a row "
            "of its own, and keep the columns that you need."
        )


def as_text(cell: Any) -> str:
    """The text that a cell shows. A missing value, NaN included, shows nothing."""
    if isinstance(cell, str):
        return cell
    if cell is None or cell != cell:
        return ""
    if isinstance(cell, (list, dict)):
        return json.dumps(cell, ensure_ascii=False, default=as_text)
    if isinstance(cell, bytes):
        return cell.decode("utf-8", "backslashreplace")
    if isinstance(cell, (datetime.date, datetime.time)):
        return cell.isoformat()
    return str(cell)


def encodable(text: str) -> str:
    """Replace the halves of surrogate pairs that JSON can hold and UTF-8 cannot."""
    if text.isascii():
        return text
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def is_blank(cell: Any) -> bool:
    return cell is None or (isinstance(cell, str) and not cell.strip())


def placeholder_name(position: int) -> str:
    return f"column_{position + 1}"


def unique_names(columns: Sequence[str]) -> list[str]:
    """Number repeated names as pandas does, for formats that look cells up by name."""
    names: dict[str, None] = {}
    for column in columns:
        name, repeat = column, 0
        while name in names or (repeat and name in columns):
            repeat += 1
            name = f"{column}.{repeat}"
        names[name] = None
    return list(names)


def listing(names: Sequence[str], most: int = 20) -> str:
    shown = ", ".join(repr(name[:60]) for name in names[:most])
    return shown + (f" and {len(names) - most} more" if len(names) > most else "")


def plural(count: int, noun: str = "review") -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
