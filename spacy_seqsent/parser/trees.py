"""Chooses each word's head so that every sentence is its best-scoring projective tree."""

from collections.abc import Callable

import numpy as np

from ..linear.compiled import compiled_unchecked

# Scores in one group of sentences: few enough to stay in the processor's cache.
_GROUP_CELLS = 50_000
# Eisner's spans. Each is headed at its left or its right end, and is open if its other end is a
# child that may take more children.
_CLOSED_LEFT, _CLOSED_RIGHT, _OPEN_LEFT, _OPEN_RIGHT = range(4)

# Takes positions (sentence, word) and gives scores (sentence, child, head). A root heads itself.
ArcScorer = Callable[[np.ndarray], np.ndarray]


def best_heads(score_arcs: ArcScorer, bounds: np.ndarray) -> np.ndarray:
    """The position of each word's head. Sentence `i` is bounds[i] up to bounds[i + 1].

    Mostly each word's favourite head makes a tree already. Only the other sentences are searched.
    """
    lengths = bounds[1:] - bounds[:-1]
    heads, order = np.empty(bounds[-1], np.intp), (-lengths).argsort()
    while len(order):
        # Sentences of like length are scored together, as padded rows of positions.
        n = int(lengths[order[0]])
        count = max(1, _GROUP_CELLS // n**2)
        group, order = order[:count], order[count:]
        firsts, sizes, columns = bounds[group, None], lengths[group], np.arange(n)
        real = columns < sizes[:, None]
        positions = firsts + columns * real
        scores = np.ascontiguousarray(score_arcs(positions), np.float32)
        chosen, is_tree = np.empty(real.shape, np.intp), np.empty(len(group), bool)
        _choose_favourites(scores, sizes, chosen, is_tree)
        for i in (~is_tree).nonzero()[0].tolist():
            size = sizes.item(i)
            charts = np.zeros((4, size, size), np.float32)
            _fill_charts(scores[i], charts)
            _trace(scores[i], charts, np.empty((2 * size, 2), np.intp), chosen[i])
        heads[positions[real]] = (chosen + firsts)[real]
    return heads


@compiled_unchecked
def _choose_favourites(
    scores: np.ndarray, sizes: np.ndarray, heads: np.ndarray, is_tree: np.ndarray
) -> None:
    for i in range(len(sizes)):
        n, n_roots, is_sound = sizes[i], 0, True
        for word in range(n):
            best = 0
            for head in range(n):
                best = head if scores[i, word, head] > scores[i, word, best] else best
            heads[i, word] = best
            n_roots += best == word
        for word in range(n):
            head = heads[i, word]
            left, right = (word, head) if word < head else (head, word)
            # No word under an arc may be a root or have its head beyond the arc.
            for under in range(left + 1, right):
                is_sound &= left <= heads[i, under] <= right and heads[i, under] != under
            steps = 0
            while heads[i, head] != head and steps < n:
                head, steps = heads[i, head], steps + 1
            is_sound &= steps < n
        is_tree[i] = is_sound and n_roots == 1


@compiled_unchecked
def _fill_charts(scores: np.ndarray, charts: np.ndarray) -> None:
    """Eisner's (1996) best score for each kind of span, by its width and then its first word."""
    n = charts.shape[1]
    for width in range(1, n):
        for start in range(n - width):
            joined = left = right = np.float32(-np.inf)
            for k in range(width):
                total = (
                    charts[_CLOSED_LEFT, k, start]
                    + charts[_CLOSED_RIGHT, width - 1 - k, start + k + 1]
                )
                joined = total if total > joined else joined
            charts[_OPEN_LEFT, width, start] = joined + scores[start + width, start]
            charts[_OPEN_RIGHT, width, start] = joined + scores[start, start + width]
            for k in range(width):
                total = (
                    charts[_OPEN_LEFT, k + 1, start]
                    + charts[_CLOSED_LEFT, width - 1 - k, start + k + 1]
                )
                left = total if total > left else left
                total = charts[_CLOSED_RIGHT, k, start] + charts[_OPEN_RIGHT, width - k, start + k]
                right = total if total > right else right
            charts[_CLOSED_LEFT, width, start], charts[_CLOSED_RIGHT, width, start] = left, right


@compiled_unchecked
def _trace(scores: np.ndarray, charts: np.ndarray, closed: np.ndarray, heads: np.ndarray) -> None:
    """Reads the best tree off the charts. `closed` is room for a stack of (head, other end)."""
    last, root, top = charts.shape[1] - 1, 0, np.float32(-np.inf)
    for word in range(last + 1):
        total = charts[_CLOSED_RIGHT, word, 0] + charts[_CLOSED_LEFT, last - word, word]
        if total + scores[word, word] > top:
            root, top = word, total + scores[word, word]
    heads[root] = closed[0, 0] = closed[1, 0] = root
    closed[0, 1], closed[1, 1], n_closed = 0, last, 2
    while n_closed:
        n_closed -= 1
        head, edge = closed[n_closed, 0], closed[n_closed, 1]
        if head == edge:
            continue
        # The head's outermost child on this side, and then where the two spans between them meet.
        child, top = edge, np.float32(-np.inf)
        for word in range(head + 1 if edge > head else edge, edge + 1 if edge > head else head):
            if edge > head:
                total = (
                    charts[_OPEN_LEFT, word - head, head] + charts[_CLOSED_LEFT, edge - word, word]
                )
            else:
                total = (
                    charts[_CLOSED_RIGHT, word - edge, edge]
                    + charts[_OPEN_RIGHT, head - word, word]
                )
            if total > top:
                child, top = word, total
        heads[child] = head
        start, end = (head, child) if edge > head else (child, head)
        split, top = start, np.float32(-np.inf)
        for word in range(start, end):
            total = (
                charts[_CLOSED_LEFT, word - start, start]
                + charts[_CLOSED_RIGHT, end - word - 1, word + 1]
            )
            if total > top:
                split, top = word, total
        closed[n_closed, 0], closed[n_closed, 1] = child, edge
        closed[n_closed + 1, 0], closed[n_closed + 1, 1] = start, split
        closed[n_closed + 2, 0], closed[n_closed + 2, 1] = end, split + 1
        n_closed += 3
