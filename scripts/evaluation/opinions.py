"""Triplet F1 of any English pipeline on ASTE-Data-V2 and on DMASTE's unseen domains."""

from typing import Annotated

import spacy
import typer
from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example

import spacy_seqsent
from spacy_seqsent.pipes.opinions import DEFAULT_CONFIG, OpinionsStep, make_opinions

from ..command import Cache, Data, Metrics, run, write_metrics
from ..corpora.triplets import ASTE, DMASTE_UNSEEN, parsed_triplets
from ..pipelines import BUNDLED, Pipeline, load_parser


def make_step(nlp: Language, **settings: object) -> OpinionsStep:
    return make_opinions(nlp, "seqsent_opinions", **{**DEFAULT_CONFIG, **settings})


def evaluate(step: OpinionsStep, docs: list[Doc]) -> dict[str, float]:
    # The gold spans and the predictions have separate keys, so one Doc can hold both.
    return step.score(Example(doc, doc) for doc in step.pipe(docs))


def main(
    data: Data,
    work: Cache = None,
    pipeline: Pipeline = BUNDLED,
    part: str = "test",
    trained: Annotated[bool, typer.Option(help="Also train on each ASTE set.")] = False,
    out: Metrics = None,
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
    write_metrics(out, results)


if __name__ == "__main__":
    run(main)
