"""`spacy train` on parsed folds. It takes the base pipeline's path on Windows too."""

from pathlib import Path
from typing import Annotated

import typer
from spacy.cli.train import train

from ..command import Out, Parsed, run


def main(
    config: Path,
    parsed: Parsed,
    base: Annotated[str, typer.Option(help="The pipeline that tags and parses.")],
    out: Out,
) -> None:
    paths = {"train": parsed / "train", "dev": parsed / "dev.spacy", "base": base}
    train(config, out, overrides={f"paths.{name}": str(path) for name, path in paths.items()})


if __name__ == "__main__":
    run(main)
