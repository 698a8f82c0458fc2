"""The analysed reviews that findings are made from, and the temporary database that holds them."""

from __future__ import annotations

import json
import re
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from typing import Any, NamedTuple

from ..batch.results import MentionRecord, OpinionRecord
from ..columns.ratings import Scale
from ..tables.table import as_text, encodable
from ..themes.theme import COMPLAINT, PRAISE, Theme
from .quotes import Quote, best_quotes, typicality

#: How far from 0 a score must be to contradict the stars.
_CLEAR_SCORE = 0.5
#: How many of the most typical mentions are read, to choose the quotes.
_CANDIDATES = 40
# Words of three letters or more, and pairs of Chinese characters.
_WORD = re.compile(r"(?=([\u3400-\u9fff]{2}))|([^\W\d_\u3400-\u9fff]{3,30})")
#: An opinion and its topic are one phrase when they lie within this many characters.
_PHRASE_CHARS = 60


class Subject(NamedTuple):
    """What reviews are counted for: one side of a theme, a word, or a negative verdict."""

    number: int
    name: str
    #: A complaint, praise or a request. None for the verdict.
    kind: str | None = None
    topics: tuple[str, ...] = ()
    #: Whether it holds the requests that fit no other theme, and so says nothing by its name.
    is_rest: bool = False
    #: Whether it is no theme, but the complaints that hold one word.
    is_word: bool = False

    @property
    def title(self) -> str:
        return f"complaints with “{self.name}”" if self.is_word else self.name


NEGATIVE = Subject(0, "negative reviews")


class Review(NamedTuple):
    """`toReview` in reviews.js reads these fields in this order, but for the last two."""

    row: int
    text: str
    label: str | None
    score: float = 0.0
    #: Their offsets are in `text`. The stored record has each one's subject, start and end.
    mentions: Sequence[MentionRecord] = ()
    #: The start, end and weight of each word of evidence.
    marks: Sequence[tuple[int, int, float]] = ()
    mixed: bool = False
    error: str | None = None
    rating: float | None = None
    #: In ISO form.
    day: str | None = None
    #: Whether the day was worked out from words such as "3 months ago".
    is_rough: bool = False
    #: Its value in each column that the report compares by.
    groups: Sequence[str] = ()
    #: Where there are several text columns, each one's name and its start in `text`.
    columns: Sequence[tuple[str, int]] = ()
    #: The start and end of each negative opinion, whether or not a theme has it.
    criticisms: Sequence[tuple[int, int]] = ()
    is_copy: bool = False


def criticism(opinion: OpinionRecord, offset: int = 0) -> tuple[int, int] | None:
    if opinion.polarity != "negative" or not opinion.counted:
        return None
    start, end = opinion.opinion_start, opinion.opinion_end
    if opinion.topic_start is not None and opinion.topic_end is not None:
        first, last = min(start, opinion.topic_start), max(end, opinion.topic_end)
        if last - first <= _PHRASE_CHARS:
            start, end = first, last
    return offset + start, offset + end


def _complaint_words(review: Review) -> dict[str, tuple[int, int]]:
    """Each with the span that holds it: a mention, or else an opinion."""
    mentions = [x for x in review.mentions if x.polarity == "negative" and not x.request]
    return {
        "".join(word): (start, end)
        for start, end in [*review.criticisms, *((x.start, x.end) for x in mentions)]
        for word in _WORD.findall(review.text[start:end].lower())
    }


def group_name(cell: object) -> str:
    # HTML and addresses change NUL and line ends, and the value would then match no review.
    return " ".join(encodable(as_text(cell)).replace("\0", " ").split()) or "(blank)"


