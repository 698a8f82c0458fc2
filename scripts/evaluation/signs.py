"""Count the opinions that contradict their clause or their target, and print some to be read."""

import random
from typing import Annotated

import typer

import spacy_seqsent

from ..command import Data, Metrics, run, write_metrics
from ..corpora.unseen import read_unseen
from ..pipelines import BUNDLED, Pipeline, load_pipeline

_SIDES = {"positive", "negative"}


def main(
    data: Data,
    pipeline: Pipeline = BUNDLED,
    size: Annotated[int, typer.Option(help="Reviews from each unseen domain.")] = 500,
    show: Annotated[int, typer.Option(help="Print this many random opinions.")] = 0,
    out: Metrics = None,
) -> None:
    nlp, rng = load_pipeline(pipeline), random.Random(0)
    texts = [text for rows in read_unseen(data).values() for text, _ in rng.sample(rows, size)]
    opinions, with_clause, with_target = [], [], []
    for doc in nlp.pipe(texts):
        opinions += (own := doc._.seqsent.opinions)
        for clause in doc._.seqsent.clauses:
            inside = [
                opinion for opinion in own if clause.start <= opinion.opinion.start < clause.end
            ]
            if len(inside) != 1:
                continue
            [opinion] = inside
            with_clause.append({opinion.polarity, clause._.seqsent.label} == _SIDES)
            if (
                opinion.topic
                and sum(other.topic == opinion.topic for other in own if other.topic) == 1
            ):
                target = spacy_seqsent.toward(nlp, opinion.topic)
                with_target.append({opinion.polarity, target.label} == _SIDES)
    results = {
        name: {"opinions": len(found), "opposite": round(100 * sum(found) / len(found), 1)}
        for name, found in (("clause", with_clause), ("target", with_target))
    }
    print(results)
    write_metrics(out, results)
    for opinion in rng.sample(opinions, show):
        print(opinion, opinion.mood or "", "|", " ".join(opinion.opinion.sent.text.split()))


if __name__ == "__main__":
    run(main)
