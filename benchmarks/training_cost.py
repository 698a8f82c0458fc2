"""Time and peak memory of fitting `seqsent` to the 25,000 IMDb reviews. One core. Needs a Unix."""

import csv
import gzip
import resource
import time
from collections import deque
from pathlib import Path
from typing import Annotated

import spacy
import typer
from threadpoolctl import threadpool_limits

import spacy_seqsent
from spacy_seqsent.pipes.base import fit_steps, steps_of
from spacy_seqsent.pipes.corpus import parse_missing, read_corpus

# en_core_web_sm's time for the corpus is scaled up from one review in this many.
SAMPLE_EVERY = 100


def main(data: Annotated[Path, typer.Option()]) -> None:
    with gzip.open(data / "imdb/imdb_train.csv.gz", "rt", encoding="utf-8", newline="") as file:
        reviews = [(row["text"], row["label"]) for row in csv.DictReader(file)]
    nlp = spacy_seqsent.load()
    with threadpool_limits(1):
        corpus = read_corpus(lambda: parse_missing(nlp, reviews, "seqsent"))
        start = time.process_time()
        fit_steps(steps_of(nlp), corpus, steps_of(nlp))
        fitting = time.process_time() - start
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20
        reference = spacy.load("en_core_web_sm", exclude=["ner"])
        start = time.process_time()
        deque(reference.pipe(text for text, _ in reviews[::SAMPLE_EVERY]), maxlen=0)
        parsing = (time.process_time() - start) * SAMPLE_EVERY
    print(f"fitting: {fitting:.0f} s, {fitting / parsing:.2f} of en_core_web_sm without NER")
    print(f"peak memory, parsing included: {peak:.2f} GB")


if __name__ == "__main__":
    typer.run(main)
