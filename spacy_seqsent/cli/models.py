"""The model that the options --model, --topics and --lexicon describe."""

from pathlib import Path

from ..batch.model import Model
from ..tables.errors import InputError


def choose_model(
    name: str | None, topics: Path | None, lexicon: Path | None, **purposes: bool
) -> Model:
    lists = {}
    if topics or lexicon:
        from ..opinions.files import read_lexicon, read_topics

        try:
            lists["topics"] = topics and read_topics(topics)
            lists["lexicon"] = lexicon and read_lexicon(lexicon)
        except ValueError as error:
            raise InputError(str(error)) from None
    return Model.named(name, **purposes, **lists)
