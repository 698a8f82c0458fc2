"""Turn analysed rows into the reviews that a report is made from."""

from __future__ import annotations

import datetime
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ..batch.results import MentionRecord
from ..batch.run import Chunk
from ..columns.dates import Order, is_relative, parse_date
from ..columns.ratings import Scale
from ..columns.texts import joined, starts
from .criticisms import criticisms_of
from .store import ReviewRecord, group_name


class RatingColumn(NamedTuple):
    position: int
    scale: Scale

    def of(self, cells: Sequence[Any]) -> float | None:
        return self.scale.rating(cells[self.position])


class DateColumn(NamedTuple):
    position: int
    order: Order
    #: The day from which "3 months ago" counts.
    exported: datetime.date

    def of(self, cells: Sequence[Any]) -> datetime.date | None:
        return parse_date(cells[self.position], self.order, self.exported)

    def is_rough(self, cells: Sequence[Any]) -> bool:
        return is_relative(cells[self.position])


@dataclass(frozen=True)
class ReportColumns:
    """The columns that the report shows beside the text. No other column enters the page."""

    rating: RatingColumn | None
    date: DateColumn | None
    by: list[int]
    #: Whether the table has several text columns, so that each text needs its column's name.
    names_texts: bool

    @property
    def positions(self) -> list[int]:
        return [*(column.position for column in (self.rating, self.date) if column), *self.by]

    def reviews(self, chunk: Chunk) -> Iterator[ReviewRecord]:
        for (number, row, texts, duplicate), result in chunk.rows():
            if duplicate or row.error or row.is_total:
                # A faulty row's cells may be in the wrong columns, and so may be private ones.
                yield ReviewRecord(number, "", None, error=row.error, is_copy=bool(duplicate))
                continue
            date = self.date.of(row.cells) if self.date else None
            offsets = starts(texts)
            yield ReviewRecord(
                row=number,
                text=joined(texts),
                label=result.label,
                score=result.score or 0.0,
                mentions=[_moved(x, offsets[x.column or ""]) for x in result.mentions],
                marks=result.marks,
                mixed=result.mixed,
                error=result.error,
                rating=self.rating.of(row.cells) if self.rating else None,
                day=date.isoformat() if date else None,
                is_rough=bool(date and self.date and self.date.is_rough(row.cells)),
                groups=[group_name(row.cells[i]) for i in self.by],
                columns=list(offsets.items()) if self.names_texts else (),
                language=result.language,
                criticisms=criticisms_of(result.opinions, offsets),
            )


def _moved(mention: MentionRecord, offset: int) -> MentionRecord:
    return mention._replace(start=mention.start + offset, end=mention.end + offset)
