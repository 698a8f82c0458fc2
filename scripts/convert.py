"""Convert Pang & Lee's reviews to JSON lines, each with its label and its fold in the corpus."""

import argparse
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import srsly

LABELS = {"neg": "negative", "pos": "positive"}


def read_reviews(data: Path) -> Iterator[dict[str, Any]]:
    for folder, label in LABELS.items():
        for path in sorted((data / "movie_reviews" / folder).glob("cv*.txt")):
            text = " ".join(path.read_text("utf-8").split())
            # cv0xx is fold 1, and cv9xx is fold 10.
            yield {"text": text, "label": label, "fold": int(path.name[2]) + 1}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--out", type=Path, required=True)
    args = parser.parse_args()
    reviews = list(read_reviews(args.data))
    args.out.parent.mkdir(parents=True, exist_ok=True)
    srsly.write_jsonl(args.out, reviews)
    print(f"Wrote {len(reviews):,} reviews to {args.out}")


if __name__ == "__main__":
    main()
