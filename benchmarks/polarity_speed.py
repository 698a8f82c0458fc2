"""`seqsent` against VADER, and the time that it adds to en_core_web_sm. One core, raw reviews."""

import csv
import gzip
import time
from collections import deque
from collections.abc import Callable, Iterable
from itertools import islice
from pathlib import Path
from typing import Annotated

import spacy
import typer
from threadpoolctl import threadpool_limits
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

ROUNDS = 3


def read_reviews(data: Path, scale: int = 1) -> dict[str, list[str]]:
    def first_column(lines: Iterable[str], count: int) -> list[str]:
        return [row[0] for row in islice(csv.reader(lines), 1, count * scale + 1)]

    with (
        (data / "unseen_domains/apps.csv").open(encoding="utf-8-sig", newline="") as apps,
        (data / "unseen_domains/airline.csv").open(encoding="utf-8", newline="") as airline,
        gzip.open(data / "imdb/imdb_train.csv.gz", "rt", encoding="utf-8", newline="") as imdb,
    ):
        return {
            "apps": first_column(apps, 4000),
            "airline": first_column(airline, 1200),
            "imdb": first_column(imdb, 600),
        }


def seconds(run: Callable[[], Iterable[object]]) -> float:
    start = time.process_time()
    deque(run(), maxlen=0)
    return time.process_time() - start


def against_vader(name: str, texts: list[str]) -> None:
    """Each round reads new texts, so no cache has met them before."""
    # A pipeline each, so that none fills the tokenizer's cache for another.
    bare, nlp, one_by_one = (spacy.blank("en") for _ in range(3))
    nlp.add_pipe("seqsent")
    one_by_one.add_pipe("seqsent")
    analyser = SentimentIntensityAnalyzer()
    runs = {
        "VADER": lambda part: map(analyser.polarity_scores, part),
        "tokenizer": bare.pipe,
        "nlp.pipe": lambda part: (doc._.seqsent.score for doc in nlp.pipe(part)),
        "nlp(text)": lambda part: (one_by_one(text)._.seqsent.score for text in part),
    }
    warm_up, *parts = (texts[i :: ROUNDS + 1] for i in range(ROUNDS + 1))
    totals = dict.fromkeys(runs, 0.0)
    for part in (warm_up, *parts):
        for system, run in runs.items():
            totals[system] += seconds(lambda: run(part)) * (part is not warm_up)  # noqa: B023
    n_tokens = sum(len(nlp.make_doc(text)) for part in parts for text in part)
    for system, total in totals.items():
        ratio = totals["VADER"] / total
        print(f"{name:8}{system:10}{n_tokens / total:10,.0f} tokens/s  {ratio:.2f} times VADER")


def added_to_parser(name: str, texts: list[str]) -> None:
    nlp = spacy.load("en_core_web_sm", exclude=["ner"])
    pipe = nlp.add_pipe("seqsent")
    deque(nlp.pipe(texts[-40:]), maxlen=0)
    docs: list[spacy.tokens.Doc] = []
    parsing = seconds(
        lambda: map(docs.append, nlp.pipe(texts[: len(texts) // 4], disable=["seqsent"]))
    )
    added = seconds(lambda: pipe.pipe(docs, batch_size=256))
    print(f"{name:8}adds {added / parsing:.1%} to en_core_web_sm without NER")


def main(data: Annotated[Path, typer.Option()]) -> None:
    with threadpool_limits(1):
        for compare, scale in ((against_vader, 5), (added_to_parser, 1)):
            for name, texts in read_reviews(data, scale).items():
                compare(name, texts)


if __name__ == "__main__":
    typer.run(main)
