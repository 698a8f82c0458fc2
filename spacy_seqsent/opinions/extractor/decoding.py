"""From the network's overlapping guesses to one reading."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from ..scoring import overlap

if TYPE_CHECKING:
    from .network import Found


def best_rows(found: "Found", rows: Iterable[int]) -> list[int]:
    """Those of `rows` that no likelier one repeats. A stated topic beats an implied one."""
    spans = found.spans.tolist()
    is_stated = found.anchors[:, 0] != found.anchors[:, 1]
    rank, stated = (found.probability + is_stated).tolist(), is_stated.tolist()
    kept = []
    # For each token, the kept rows whose opinion holds it.
    holders: dict[int, list[int]] = {}
    for row in sorted(rows, key=rank.__getitem__, reverse=True):
        topic, opinion = spans[row]
        rivals = (other for i in range(*opinion) for other in holders.get(i, ()))
        if not any(not stated[row] or overlap(topic, spans[other][0]) for other in rivals):
            kept.append(row)
            for i in range(*opinion):
                holders.setdefault(i, []).append(row)
    return kept
