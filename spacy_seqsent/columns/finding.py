"""Tell which columns hold the review, its rating, its label and its date."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import Any

from ..tables import names
from ..tables.errors import InputError
from ..tables.table import Table, as_text, listing, placeholder_name
from .dates import parse_date
from .ratings import is_label_word, parse_rating, stated_top

# Chinese has no spaces, and its words are about two characters long.
_WORD = re.compile(r"[\u3400-\u9fff]{1,2}|[^\W\d_]+(?:['’][^\W\d_]+)?")
_NOT_PROSE = re.compile(r"https?://\S+|[\w.+-]+@\S+|(?=\S*\d)\S{12,}", re.ASCII)


@dataclass(eq=False)
class _Column:
    position: int
    name: str
    words: frozenset[str]
    #: The sample's cells that are not empty.
    cells: list[Any]

    def share(self, test: Callable[[Any], object]) -> float:
        return sum(bool(test(cell)) for cell in self.cells) / max(len(self.cells), 1)

    @cached_property
    def words_per_cell(self) -> float:
        texts = [cell.strip()[:2000] if isinstance(cell, str) else "" for cell in self.cells]
        counts = [0 if _NOT_PROSE.fullmatch(text) else len(_WORD.findall(text)) for text in texts]
        return fmean(counts or [0])

    def variety(self) -> float:
        """The share of distinct cells. Product names and categories repeat, and reviews don't."""
        return len(set(map(as_text, self.cells))) / max(len(self.cells), 1)


def _columns(table: Table) -> list[_Column]:
    return [
        _Column(
            position,
            name,
            names.name_words(name),
            [row[position] for row in table.sample if as_text(row[position]).strip()],
        )
        for position, name in enumerate(table.columns)
        if not name.startswith("seqsent_")
    ]


def find_text(table: Table, wanted: str | None = None) -> int:
    if wanted is not None:
        return table.position(wanted, "--text")
    columns = _columns(table)
    for candidates in filter(None, _text_candidates(columns)):
        weight = {c.position: c.words_per_cell * c.variety() for c in candidates}
        rivals = [c for c in candidates if weight[c.position] * 2.5 >= max(weight.values())]
        if len(rivals) > 1:
            raise InputError(
                f"Several columns could hold the reviews: {listing([c.name for c in rivals])}. "
                "Choose one with --text COLUMN."
            )
        return rivals[0].position
    raise InputError(
        f"No column looks like review text. The columns are {listing(table.columns) or 'missing'}. "
        "If one is, choose it with --text COLUMN."
    )


def _text_candidates(columns: list[_Column]) -> Iterator[list[_Column]]:
    """Sets of columns that may be the review, the likeliest set first."""
    worded = [c for c in columns if c.words_per_cell and c.share(parse_date) < 0.5]
    prose = [c for c in worded if c.words_per_cell >= 3]
    about = names.NOT_REVIEW | names.TITLE | names.RATING | names.DATE
    named = [c for c in columns if c.words & names.TEXT and not c.words & about]
    yield [c for c in named if c in prose and not c.words & names.ANSWER]
    # Terse reviews. "review_status" has as few words, but hardly varies.
    terse = [c for c in named if c in worded and c.share(is_label_word) < 0.5]
    yield [c for c in terse if c in prose or c.variety() > 0.2 or names.is_text_name(c.name)]
    yield [c for c in prose if c.words & names.TEXT and not c.words & (about - {"product", "user"})]
    unnamed = [c for c in prose if not c.words & names.NOT_REVIEW]
    yield [c for c in unnamed if not c.words & names.TITLE]
    yield unnamed
    # No prose at all: the reviews are blank, numbers or single words.
    yield named
    yield columns if len(columns) == 1 else []
    yield [
        c for c in worded if c.name == placeholder_name(c.position) and not c.share(is_label_word)
    ]


def _ratings(table: Table) -> list[_Column]:
    numeric = [c for c in _columns(table) if c.share(lambda v: parse_rating(v) is not None) >= 0.6]
    return [
        c
        for c in numeric
        if (c.words & names.RATING or (c.share(stated_top) >= 0.6 and not c.share(parse_date)))
        and not c.words & names.NOT_RATING
    ]


def _plainest(candidates: list[_Column], vocabulary: frozenset[str]) -> list[_Column]:
    """Those whose names add the least to the vocabulary: `rating`, and not `food_rating`."""
    extra = {c.position: len(c.words - vocabulary - {"review", "reviewer"}) for c in candidates}
    return [c for c in candidates if extra[c.position] == min(extra.values())]


def rating_candidates(table: Table) -> list[int]:
    # A "score" in the hundreds counts votes.
    modest = [c for c in _ratings(table) if c.share(lambda v: (parse_rating(v) or 0) > 100) < 0.02]
    return [column.position for column in _plainest(modest, names.RATING)]


def label_candidates(table: Table, text: int) -> list[int]:
    """Columns to train on: labels by name, else ratings, else whatever holds only labels."""
    columns = [c for c in _columns(table) if c.position != text and c.cells]
    few = [c for c in columns if len(set(map(as_text, c.cells))) <= 12]
    named = [c for c in few if c.words & names.LABEL and not c.words & names.NOT_RATING]
    polar = [c for c in few if c.share(lambda v: is_label_word(v) and not _is_flag(v)) > 0.9]
    # Beside the text alone, a column of few values can only be the label.
    lone = [c for c in few if len(columns) == 1 and c.share(lambda v: parse_rating(v) is not None)]
    lone = [c for c in lone if c.variety() <= 0.5 and not c.words & names.NOT_REVIEW]
    found = [c.position for c in _plainest(named, names.LABEL)] or rating_candidates(table)
    return found or [c.position for c in polar or lone]


def _is_flag(cell: Any) -> bool:
    """True and False say "verified purchase" more often than they say "liked it"."""
    return as_text(cell).strip().casefold() in ("true", "false")


def date_candidates(table: Table) -> list[int]:
    def is_dated(column: _Column) -> bool:
        # A bare number is a date only under a name that says so.
        named = bool(column.words & names.DATE)
        short = column.share(lambda v: len(as_text(v)) < 70) > 0.9
        return (
            short and column.share(lambda v: parse_date(v) and (named or not _is_number(v))) >= 0.6
        )

    dated = [c for c in _columns(table) if is_dated(c) and not c.words & names.NOT_REVIEW_DATE]
    reviewed = [c for c in dated if c.words & {"review", "reviewed"}]
    return [column.position for column in _plainest(reviewed or dated, names.DATE)]


def _is_number(cell: Any) -> bool:
    return re.fullmatch(r"\d+\.?\d*", as_text(cell).strip()) is not None
