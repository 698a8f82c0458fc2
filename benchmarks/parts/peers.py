"""The speed of our pipelines and of other sentiment tools."""

import spacy

from .. import Table
from ..inputs import CORPORA, SENTENCES, Inputs
from ..race import Entrant, Reader, race
from ..systems import BLANK, LOAD, NO_PARSER, VADER, pipeline_reader, systems

STOCK = "en_core_web_sm alone"


def measure(inputs: Inputs) -> dict[str, Table]:
    entrants = {**systems(inputs), STOCK: Entrant(_stock, 4_000)}
    times = race(entrants, inputs, [*CORPORA, SENTENCES])
    speeds = {
        name: {
            **{f"{corpus}, tokens/s": 1 / row[corpus] for corpus in CORPORA},
            f"{SENTENCES}, ms": 1e3 * row[SENTENCES],
        }
        for name, row in times.items()
    }
    ratios = {
        f"{ours} against {other}": {
            key: times[other][key] / times[ours][key] for key in times[ours]
        }
        for ours, other in ((LOAD, STOCK), (NO_PARSER, VADER), (BLANK, VADER))
    }
    return {"systems": speeds, "ratios": ratios}


def _stock() -> Reader:
    return pipeline_reader(spacy.load("en_core_web_sm"), len)
