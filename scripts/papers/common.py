"""What the paper experiments share."""

import argparse
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import srsly

from spacy_seqsent.pipes.combined import Seqsent

from ..folds import untrained

CONFIGS = Path(__file__).parents[2] / "configs"


def make_pipe(config: str, polarity: Mapping[str, Any] = {}, lang: str = "en") -> Seqsent:
    """A shipped config's untrained pipe, with some of its polarity settings replaced."""
    overrides = {f"components.seqsent.polarity.{key}": value for key, value in polarity.items()}
    pipe = untrained(CONFIGS / f"{config}.cfg", overrides, lang).get_pipe("seqsent")
    assert isinstance(pipe, Seqsent)
    return pipe


def kinds(*names: str) -> list[str]:
    return [f"spacy_seqsent.{name}.v1" for name in names]


def argument_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--parsed", type=Path, required=True, help="the output of scripts.parse")
    parser.add_argument("--out", type=Path, required=True)
    return parser


def write_metrics(path: Path, metrics: Mapping[str, Any]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    srsly.write_json(path, dict(metrics))
