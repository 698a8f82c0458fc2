"""Chooses each word's head so that every sentence is its best-scoring projective tree."""

from collections.abc import Callable, Iterator

import numpy as np

# Scores in one group of sentences: few enough to stay in the processor's cache.
_GROUP_CELLS = 50_000

# Takes positions (sentence, word) and gives scores (sentence, child, head). A root heads itself.
ArcScorer = Callable[[np.ndarray], np.ndarray]


def best_heads(score_arcs: ArcScorer, bounds: np.ndarray) -> np.ndarray:
    """The position of each word's head. Sentence `i` is bounds[i] up to bounds[i + 1].

    Mostly each word's favourite head makes a tree already. Only the other sentences are searched.
    """
    firsts, lengths = bounds[:-1], bounds[1:] - bounds[:-1]
    heads = np.empty(bounds[-1], np.intp)
    for positions, real in _groups(firsts, lengths):
        scores = score_arcs(positions)
        if not real[-1, -1]:
            scores += np.where(real, np.float32(0), np.float32(-np.inf))[:, None]
        heads[positions[real]] = (scores.argmax(axis=2) + positions[:, :1])[real]
    suspect = _suspects(heads, bounds)
    faulty = (np.add.reduceat(suspect, firsts, dtype=np.intp) > 1).nonzero()[0]
    for positions, real in _groups(firsts[faulty], lengths[faulty]):
        favourites = np.where(suspect[positions], -1, heads[positions] - positions[:, :1])
        columns = _eisner(score_arcs(positions), real.sum(axis=1).tolist(), favourites.tolist())
        heads[positions[real]] = (columns + positions[:, :1])[real]
    return heads


def _suspects(heads: np.ndarray, bounds: np.ndarray) -> np.ndarray:
    """The roots, and the words in a cycle or on a crossing arc. A projective tree has just one."""
    position = np.arange(len(heads))
    ancestors = heads
    for _ in range(max((bounds[1:] - bounds[:-1]).tolist()).bit_length()):
        ancestors = ancestors[ancestors]
    suspect = np.zeros(len(heads), bool)
    suspect[ancestors] = True

    # No word under an arc may be a root or have its head beyond the arc.
    left, right = np.minimum(heads, position), np.maximum(heads, position)
    n_covered = np.maximum(right - left - 1, 0)
    arc = position.repeat(n_covered)
    covered = np.arange(len(arc)) + (right - n_covered.cumsum())[arc]
    outer = heads[covered]
    suspect[arc[(outer < left[arc]) | (outer > right[arc]) | (outer == covered)]] = True
    return suspect


def _groups(firsts: np.ndarray, lengths: np.ndarray) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Sentences of like length as padded rows of positions, with a mask of the real ones."""
    order = (-lengths).argsort()
    while len(order):
        longest = int(lengths[order[0]])
        count = max(1, _GROUP_CELLS // longest**2)
        group, order = order[:count, None], order[count:]
        columns = np.arange(longest)
        real = columns < lengths[group]
        yield firsts[group] + columns * real, real


def _eisner(scores: np.ndarray, lengths: list[int], favourites: list[list[int]]) -> np.ndarray:
    """Eisner's (1996) chart for a group of sentences at once. Gives each word's head column."""
    n_sentences, n = scores.shape[:2]
    # Charts are (width, word, sentence). A span is headed at its left or right end, and is closed
    # or, if its other end is a child that may take more children, open. Indexing by start or by
    # end makes every recurrence a sum of two slices.
    charts = np.zeros((6, n, n, n_sentences), np.float32)
    left_by_start, right_by_start, left_by_end, right_by_end, open_left, open_right = charts
    best = np.maximum.reduce
    for width in range(1, n):
        starts, ends, narrower = slice(n - width), slice(width, n), slice(width - 1, None, -1)
        split = best(left_by_start[:width, starts] + right_by_end[narrower, ends])
        open_left[width, starts] = split + scores.diagonal(-width, 1, 2).T
        open_right[width, ends] = split + scores.diagonal(width, 1, 2).T
        left_by_start[width, starts] = left_by_end[width, ends] = best(
            open_left[1 : width + 1, starts] + left_by_end[narrower, ends]
        )
        right_by_start[width, starts] = right_by_end[width, ends] = best(
            right_by_start[:width, starts] + open_right[width:0:-1, ends]
        )
    heads = np.zeros((n_sentences, n), np.intp)
    for i, length in enumerate(lengths):
        heads[i, :length] = _trace(charts[..., i], scores[i].diagonal()[:length], favourites[i])
    return heads


def _trace(charts: np.ndarray, root_scores: np.ndarray, favourites: list[int]) -> list[int]:
    """Read one sentence's best tree off its charts. A suspect's favourite head is given as -1."""
    left_by_start, right_by_start, left_by_end, right_by_end, open_left, open_right = charts
    last = len(root_scores) - 1
    totals = right_by_start[: last + 1, 0] + left_by_end[last::-1, last] + root_scores
    root = int(totals.argmax())
    heads = favourites[: last + 1]
    heads[root] = root
    closed = [(root, 0), (root, last)]
    while closed:
        head, edge = closed.pop()
        width = abs(edge - head)
        if width <= 1:
            if width:
                heads[edge] = head
            continue
        # Where the favourite heads fit the span, nothing can score more.
        inside = favourites[head + 1 : edge + 1] if edge > head else favourites[edge:head]
        if min(inside) >= min(head, edge) and max(inside) <= max(head, edge):
            continue
        if edge > head:
            totals = open_left[1 : width + 1, head] + left_by_end[width - 1 :: -1, edge]
            start, end = head, (child := head + 1 + int(totals.argmax()))
        else:
            totals = right_by_start[:width, edge] + open_right[width:0:-1, head]
            start, end = (child := edge + int(totals.argmax())), head
        heads[child] = head
        closed.append((child, edge))
        if (width := end - start) > 1:
            totals = left_by_start[:width, start] + right_by_end[width - 1 :: -1, end]
            split = start + int(totals.argmax())
            closed += (start, split), (end, split + 1)
    return heads
