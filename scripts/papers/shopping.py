"""Sample Chinese shopping reviews, labelled with their category, for the EDG paper's Table 2."""

import random

import srsly

from ..command import Data, Out, run
from ..corpora.sources import shopping

# The six largest categories.
CATEGORIES = {
    "平板": "tablet",
    "水果": "fruit",
    "洗发水": "shampoo",
    "衣服": "clothes",
    "酒店": "hotel",
    "计算机": "computer",
}
PER_CATEGORY = 500
N_FOLDS = 10


def main(data: Data, out: Out) -> None:
    rows = shopping(data)
    reviews = []
    for category, label in CATEGORIES.items():
        # A set, because a review that is repeated could land in both training and test.
        texts = {row["review"].strip("\ufeff \n") for row in rows if row["cat"] == category} - {""}
        sample = random.Random(0).sample(sorted(texts), min(PER_CATEGORY, len(texts)))
        reviews += [
            {"text": t, "label": label, "fold": i % N_FOLDS + 1} for i, t in enumerate(sample)
        ]
    srsly.write_jsonl(out, reviews)


if __name__ == "__main__":
    run(main)
