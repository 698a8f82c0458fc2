"""Parse labelled reviews once, into one DocBin a fold: the last two are the dev and test sets."""

from collections import defaultdict
from pathlib import Path
from typing import Annotated

import srsly
import typer
from joblib import cpu_count
from spacy.tokens import DocBin
from tqdm import tqdm

from ..command import Out, run
from ..pipelines import Pipeline, load_parser

# Nothing that we fit reads their lemmas and coarse tags, which take over a quarter of the time.
UNUSED = ["attribute_ruler", "lemmatizer"]
# Each process holds a pipeline of its own, and takes seconds to start.
MAX_PROCESSES, CHARACTERS_PER_PROCESS = 4, 500_000


def main(
    source: Annotated[Path, typer.Argument(help="JSON lines with text, label and fold.")],
    base: Pipeline,
    out: Out,
) -> None:
    reviews = list(srsly.read_jsonl(source))
    labels = sorted({review["label"] for review in reviews})
    folds: dict[int, DocBin] = defaultdict(DocBin)
    # Scored against its own parses, the base pipeline would seem perfect, so these keep none.
    last_two = sorted({review["fold"] for review in reviews})[-2:]
    unparsed = {fold: DocBin(attrs=["ORTH"]) for fold in last_two}
    texts = [review["text"] for review in reviews]
    n_process = min(MAX_PROCESSES, cpu_count(), 1 + sum(map(len, texts)) // CHARACTERS_PER_PROCESS)
    docs = load_parser(base).pipe(texts, batch_size=16, disable=UNUSED, n_process=n_process)
    for review, doc in zip(tqdm(reviews, "Parsing", unit=" reviews"), docs, strict=True):
        doc.cats = {label: float(label == review["label"]) for label in labels}
        folds[review["fold"]].add(doc)
        if review["fold"] in unparsed:
            unparsed[review["fold"]].add(doc)
    for stale in out.glob("*/fold-*.spacy"):
        stale.unlink()
    for fold, parsed in folds.items():
        path = out / ("held-out" if fold in unparsed else "train") / f"fold-{fold:02}.spacy"
        path.parent.mkdir(parents=True, exist_ok=True)
        parsed.to_disk(path)
    for name, bare in zip(("dev", "test"), unparsed.values(), strict=True):
        bare.to_disk(out / f"{name}.spacy")


if __name__ == "__main__":
    run(main)
