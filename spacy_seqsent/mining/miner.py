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
from .patterns import Item, Patterns, PrefixTree, TooManyPatternsError

DEFAULT_MAX_PATTERNS = 10_000_000
# The search counts positions in 32 bits, in buffers of up to 16 times the input.
MAX_ITEMS = 100_000_000
# Comparing closed patterns takes time quadratic in their length.
MAX_CLOSED_LENGTH = 10_000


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
        patterns, counting the prefixes that `min_length` and `closed` then leave out. None also
        lifts the limit on the search for very long patterns.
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
    n_items = int(lengths.sum())
    if n_items + len(rows) > MAX_ITEMS:
        raise ValueError(
            f"prefixspan takes up to {MAX_ITEMS:,} items and sequences together, but got "
            f"{n_items:,} items in {len(rows):,} sequences. Mine a sample of them."
        )
    index: dict[Item, int] = defaultdict(count().__next__)
    ids = array("i", list(map(index.__getitem__, chain.from_iterable(rows))))
    return list(index), np.asarray(ids), lengths


def _closed(tree: PrefixTree) -> np.ndarray:
    """Which nodes no longer node of equal support contains: match the patterns to themselves."""
    if (longest := tree.length.max(initial=0)) > MAX_CLOSED_LENGTH:
        raise TooManyPatternsError(
            f"closed=True compares patterns of up to {MAX_CLOSED_LENGTH:,} items, and one has "
            f"{longest:,}. Set max_length, or cut the sequences shorter."
        )
    closed = np.ones(len(tree.item), bool)
    # Most open patterns have an extension of equal support, and need no matching.
    closed[tree.parent[(tree.parent >= 0) & (tree.support[tree.parent] == tree.support)]] = False
    matcher = PatternMatcher.from_tree(tree, closed)
    nodes = closed.nonzero()[0]
    for block in tree.blocks(nodes[np.argsort(-tree.length[nodes])], cells=1 << 13):
        # Whatever an open pattern contains, the closed one that contains it has already marked.
        block = block[closed[block]]
        rows = tree.spell(block)
        row_of = np.repeat(np.arange(len(block)), rows.shape[1])
        matches = matcher(rows.ravel(), row_of)
        inner, outer = matches.pattern, block[matches.sequence]
        closed[inner[(tree.support[inner] == tree.support[outer]) & (inner != outer)]] = False
    return closed
