"""`analyze` from each file format to the same one. Times run from start to exit."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd

from .. import Table
from ..inputs import Inputs
from ..processes import python, with_peak_memory

SMALL, LARGE = 100, 10_000
# Reviews this short leave the file's own cost as large a share as it gets.
WORDS = 12
FORMATS = {
    "CSV": (".csv", lambda frame, path: frame.to_csv(path, index=False)),
    "JSON": (".json", lambda frame, path: frame.to_json(path, orient="records")),
    "JSON Lines": (".jsonl", lambda frame, path: frame.to_json(path, orient="records", lines=True)),
    "Excel": (".xlsx", lambda frame, path: frame.to_excel(path, index=False)),
    "Parquet": (".parquet", lambda frame, path: frame.to_parquet(path, index=False)),
}


def measure(inputs: Inputs) -> dict[str, Table]:
    table = {}
    with TemporaryDirectory() as folder:
        count = max(SMALL, inputs.sized(LARGE))
        frame = pd.read_csv(inputs.write_export(Path(folder, "all.csv"), count, WORDS))
        for name, (suffix, write) in FORMATS.items():
            file, figures = Path(folder, f"reviews{suffix}"), []
            command = ("-m", "spacy_seqsent", "analyze", file, "--no-themes", "--workers", 1)
            for rows in (frame[:SMALL], frame):
                write(rows, file)
                out = file.with_stem(f"result{len(figures)}")
                figures.append(with_peak_memory(python, *command, "--out", out))
            (small, _), (large, peak) = figures
            table[name] = {"Small, s": small, "Large, s": large, "Large, MB": peak}
    return {"formats": table}
