"""Tell a second copy of one review from a second person who wrote the same."""

from __future__ import annotations

import hashlib
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from typing import Any

from ..syntax.identity import WORD, identity, is_long
from ..tables import names
from ..tables.table import Table, as_text
from .texts import Text, joined

_SHORT_WORDS = 3
#: Many people write the same sentence out of these words.
_STOCK_WORDS = frozenset(
    """a all always am amazing an and app are as at awesome awful bad be best better brilliant but
    buy can't care company customer delivery do does doesn't don't easy ever everything excellent
    expected experience fantastic far fast fine food for friendly good great had happy has have
    helpful highly hotel i i'm is it it's item job just keep kind like lot love loved lovely loves
    me money much my nice no not of ok one perfect place price process product quality quick really
    recommend recommended satisfied service simple so staff super terrible thank thanks the they
    this time to up use useful value very was waste we well were with wonderful work works worst
    would you""".split()
)
_WRITER = names.WRITER - {"product"} | {"author", "reviewer", "respondent", "name", "email"}


class Copies:
    """Remembers reviews on disk, so that memory does not grow with the file."""

    def __init__(self, database: sqlite3.Connection, table: Table, texts: Sequence[int]) -> None:
        self._database = database
        database.execute("CREATE TABLE seen (key PRIMARY KEY, row) WITHOUT ROWID")
        words = {i: names.name_words(n) for i, n in enumerate(table.columns) if i not in texts}
        words = {i: w for i, w in words.items() if "seqsent" not in w}
        self._ids = [i for i, w in words.items() if "id" in w and w <= names.TEXT | {"id"}]
        telling = _WRITER | names.DATE | names.RATING
        self._circumstances = [i for i, w in words.items() if w & telling]

    def original(self, number: int, cells: Sequence[Any], texts: Sequence[Text]) -> int | None:
        """The number of the earlier row that this one copies. Ask once for each row, in order."""
        if not texts:
            return None
        key = identity(text := joined(texts))
        if not is_long(text):
            words = WORD.findall(text[:500].casefold().replace("’", "'"))
            # The shorter the text, the more else must agree.
            is_common = len(words) <= _SHORT_WORDS or _STOCK_WORDS.issuperset(words)
            ids = [as_text(cells[i]) for i in self._ids] if is_common else []
            if is_common and not any(ids):
                return None
            facts = [key, ids, [t.column for t in texts], [cells[i] for i in self._circumstances]]
            key = hashlib.sha256(ascii(facts).encode()).hexdigest()[:16]
        execute = self._database.execute
        if execute("INSERT OR IGNORE INTO seen VALUES (?, ?)", [key, number]).rowcount:
            return None
        return int(execute("SELECT row FROM seen WHERE key = ?", [key]).fetchone()[0])


@contextmanager
def open_copies(table: Table, texts: Sequence[int]) -> Iterator[Copies]:
    """`texts` are the positions of the text columns."""
    # With no name, SQLite keeps a private file in the temporary folder and deletes it.
    with closing(sqlite3.connect("")) as database:
        yield Copies(database, table, texts)
