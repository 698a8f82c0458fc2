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
PROGRAMS = {
    IMPORT: "import spacy",
    "en_core_web_sm alone": f"import spacy; spacy.load('en_core_web_sm')({TEXT!r})",
    "`load()`": f"import spacy_seqsent as s; s.load()({TEXT!r})._.seqsent.opinions",
    "`predict`, no parser": (
        f"import spacy_seqsent as s; s.predict(s.load(parser=False), [{TEXT!r}])"
    ),
}
COMMANDS = {"`seqsent explain`": ("explain", TEXT), "`seqsent --help`": ("--help",)}
ANSWER, EXIT = "To the answer", "To the exit"
AT_ONCE = "; import os; os._exit(0)"


def measure(inputs: Inputs) -> dict[str, Table]:
    arguments = {
        **{(name, ANSWER): ("-c", program + AT_ONCE) for name, program in PROGRAMS.items()},
        **{(name, EXIT): ("-c", program) for name, program in PROGRAMS.items()},
        **{(name, EXIT): ("-m", "spacy_seqsent", *given) for name, given in COMMANDS.items()},
    }
    runs = {key: lambda _, given=given: python(*given) for key, given in arguments.items()}
    times = take_turns(runs, inputs.sized(3))
    blank = take_turns(
        {installed: partial(_blank_in_new_process, installed) for installed in (True, False)},
        max(3, inputs.sized(5)),
    )
    with TemporaryDirectory() as empty_cache:
        os.environ["NUMBA_CACHE_DIR"] = empty_cache
        times["`load()`, the first time ever", ANSWER] = python(*arguments["`load()`", ANSWER])
    first: Table = {}
    for (name, end), figure in times.items():
        cells = {f"{end}, s": figure, f"{end}, multiple": figure / times[IMPORT, end]}
        first.setdefault(name, {}).update(cells)
    row = {"Not installed, ms": blank[False], "Installed, ms": blank[True]}
    return {
        "first answer": first,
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
