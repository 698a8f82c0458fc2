"""Memory over a stream of ever new words, and the time and memory of a growing file."""

import random
import re
import string
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

import spacy_seqsent

from .. import Table
from ..inputs import Inputs
from ..processes import isolated, python, with_peak_memory
from .commands import command_lines
from .interfaces import read_everything

TEXTS, ZONE = 60_000, 2_000
CHECKPOINTS = (0.25, 0.5, 0.75, 1)
FILE_SIZES = (5_000, 50_000)
# Of each kind in a text. So many new ones fill every cache of words early.
WORDS = 6


def measure(inputs: Inputs) -> dict[str, Table]:
    table = {}
    with TemporaryDirectory() as folder:
        for count in map(inputs.sized, FILE_SIZES):
            file = inputs.write_export(Path(folder, "reviews.csv"), count, words=12)
            command = (*command_lines(file)["`analyze --report`"], "--workers", 1)
            elapsed, peak = with_peak_memory(python, *command)
            table[f"{count:,} reviews"] = {"Seconds": elapsed, "MB": peak}
    words = re.findall(r"\S+", " ".join(inputs.texts("Apps")))
    return {"memory": isolated(_stream, words, inputs), "command memory": table}


def _stream(words: list[str], inputs: Inputs) -> Table:
    nlp, texts, table, done = spacy_seqsent.load(), _varied_texts(words), {}, 0
    for share in CHECKPOINTS:
        while left := inputs.sized(share * TEXTS) - done:
            with nlp.memory_zone():
                batch = list(islice(texts, min(left, ZONE)))
                for doc in nlp.pipe(batch):
                    read_everything(nlp, doc)
            done += len(batch)
        megabytes = psutil.Process().memory_info().rss / 1e6
        table[f"{done:,} texts"] = {"MB": megabytes, "Strings": len(nlp.vocab.strings)}
    return table


def _varied_texts(words: list[str]) -> Iterator[str]:
    """Runs of real review text, with as many new words among them."""
    rng, stream = random.Random(0), cycle(words)
    while True:
        text = list(islice(stream, WORDS))
        for _ in range(WORDS):
            text.insert(rng.randrange(WORDS), "".join(rng.choices(string.ascii_lowercase, k=7)))
        yield " ".join(text)
