"""The bundled English pipeline."""

from typing import Any

import spacy
from spacy.language import Language

TOKENIZER = "spacy_seqsent.Tokenizer.v1"


def load(*, config: dict[str, Any] | None = None) -> Language:
    """An English pipeline of our tokenizer, `seqsent_parser` and `seqsent`. It needs no download.

    `config` holds settings for `seqsent`, as in `nlp.add_pipe("seqsent", config=...)`.
    """
    nlp = load_parser()
    nlp.add_pipe("seqsent", config=config or {})
    return nlp


def load_parser() -> Language:
    """The bundled pipeline without `seqsent`: tokens, tags, sentences and dependencies only."""
    nlp = spacy.blank("en", config={"nlp": {"tokenizer": {"@tokenizers": TOKENIZER}}})
    nlp.meta["name"] = "seqsent"
    nlp.add_pipe("seqsent_parser")
    return nlp
