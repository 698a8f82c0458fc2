"""Open the user's file, settle what its columns are, and say so."""

from __future__ import annotations

import datetime
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from ..batch.languages import FileLanguages
from ..columns import finding
from ..columns.dates import Order, is_date, is_relative, possible_orders
from ..columns.direction import Agreement
from ..columns.languages import language_column
from ..columns.ratings import (
    LabelMap,
    Scale,
    infer_scale,
    is_rating,
    parse_labels,
    parse_scale,
    unknown_scale,
)
from ..columns.text_finding import find_texts, unread_reviews
from ..columns.texts import TextColumn, texts_of
from ..lang.names import code_of
from ..report.rows import DateColumn, RatingColumn
from ..tables.errors import InputError
from ..tables.formats import STDIN, ReadOptions, open_table
from ..tables.table import Row, Table, as_text, listing, plural
from ..training.labelled import LabelledReview, check_rows, read_labelled
from .models import language_code
from .terminal import say

#: Given to --rating or --date, it means that the file has none.
NONE = "none"
_ROLES = {"praise": " (praise)", "complaint": " (complaints)", None: ""}


@dataclass(frozen=True)
class Source:
    """The file, and whatever the user said about it."""

    path: Path
    read_options: ReadOptions = field(default_factory=ReadOptions)
    #: The names given to --text, --praise and --complaint, by those words.
    texts: Mapping[str, Sequence[str]] = field(default_factory=dict)
    roles: bool = True
    rating: str | None = None
    scale: str | None = None
    labels: str | None = None
    date: str | None = None
    order: Order | None = None
    #: A column, a language for every row, or none.
    language: str | None = None
    #: Keep standard output free for JSON.
    quiet: bool = False

    @property
    def name(self) -> str:
        return "standard input" if self.path == STDIN else self.path.resolve().name

    def tell(self, message: str, style: str = "") -> None:
        say(message, style, stderr=self.quiet)

    @contextmanager
    def open(self) -> Iterator[tuple[Table, list[TextColumn]]]:
        with open_table(self.path, self.read_options) as table:
            self.tell(f"Read {self.name}: {plural(table.n_rows, 'row')} ({', '.join(table.notes)})")
            texts = find_texts(table, self.texts, roles=self.roles)
            sampled = "".join(as_text(r[c.position])[:1000] for r in table.sample for c in texts)
            if (
                self.read_options.encoding is None
                and sampled.count("\ufffd") > len(sampled) / 10 + 10
            ):
                raise InputError(
                    f"Much of {self.name} does not decode. If it is text, name its --encoding."
                )
            for column in texts:
                role = " (title)" if column.is_title else _ROLES[column.role]
                if column.question is not None:
                    role = f" (praise or complaints by {table.columns[column.question]})"
                self.tell(f"Text column: {column.name}{role}")
            if not any(self.texts.values()) and (unread := unread_reviews(table, texts)):
                self.tell(f"Not read: {listing(unread)}. --text chooses the columns.", "yellow")
            position = self._language_column(table)
            yield table, [column._replace(language=position) for column in texts]

    def languages(self, table: Table, texts: list[TextColumn]) -> FileLanguages:
        if self.language not in (None, NONE) and texts[0].language is None:
            return FileLanguages(only=language_code(self.language or ""))
        return self.found_languages(table, texts)

    def found_languages(self, table: Table, texts: list[TextColumn]) -> FileLanguages:
        return FileLanguages.in_sample(texts_of(Row(cells), texts) for cells in table.sample)

    def _language_column(self, table: Table) -> int | None:
        position = language_column(table) if self.language is None else None
        if self.language in table.columns:
            position = table.columns.index(self.language)
            if not any(code_of(as_text(cells[position])) for cells in table.sample):
                # Most files have a column `id`, which is also the code of Indonesian.
                if code_of(self.language):
                    return None
                raise InputError(
                    f"The column {self.language!r} names no language. --language needs one with "
                    "codes such as es or pt-BR, or with names. Without it, languages are found."
                )
        if position is not None:
            self.tell(f"Language column: {table.columns[position]}")
        return position

    def rating_column(self, table: Table, texts: list[TextColumn]) -> RatingColumn | None:
        found = finding.rating_candidates(table, [column.position for column in texts])
        position = self._optional(table, "rating", self.rating, found)
        if position is None:
            if self.scale is not None:
                raise InputError("--scale needs a column of ratings. Name it with --rating COLUMN.")
            return None
        if not any(is_rating(row[position]) for row in table.sample):
            raise InputError(f"The column {self.rating!r} holds no ratings. Give --rating another.")
        try:
            return RatingColumn(position, self._scale(table, position, "--scale 0-20"))
        except InputError as error:
            if self.rating or self.scale:
                raise
            self.tell(f"No rating is used. {error}", "yellow")
            return None

    def date_column(self, table: Table) -> DateColumn | None:
        position = self._optional(table, "date", self.date, finding.date_candidates(table))
        if position is None:
            return None
        cells = [row[position] for row in table.sample]
        if not any(map(is_date, cells)):
            raise InputError(f"The column {self.date!r} holds no dates. Give --date another.")
        orders = [self.order] if self.order else possible_orders(cells)
        if len(orders) > 1:
            example = next(as_text(cell) for cell in cells if is_date(cell))
            options = " or ".join(f"--{order}-first" for order in orders)
            self.tell(
                f"The dates, such as {example!r}, do not settle which number comes first, so they "
                f"are not used. Add {options}.",
                "yellow",
            )
            return None
        if orders == ["year"]:
            self.tell("Dates are read with the year first. --day-first changes that.")
        exported = datetime.date.today()
        if self.path.is_file():
            exported = datetime.date.fromtimestamp(self.path.stat().st_mtime)
        if example := next(filter(is_relative, cells), ""):
            self.tell(f"Dates such as {example!r} are rough, and count back from {exported}.")
        return DateColumn(position, orders[0], exported)

    def labelled(
        self, table: Table, texts: list[TextColumn], *, required: bool
    ) -> tuple[list[LabelledReview], Scale | LabelMap | None]:
        """The reviews with their labels, or with None for each if the file has none."""
        check_rows(table)
        found = finding.label_candidates(table, [column.position for column in texts])
        found = self._named(table, "label", self.rating, found)
        if len(found) > 1 or (not found and (required or self.labels or self.scale)):
            names = listing([table.columns[i] for i in found] or table.columns)
            cause = "Several columns could hold" if found else "No column looks like"
            raise InputError(f"{cause} labels or stars: {names}. Choose with --label COLUMN.")
        if self.labels is not None and self.scale is not None:
            raise InputError("--labels and --scale both say what the ratings mean. Give one.")
        scale: Scale | LabelMap | None = None
        if found:
            self.tell(f"Label column: {table.columns[found[0]]}")
            if self.labels is not None:
                scale = parse_labels(self.labels)
                self.tell(f"Mapping: {scale.description}")
            else:
                advice = '--scale 0-20 or --labels "negative=1,neutral=2,positive=3"'
                scale = self._scale(table, found[0], advice)
        examples, skipped = read_labelled(table, texts, (found[0], scale) if scale else None)
        for reason, number in skipped.items():
            self.tell(f"Skipped {plural(number, 'row')} {reason}", "yellow")
        if not examples:
            raise InputError("No row is left to use. Check --text, --label and --labels.")
        return examples, scale

    def doubt(self, scale: Scale | LabelMap | None, agreement: Agreement) -> str | None:
        """Whether the scale may be reversed, unless the user has said which way it runs."""
        return agreement.doubt(scale) if isinstance(scale, Scale) and self.scale is None else None

    def _scale(self, table: Table, position: int, advice: str) -> Scale:
        cells, name = [row[position] for row in table.sample], table.columns[position]
        scale = infer_scale(cells, name) if self.scale is None else parse_scale(self.scale)
        if scale is None:
            raise InputError(f"{unknown_scale(cells, name)} Say what it means, like {advice}.")
        is_guess = self.scale is None and not scale.in_words
        self.tell(f"Scale: {scale.description}{'. --scale changes it.' * is_guess}")
        return scale

    def _named(self, table: Table, role: str, wanted: str | None, found: list[int]) -> list[int]:
        if wanted is None:
            return found
        if wanted == NONE and NONE not in table.columns:
            return []
        return [table.position(wanted, f"--{role}")]

    def _optional(
        self, table: Table, role: str, wanted: str | None, found: list[int]
    ) -> int | None:
        found = self._named(table, role, wanted, found)
        if len(found) > 1:
            names = listing([table.columns[i] for i in found])
            self.tell(f"No {role} is used: it could be {names}. Choose with --{role}.", "yellow")
        elif found:
            self.tell(f"{role.capitalize()} column: {table.columns[found[0]]}")
            return found[0]
        return None
