"""PrefixSpan (Pei et al. 2001) over sequences of any hashable items."""

import math
from array import array
from collections import defaultdict
from collections.abc import Iterable, Sized
from fractions import Fraction
from itertools import chain, count
from numbers import Integral, Real

import numpy as np

from .matcher import PatternMatcher
from .patterns import Item, Patterns, PrefixTree

DEFAULT_MAX_PATTERNS = 10_000_000


class TooManyPatternsError(ValueError):
    """The settings let through more patterns than `max_patterns`, or than memory allows."""


def prefixspan(
    sequences: Iterable[Iterable[Item]],
    min_support: int | float = 10,
    *,
    min_length: int = 1,
    max_length: int | None = None,
    max_gap: int | None = None,
    max_patterns: int | None = DEFAULT_MAX_PATTERNS,
    closed: bool = False,
) -> Patterns[Item]:
    """Find every pattern whose items occur, in order, in enough of the sequences.

    min_support: an int counts sequences; a float is a share of them, rounded up.
    min_length, max_length: bounds on the number of items in a pattern.
    max_gap: how many items may stand between neighbours of a pattern; 0 gives n-grams.
    max_patterns: raise TooManyPatternsError as soon as the search is known to pass this many
        patterns, counting the prefixes that `min_length` and `closed` then leave out.
    closed: leave out a pattern when a longer result contains it and has the same support.
    """
    _check_count("min_length", min_length, 1)
    for name, value, least in [
        ("max_length", max_length, min_length),
        ("max_gap", max_gap, 0),
        ("max_patterns", max_patterns, 1),
    ]:
        if value is not None:
            _check_count(name, value, least)
    items, ids, lengths = _encode(sequences)
    support = _as_count(min_support, len(lengths))

    from .search import grow_tree  # Numba takes a third of a second to import.

    tree = grow_tree(ids, lengths, len(items), support, max_length, max_gap, max_patterns, closed)
    if tree is None:
        limit = "memory allows" if max_patterns is None else f"max_patterns={max_patterns:,} allows"
        raise TooManyPatternsError(
            f"A support of {support:,} in {len(lengths):,} sequences gives more patterns than "
            f"{limit}. Raise min_support, set max_length (3 is usual for words) or max_gap, "
            "or remove repeated sequences. With memory to spare, raise max_patterns."
        )
    wanted = tree.length >= min_length
    if closed:
        wanted &= _closed(tree)
    return Patterns(items, tree, np.flatnonzero(wanted))


def _check_count(name: str, value: object, least: int) -> None:
    if isinstance(value, bool) or not isinstance(value, Integral) or int(value) < least:
        raise ValueError(f"{name} must be a whole number of at least {least}, not {value!r}.")


def _as_count(min_support: int | float, n_sequences: int) -> int:
    if isinstance(min_support, Integral):
        _check_count("min_support", min_support, 1)
        return int(min_support)
    if not isinstance(min_support, Real) or not 0 < float(min_support) <= 1:
        raise ValueError(
            "min_support must be an int (a count of sequences) or a float above 0 and up to 1 "
            f"(a share of them), not {min_support!r}."
        )
    # Read as the decimal that was typed: in floating point, 0.07 * 100 is above 7.
    return max(1, math.ceil(Fraction(str(min_support)).limit_denominator(10**12) * n_sequences))


def _encode(sequences: Iterable[Iterable[Item]]) -> tuple[list[Item], np.ndarray, np.ndarray]:
    """The distinct items, every sequence's item ids end to end, and the sequences' lengths."""
    if isinstance(sequences, str):
        raise TypeError("Expected sequences, such as lists of words, but got one string.")
    rows = list(sequences)
    if not all(issubclass(kind, Sized) for kind in set(map(type, rows))):
        rows = [list(row) for row in rows]
    lengths = np.fromiter(map(len, rows), np.int64, len(rows))  # type: ignore[arg-type]
    index: dict[Item, int] = defaultdict(count().__next__)
    ids = array("i", list(map(index.__getitem__, chain.from_iterable(rows))))
    return list(index), np.asarray(ids), lengths


def _closed(tree: PrefixTree) -> np.ndarray:
    """Which nodes no longer node of equal support contains: match the patterns to themselves."""
    closed = np.ones(len(tree.item), bool)
    matcher = PatternMatcher.from_tree(tree)
    for block in tree.blocks(np.argsort(-tree.length, kind="stable"), cells=1 << 13):
        # Whatever an open pattern contains, the closed one that contains it has already marked.
        block = block[closed[block]]
        rows = tree.spell(block)
        row_of = np.repeat(np.arange(len(block)), rows.shape[1])
        matches = matcher(rows.ravel(), row_of)
        inner, outer = matches.pattern, block[matches.sequence]
        closed[inner[(tree.support[inner] == tree.support[outer]) & (inner != outer)]] = False
    return closed
