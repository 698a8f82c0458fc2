"""The bundled English pipeline."""

from typing import Any

import spacy
from spacy.language import Language

TOKENIZER = "spacy_seqsent.Tokenizer.v1"


def load(*, parser: bool = True, config: dict[str, Any] | None = None) -> Language:
    """An English pipeline of our tokenizer, `seqsent_parser` and `seqsent`. It needs no download.

    Without `parser` it is several times as fast, and gives all but the opinions. `config` holds
    settings for `seqsent`, as in `nlp.add_pipe("seqsent", config=...)`.
    """
    nlp = load_parser() if parser else _blank()
    nlp.add_pipe("seqsent", config=config or {})
    return nlp


def load_parser() -> Language:
    """The bundled pipeline without `seqsent`: tokens, tags, sentences and dependencies only."""
    nlp = _blank()
    nlp.add_pipe("seqsent_parser")
    return nlp


def _blank() -> Language:
    config = {"nlp": {"tokenizer": {"@tokenizers": TOKENIZER}}}
    return spacy.blank("en", config=config, meta={"name": "seqsent"})
