"""From stored character offsets to a Doc's tokens, as they are now."""

from itertools import pairwise

import numpy as np
from spacy.tokens import Doc, Span

OFFSET = np.dtype("<i4")


def token_starts(doc: Doc) -> np.ndarray:
    return doc.to_array("IDX").astype(OFFSET)


def token_indices(starts: np.ndarray, offsets: np.ndarray) -> np.ndarray:
    """Of the tokens with these starts, the one that holds each offset; -1 for an offset of -1."""
    return starts.searchsorted(offsets, side="right") - 1


def clause_spans(doc: Doc, starts: bytes) -> list[Span]:
    # Two clauses become one where a merged token holds the start of both.
    firsts = token_indices(token_starts(doc), np.frombuffer(starts, OFFSET))
    edges = dict.fromkeys([*firsts.tolist(), len(doc)])
    return [Span(doc, start, end) for start, end in pairwise(edges)]
