"""Memory over a million varied texts, and over a growing file. Nothing here is timed."""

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

TEXTS, ZONE = 1_000_000, 2_000
CHECKPOINTS = (0.01, 0.1, 0.25, 0.5, 0.75, 1)
FILE_SIZES = (10_000, 100_000)
WORDS = 8


def measure(inputs: Inputs) -> dict[str, Table]:
    table = {}
    with TemporaryDirectory() as folder:
        for count in map(inputs.sized, FILE_SIZES):
            file = inputs.write_export(Path(folder, "reviews.csv"), count, words=12)
            command = (*command_lines(file)["`analyze --report`"], "--workers", 1)
            table[f"{count:,} reviews"] = {"MB": with_peak_memory(python, *command)[1]}
    words = re.findall(r"\S+", " ".join(inputs.texts("Apps")))
    return {"memory": isolated(_stream, words, inputs), "command memory": table}


def _stream(words: list[str], inputs: Inputs) -> Table:
    nlp, texts, table, done = spacy_seqsent.load(), _varied_texts(words), {}, 0
    for share in CHECKPOINTS:
        while left := inputs.sized(share * TEXTS) - done:
            with nlp.memory_zone():
                for doc in nlp.pipe(islice(texts, min(left, ZONE))):
                    read_everything(nlp, doc)
                    done += 1
        megabytes = psutil.Process().memory_info().rss / 1e6
        table[f"{done:,} texts"] = {"MB": megabytes, "Strings": len(nlp.vocab.strings)}
    return table


def _varied_texts(words: list[str]) -> Iterator[str]:
    """Runs of real review text, each with a new word and a new number."""
    rng, stream = random.Random(0), cycle(words)
    while True:
        text = list(islice(stream, WORDS))
        for new in ("".join(rng.choices(string.ascii_lowercase, k=7)), rng.randrange(10**9)):
            text.insert(rng.randrange(WORDS), str(new))
        yield " ".join(text)
