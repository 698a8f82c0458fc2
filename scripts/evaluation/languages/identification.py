"""Run the command on a file in ten languages, with no language column, and check what it finds."""

import csv
import random
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from spacy_seqsent.syntax.identity import WORD

from ...command import Data, Metrics, run, write_metrics
from ...corpora import native, sources

PER_SET, PER_ENGLISH_SET = 500, 2000
SHORT_WORDS = 10


def mixed_file(data: Path) -> list[tuple[str, str]]:
    """Each review with its set's language, which is wrong for the few that strayed into it."""
    sets = [(lang, read(data)) for (lang, _), read in native.TEST.items()]
    sets += [
        ("ja", native.amazon(data, "ja", "test")),
        ("id", native.indonesian(data, "valid")),
        ("ru", native.restaurants(data, "ru", "test")),
        ("en", native.amazon(data, "en", "test")),
        ("en", native.health_app(data, "en")),
    ]
    texts = [(lang, [review.text for review in reviews]) for lang, reviews in sets]
    apps = sources.csv_rows(data / "unseen_domains/apps.csv")
    texts.append(("en", [row["reviewText"] for row in apps]))
    rng, rows = random.Random(0), []
    for lang, own in texts:
        worded = list(filter(WORD.search, own))
        size = min(PER_ENGLISH_SET if lang == "en" else PER_SET, len(worded))
        rows += [(lang, text) for text in rng.sample(worded, size)]
    rng.shuffle(rows)
    return rows


def analysed(rows: list[tuple[str, str]]) -> list[dict[str, str]]:
    with TemporaryDirectory() as folder:
        source, out = Path(folder, "in.csv"), Path(folder, "out.csv")
        with source.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([("truth", "review"), *rows])
        options = ["--text", "review", "--out", str(out), "--no-themes", "--workers", "1"]
        subprocess.run(
            [sys.executable, "-m", "spacy_seqsent", "analyze", str(source), *options], check=True
        )
        return sources.csv_rows(out)


def share(tests: Iterable[object]) -> dict[str, float]:
    found = list(map(bool, tests))
    return {"percent": round(100 * sum(found) / len(found), 2), "of": len(found)}


def main(data: Data, metrics: Metrics = None) -> None:
    rows = analysed(mixed_file(data))
    english = [row for row in rows if row["truth"] == "en"]
    foreign = [row for row in rows if row["truth"] != "en"]

    def right(rows: list[dict[str, str]], *, short: bool) -> dict[str, float]:
        chosen = (r for r in rows if (len(WORD.findall(r["review"])) < SHORT_WORDS) == short)
        return share(row["seqsent_language"] == row["truth"] for row in chosen)

    def has_english_label(row: dict[str, str]) -> bool:
        return row["seqsent_language"] == "en" and bool(row["seqsent_label"])

    results = {
        "right, long": right(rows, short=False),
        "right, short": right(rows, short=True),
        "right, short and not English": right(foreign, short=True),
        "foreign with an English label": share(map(has_english_label, foreign)),
        "English without an English label": share(not has_english_label(row) for row in english),
        "English with no label": share(not row["seqsent_label"] for row in english),
    }
    for name, result in results.items():
        print(f"{name}: {result['percent']}% of {result['of']:,}")
    write_metrics(metrics, results)


if __name__ == "__main__":
    run(main)
