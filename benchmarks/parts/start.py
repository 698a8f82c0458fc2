"""From a fresh process to a first answer, and what being installed costs other pipelines."""

import sys
from functools import partial

from .. import Table
from ..inputs import Inputs
from ..processes import isolated, python
from ..timer import seconds, take_turns

TEXT = "The screen is gorgeous, but the battery isn't great."
FIRST_ANSWERS = {
    "`import spacy` alone": ("-c", "import spacy"),
    "en_core_web_sm alone": ("-c", f"import spacy; spacy.load('en_core_web_sm')({TEXT!r})"),
    "`load()`": ("-c", f"import spacy_seqsent; spacy_seqsent.load()({TEXT!r})._.seqsent.opinions"),
    "`seqsent explain`": ("-m", "spacy_seqsent", "explain", TEXT),
    "`seqsent --help`": ("-m", "spacy_seqsent", "--help"),
}


def measure(inputs: Inputs) -> dict[str, Table]:
    runs = {name: lambda _, given=given: python(*given) for name, given in FIRST_ANSWERS.items()}
    # The median drops the first round, which may have to compile.
    first = take_turns(runs, max(1, inputs.sized(3)))
    blank = take_turns(
        {installed: partial(_blank_in_new_process, installed) for installed in (True, False)},
        max(3, inputs.sized(7)),
    )
    row = {"Not installed, ms": blank[False], "Installed, ms": blank[True]}
    return {
        "first answer": {name: {"Seconds": figure} for name, figure in first.items()},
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
