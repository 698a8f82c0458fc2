"""Convert Pang & Lee's reviews to JSON lines, each with its label and its fold in the corpus."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import srsly

from ..command import Data, Out, run

LABELS = {"neg": "negative", "pos": "positive"}


def read_reviews(data: Path) -> Iterator[dict[str, Any]]:
    for folder, label in LABELS.items():
        for path in sorted((data / "movie_reviews" / folder).glob("cv*.txt")):
            text = " ".join(path.read_text("utf-8").split())
            # cv0xx is fold 1, and cv9xx is fold 10.
            yield {"text": text, "label": label, "fold": int(path.name[2]) + 1}


def main(data: Data, out: Out) -> None:
    reviews = list(read_reviews(data))
    out.parent.mkdir(parents=True, exist_ok=True)
    srsly.write_jsonl(out, reviews)
    print(f"Wrote {len(reviews):,} reviews to {out}")


if __name__ == "__main__":
    run(main)
