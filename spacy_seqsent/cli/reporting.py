"""Turn analysed rows into the reviews that a report is made from."""

from __future__ import annotations

import datetime
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ..batch.results import OpinionRecord
from ..batch.run import Chunk
from ..columns.dates import Order, parse_date
from ..columns.ratings import Scale
from ..columns.texts import joined, starts
from ..report.reviews import COMPLAINT, PRAISE, Remark, Review
from ..tables.table import as_text, encodable

_SIDES = {"positive": PRAISE, "negative": COMPLAINT}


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


@dataclass(frozen=True)
class ReportColumns:
    """The columns that the report shows beside the text. No other column enters the page."""

    rating: RatingColumn | None
    date: DateColumn | None
    by: list[int]

    @property
    def positions(self) -> list[int]:
        return [*(column.position for column in (self.rating, self.date) if column), *self.by]

    def reviews(self, chunk: Chunk) -> Iterator[Review]:
        """Copies are left out, so that each review counts once."""
        for (number, row, texts, duplicate), result in chunk.rows():
            if duplicate:
                continue
            if row.error or row.is_total:
                # Its cells may be in the wrong columns, and so may be private ones.
                yield Review(number, "", None, error=row.error)
                continue
            date = self.date.of(row.cells) if self.date else None
            offsets = starts(texts)
            yield Review(
                row=number,
                text=joined(texts),
                label=result.label,
                score=result.score or 0.0,
                remarks=[
                    _remark(o.topic, o, offsets[o.column or ""]) for o in result.opinions if o.topic
                ],
                marks=result.marks,
                mixed=result.mixed,
                error=result.error,
                rating=self.rating.of(row.cells) if self.rating else None,
                day=date.isoformat() if date else None,
                groups=[_group(row.cells[i]) for i in self.by],
            )


def side_of(opinion: OpinionRecord) -> int:
    return _SIDES.get(opinion.polarity, 0) if opinion.counted else 0


def _remark(topic: str, opinion: OpinionRecord, offset: int) -> Remark:
    start, end = opinion.topic_start, opinion.topic_end
    return Remark(
        topic=topic,
        side=side_of(opinion),
        score=opinion.score,
        phrase=opinion.phrase(),
        topic_span=None if start is None or end is None else (offset + start, offset + end),
        opinion_span=(offset + opinion.opinion_start, offset + opinion.opinion_end),
    )


def _group(cell: object) -> str:
    # HTML changes NUL and line ends in an option's value, which would then match no review.
    return " ".join(encodable(as_text(cell)).replace("\0", " ").split()) or "(blank)"
