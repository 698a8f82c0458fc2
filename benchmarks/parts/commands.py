"""Each command, and bare `nlp.pipe`, on a small and a large file. Times run from start to exit."""

from pathlib import Path
from tempfile import TemporaryDirectory

from .. import Table
from ..inputs import Inputs
from ..processes import python, with_peak_memory

SMALL, LARGE = 100, 5_000
PIPE = """
import csv, sys, spacy_seqsent
with open(sys.argv[1], encoding="utf-8", newline="") as file:
    for doc in spacy_seqsent.load().pipe(row["review"] for row in csv.DictReader(file)):
        doc._.seqsent.score
"""


def measure(inputs: Inputs) -> dict[str, Table]:
    table: Table = {}
    with TemporaryDirectory() as folder:
        for size, count in (("Small", SMALL), ("Large", max(SMALL, inputs.sized(LARGE)))):
            Path(folder, size).mkdir()
            file = inputs.write_export(Path(folder, size, "reviews.csv"), count)
            for name, command in command_lines(file).items():
                elapsed, peak = with_peak_memory(python, *command)
                row = table.setdefault(name, {})
                row[f"{size}, s"] = elapsed
                if size == "Large":
                    row["Large, MB"] = peak
    return {"commands": table}


def command_lines(file: Path) -> dict[str, tuple[object, ...]]:
    seqsent = ("-m", "spacy_seqsent")
    analyze = (*seqsent, "analyze", file, "--out", file.with_name("result.csv"))
    report = ("--report", file.with_name("report.html"), "--by", "product")
    return {
        "`nlp.pipe`": ("-c", PIPE, file),
        "`analyze --workers 1 --no-themes`": (*analyze, "--workers", 1, "--no-themes"),
        "`analyze --workers 1`": (*analyze, "--workers", 1),
        "`analyze`": analyze,
        "`analyze --report`": (*analyze, *report),
        "`evaluate`": (*seqsent, "evaluate", file),
        "`train`": (*seqsent, "train", file, "--out", file.with_name("model")),
    }
