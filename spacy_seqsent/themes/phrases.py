"""Encodes short phrases, such as a theme's name and wordings, the same way in every pipeline."""

from collections.abc import Callable, Sequence
from functools import cache

import spacy
from spacy.tokens import Doc

from ..syntax.tokens import Tokens
from .encoder import Encoded, Encoder


@cache
def tokenizer_for(lang: str) -> Callable[[str], Doc]:
    return spacy.blank(lang).tokenizer


def encode_phrases(encoder: Encoder, phrases: Sequence[str], lang: str) -> Encoded:
    # A blank phrase at the end keeps the batch from being empty.
    tokens = Tokens(list(map(tokenizer_for(lang), [*phrases, ""])))
    return encoder(tokens, tokens.doc, len(phrases))
