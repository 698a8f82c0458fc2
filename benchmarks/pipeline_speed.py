"""`load()` with all four steps against en_core_web_sm alone. One core, raw reviews."""

import os
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from statistics import median
from typing import Annotated

import spacy
import typer
from polarity_speed import read_reviews, seconds
from threadpoolctl import threadpool_limits

import spacy_seqsent
from spacy_seqsent.pipes.loading import load_parser

ROUNDS = 4
# en_core_web_sm reads one in this many of each round's texts, so that all take about as long.
SM_SHARE = 5
SENTENCE = "The screen is gorgeous, but the battery isn't great."
FIRST_ANSWERS = {
    "en_core_web_sm": f"import spacy; spacy.load('en_core_web_sm')({SENTENCE!r})",
    "load()": f"import spacy_seqsent; spacy_seqsent.load()({SENTENCE!r})._.seqsent.opinions",
}


def throughput(name: str, texts: list[str]) -> None:
    """The systems take turns. Each round reads new texts, so no cache has met them before."""
    pipelines = {
        "en_core_web_sm": spacy.load("en_core_web_sm"),
        "load()": spacy_seqsent.load(),
        "its parser alone": load_parser(),
    }
    counter = spacy.blank("en")
    times, n_tokens = dict.fromkeys(pipelines, 0.0), dict.fromkeys(pipelines, 0)
    warm_up, *rounds = (texts[i :: ROUNDS + 1] for i in range(ROUNDS + 1))
    for part in (warm_up, *rounds):
        for system, nlp in pipelines.items():
            share = part[::SM_SHARE] if system == "en_core_web_sm" else part
            elapsed = seconds(partial(nlp.pipe, share))
            if part is not warm_up:
                times[system] += elapsed
                n_tokens[system] += sum(map(len, counter.pipe(share)))
    rates = {system: n_tokens[system] / times[system] for system in pipelines}
    for system, rate in rates.items():
        print(f"{name:8}{system:17}{rate:9,.0f} tokens/s {rate / rates['en_core_web_sm']:5.1f}x")


def one_sentence() -> None:
    for system, nlp in (
        ("en_core_web_sm", spacy.load("en_core_web_sm")),
        ("load()", spacy_seqsent.load()),
    ):
        nlp(SENTENCE)
        elapsed = seconds(partial(map, nlp, [SENTENCE] * 200)) / 200
        print(f"nlp(one sentence): {system:15}{1000 * elapsed:5.2f} ms")


def first_answer() -> None:
    times: dict[str, list[tuple[float, float]]] = {system: [] for system in FIRST_ANSWERS}
    for _ in range(3):
        for system, code in FIRST_ANSWERS.items():
            start, used = time.perf_counter(), sum(os.times()[2:4])
            subprocess.run([sys.executable, "-c", code], check=True)
            times[system].append((time.perf_counter() - start, sum(os.times()[2:4]) - used))
    for system, runs in times.items():
        clock, cpu = map(median, zip(*runs, strict=True))
        print(f"fresh process to first answer: {system:15}{clock:5.2f} s ({cpu:.2f} s of CPU)")


def main(data: Annotated[Path, typer.Option()]) -> None:
    with threadpool_limits(1):
        for name, texts in read_reviews(data).items():
            throughput(name, texts)
        one_sentence()
    first_answer()


if __name__ == "__main__":
    typer.run(main)
