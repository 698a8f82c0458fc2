"""Tokens that an earlier pipe merged, such as noun chunks, read as their words again."""

import re
from collections.abc import Sequence
from itertools import accumulate
from typing import Any

from spacy.tokens import Doc

from .tokens import Tokens, is_parsed

# A word, and the space after it.
_WORD = re.compile(r"(\w[\w'’]*|\S|\s+)( (?=\S))?")
# spaCy's label for a relation that it cannot name.
_UNNAMED = "dep"


def read_words(docs: Sequence[Doc]) -> Tokens:
    """Its positions are not the Docs' token indices if any was merged. Character offsets hold."""
    tokens = Tokens(docs)
    return Tokens([_split(doc) for doc in docs]) if tokens.has_merged else tokens


def _split(doc: Doc) -> Doc:
    """A merged token's last word takes its place in the tree, and heads the others."""
    parts = [_WORD.findall(t.text) if " " in t.text.strip() else [(t.text, "")] for t in doc]
    if all(len(words) == 1 for words in parts):
        return doc
    lasts = [end - 1 for end in accumulate(map(len, parts))]
    rows = []
    for token, (*leading, (last, _)) in zip(doc, parts, strict=True):
        rows += [(word, bool(gap), token.tag_, lasts[token.i], _UNNAMED) for word, gap in leading]
        rows.append((last, bool(token.whitespace_), token.tag_, lasts[token.head.i], token.dep_))
    words, spaces, tags, heads, deps = map(list, zip(*rows, strict=True))
    tree: dict[str, Any] = {"heads": heads, "deps": deps} if is_parsed(doc) else {}
    split = Doc(doc.vocab, words=words, spaces=spaces, tags=tags, **tree)
    for token, last, own_words in zip(doc, lasts, parts, strict=True):
        if len(own_words) == 1:
            split[last].norm_ = token.norm_
        if not tree:
            split[last + 1 - len(own_words)].is_sent_start = token.is_sent_start
    return split
