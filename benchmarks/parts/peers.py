"""The speed of our pipelines and of other sentiment tools."""

import spacy

from .. import Table
from ..inputs import CORPORA, SENTENCES, Inputs
from ..race import Entrant, Reader, race
from ..systems import LOAD, NO_PARSER, OURS, PEERS, QUICKEST, TEXTCAT, VADER, pipeline_reader

STOCK = "en_core_web_sm alone"
FASTER = "the faster of VADER and textcat"


def measure(inputs: Inputs) -> dict[str, Table]:
    entrants = {**OURS, **PEERS, STOCK: Entrant(_stock, 4_000)}
    times = race(entrants, inputs, [*CORPORA, SENTENCES])
    speeds = {
        name: {
            **{f"{corpus}, tokens/s": 1 / row[corpus] for corpus in CORPORA},
            f"{SENTENCES}, ms": 1e3 * row[SENTENCES],
        }
        for name, row in times.items()
    }
    times[FASTER] = {
        corpus: min(times[VADER][corpus], times[TEXTCAT][corpus]) for corpus in CORPORA
    }
    batches = {
        f"{ours}, against {other}": {key: times[other][key] / times[ours][key] for key in CORPORA}
        for ours, other in ((QUICKEST, FASTER), (NO_PARSER, FASTER), (LOAD, STOCK))
    }
    singles = {
        name: {"Multiple of VADER's time": times[name][SENTENCES] / times[VADER][SENTENCES]}
        for name in (QUICKEST, NO_PARSER)
    }
    return {"systems": speeds, "ratios": batches, "one sentence": singles}


def _stock() -> Reader:
    return pipeline_reader(spacy.load("en_core_web_sm"), len)
