"""A row's texts: one for each text column that says something."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from ..lang.names import code_of
from ..tables.table import Row, as_text, encodable
from .answers import denies_the_question, is_non_answer
from .roles import Role, role_of

_BETWEEN = "\n"
#: Shops put these in place of a title that was left empty.
_STOCK_TITLE = re.compile(r"(?:one|two|three|four|five|\d) stars?", re.IGNORECASE)


class Text(NamedTuple):
    column: str
    #: The whole cell, so offsets in it are offsets in the user's file.
    text: str
    role: Role | None = None
    #: What the row's language column says, which may be wrong, until the text is identified.
    language: str | None = None


class TextColumn(NamedTuple):
    position: int
    #: Unique among the text columns.
    name: str
    role: Role | None = None
    is_title: bool = False
    #: In a survey with one answer in each row, the column that holds the row's question.
    question: int | None = None
    #: The column that names the row's language.
    language: int | None = None

    def text(self, cells: Sequence[Any]) -> Text:
        text = encodable(as_text(cells[self.position]))
        role = self.role if self.question is None else role_of(as_text(cells[self.question]))
        if role and denies_the_question(text):
            # To have nothing to complain of is praise.
            role = "praise" if role == "complaint" else None
        language = None if self.language is None else code_of(as_text(cells[self.language])[:40])
        return Text(self.name, text, role, language)


def texts_of(row: Row, columns: Sequence[TextColumn]) -> list[Text]:
    """Without non-answers, and without a title that only repeats how another text begins."""
    if row.error or row.is_total:
        return []
    found = [(column, column.text(row.cells)) for column in columns]
    found = [(column, text) for column, text in found if not is_non_answer(text.text)]
    bodies = [text.text for column, text in found if not column.is_title]
    return [t for column, t in found if not (column.is_title and _adds_nothing(t.text, bodies))]


def _adds_nothing(title: str, bodies: list[str]) -> bool:
    opening = " ".join(title.casefold().split()).strip(".… ")
    starts = (" ".join(body[: 2 * len(title) + 20].casefold().split()) for body in bodies)
    return bool(_STOCK_TITLE.fullmatch(opening)) or any(s.startswith(opening) for s in starts)


def joined(texts: Sequence[Text]) -> str:
    """The row's texts as one, as the report shows it and as training reads it."""
    return _BETWEEN.join(text.text for text in texts)


def starts(texts: Sequence[Text]) -> dict[str, int]:
    """Where each column's text begins in `joined(texts)`."""
    found, start = {}, 0
    for text in texts:
        found[text.column] = start
        start += len(text.text) + len(_BETWEEN)
    return found
