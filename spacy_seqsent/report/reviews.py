"""The analysed reviews that a report is made from."""

from __future__ import annotations

import datetime
import pickle
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import IO, NamedTuple

PRAISE, COMPLAINT = 1, -1


class Remark(NamedTuple):
    """An opinion. Its side is 0 when it counts for neither, as in a question."""

    topic: str | None
    side: int
    score: float
    phrase: str
    topic_span: tuple[int, int] | None
    opinion_span: tuple[int, int]


class Review(NamedTuple):
    row: int
    text: str
    label: str | None
    score: float = 0.0
    remarks: Sequence[Remark] = ()
    #: The start, end and weight of each word of evidence.
    marks: Sequence[tuple[int, int, float]] = ()
    mixed: bool = False
    error: str | None = None
    rating: float | None = None
    date: datetime.date | None = None
    #: Its value in each column that the report compares by.
    groups: Sequence[str] = ()

    def stances(self) -> dict[tuple[str, int], Remark]:
        """The strongest remark for each topic and side, so that a review counts once for each."""
        if self.label is None:
            return {}
        ranked = sorted(self.remarks, key=lambda remark: abs(remark.score))
        return {(r.topic, r.side): r for r in ranked if r.topic and r.side}


class Spool:
    """Reviews in a nameless temporary file, which can be read through again and again."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._batches = 0

    def extend(self, reviews: Iterable[Review]) -> None:
        pickle.dump(list(reviews), self._file)
        self._batches += 1

    def __iter__(self) -> Iterator[Review]:
        self._file.seek(0)
        for _ in range(self._batches):
            yield from pickle.load(self._file)


@contextmanager
def open_spool() -> Iterator[Spool]:
    with tempfile.TemporaryFile() as file:
        yield Spool(file)
