"""Reviews with their stars, from files that no bundled weight learns from."""

import csv
import gzip
from pathlib import Path

from . import sources

Rated = list[tuple[str, int]]


def test_sets(data: Path) -> dict[str, Rated]:
    """Every third review of two exports."""
    path = data / "exports/pet_insurance.csv.gz"
    with gzip.open(path, "rt", encoding="utf-8", newline="") as file:
        insurers = [(row["text"], int(row["rating"])) for row in csv.DictReader(file)]
    apps = sources.csv_rows(data / "exports/productivity_apps.csv")
    return {
        "insurers": _written(insurers[::3]),
        "todo_apps": _written([(row["review_text"], int(row["rating"])) for row in apps][::3]),
    }


def development_sets(data: Path) -> dict[str, Rated]:
    """Settings are chosen on these."""
    speaker = sources.csv_rows(data / "exports/amazon_alexa.tsv", "\t")
    app = sources.csv_rows(data / "minibar/for_classification/Huawei Health.en.csv")
    return {
        "speaker": _written([(row["verified_reviews"], int(row["rating"])) for row in speaker]),
        "health_app": _written([(row["data"], int(row["score"])) for row in app]),
    }


def _written(rows: Rated) -> Rated:
    return [row for row in rows if row[0].strip()]
