"""Triplet F1 of any English pipeline on ASTE-Data-V2 and on DMASTE's unseen domains."""

from pathlib import Path
from typing import Annotated

import spacy
import srsly
import typer
from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example

import spacy_seqsent
from spacy_seqsent.pipes import loading
from spacy_seqsent.pipes.opinions import DEFAULT_CONFIG, OpinionsStep, make_opinions

from .triplets import ASTE, DMASTE_UNSEEN, parsed_triplets


def load_parser(name: str) -> Language:
    """The name "seqsent" stands for our own pipeline."""
    return loading.load_parser() if name == "seqsent" else spacy.load(name, exclude=["ner"])


def make_step(nlp: Language, **settings: object) -> OpinionsStep:
    return make_opinions(nlp, "seqsent_opinions", **{**DEFAULT_CONFIG, **settings})


def evaluate(step: OpinionsStep, docs: list[Doc]) -> dict[str, float]:
    # The gold spans and the predictions have separate keys, so one Doc can hold both.
    return step.score(Example(doc, doc) for doc in step.pipe(docs))


def main(
    data: Annotated[Path, typer.Option()],
    work: Annotated[Path | None, typer.Option(help="A folder that keeps the parses.")] = None,
    pipeline: str = "en_core_web_sm",
    part: str = "test",
    trained: Annotated[bool, typer.Option(help="Also train on each ASTE set.")] = False,
    out: Annotated[Path | None, typer.Option(help="A JSON file for the scores.")] = None,
) -> None:
    nlp = load_parser(pipeline)
    steps = {method: make_step(nlp, method=method) for method in ("paper", "rules", "mixed")}
    results: dict[str, dict[str, dict[str, float]]] = {}
    for name in (*ASTE, *DMASTE_UNSEEN):
        docs = parsed_triplets(nlp, data, work, name, part)
        results[name] = {method: evaluate(step, docs) for method, step in steps.items()}
        if trained and name in ASTE:
            learner = spacy.blank("en", vocab=nlp.vocab)
            step = learner.add_pipe("seqsent_opinions", config={"method": "extractor"})
            spacy_seqsent.fit(learner, parsed_triplets(nlp, data, work, name, "train"))
            results[name]["trained"] = evaluate(step, docs)
        row = (
            f"{method} {scores['opinions_f']:5.1%} ({scores['opinions_overlap_f']:5.1%})"
            for method, scores in results[name].items()
        )
        print(f"{name:8} exact (overlap):", *row, sep="  ", flush=True)
    if out is not None:
        out.parent.mkdir(parents=True, exist_ok=True)
        srsly.write_json(out, results)


if __name__ == "__main__":
    typer.run(main)
