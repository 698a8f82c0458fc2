"""Splits the difference between two labels' logits among the features of a text."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from ..syntax.analysis import Analysis
from .features import Features
from .model import Block, PolarityModel
from .network.reading import InContext


class Term(NamedTuple):
    feature: str
    # The tokens of all its occurrences, in order.
    positions: tuple[int, ...]
    weight: float


def _entry_weights(block: Block, analysis: Analysis, contrasts: np.ndarray) -> np.ndarray:
    """`contrasts` has one column per Doc: +1 for the label explained, -1 for its rival."""
    found = analysis.shared(block.space.find)
    return (block.doc_terms(analysis, found) * contrasts[:, found.by_doc.row]).sum(axis=0)


def terms(
    model: PolarityModel, analysis: Analysis, contrast: np.ndarray, clauses: slice | None = None
) -> list[Term]:
    """For a batch of one Doc, or one of its clauses, or the clauses of one of its sentences.

    The strongest come first. Terms of one name on the same words are joined.
    """
    weights: dict[tuple[str, tuple[int, ...]], float] = {}
    for block in model.blocks:
        found = analysis.shared(block.space.find)
        read = block.in_context(analysis)
        if clauses is None:
            columns = found.by_doc.column
            by_column = _entry_weights(block, analysis, contrast[:, None])
        else:
            columns, by_label = block.part_terms(found, clauses)
            by_column = contrast @ by_label * (1 - read.span_say if read else 1)
        for position, weight in _in_context(read, analysis, contrast, clauses) if read else ():
            weights[f"in context: {analysis.tokens.words[position]}", (position,)] = weight
        features = _features(block, found, analysis, clauses)
        for column, weight in zip(columns.tolist(), by_column.tolist(), strict=True):
            name, positions = features[column]
            term = name, tuple(sorted(positions))
            weights[term] = weights.get(term, 0.0) + weight
    joined = [Term(name, where, weight) for (name, where), weight in weights.items() if weight]
    return sorted(joined, key=lambda term: -abs(term.weight))


def _in_context(
    read: InContext, analysis: Analysis, contrast: np.ndarray, clauses: slice | None
) -> Iterable[tuple[int, float]]:
    """The network's term at each position."""
    if clauses is None:
        return enumerate((contrast @ read.text_terms(analysis.tokens.doc)).tolist())
    positions = np.arange(*analysis.clause.searchsorted([clauses.start, clauses.stop]))
    weights = contrast @ read.span_terms(np.zeros_like(positions), positions)
    return zip(positions.tolist(), weights.tolist(), strict=True)


def _features(
    block: Block, found: Features, analysis: Analysis, clauses: slice | None
) -> dict[int, tuple[str, list[int]]]:
    """By column: a name, and the tokens of all its occurrences."""
    features: dict[int, tuple[str, list[int]]] = {}
    kinds = block.space.kinds.values()
    for kind, ((keys, slots), columns) in zip(kinds, found.by_kind, strict=True):
        wanted = columns >= 0
        if clauses is not None:
            clause = analysis.clause[slots[0]]
            wanted &= (clauses.start <= clause) & (clause < clauses.stop)
        rows = zip(*(part[wanted].tolist() for part in (columns, keys, *slots)), strict=True)
        for column, key, *positions in rows:
            if -1 in positions:
                positions = [position for position in positions if position >= 0]
            if column in features:
                features[column][1].extend(positions)
            else:
                name = f"{kind.name}: {kind.describe(analysis, positions, key)}"
                features[column] = name, positions
    return features


def token_shares(model: PolarityModel, analysis: Analysis, contrasts: np.ndarray) -> np.ndarray:
    """Each token's share of its Doc's margin: a feature's weight goes evenly to its tokens."""
    tokens = analysis.tokens
    shares = np.zeros(tokens.size)
    for block in model.blocks:
        found = analysis.shared(block.space.find)
        all_positions: list[np.ndarray] = []
        all_columns = []
        for (_, slots), columns in found.by_kind:
            all_positions += slots
            all_columns += [columns] * len(slots)
        positions, columns = np.concatenate(all_positions), np.concatenate(all_columns)
        known = (positions >= 0) & (columns >= 0)
        positions, columns = positions[known], columns[known]
        cells = found.by_doc.column << 32 | found.by_doc.row
        entry = cells.searchsorted(columns << 32 | tokens.doc[positions])
        each = _entry_weights(block, analysis, contrasts) / np.bincount(entry, minlength=len(cells))
        shares += np.bincount(positions, each[entry], tokens.size)
        if read := block.in_context(analysis):
            shares += (read.text_terms(tokens.doc) * contrasts[:, tokens.doc]).sum(axis=0)
    return shares
