"""Splits the difference between two labels' logits among the features of a text."""

from collections.abc import Iterator
from itertools import repeat
from typing import NamedTuple

import numpy as np

from ..features import FeatureKind
from ..syntax.analysis import Analysis
from .features import Found
from .model import Block, PolarityModel


class Term(NamedTuple):
    feature: str
    # The tokens of all its occurrences, in order.
    positions: tuple[int, ...]
    weight: float


def _entry_weights(block: Block, found: Found, contrasts: np.ndarray) -> np.ndarray:
    """`contrasts` has one column per Doc: +1 for the label explained, -1 for its rival."""
    return (block.doc_terms(found) * contrasts[:, found.by_doc.row]).sum(axis=0)


def terms(model: PolarityModel, analysis: Analysis, contrast: np.ndarray) -> list[Term]:
    """For a batch of one Doc, strongest first. Terms of one name on the same words are joined."""
    weights: dict[tuple[str, tuple[int, ...]], float] = {}
    for block in model.blocks:
        found = analysis.shared(block.space.find)
        names: dict[int, str] = {}
        tokens: dict[int, list[int]] = {}
        for kind, (column, key, *positions) in _known_occurrences(block, found):
            if -1 in positions:
                positions = [position for position in positions if position >= 0]
            if column in names:
                tokens[column] += positions
            else:
                names[column] = f"{kind.name}: {kind.describe(analysis, positions, key)}"
                tokens[column] = positions
        by_column = _entry_weights(block, found, contrast[:, None]).tolist()
        for column, weight in zip(found.by_doc.column.tolist(), by_column, strict=True):
            term = names[column], tuple(sorted(tokens[column]))
            weights[term] = weights.get(term, 0.0) + weight
    joined = [Term(name, where, weight) for (name, where), weight in weights.items() if weight]
    return sorted(joined, key=lambda term: -abs(term.weight))


def _known_occurrences(block: Block, found: Found) -> Iterator[tuple[FeatureKind, tuple[int, ...]]]:
    """Each one's kind, with its column, its key and its positions."""
    end = 0
    for kind, (keys, slots) in zip(block.space.kinds.values(), found.occurrences, strict=True):
        columns = found.columns[end : (end := end + len(keys))]
        known = (columns >= 0).nonzero()[0]
        rows = zip(*(part[known].tolist() for part in (columns, keys, *slots)), strict=True)
        yield from zip(repeat(kind), rows)


def token_shares(model: PolarityModel, analysis: Analysis, contrasts: np.ndarray) -> np.ndarray:
    """Each token's share of its Doc's margin: a feature's weight goes evenly to its tokens."""
    tokens = analysis.tokens
    shares = np.zeros(tokens.size)
    for block in model.blocks:
        found = analysis.shared(block.space.find)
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
