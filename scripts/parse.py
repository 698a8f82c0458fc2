"""Parse labelled reviews once, into one DocBin a fold: the last two are the dev and test sets."""

import argparse
from collections import defaultdict
from pathlib import Path

import spacy
import srsly
from spacy.language import Language
from spacy.tokens import DocBin
from tqdm import tqdm


def load_base(name: str) -> Language:
    try:
        return spacy.load(name, exclude=["ner"])
    except OSError as error:
        raise SystemExit(
            f"The pipeline {name!r} is not installed. Run `python -m spacy download {name}`."
        ) from error


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reviews", type=Path, help="JSON lines with text, label and fold")
    parser.add_argument("--base", required=True, help="the pipeline that parses")
    parser.add_argument("--out", type=Path, required=True)
    args = parser.parse_args()
    reviews = list(srsly.read_jsonl(args.reviews))
    labels = sorted({review["label"] for review in reviews})
    folds: dict[int, DocBin] = defaultdict(DocBin)
    # Scored against its own parses, the base pipeline would seem perfect, so these keep none.
    last_two = sorted({review["fold"] for review in reviews})[-2:]
    unparsed = {fold: DocBin(attrs=["ORTH"]) for fold in last_two}
    docs = load_base(args.base).pipe((review["text"] for review in reviews), batch_size=16)
    for review, doc in zip(tqdm(reviews, "Parsing", unit=" reviews"), docs, strict=True):
        doc.cats = {label: float(label == review["label"]) for label in labels}
        folds[review["fold"]].add(doc)
        if review["fold"] in unparsed:
            unparsed[review["fold"]].add(doc)
    for stale in args.out.glob("*/fold-*.spacy"):
        stale.unlink()
    for fold, parsed in folds.items():
        path = args.out / ("held-out" if fold in unparsed else "train") / f"fold-{fold:02}.spacy"
        path.parent.mkdir(parents=True, exist_ok=True)
        parsed.to_disk(path)
    for name, bare in zip(("dev", "test"), unparsed.values(), strict=True):
        bare.to_disk(args.out / f"{name}.spacy")


if __name__ == "__main__":
    main()
