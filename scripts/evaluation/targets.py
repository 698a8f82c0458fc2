"""Score `toward` on labelled targets, beside the label of each target's clause."""

from pathlib import Path

import numpy as np

import spacy_seqsent

from ..command import Data, Metrics, run, write_metrics
from ..corpora import sources
from ..corpora.targets import from_marked, mams, spans_and_labels, triplet_topics
from ..pipelines import load_pipeline

CASES = Path(__file__).parents[2] / "benchmarks/target_cases.txt"


def main(pipelines: list[str], data: Data, out: Metrics = None) -> None:
    sets = {
        "MAMS": list(mams(data, "test")),
        "laptops": list(triplet_topics(data, "14lap", "test")),
        "cases": list(map(from_marked, sources.lines(CASES))),
    }
    results = {}
    for pipeline in pipelines:
        nlp = load_pipeline(pipeline)
        for name, rows in sets.items():
            hits = [
                (spacy_seqsent.toward(nlp, span).label == label, span._.seqsent.label == label)
                for span, label in spans_and_labels(nlp, rows)
            ]
            toward, clause = (100 * np.mean(hits, axis=0)).round(1).tolist()
            found = {"targets": len(hits), "toward": toward, "clause": clause}
            print(pipeline, name, found, flush=True)
            results[f"{pipeline} on {name}"] = found
    write_metrics(out, results)


if __name__ == "__main__":
    run(main)
