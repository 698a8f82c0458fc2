"""The three evaluation sets that no bundled weight learns from."""

import csv
from pathlib import Path


def read_unseen(data: Path) -> dict[str, list[tuple[str, bool]]]:
    """Each set's texts, with whether the text is positive."""
    folder = data / "unseen_domains"
    sets = {}
    for name in ("airline", "apps"):
        with (folder / f"{name}.csv").open(encoding="utf-8-sig", newline="") as file:
            sets[name] = [(text, label == "1") for text, label in list(csv.reader(file))[1:]]
    sets["uci"] = [
        (line.rpartition("\t")[0].strip(), line.strip().endswith("1"))
        for source in ("amazon_cells", "imdb", "yelp")
        for line in (folder / f"{source}_labelled.txt").read_text("utf-8").split("\n")
        if line.strip()
    ]
    return sets
