"""Turn analysed rows into the reviews that a report is made from."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from ..batch.results import OpinionRecord
from ..batch.run import Chunk
from ..columns.dates import parse_date
from ..columns.ratings import parse_rating
from ..report.reviews import COMPLAINT, PRAISE, Remark, Review
from ..tables.table import as_text, encodable

_SIDES = {"positive": PRAISE, "negative": COMPLAINT}


@dataclass(frozen=True)
class ReportColumns:
    """Positions of the columns that the report shows. No other column enters the page."""

    rating: int | None
    date: tuple[int, bool] | None
    by: list[int]

    @property
    def positions(self) -> list[int]:
        return [i for i in (self.rating, self.date and self.date[0], *self.by) if i is not None]

    def reviews(self, chunk: Chunk, first_row: int) -> Iterator[Review]:
        rows = zip(chunk.rows, chunk.texts, chunk.results, strict=True)
        for number, ((cells, malformed), text, result) in enumerate(rows, first_row):
            if malformed:
                # Its cells may be in the wrong columns, and so may be private ones.
                yield Review(number, "", None, error=malformed)
                continue
            date = self.date and parse_date(cells[self.date[0]], day_first=self.date[1])
            yield Review(
                row=number,
                text=text,
                label=result.label,
                score=result.score or 0.0,
                remarks=[_remark(m.topic, m) for m in result.opinions if m.topic],
                marks=result.marks,
                mixed=result.mixed,
                error=result.error,
                rating=None if self.rating is None else parse_rating(cells[self.rating]),
                day=date.isoformat() if date else None,
                groups=[_group(cells[i]) for i in self.by],
            )


def side_of(opinion: OpinionRecord) -> int:
    return _SIDES.get(opinion.polarity, 0) if opinion.counted else 0


def _remark(topic: str, opinion: OpinionRecord) -> Remark:
    start, end = opinion.topic_start, opinion.topic_end
    return Remark(
        topic=topic,
        side=side_of(opinion),
        score=opinion.score,
        phrase=opinion.phrase(),
        topic_span=None if start is None or end is None else (start, end),
        opinion_span=(opinion.opinion_start, opinion.opinion_end),
    )


def _group(cell: object) -> str:
    # HTML changes NUL and line ends in an option's value, which would then match no review.
    return " ".join(encodable(as_text(cell)).replace("\0", " ").split()) or "(blank)"
