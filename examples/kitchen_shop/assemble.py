"""Put the model-written sentences of sentences.yml together as ../kitchen_shop.csv."""

import csv
import datetime
import random
from pathlib import Path

import yaml

HERE = Path(__file__).parent
PRODUCTS = ["Kettle", "Toaster", "Blender", "Coffee maker", "Air fryer"]
REVIEWS = 1500


def review(source: dict, product: str, month: int, chance: random.Random) -> tuple[int, str]:
    remarks = [
        remark
        for remark in source["remarks"]
        if chance.random()
        < remark.get("products", {}).get(
            product, remark.get("months", {}).get(month, remark["share"])
        )
    ]
    if any(remark["stars"] < -1 for remark in remarks):
        # People with a serious complaint seldom stop to praise.
        remarks = [remark for remark in remarks if remark["stars"] < 0 or chance.random() < 0.3]
    rating = 4.3 + sum(remark["stars"] for remark in remarks) + chance.gauss(0, 0.4)
    stars = min(max(round(rating), 1), 5)
    sentences = [chance.choice(remark["sentences"]) for remark in remarks]
    chance.shuffle(sentences)
    if not sentences or chance.random() < 0.7:
        sentences.insert(0, chance.choice(source["openings"]).format(product=product.lower()))
    if not remarks or chance.random() < 0.7:
        sentences.append(chance.choice(source["endings"][stars]))
    return stars, " ".join(sentences)


def main() -> None:
    source = yaml.safe_load((HERE / "sentences.yml").read_text("utf-8"))
    chance = random.Random(0)
    rows: dict[str, list] = {}
    while len(rows) < REVIEWS:
        day = datetime.date(2024, 1, 1) + datetime.timedelta(chance.randrange(366))
        product = chance.choice(PRODUCTS)
        stars, text = review(source, product, day.month, chance)
        rows.setdefault(text, [day, product, stars, text])
    with HERE.with_suffix(".csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerows([["date", "product", "stars", "review"], *sorted(rows.values())])


if __name__ == "__main__":
    main()
