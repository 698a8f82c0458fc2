"""From a fresh process to a first answer, and what being installed costs other pipelines."""

import os
import sys
from functools import partial
from tempfile import TemporaryDirectory

from .. import Table
from ..inputs import Inputs
from ..processes import isolated, python
from ..timer import seconds, take_turns

TEXT = "The screen is gorgeous, but the battery isn't great."
IMPORT = "`import spacy` alone"
FIRST_ANSWERS = {
    IMPORT: ("-c", "import spacy"),
    "en_core_web_sm alone": ("-c", f"import spacy; spacy.load('en_core_web_sm')({TEXT!r})"),
    "`load()`": ("-c", f"import spacy_seqsent; spacy_seqsent.load()({TEXT!r})._.seqsent.opinions"),
    "`predict`, no parser": (
        "-c",
        f"import spacy_seqsent as s; s.predict(s.load(parser=False), [{TEXT!r}])",
    ),
    "`seqsent explain`": ("-m", "spacy_seqsent", "explain", TEXT),
    "`seqsent --help`": ("-m", "spacy_seqsent", "--help"),
}


def measure(inputs: Inputs) -> dict[str, Table]:
    runs = {name: lambda _, given=given: python(*given) for name, given in FIRST_ANSWERS.items()}
    first = take_turns(runs, max(1, inputs.sized(3)))
    blank = take_turns(
        {installed: partial(_blank_in_new_process, installed) for installed in (True, False)},
        max(3, inputs.sized(5)),
    )
    with TemporaryDirectory() as empty_cache:
        os.environ["NUMBA_CACHE_DIR"] = empty_cache
        first["`load()`, the first time ever"] = python(*FIRST_ANSWERS["`load()`"])
    row = {"Not installed, ms": blank[False], "Installed, ms": blank[True]}
    return {
        "first answer": {
            name: {"Seconds": figure, "Multiple": figure / first[IMPORT]}
            for name, figure in first.items()
        },
        "installed": {'`spacy.blank("en")`': {**row, "Added, ms": blank[True] - blank[False]}},
    }


def _blank_in_new_process(installed: bool, _round: int) -> float:
    return 1e3 * isolated(_time_blank, installed)


def _time_blank(installed: bool) -> float:
    import catalogue
    import spacy

    if not installed:
        everyone = catalogue.Registry._get_entry_points
        catalogue.Registry._get_entry_points = lambda registry: [
            point for point in everyone(registry) if not point.value.startswith("spacy_seqsent")
        ]
    elapsed = seconds(lambda: spacy.blank("en"))
    assert ("spacy_seqsent" in sys.modules) == installed
    return elapsed
