"""What the paper experiments share."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from spacy_seqsent.pipes.combined import Seqsent

from ..evaluation.folds import untrained

CONFIGS = Path(__file__).parents[2] / "configs"


def make_pipe(config: str, polarity: Mapping[str, Any] = {}, lang: str = "en") -> Seqsent:
    """A shipped config's untrained pipe, with some of its polarity settings replaced."""
    overrides = {f"components.seqsent.polarity.{key}": value for key, value in polarity.items()}
    pipe = untrained(CONFIGS / f"{config}.cfg", overrides, lang).get_pipe("seqsent")
    assert isinstance(pipe, Seqsent)
    return pipe


def kinds(*names: str) -> list[str]:
    return [f"spacy_seqsent.{name}.v1" for name in names]