class Store:
    """Reviews on disk, so that any number of them and of groups fits in memory.

    `records` has every row but the copies. The other tables have only the scored reviews.
    """

    def __init__(
        self,
        database: sqlite3.Connection,
        themes: Iterable[Theme],
        scale: Scale | None,
        by: Sequence[str],
    ) -> None:
        self.scale, self.by = scale, by
        self.rows = self.copies = self.failed = self.characters = 0
        self.subjects = [NEGATIVE]
        self._numbers: dict[tuple[str, bool], int] = {}
        self._typical: dict[str, Sequence[str]] = {}
        #: The rows that `quotes` has given.
        self.quoted: set[int] = set()
        for theme in themes:
            self._add_theme(theme)
        self._database = database
        database.executescript(
            """
            PRAGMA journal_mode = OFF;
            CREATE TABLE records (row INTEGER PRIMARY KEY, record);
            CREATE TABLE scored (
                row INTEGER PRIMARY KEY, label, mixed, rating, against, day, is_rough, themes
            );
            CREATE TABLE counted (
                subject INTEGER, row INTEGER, typicality, start, end, PRIMARY KEY (subject, row)
            ) WITHOUT ROWID;
            CREATE TABLE words (word, row INTEGER, start, end);
            CREATE TABLE groups (
                position INTEGER, row INTEGER, value, PRIMARY KEY (position, row)
            ) WITHOUT ROWID;
            """
        )

    def _add_theme(self, theme: Theme) -> None:
        """A theme of no kind, such as "price", is a complaint and a praise."""
        self._typical[theme.name] = theme.quotes
        for kind in [theme.kind] if theme.kind else [COMPLAINT, PRAISE]:
            number, is_rest = len(self.subjects), theme.takes_other_requests
            self.subjects.append(Subject(number, theme.name, kind, theme.topics, is_rest))
            for is_positive in (False, True) if theme.kind else (kind == PRAISE,):
                self._numbers[theme.name, is_positive] = number

    def extend(self, reviews: Iterable[Review]) -> None:
        tables: dict[str, list[tuple]] = defaultdict(list)
        for r in reviews:
            self.rows += 1
            if r.is_copy:
                self.copies += 1
                continue
            self.failed += r.error is not None
            self.characters += len(r.text)
            mentions = r.mentions if r.label else ()
            spans = [
                (self._numbers[m.theme, m.polarity == "positive"], m.start, m.end) for m in mentions
            ]
            against = self._against(r)
            tables["records"].append((r.row, _encode([*r[:4], spans, *r[5:-2], against])))
            if r.label is None:
                continue
            merits = [typicality(m, r.score, self._typical[m.theme]) for m in mentions]
            # A review counts once for a subject, and is quoted by its most typical mention.
            best = {span[0]: (x, *span[1:]) for x, span in sorted(zip(merits, spans, strict=True))}
            themes = _encode(sorted(best))
            tables["scored"].append(
                (r.row, r.label, r.mixed, r.rating, against, r.day, r.is_rough, themes)
            )
            if r.label == "negative":
                best[NEGATIVE.number] = (0.0, 0, 0)
            tables["counted"] += ((number, r.row, *rest) for number, rest in best.items())
            tables["groups"] += ((i, r.row, value) for i, value in enumerate(r.groups))
            if r.day:
                tables["words"] += ((x, r.row, *span) for x, span in _complaint_words(r).items())
        for name, rows in tables.items():
            if rows:
                places = ", ".join("?" * len(rows[0]))
                self._database.executemany(f"INSERT INTO {name} VALUES ({places})", rows)

    def add_word(self, word: str) -> Subject:
        """Count and mark the complaints that hold a word, as if they were a theme's."""
        subject = Subject(len(self.subjects), word, COMPLAINT, is_word=True)
        self.subjects.append(subject)
        self.query(
            "INSERT INTO counted SELECT ?, row, 0, start, end FROM words WHERE word = ?",
            *(subject.number, word),
        )
        self.query(
            "UPDATE records SET record = json_insert(record, '$[4][#]', "
            "(SELECT json_array(subject, start, end) FROM counted "
            "WHERE subject = ? AND counted.row = records.row)) "
            "WHERE row IN (SELECT row FROM counted WHERE subject = ?)",
            *(subject.number, subject.number),
        )
        return subject

    def _against(self, review: Review) -> int:
        """The sign of a text whose rating is in the opposite quarter of the scale, or else 0."""
        if not self.scale or review.rating is None or abs(review.score) < _CLEAR_SCORE:
            return 0
        sign, end = (1, self.scale.low) if review.score > 0 else (-1, self.scale.high)
        return sign * (abs(review.rating - end) <= (self.scale.high - self.scale.low) / 4)

    def query(self, sql: str, *values: Any) -> sqlite3.Cursor:
        return self._database.execute(sql, values)

    def one(self, sql: str, *values: Any) -> Any:
        return self.query(sql, *values).fetchone()[0]

    def quotes(self, subject: Subject, count: int, where: str = "1", *values: Any) -> list[Quote]:
        """`where` is a condition on the columns of `scored`. Rows quoted before come last."""
        if subject is NEGATIVE:
            return []
        found = self.query(
            "SELECT row, record, start, end, typicality FROM ("
            f"SELECT * FROM counted CROSS JOIN scored USING (row) WHERE subject = ? AND {where} "
            "ORDER BY typicality DESC, row LIMIT ?) CROSS JOIN records USING (row)",
            *(subject.number, *values, _CANDIDATES),
        )
        candidates = [
            (row, json.loads(record)[1], start, end, merit - (row in self.quoted))
            for row, record, start, end, merit in found
        ]
        quotes = best_quotes(candidates, count)
        self.quoted.update(quote.row for quote in quotes)
        return quotes


_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


@contextmanager
def open_store(
    themes: Iterable[Theme] = (), scale: Scale | None = None, by: Sequence[str] = ()
) -> Iterator[Store]:
    """`by` names the columns in each review's `groups`."""
    try:
        # With no name, SQLite keeps a private file in the temporary folder and deletes it.
        with closing(sqlite3.connect("")) as database:
            yield Store(database, themes, scale, by)
    except sqlite3.OperationalError as error:
        raise OSError(f"{error}, in the temporary folder. Is the disk full?") from None
