"""Tokens that an earlier pipe merged, such as noun chunks, read as their words again."""

import re
from collections.abc import Sequence
from itertools import accumulate
from typing import Any

import numpy as np
from spacy.tokens import Doc

from .reading import as_meant
from .tokens import Tokens, is_parsed

# A word, and the space after it.
_WORD = re.compile(r"(\w[\w'’]*|\S|\s+)( (?=\S))?")
# spaCy's label for a relation that it cannot name.
_UNNAMED = "dep"


def read_words(docs: Sequence[Doc]) -> Tokens:
    """The texts as every step reads them. Character offsets hold, and token indices do not."""
    return as_meant(_unmerged(docs))


def _unmerged(docs: Sequence[Doc]) -> Tokens:
    tokens = Tokens(docs)
    if not len(merged := tokens.merged):
        return tokens
    by_doc = np.split(
        merged - tokens.bounds[tokens.doc[merged]], merged.searchsorted(tokens.bounds[1:-1])
    )
    return Tokens([_split(doc, set(own.tolist())) for doc, own in zip(docs, by_doc, strict=True)])


def _split(doc: Doc, merged: set[int]) -> Doc:
    """A merged token's last word takes its place in the tree, and heads the others."""
    if not merged:
        return doc
    parts = [_WORD.findall(t.text) if t.i in merged else [(t.text, "")] for t in doc]
    lasts = [end - 1 for end in accumulate(map(len, parts))]
    rows = []
    for token, (*leading, (last, _)) in zip(doc, parts, strict=True):
        rows += [(word, bool(gap), token.tag_, lasts[token.i], _UNNAMED) for word, gap in leading]
        rows.append((last, bool(token.whitespace_), token.tag_, lasts[token.head.i], token.dep_))
    words, spaces, tags, heads, deps = map(list, zip(*rows, strict=True))
    tree: dict[str, Any] = {"heads": heads, "deps": deps} if is_parsed(doc) else {}
    split = Doc(doc.vocab, words=words, spaces=spaces, tags=tags, **tree)
    for token, last, own_words in zip(doc, lasts, parts, strict=True):
        for word in split[last + 1 - len(own_words) : last + 1]:
            word.pos = token.pos
        if len(own_words) == 1:
            split[last].norm_ = token.norm_
        if not tree:
            split[last + 1 - len(own_words)].is_sent_start = token.is_sent_start
    return split
