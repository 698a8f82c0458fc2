"""Each command, and bare `nlp.pipe`, on a small and a large file. Times run from start to exit."""

from collections import defaultdict
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from .. import Table
from ..inputs import Inputs
from ..processes import python, with_peak_memory
from ..timer import take_turns

SMALL, LARGE = 100, 12_000
PIPE = """
import csv, sys, spacy_seqsent
with open(sys.argv[1], encoding="utf-8", newline="") as file:
    texts = (row["review"] for row in csv.DictReader(file))
    for doc in spacy_seqsent.load().pipe(texts, n_process=int(sys.argv[2])):
        doc._.seqsent.score
"""
BARE = "`nlp.pipe`"
# Their ratios matter most, so they run twice.
COMPARED = (BARE, "`analyze --workers 1`", "`analyze`")


def measure(inputs: Inputs) -> dict[str, Table]:
    with TemporaryDirectory() as folder:
        sizes = (SMALL, max(SMALL, inputs.sized(LARGE)))
        small, large = (inputs.write_export(Path(folder, f"{n}.csv"), n) for n in sizes)
        quick = {name: python(*given) for name, given in command_lines(small).items()}
        peaks: dict[str, float] = defaultdict(float)

        def run(name: str, _round: int) -> float:
            elapsed, peak = with_peak_memory(python, *command_lines(large)[name])
            peaks[name] = max(peaks[name], peak)
            return elapsed

        slow = take_turns({name: partial(run, name) for name in COMPARED}, 2)
        slow |= {name: run(name, 0) for name in quick if name not in COMPARED}
    table = {
        name: {
            "Small, s": quick[name],
            "Large, s": slow[name],
            f"Large, speed against {BARE}": slow[BARE] / slow[name],
            "Large, MB": peaks[name],
        }
        for name in quick
    }
    return {"commands": table}


def command_lines(file: Path) -> dict[str, tuple[object, ...]]:
    seqsent = ("-m", "spacy_seqsent")
    analyze = (*seqsent, "analyze", file, "--out", file.with_name("result.csv"))
    report = ("--report", file.with_name("report.html"), "--by", "product")
    return {
        BARE: ("-c", PIPE, file, 1),
        "`nlp.pipe(n_process=2)`": ("-c", PIPE, file, 2),
        "`analyze --workers 1`": (*analyze, "--workers", 1),
        "`analyze`": analyze,
        "`analyze --report`": (*analyze, *report),
        "`evaluate`": (*seqsent, "evaluate", file),
        "`train`": (*seqsent, "train", file, "--out", file.with_name("model")),
    }
