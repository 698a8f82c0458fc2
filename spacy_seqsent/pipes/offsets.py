"""From stored character offsets to a Doc's tokens, as they are now."""

from collections.abc import Callable
from itertools import pairwise
from typing import Any

import numpy as np
from spacy.tokens import Doc, Span, SpanGroup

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


def _aligned_first(method: Callable[..., Any]) -> Callable[..., Any]:
    def call(group: "ClauseGroup", *args: Any, **kwargs: Any) -> Any:
        doc = group.doc
        if group.n_tokens != len(doc):
            group.n_tokens = len(doc)
            # The only way to empty a group, and slow, so a first read does without it.
            if SpanGroup.__len__(group):
                group.from_bytes(SpanGroup(doc, name=group.name, attrs=group.attrs).to_bytes())
            for span in clause_spans(doc, group.offsets):
                SpanGroup.append(group, span)
        return method(group, *args, **kwargs)

    return call


class ClauseGroup(SpanGroup):
    """Makes its Spans when first read, and again if a later pipe has merged or split tokens."""

    __slots__ = ("n_tokens", "offsets")
    offsets: bytes
    n_tokens: int | None

    __len__ = _aligned_first(SpanGroup.__len__)
    __iter__ = _aligned_first(SpanGroup.__iter__)
    __getitem__ = _aligned_first(SpanGroup.__getitem__)
    __setitem__ = _aligned_first(SpanGroup.__setitem__)
    __delitem__ = _aligned_first(SpanGroup.__delitem__)
    __iadd__ = _aligned_first(SpanGroup.__iadd__)
    append = _aligned_first(SpanGroup.append)
    extend = _aligned_first(SpanGroup.extend)
    copy = _aligned_first(SpanGroup.copy)
    to_bytes = _aligned_first(SpanGroup.to_bytes)
