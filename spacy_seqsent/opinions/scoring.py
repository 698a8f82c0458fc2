"""Precision, recall and F1 of opinions whose topic is stated."""

from collections.abc import Callable, Iterable

from spacy.scorer import PRFScore

Edges = tuple[int, int]
Triplet = tuple[Edges, Edges, str]


def overlap(first: Edges, second: Edges) -> bool:
    return first[0] < second[1] and second[0] < first[1]


def _same_pair(found: Triplet, gold: Triplet) -> bool:
    return found[:2] == gold[:2]


def _overlapping(found: Triplet, gold: Triplet) -> bool:
    return found[2] == gold[2] and overlap(found[0], gold[0]) and overlap(found[1], gold[1])


# Exact triplets; exact pairs whatever their polarity; triplets whose spans overlap the gold ones.
_MEASURES: dict[str, Callable[[Triplet, Triplet], bool]] = {
    "opinions": tuple.__eq__,
    "opinions_pair": _same_pair,
    "opinions_overlap": _overlapping,
}


def score_triplets(docs: Iterable[tuple[set[Triplet], set[Triplet]]]) -> dict[str, float]:
    """Takes (found, gold) for each Doc. One gold triplet credits one found triplet at most."""
    counts = {name: PRFScore() for name in _MEASURES}
    for found, gold in docs:
        for name, agree in _MEASURES.items():
            missed = sorted(gold)
            for triplet in sorted(found):
                match = next((other for other in missed if agree(triplet, other)), None)
                if match is not None:
                    missed.remove(match)
            hits = len(gold) - len(missed)
            counts[name] += PRFScore(tp=hits, fp=len(found) - hits, fn=len(missed))
    return {
        f"{name}_{letter}": value
        for name, count in counts.items()
        for letter, value in count.to_dict().items()
    }
