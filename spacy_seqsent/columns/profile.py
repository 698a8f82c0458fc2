"""What a column's name and a sample of its cells are like."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import Any

from ..tables import names
from ..tables.table import Table, as_text
from .answers import is_missing

#: Chinese has no spaces, and its words are about two characters long.
WORD = re.compile(r"[\u3400-\u9fff]{1,2}|[^\W\d_]+(?:['’][^\W\d_]+)?")
_NOT_PROSE = re.compile(r"https?://\S+|[\w.+-]+@\S+|(?=\S*\d)\S{12,}", re.ASCII)


@dataclass(eq=False)
class Profile:
    position: int
    name: str
    words: frozenset[str]
    #: The sample's cells that hold something.
    cells: list[Any]

    def share(self, test: Callable[[Any], object]) -> float:
        return sum(bool(test(cell)) for cell in self.cells) / max(len(self.cells), 1)

    @cached_property
    def words_per_cell(self) -> float:
        texts = [cell.strip()[:2000] if isinstance(cell, str) else "" for cell in self.cells]
        counts = [0 if _NOT_PROSE.fullmatch(text) else len(WORD.findall(text)) for text in texts]
        return fmean(counts or [0])

    @cached_property
    def distinct(self) -> int:
        return len(set(map(as_text, self.cells)))

    @property
    def variety(self) -> float:
        """The share of distinct cells. Product names and categories repeat, and reviews don't."""
        return self.distinct / max(len(self.cells), 1)


def profile_of(table: Table, position: int) -> Profile:
    name = table.columns[position]
    cells = [row[position] for row in table.sample if not is_missing(row[position])]
    return Profile(position, name, names.name_words(name), cells)


def profiles(table: Table) -> list[Profile]:
    """The columns that are the review's own: neither its product's, nor results of ours."""
    return [
        profile_of(table, position)
        for position, name in enumerate(table.columns)
        if not name.startswith("seqsent_") and position not in table.inherited
    ]
