"""What a column's name and a sample of its cells are like."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import Any

from ..syntax.identity import WORD
from ..tables import names
from ..tables.table import Table, as_text
from .answers import is_missing

#: Links, addresses and ids.
_NOT_PROSE = re.compile(r"(?<![!-~])(?=[!-~]*?(?:://|\w@|\d))[!-~]{12,}")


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
        return fmean([len(WORD.findall(_NOT_PROSE.sub("", text))) for text in texts] or [0])

    @cached_property
    def holds_names(self) -> bool:
        """Whether its phrases are in Title Case, as the names of places and products are."""
        cells = (re.findall(r"[A-Za-z]{4,}", as_text(cell)[:200]) for cell in self.cells)
        capitalised = [not any(map(str.islower, words)) for words in cells if len(words) > 1]
        return len(capitalised) > 1 and fmean(capitalised) >= 0.8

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
