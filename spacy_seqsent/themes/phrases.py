"""Encodes short phrases, such as a theme's name and wordings, the same way in every pipeline."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
import spacy
from spacy.language import Language

from ..parser.texts import tokenize
from ..syntax.tokens import Tokens
from .cutting import statement_starts
from .encoder import Encoded, Encoder, unit_rows
from .grouping import group_sums
from .kinds import specificity

# In tokens. A longer example may be a whole review, with other themes in it.
_LONGEST_WHOLE = 8


@cache
def blank_pipeline(lang: str) -> Language:
    return spacy.blank(lang)


def _tokens_of(phrases: Sequence[str], lang: str) -> Tokens:
    # A blank phrase at the end keeps the batch from being empty.
    return tokenize(blank_pipeline(lang), [*phrases, ""])


class Phrases(NamedTuple):
    texts: list[str]
    # Of unit length.
    vectors: np.ndarray
    kinds: np.ndarray

    def take(self, rows: np.ndarray) -> "Phrases":
        return Phrases([self.texts[row] for row in rows], self.vectors[rows], self.kinds[rows])

    def followed_by(self, other: "Phrases") -> "Phrases":
        arrays = map(np.concatenate, zip(self[1:], other[1:], strict=True))
        return Phrases(self.texts + other.texts, *arrays)


def phrases_of(encoder: Encoder, texts: list[str], lang: str) -> Phrases:
    tokens = _tokens_of(texts, lang)
    vectors, kinds = encoder(tokens, tokens.doc, len(texts))
    return Phrases(texts, unit_rows(vectors), kinds)


def encode_examples(
    encoder: Encoder, examples: Sequence[str], theme: np.ndarray, lang: str
) -> Encoded:
    """A long example stands for that statement of it which is most like its theme's others."""
    tokens = _tokens_of(examples, lang)
    is_long = (np.diff(tokens.bounds) > _LONGEST_WHOLE)[tokens.doc]
    starts = statement_starts(tokens) & is_long | (tokens.position == tokens.bounds[tokens.doc])
    example = tokens.doc[starts]
    vectors, kinds = encoder(tokens, starts.cumsum() - 1, len(example))
    unit = unit_rows(vectors)
    weight = np.ones(len(example), np.float32)
    for _ in range(3):
        weight /= np.bincount(example, weight)[example]
        own = group_sums(unit * weight[:, None], example, len(examples))
        others = unit_rows(group_sums(own, theme, len(examples))[theme] - own)
        merit = (unit * others[example]).sum(axis=1) + 0.2 * specificity(kinds)
        weight = np.exp(10 * merit)
    order = np.lexsort((-merit, example))
    best = order[example.searchsorted(np.arange(len(examples)))]
    return Encoded(vectors[best], kinds[best])
