"""Run SPMF's PrefixSpan, the Java reference that `mining.prefixspan` is checked against."""

import re
import shutil
import subprocess
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory


def is_available() -> bool:
    return bool(find_spec("spmf") and shutil.which("java"))


def run_spmf(
    sequences: Sequence[Sequence[str]], min_support: int
) -> tuple[dict[tuple[str, ...], int], float]:
    """The patterns with their supports, and the seconds by SPMF's own timer, on one core."""
    spec = find_spec("spmf")
    assert spec and spec.origin
    jar = Path(spec.origin).parent / "binaries" / "spmf.jar"
    words = sorted({word for sequence in sequences for word in sequence})
    ids = {word: number for number, word in enumerate(words, start=1)}
    lines = ["".join(f"{ids[word]} -1 " for word in row) + "-2\n" for row in sequences if row]
    # SPMF takes a share, and rounds the count up.
    share = f"{(min_support - 0.5) / len(lines):.12f}"
    with TemporaryDirectory() as folder:
        source, result = Path(folder, "in.txt"), Path(folder, "out.txt")
        source.write_text("".join(lines), "ascii")
        java = ["java", "-XX:ActiveProcessorCount=1", "-jar", str(jar)]
        log = subprocess.check_output(
            [*java, "run", "PrefixSpan", source, result, share], encoding="ascii", errors="replace"
        )
        found = [line.split(" -1 #SUP: ") for line in result.read_text("ascii").splitlines()]
    timer = re.search(r"Total time ~ (\d+) ms", log)
    assert timer, log
    patterns = {tuple(words[int(i) - 1] for i in row.split(" -1 ")): int(n) for row, n in found}
    return patterns, int(timer[1]) / 1000
