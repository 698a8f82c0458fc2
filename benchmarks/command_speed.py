"""Time `seqsent analyze` against a bare `nlp.pipe`, and measure its memory.

    python benchmarks/command_speed.py --data FOLDER

Every run is a fresh process on the same CSV file, timed from start to exit. Needs a Unix.
"""

import argparse
import csv
import os
import subprocess
import sys
import tempfile
import time
from itertools import islice
from pathlib import Path
from typing import NamedTuple

BARE = """
import csv, sys, spacy_seqsent
nlp = spacy_seqsent.load()
with open(sys.argv[1], encoding="utf-8", newline="") as file:
    for doc in nlp.pipe(row["review"] for row in csv.DictReader(file)):
        pass
"""


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    #: Of the largest process.
    megabytes: float


def measure(*arguments: object) -> Cost:
    environment = {**os.environ, "OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
    start = time.perf_counter()
    command = [sys.executable, *map(str, arguments)]
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"Failed: {command}")
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return Cost(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, megabytes)


def analyze(source: Path, *options: object) -> Cost:
    out = source.with_name("result.csv")
    return measure("-m", "spacy_seqsent", "analyze", source, "--out", out, *options)


def write_reviews(path: Path, data: Path, count: int, words: int | None = None) -> Path:
    """Product reviews from seven domains. With `words`, pieces of that length, all different."""
    files = sorted((data / "dmaste/amazon").glob("*.txt"))
    lines = (line for row in zip(*map(_lines, files), strict=False) for line in row)
    pieces = (
        (stars.strip(), " ".join(tokens[at : at + (words or len(tokens))]))
        for stars, _, text in (line.partition("####") for line in lines)
        if (tokens := text.split())
        for at in range(0, len(tokens), words or len(tokens))
    )
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["id", "stars", "review"])
        writer.writerows((f"{i:07}", *piece) for i, piece in enumerate(islice(pieces, count)))
    return path


def _lines(path: Path):
    with path.open(encoding="utf-8") as file:
        yield from file


def compare_speed(folder: Path, data: Path, count: int) -> None:
    source = write_reviews(folder / "speed.csv", data, count)
    bare = measure("-c", BARE, source)
    one = analyze(source, "--workers", 1)
    runs = {
        "bare nlp.pipe": bare,
        "analyze, 1 worker": one,
        "analyze, 2 workers": analyze(source, "--workers", 2),
        "with --report, 2 workers": analyze(source, "--workers", 2, "--report", folder / "a.html"),
    }
    print(f"{count:,} reviews{'seconds':>20}     CPU  speed against bare  against 1 worker")
    for name, cost in runs.items():
        print(
            f"{name:26}{cost.seconds:8.1f}{cost.cpu_seconds:8.1f}"
            f"{bare.seconds / cost.seconds:20.2f}{one.seconds / cost.seconds:18.2f}"
        )


def compare_memory(folder: Path, data: Path) -> None:
    for count in (10_000, 100_000):
        source = write_reviews(folder / "memory.csv", data, count, words=12)
        cost = analyze(source, "--workers", 1, "--report", folder / "a.html")
        size = (folder / "a.html").stat().st_size / 1e6
        print(f"{count:7,} short reviews, --report: {cost.megabytes:.0f} MB, page {size:.1f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--reviews", type=int, default=15_000, help="for the speed runs")
    parser.add_argument("--only", choices=["speed", "memory"])
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        if arguments.only != "memory":
            compare_speed(Path(folder), arguments.data, arguments.reviews)
        if arguments.only != "speed":
            compare_memory(Path(folder), arguments.data)


if __name__ == "__main__":
    main()
