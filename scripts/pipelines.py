"""Pipelines by name: "bundled" is our own, and any other name goes to `spacy.load`."""

from typing import Annotated

import spacy
import typer
from spacy.language import Language

from spacy_seqsent.pipes import loading

BUNDLED = "bundled"
Pipeline = Annotated[str, typer.Option(help=f"'{BUNDLED}', or a name for spacy.load.")]


def load_parser(name: str) -> Language:
    if name == BUNDLED:
        return loading.load_parser()
    try:
        return spacy.load(name, exclude=["ner"])
    except OSError as error:
        raise SystemExit(
            f"The pipeline {name!r} is not installed. Run `python -m spacy download {name}`."
        ) from error


def load_pipeline(name: str) -> Language:
    """The same with `seqsent`, which a trained pipeline has already. "blank:en" has no parser."""
    nlp = load_parser(name)
    if "seqsent" not in nlp.pipe_names:
        nlp.add_pipe("seqsent")
    return nlp
