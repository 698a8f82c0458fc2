"""Writes the results into docs/speed.md. Run it as a module to do so without measuring."""

import re
from collections import defaultdict
from collections.abc import Mapping
from math import floor, log10
from pathlib import Path
from typing import Any

import srsly

from . import ROOT, Table

RESULTS = ROOT / "benchmarks/results.json"
PAGE = ROOT / "docs/speed.md"
PLOT = ROOT / "docs/images/accuracy-speed.svg"
_MARKED = re.compile(r"(<!-- begin (.+?) -->\n).*?(<!-- end -->)", re.S)
Results = Mapping[str, Mapping[str, Any]]


def read_results(path: Path = RESULTS) -> Results:
    return srsly.read_json(path) if path.exists() else {}


def publish() -> None:
    from .plot import draw

    results = read_results()
    PAGE.write_text(filled(PAGE.read_text("utf-8"), results), "utf-8")
    if {"peers", "accuracy"} <= set(results):
        draw(joined_tables(results)["systems"], PLOT)


def filled(page: str, results: Results) -> str:
    """The page, with each table between the markers that name it."""
    blocks = {name: markdown(table) for name, table in joined_tables(results).items()}
    if results:
        blocks["machine"] = "; ".join(sorted({part["machine"] for part in results.values()})) + "."
    return _MARKED.sub(lambda m: f"{m[1]}\n{blocks.get(m[2], 'Not measured.')}\n\n{m[3]}", page)


def joined_tables(results: Results) -> dict[str, Table]:
    """Parts may give columns to the same table."""
    tables: dict[str, Table] = defaultdict(lambda: defaultdict(dict))
    for _, part in sorted(results.items()):
        for name, table in part["tables"].items():
            for row, cells in table.items():
                tables[name][row].update(cells)
    return tables


def markdown(table: Table) -> str:
    columns = list(dict.fromkeys(column for cells in table.values() for column in cells))
    lines = [["", *columns], ["---", *["--:"] * len(columns)]]
    lines += [[row, *(_figure(cells.get(key)) for key in columns)] for row, cells in table.items()]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _figure(value: float | None) -> str:
    """Counts are exact, and measurements have three significant digits."""
    if value is None:
        return ""
    if isinstance(value, int) or not value:
        return f"{value:,}"
    rounded = float(f"{value:.3g}")
    return f"{rounded:,.{max(0, 2 - floor(log10(abs(rounded))))}f}"


if __name__ == "__main__":
    publish()
