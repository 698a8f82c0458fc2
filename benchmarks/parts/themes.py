"""Finding themes from raw text beside BERTopic, and the time that themes add to `analyze`."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import spacy_seqsent

from .. import Table
from ..inputs import Inputs
from ..processes import WITHOUT_TORCH, isolated, python
from ..timer import seconds, take_turns

REVIEWS, ROUNDS = {"Apps": 1000, "Airline": 300}, 2
FILE_SIZES = (100, 10_000, 40_000)
OURS, NO_PARSER, PEER = "`load()`", "`load(parser=False)`", "BERTopic on all-MiniLM-L6-v2"


def measure(inputs: Inputs) -> dict[str, Table]:
    finding: Table = {name: {} for name in (OURS, NO_PARSER, PEER)}
    for corpus, count in REVIEWS.items():
        texts = inputs.texts(corpus)[:count]
        times = {
            OURS: isolated(_ours, texts, True),
            NO_PARSER: isolated(_ours, texts, False),
            PEER: isolated(_bertopic, texts),
        }
        for name, time in times.items():
            finding[name] |= {
                f"{corpus}, s": time,
                f"{corpus}, against BERTopic": times[PEER] / time,
            }
    return {"finding themes": finding, "themes in analyze": _added(inputs)}


def _warm_seconds(find: Callable[[list[str]], object], texts: list[str]) -> float:
    """After a run on a tenth of the texts, which loads and compiles what it needs."""
    find(texts[::10])
    return seconds(partial(find, texts))


def _ours(texts: list[str], parser: bool) -> float:
    nlp = spacy_seqsent.load(parser=parser)
    return _warm_seconds(lambda given: spacy_seqsent.find_themes(nlp.pipe(given)), texts)


def _bertopic(texts: list[str]) -> float:
    """It gets our clauses, which are not timed: whole reviews would give it one topic each."""
    sys.path.remove(WITHOUT_TORCH)
    from bertopic import BERTopic
    from sentence_transformers import SentenceTransformer

    docs = spacy_seqsent.load().pipe(texts)
    clauses = [clause.text for doc in docs for clause in doc._.seqsent.clauses]
    encoder = SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2", device="cpu")
    return _warm_seconds(
        lambda given: BERTopic(embedding_model=encoder, nr_topics=20).fit_transform(given), clauses
    )


def _added(inputs: Inputs) -> Table:
    table: Table = {}
    with TemporaryDirectory() as folder:
        for size in map(inputs.sized, FILE_SIZES):
            file = inputs.write_export(Path(folder, f"{size}.csv"), size)
            command = ("-m", "spacy_seqsent", "analyze", file, "--workers", 1, "--out")
            command += (file.with_name("result.csv"),)
            runs = {
                "With themes, s": lambda _, given=command: python(*given),
                "Without, s": lambda _, given=command: python(*given, "--no-themes"),
            }
            row = take_turns(runs, ROUNDS if size < max(FILE_SIZES) else 1)
            with_themes, without = row.values()
            table[f"{size:,} reviews"] = {**row, "Added, %": 100 * (with_themes / without - 1)}
    return table
