"""`nlp.pipe(n_process=2)` beside one process, and beside spaCy's cost of passing the Docs."""

import multiprocessing
import os
import time
from collections import deque
from functools import partial

from spacy.language import Language
from spacy.tokens import Doc

import spacy_seqsent

from .. import Table
from ..inputs import Inputs
from ..timer import seconds

REVIEWS = {"Apps": 3_000, "IMDb": 1_000}
# Each of the two processes then gets several batches.
BATCHES = 10


@Language.component("benchmark_span_group")
def add_span_group(doc: Doc) -> Doc:
    """The least that a pipe can store, if its results are to survive a `DocBin`."""
    doc.spans["empty"] = []
    return doc


def measure(inputs: Inputs) -> dict[str, Table]:
    # This process was spawned, and would pass that on. A user's has the platform's own method.
    multiprocessing.set_start_method(None, force=True)
    nlp, idle = spacy_seqsent.load(), spacy_seqsent.load(parser=False)
    idle.replace_pipe("seqsent", "benchmark_span_group")
    table = {}
    for corpus, count in REVIEWS.items():
        texts = inputs.texts(corpus)[: inputs.sized(count)]
        # All three runs then start with the same words known.
        for pipeline in (nlp, idle):
            _read(pipeline, texts, 1)
        one, two = (seconds(partial(_read, nlp, texts, n), time.perf_counter) for n in (1, 2))
        work = sum(os.times()[:4])
        passing = seconds(partial(_read, idle, texts, 2), time.perf_counter)
        work = sum(os.times()[:4]) - work
        table[corpus] = {
            "One process, s": one,
            "Two, s": two,
            "Two that only pass Docs, s": passing,
            "Speed of two": one / two,
            "Most that passing Docs allows": one / max(passing, (work + one) / 2),
        }
    return {"processes": table}


def _read(nlp: Language, texts: list[str], n_process: int) -> None:
    size = max(1, len(texts) // BATCHES) if n_process > 1 else None
    deque(nlp.pipe(texts, n_process=n_process, batch_size=size), maxlen=0)
