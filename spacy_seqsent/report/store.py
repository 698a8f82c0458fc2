"""The analysed reviews that findings are made from, and the temporary database that holds them."""

from __future__ import annotations

import json
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from typing import Any, NamedTuple

from ..batch.results import MentionRecord
from ..columns.ratings import Scale
from ..tables.table import as_text, encodable
from ..themes.theme import COMPLAINT, PRAISE, Theme
from .criticisms import Criticism, words_in
from .quotes import Quote, best_quotes, typicality
from .subjects import NEGATIVE, Subject

#: How far from 0 a score must be to contradict the stars.
_CLEAR_SCORE = 0.5
#: How many of the most typical mentions are read, to choose the quotes.
_CANDIDATES = 40


#: By a theme's name, the languages of the reviews in which it is looked for.
ThemeLanguages = Mapping[str, Collection[str | None]]


class ReviewRecord(NamedTuple):
    """`toReview` in reviews.js reads these fields in this order, but for the last two."""

    row: int
    text: str
    label: str | None
    score: float = 0.0
    #: Their offsets are in `text`. A stored one is a subject, a start, an end and a typicality.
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
    #: An ISO code, where the command has found one.
    language: str | None = None
    #: Its negative opinions, whether or not a theme has them.
    criticisms: Sequence[Criticism] = ()
    is_copy: bool = False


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
        languages: ThemeLanguages,
    ) -> None:
        self.scale, self.by = scale, by
        self.rows = self.copies = self.failed = self.characters = 0
        #: Reviews by language, and by whether they were scored.
        self.languages: Counter[tuple[str, bool]] = Counter()
        self.subjects = [NEGATIVE]
        self._numbers: dict[tuple[str, bool], int] = {}
        self._typical: dict[str, Sequence[str]] = {}
        #: The rows that `quotes` has given.
        self.quoted: set[int] = set()
        for theme in themes:
            self._add_theme(theme, frozenset(languages.get(theme.name, ())))
        self._database = database
        database.executescript(
            """
            PRAGMA journal_mode = OFF;
            CREATE TABLE records (row INTEGER PRIMARY KEY, record);
            CREATE TABLE scored (
                row INTEGER PRIMARY KEY, label, mixed, rating, against, day, is_rough, themes,
                language
            );
            CREATE TABLE counted (
                subject INTEGER, row INTEGER, start, end, typicality, PRIMARY KEY (subject, row)
            ) WITHOUT ROWID;
            CREATE TABLE words (name, row INTEGER, start, end);
            CREATE TABLE topics (name, row INTEGER, start, end);
            CREATE TABLE groups (
                position INTEGER, row INTEGER, value, PRIMARY KEY (position, row)
            ) WITHOUT ROWID;
            """
        )

    def _add_theme(self, theme: Theme, languages: frozenset[str | None]) -> None:
        """A theme of no kind, such as "price", is a complaint and a praise."""
        self._typical[theme.name] = theme.quotes
        for kind in [theme.kind] if theme.kind else [COMPLAINT, PRAISE]:
            number, is_rest = len(self.subjects), theme.takes_other_requests
            subject = Subject(number, theme.name, kind, theme.topics, is_rest, languages=languages)
            self.subjects.append(subject)
            for is_positive in (False, True) if theme.kind else (kind == PRAISE,):
                self._numbers[theme.name, is_positive] = number

    def extend(self, reviews: Iterable[ReviewRecord]) -> None:
        tables: dict[str, list[tuple]] = defaultdict(list)
        for review in reviews:
            self.rows += 1
            self.copies += review.is_copy
            if not review.is_copy:
                self.failed += review.error is not None
                self.characters += len(review.text)
                if review.language and review.error is None:
                    self.languages[review.language, review.label is not None] += 1
                for name, rows in self._rows_of(review):
                    tables[name] += rows
        for name, rows in tables.items():
            if rows:
                places = ", ".join("?" * len(rows[0]))
                self._database.executemany(f"INSERT INTO {name} VALUES ({places})", rows)

    def _rows_of(self, r: ReviewRecord) -> Iterator[tuple[str, list[tuple]]]:
        mentions, against = r.mentions if r.label else (), self._against(r)
        spans = [
            (
                self._numbers[x.theme, x.polarity == "positive"],
                x.start,
                x.end,
                round(typicality(x, r.score, self._typical[x.theme]), 2),
            )
            for x in mentions
        ]
        yield "records", [(r.row, _encode([*r[:4], spans, *r[5:-2], against]))]
        if r.label is None:
            return
        # A review counts once for a subject, and is quoted by its most typical mention.
        best = {span[0]: span[1:] for span in sorted(spans, key=lambda span: span[3])}
        verdict = r.label, r.mixed, r.rating, against
        yield "scored", [(r.row, *verdict, r.day, r.is_rough, _encode(sorted(best)), r.language)]
        if r.label == "negative":
            best[NEGATIVE.number] = (0, 0, 0.0)
        yield "counted", [(number, r.row, *rest) for number, rest in best.items()]
        yield "groups", [(i, r.row, value) for i, value in enumerate(r.groups)]
        topics = {topic: (start, end) for start, end, topic in r.criticisms if topic}
        yield "topics", [(topic, r.row, *span) for topic, span in topics.items()]
        if r.day:
            complaints = [x for x in mentions if x.polarity == "negative" and not x.request]
            places = [*(x[:2] for x in r.criticisms), *((x.start, x.end) for x in complaints)]
            yield "words", [(x, r.row, *span) for x, span in words_in(r.text, places).items()]

    def add_complaint(self, subject: Subject) -> Subject:
        """Count and mark the complaints that have a word or a topic, as if they were a theme's."""
        number = len(self.subjects)
        self.subjects.append(subject._replace(number=number))
        for language in subject.languages:
            self.query(
                f"INSERT INTO counted SELECT ?, row, start, end, 0 FROM {subject.source} "
                "JOIN scored USING (row) WHERE name = ? AND language IS ?",
                *(number, subject.name, language),
            )
        self.query(
            "UPDATE records SET record = json_insert(record, '$[4][#]', json(("
            "SELECT json_array(subject, start, end, 0) FROM counted "
            "WHERE subject = ? AND counted.row = records.row))) "
            "WHERE row IN (SELECT row FROM counted WHERE subject = ?)",
            *(number, number),
        )
        return self.subjects[number]

    def _against(self, review: ReviewRecord) -> int:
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
        # Mentions of one length and typicality are mostly the same words, so one stands for all.
        found = self.query(
            "SELECT row, record, start, end, typicality FROM ("
            "SELECT min(row) AS row, start, end, typicality FROM counted CROSS JOIN scored "
            f"USING (row) WHERE subject = ? AND {where} GROUP BY typicality, end - start "
            "ORDER BY typicality DESC, 1 LIMIT ?) CROSS JOIN records USING (row)",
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
    themes: Iterable[Theme] = (),
    scale: Scale | None = None,
    by: Sequence[str] = (),
    languages: ThemeLanguages | None = None,
) -> Iterator[Store]:
    """`by` names the columns in each review's `groups`."""
    try:
        # With no name, SQLite keeps a private file in the temporary folder and deletes it.
        with closing(sqlite3.connect("")) as database:
            yield Store(database, themes, scale, by, languages or {})
    except sqlite3.OperationalError as error:
        raise OSError(f"{error}, in the temporary folder. Is the disk full?") from None
