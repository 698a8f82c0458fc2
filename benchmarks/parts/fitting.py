"""Fitting all four steps of `load()` to IMDb reviews."""

from collections import deque

import spacy_seqsent
from scripts.pipelines import load_parser
from spacy_seqsent.pipes.base import fit_steps, steps_of
from spacy_seqsent.pipes.corpus import parse_missing, read_corpus

from .. import Table
from ..inputs import Inputs
from ..processes import isolated, with_peak_memory
from ..timer import seconds

SMALL, LARGE = 300, 3_000
# en_core_web_sm's time for a corpus is scaled up from this many reviews.
SAMPLE = 100


def measure(inputs: Inputs) -> dict[str, Table]:
    reviews = inputs.imdb()
    per_character = _sm_seconds_per_character([text for text, _ in reviews[: inputs.sized(SAMPLE)]])
    table = {}
    for count in (SMALL, max(SMALL, inputs.sized(LARGE))):
        (parsing, fitting), peak = with_peak_memory(isolated, _fit, reviews[:count])
        sm = per_character * sum(len(text) for text, _ in reviews[:count])
        table[f"{count:,} reviews"] = {
            "Parsing, s": parsing,
            "Fitting, s": fitting,
            "Fitting, % of en_core_web_sm": 100 * fitting / sm,
            "MB": peak,
        }
    return {"fitting": table}


def _fit(reviews: list[tuple[str, str]]) -> tuple[float, float]:
    """The two halves of `spacy_seqsent.fit`."""
    nlp, corpora = spacy_seqsent.load(), []
    steps = steps_of(nlp)
    parsing = seconds(
        lambda: corpora.append(read_corpus(lambda: parse_missing(nlp, reviews, "seqsent")))
    )
    return parsing, seconds(lambda: fit_steps(steps, corpora[0], steps))


def _sm_seconds_per_character(texts: list[str]) -> float:
    nlp = load_parser("en_core_web_sm")
    return seconds(lambda: deque(nlp.pipe(texts), maxlen=0)) / sum(map(len, texts))
