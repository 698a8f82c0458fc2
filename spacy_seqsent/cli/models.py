"""What the options --model, --topics, --lexicon and --language describe."""

from pathlib import Path

from ..batch.model import Model
from ..lang.names import code_of
from ..opinions.files import read_lexicon, read_topics
from ..pipes.loading import is_language
from ..tables.errors import InputError


def choose_model(
    names: list[str] | None, topics: Path | None, lexicon: Path | None, **purposes: bool
) -> Model:
    lists = {}
    if topics or lexicon:
        try:
            lists["topics"] = topics and read_topics(topics)
            lists["lexicon"] = lexicon and read_lexicon(lexicon)
        except ValueError as error:
            raise InputError(str(error)) from None
    return Model.named(*names or (), **purposes, **lists)


def language_code(given: str) -> str:
    if code := code_of(given):
        return code
    if not is_language(given):
        raise InputError(f"--language names {given!r}, which is no column, and no code such as es.")
    return given
