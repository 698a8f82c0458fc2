"""Each part is a module whose `measure(inputs)` returns tables, by their names in docs/speed.md."""

from importlib import import_module

from .. import Table
from ..inputs import Inputs

DEFAULT = (
    "peers",
    "accuracy",
    "languages",
    "interfaces",
    "start",
    "processes",
    "commands",
    "formats",
    "themes",
    "scaling",
    "memory",
    "mining",
    "fitting",
)
ON_REQUEST = ("peer_accuracy",)


def warm_up() -> None:
    import spacy_seqsent

    nlp, text = spacy_seqsent.load(), "It is not bad, but the lid of it that I have which broke"
    nlp(text)
    spacy_seqsent.predict(nlp, [text])


def measure(name: str, inputs: Inputs) -> dict[str, Table]:
    return import_module(f"{__name__}.{name}").measure(inputs)
