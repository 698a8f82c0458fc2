"""The bundled pipelines."""

from typing import Any

import spacy
from spacy.language import Language

from ..lang import UNSPACED
from .weights import has_bundled

TOKENIZER = "spacy_seqsent.Tokenizer.v1"
_FEATURES = ("Words", "WordPairs", "GappedPairs", "WordParts")
_UNSPACED_FEATURES = ("CharacterRuns", "GappedPairs")


def load(
    lang: str = "en", *, parser: bool = True, config: dict[str, Any] | None = None
) -> Language:
    """A pipeline of our tokenizer and `seqsent`, for any spaCy language. It needs no download.

    English also has `seqsent_parser`. Without `parser` it is several times as fast, and gives all
    but the opinions. A language with no bundled weights needs `fit` first. `config` holds settings
    for `seqsent`, as in `nlp.add_pipe("seqsent", config=...)`.
    """
    nlp = load_parser() if parser and has_bundled("parser", lang) else blank(lang)
    add_seqsent(nlp, config or {})
    return nlp


def add_seqsent(nlp: Language, config: dict[str, Any]) -> None:
    """With the features that suit the language, should it be fitted, unless `config` names some."""
    if nlp.lang != "en":
        kinds = _UNSPACED_FEATURES if nlp.lang in UNSPACED else _FEATURES
        features = [f"spacy_seqsent.{kind}.v1" for kind in kinds]
        config = {**config, "polarity": {"features": features, **config.get("polarity", {})}}
    nlp.add_pipe("seqsent", config=config)


def load_parser() -> Language:
    """The bundled English pipeline without `seqsent`: tokens, tags, sentences and dependencies."""
    nlp = blank("en")
    nlp.add_pipe("seqsent_parser")
    return nlp


def blank(lang: str) -> Language:
    """Only our tokenizer, which needs no library for any language."""
    if not is_language(lang):
        raise ValueError(f"spaCy has no language {lang!r}. Give an ISO code, such as 'es'.")
    config = {"nlp": {"tokenizer": {"@tokenizers": TOKENIZER}}}
    return spacy.blank(lang, config=config, meta={"name": "seqsent"})


def is_language(code: str) -> bool:
    try:
        return bool(code.isalpha() and spacy.util.get_lang_class(code))
    except ImportError:
        return False
