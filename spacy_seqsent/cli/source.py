"""Open the user's file, settle what its columns are, and say so."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from ..columns import finding as columns
from ..columns.dates import is_day_first, parse_date
from ..columns.ratings import parse_rating
from ..tables.errors import InputError
from ..tables.formats import STDIN, ReadOptions, open_table
from ..tables.table import Table, as_text, listing
from ..training.labelled import Labelled, check_rows, read_labelled, scale_of
from .terminal import count, say


@dataclass(frozen=True)
class Source:
    """The file, and whatever the user said about it."""

    path: Path
    text: str | None = None
    sheet: str | None = None
    encoding: str | None = None
    rating: str | None = None
    date: str | None = None
    day_first: bool | None = None
    label: str | None = None
    labels: str | None = None
    #: Keep standard output free for JSON.
    quiet: bool = False

    @property
    def name(self) -> str:
        return "standard input" if self.path == STDIN else self.path.resolve().name

    def tell(self, message: str, style: str = "") -> None:
        say(message, style, stderr=self.quiet)

    @contextmanager
    def open(self) -> Iterator[tuple[Table, int]]:
        """The table, and the position of its text column."""
        with open_table(self.path, ReadOptions(self.encoding, self.sheet)) as table:
            self.tell(f"Read {self.name}: {count(table.n_rows, 'row')} ({', '.join(table.notes)})")
            text = columns.find_text(table, self.text)
            sampled = "".join(as_text(row[text])[:1000] for row in table.sample)
            if self.encoding is None and sampled.count("\ufffd") > len(sampled) / 10 + 10:
                raise InputError(
                    f"Much of {self.name} does not decode. If it is text, name its --encoding."
                )
            self.tell(f"Text column: {table.columns[text]}")
            yield table, text

    def rating_column(self, table: Table) -> int | None:
        position = self._optional(table, "rating", self.rating, columns.rating_candidates(table))
        if position is not None and all(
            parse_rating(row[position]) is None for row in table.sample
        ):
            raise InputError(f"The column {self.rating!r} holds no ratings. Give --rating another.")
        return position

    def date_column(self, table: Table) -> tuple[int, bool] | None:
        """Its position, and whether the day comes before the month."""
        position = self._optional(table, "date", self.date, columns.date_candidates(table))
        if position is None:
            return None
        cells = [row[position] for row in table.sample]
        if not any(map(parse_date, cells)):
            raise InputError(f"The column {self.date!r} holds no dates. Give --date another.")
        day_first = is_day_first(cells) if self.day_first is None else self.day_first
        if day_first is None:
            example = next(as_text(cell) for cell in cells if parse_date(cell))
            self.tell(
                f"Dates such as {example!r} could be day or month first, so they are not used. "
                "Add --day-first or --month-first.",
                "yellow",
            )
            return None
        return position, day_first

    def labelled(self, table: Table, text: int, *, required: bool) -> list[Labelled]:
        """The reviews with their labels, or with None for each if the file has none."""
        check_rows(table)
        found = columns.label_candidates(table, text)
        if self.label is not None:
            found = [table.position(self.label, "--label")]
        if len(found) > 1 or (not found and (required or self.labels)):
            names = listing([table.columns[i] for i in found] or table.columns)
            cause = "Several columns could hold" if found else "No column looks like"
            raise InputError(f"{cause} labels or stars: {names}. Choose with --label COLUMN.")
        labels = None
        if found:
            self.tell(f"Label column: {table.columns[found[0]]}")
            labels = found[0], scale_of(table, found[0], self.labels)
            self.tell(f"Mapping: {labels[1].description}")
        examples, skipped = read_labelled(table, text, labels)
        for reason, number in skipped.items():
            self.tell(f"Skipped {count(number, 'row')} {reason}", "yellow")
        if not examples:
            raise InputError("No row is left to use. Check --text, --label and --labels.")
        return examples

    def _optional(
        self, table: Table, role: str, wanted: str | None, found: list[int]
    ) -> int | None:
        if wanted is not None:
            found = [table.position(wanted, f"--{role}")]
        if len(found) > 1:
            names = listing([table.columns[i] for i in found])
            self.tell(f"No {role} is used: it could be {names}. Choose with --{role}.", "yellow")
        elif found:
            self.tell(f"{role.capitalize()} column: {table.columns[found[0]]}")
            return found[0]
        return None
