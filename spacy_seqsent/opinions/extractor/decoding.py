"""From the network's overlapping guesses to one reading."""

from ..scoring import overlap
from .network import Found

# Pairs further apart than this in text order cannot overlap.
_LOOK_BACK = 40


def best_rows(found: Found) -> list[int]:
    """In text order, the rows that no likelier row repeats. A stated topic beats an implied one."""
    order = found.anchors[:, 1].argsort(kind="stable").tolist()
    spans, anchors = found.spans.tolist(), found.anchors.tolist()
    rank = (found.probability + (found.anchors[:, 0] != found.anchors[:, 1])).tolist()
    kept: list[int] = []
    for row in order:
        topic, opinion = spans[row]
        rivals = []
        for other in reversed(kept[-_LOOK_BACK:]):
            if not overlap(opinion, spans[other][1]):
                break
            implied = anchors[row][0] == anchors[row][1] or anchors[other][0] == anchors[other][1]
            if implied or overlap(topic, spans[other][0]):
                rivals.append(other)
        if all(rank[row] > rank[other] for other in rivals):
            for other in rivals:
                del kept[kept.index(other, max(len(kept) - _LOOK_BACK, 0))]
            kept.append(row)
    return kept
