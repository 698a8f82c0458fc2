"""Write one ASTE-Data-V2 or DMASTE set as parsed, annotated .spacy files for `spacy train`."""

from typing import Annotated

import typer
from spacy.tokens import DocBin

from ..command import Data, Out, run
from ..corpora.triplets import parsed_triplets
from ..pipelines import Pipeline, load_parser


def main(
    name: Annotated[str, typer.Argument(help="Such as 14res or electronics.")],
    data: Data,
    out: Out,
    base: Pipeline = "en_core_web_sm",
) -> None:
    nlp = load_parser(base)
    out.mkdir(parents=True, exist_ok=True)
    for part in ("train", "dev", "test"):
        DocBin(docs=parsed_triplets(nlp, data, None, name, part)).to_disk(out / f"{part}.spacy")


if __name__ == "__main__":
    run(main)
