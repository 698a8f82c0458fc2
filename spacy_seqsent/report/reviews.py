"""The analysed reviews that a report is made from, and the temporary database that holds them."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from typing import Any, NamedTuple

PRAISE, COMPLAINT = 1, -1


class Remark(NamedTuple):
    """An opinion. Its side is 0 when it counts for neither, as in a question."""

    topic: str
    side: int
    score: float
    phrase: str
    topic_span: tuple[int, int] | None
    opinion_span: tuple[int, int]


class Review(NamedTuple):
    """`toReview` in reviews.js reads these fields, and those of a Remark, in this order."""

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
    #: In ISO form.
    day: str | None = None
    #: Its value in each column that the report compares by.
    groups: Sequence[str] = ()

    @classmethod
    def from_json(cls, record: str) -> Review:
        review = cls(*json.loads(record))
        return review._replace(remarks=list(map(Remark._make, review.remarks)))

    def stances(self) -> dict[tuple[str, int], Remark]:
        """The strongest remark for each topic and side, so that a review counts once for each."""
        ranked = sorted(self.remarks, key=lambda remark: abs(remark.score))
        return {(r.topic, r.side): r for r in ranked if r.side}

    def clarity(self, remark: Remark) -> float:
        """High for a remark that is sure, and in tune with its review."""
        # The further an opinion stands from its topic, the likelier it is about something else.
        apart = abs(remark.opinion_span[0] - (remark.topic_span or remark.opinion_span)[0])
        return remark.side * (remark.score + self.score / 2) - apart / 100 - 0.2 * self.mixed


class Store:
    """Reviews on disk, so that any number of them, of topics and of groups fits in memory.

    `records` has every row. The other tables have only the reviews that were scored.
    """

    def __init__(self, database: sqlite3.Connection, by: Sequence[str]) -> None:
        self.by = by
        self.rows = self.failed = self.characters = 0
        self._database = database
        database.executescript(
            """
            PRAGMA journal_mode = OFF;
            CREATE TABLE records (row INTEGER PRIMARY KEY, record);
            CREATE TABLE scored (row INTEGER PRIMARY KEY, label, score, mixed, rating, day, length);
            CREATE TABLE stances (row, topic, side, clarity);
            CREATE TABLE groups (position, row, value, PRIMARY KEY (position, row)) WITHOUT ROWID;
            """
        )

    def extend(self, reviews: Iterable[Review]) -> None:
        tables: dict[str, list[tuple]] = {"records": [], "scored": [], "stances": [], "groups": []}
        for r in reviews:
            self.rows += 1
            self.failed += r.error is not None
            self.characters += len(r.text)
            tables["records"].append((r.row, _encode(r)))
            if r.label is None:
                continue
            tables["scored"].append(
                (r.row, r.label, r.score, r.mixed, r.rating, r.day, len(r.text))
            )
            tables["stances"] += ((r.row, *key, r.clarity(x)) for key, x in r.stances().items())
            tables["groups"] += ((i, r.row, value) for i, value in enumerate(r.groups))
        for name, rows in tables.items():
            if rows:
                places = ", ".join("?" * len(rows[0]))
                self._database.executemany(f"INSERT INTO {name} VALUES ({places})", rows)

    def query(self, sql: str, *values: Any) -> sqlite3.Cursor:
        return self._database.execute(sql, values)

    def review(self, row: int) -> Review:
        return Review.from_json(
            *self.query("SELECT record FROM records WHERE row = ?", row).fetchone()
        )


_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


@contextmanager
def open_store(by: Sequence[str] = ()) -> Iterator[Store]:
    """`by` names the columns in each review's `groups`."""
    try:
        # With no name, SQLite keeps a private file in the temporary folder and deletes it.
        with closing(sqlite3.connect("")) as database:
            yield Store(database, by)
    except sqlite3.OperationalError as error:
        raise OSError(f"{error}, in the temporary folder. Is the disk full?") from None
