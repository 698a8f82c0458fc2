"""`mining.prefixspan` against SPMF, on Pang & Lee's clauses."""

import time
from collections import deque
from functools import partial

from scripts.evaluation.spmf import run_spmf
from spacy_seqsent.mining import prefixspan

from .. import Table
from ..inputs import Inputs
from ..processes import isolated, with_peak_memory
from ..timer import seconds

MIN_SUPPORT = 10
Sequences = list[list[str]]


def measure(inputs: Inputs) -> dict[str, Table]:
    workloads = isolated(_read_workloads, inputs)
    return {"mining": {name: _compare(sequences) for name, sequences in workloads.items()}}


def _read_workloads(inputs: Inputs) -> dict[str, Sequences]:
    # Imported here, so that the process whose memory is measured holds no spaCy.
    from scripts.evaluation.folds import corpus_of
    from scripts.pipelines import BUNDLED, load_parser
    from scripts.steps.convert import read_reviews
    from spacy_seqsent.syntax.subsequences import clause_sequences

    nlp = load_parser(BUNDLED)
    texts = [review["text"] for review in read_reviews(inputs.data)]
    batches = corpus_of(list(nlp.pipe(texts[: inputs.sized(len(texts))]))).batches
    clauses = nlp.add_pipe("seqsent_clauses", config={"coordination": False})
    for analysis in batches:
        clauses.predict(analysis)
    return {
        "Tag-filtered": list(clause_sequences(batches, tag_filter=True)),
        "All words": list(clause_sequences(batches, tag_filter=False)),
    }


def _compare(sequences: Sequences) -> dict[str, float]:
    mine = partial(prefixspan, sequences, MIN_SUPPORT)
    patterns = dict(mine())
    expected, theirs = run_spmf(sequences, MIN_SUPPORT)
    if patterns != expected:
        raise RuntimeError("Our patterns differ from SPMF's.")
    # SPMF's timer counts elapsed time, so ours does too.
    stored = seconds(mine, time.perf_counter)
    iterated = seconds(lambda: deque(mine(), maxlen=0), time.perf_counter)
    return {
        "Patterns": len(patterns),
        "SPMF, s": theirs,
        "Ours, s": stored,
        "Ratio": theirs / stored,
        "Ratio, with iterating": theirs / iterated,
        "MB": with_peak_memory(isolated, _mine, sequences)[1],
    }


def _mine(sequences: Sequences) -> int:
    return len(prefixspan(sequences, MIN_SUPPORT))
