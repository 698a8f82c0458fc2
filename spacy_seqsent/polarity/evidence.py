"""Splits the difference between two labels' logits among the features of a text."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..syntax.analysis import Analysis
from .features import Found
from .model import Block, PolarityModel


class Term(NamedTuple):
    feature: str
    # The token positions of each of its occurrences.
    places: list[list[int]]
    weight: float


def _entry_weights(block: Block, found: Found, contrasts: np.ndarray) -> np.ndarray:
    """`contrasts` has one column per Doc: +1 for the label explained, -1 for its rival."""
    return (block.doc_terms(found) * contrasts[:, found.by_doc.row]).sum(axis=0)


def terms(model: PolarityModel, analysis: Analysis, contrast: np.ndarray) -> list[Term]:
    """For a batch of one Doc, strongest first. Terms of one name on the same words are joined."""
    weights: dict[tuple[str, tuple[tuple[int, ...], ...]], float] = {}
    for block in model.blocks:
        found = block.space.find(analysis)
        names: dict[int, str] = {}
        places: dict[int, set[tuple[int, ...]]] = {}
        for kind, column, key, positions in _known_occurrences(block, found):
            if column not in names:
                names[column] = f"{kind.name}: {kind.describe(analysis, positions, key)}"
            places.setdefault(column, set()).add(tuple(positions))
        by_column = _entry_weights(block, found, contrast[:, None]).tolist()
        for column, weight in zip(found.by_doc.column.tolist(), by_column, strict=True):
            term = names[column], tuple(sorted(places[column]))
            weights[term] = weights.get(term, 0.0) + weight
    joined = [Term(name, list(map(list, where)), w) for (name, where), w in weights.items() if w]
    return sorted(joined, key=lambda term: -abs(term.weight))


def _known_occurrences(block: Block, found: Found) -> Iterator[tuple]:
    columns = iter(found.columns.tolist())
    for kind, (keys, positions) in zip(block.space.kinds.values(), found.occurrences, strict=True):
        places = zip(*(slot.tolist() for slot in positions), strict=True)
        for key, place, column in zip(keys.tolist(), places, columns, strict=False):
            if column >= 0:
                yield kind, column, key, [position for position in place if position >= 0]


def token_shares(model: PolarityModel, analysis: Analysis, contrasts: np.ndarray) -> np.ndarray:
    """Each token's share of its Doc's margin: a feature's weight goes evenly to its tokens."""
    tokens = analysis.tokens
    shares = np.zeros(tokens.size)
    for block in model.blocks:
        found = block.space.find(analysis)
        all_positions: list[np.ndarray] = []
        all_columns, first = [], 0
        for keys, slots in found.occurrences:
            all_positions += slots
            all_columns += [found.columns[first : (first := first + len(keys))]] * len(slots)
        positions, columns = np.concatenate(all_positions), np.concatenate(all_columns)
        known = (positions >= 0) & (columns >= 0)
        positions, columns = positions[known], columns[known]
        cells = found.by_doc.column << 32 | found.by_doc.row
        entry = cells.searchsorted(columns << 32 | tokens.doc[positions])
        each = _entry_weights(block, found, contrasts) / np.bincount(entry, minlength=len(cells))
        shares += np.bincount(positions, each[entry], tokens.size)
    return shares
