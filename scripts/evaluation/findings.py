"""Plant complaints in the pet insurers' reviews, and shuffle them, to see what is reported."""

import csv
import gzip
import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Annotated, Any, NamedTuple

import typer
from spacy.language import Language
from spacy.tokens import Doc

import spacy_seqsent

from ..command import Data, Metrics, run, write_metrics

SHARE = 0.05
#: A smaller month would have fewer than ten planted reviews.
LEAST_REVIEWS = 200
#: A theme stands for a planted complaint when it marks this share of the planted sentences.
LEAST_MARKED = 0.25
# Model-written. The file is full of the common ones, and has hardly any of the new ones.
COMMON = [
    "They denied my claim.|My claim was denied for no reason.|Our claim got rejected.|"
    "The claim for her surgery was denied.|They refused to pay my claim.|Another denied claim.",
    "My premium went up again.|They raised the premium by half.|The price keeps going up.|"
    "Our monthly rate doubled at renewal.|The premium increase was huge.|They raised my rates.",
    "Reimbursement took months.|They are very slow to pay.|I waited ten weeks to be paid back.|"
    "The payment took far too long.|It takes forever to get reimbursed.|Payouts are too slow.",
]
RARE = [
    "The agent was rude to me.|Their rep was very rude.|Rude staff on the phone.|"
    "The woman I spoke to was rude.|I was treated rudely.|The representative was condescending.",
    "I cannot log in to my account.|The login never works.|The app keeps logging me out.|"
    "I was locked out of my account.|It will not let me sign in.|Logging in fails every time.",
    "They charged my card twice.|I was double charged.|I got billed twice this month.|"
    "They took the payment twice.|My account was charged two times.|They double billed me.",
]
NEW = [
    "They keep sending me spam texts.|I get spam messages from them every night.|"
    "The spam texts never stop.|My phone is flooded with their spam.|"
    "Too many marketing texts.|They spam me with text messages.",
    "The collar tag arrived broken.|The free tag was cracked when it came.|"
    "The tag they mailed us was broken.|Our pet tag broke on the first day.|"
    "They sent a broken tag.|The ID tag snapped in half.",
    "They leaked my personal data.|My personal details were leaked.|"
    "My data was stolen in their breach.|They exposed my private information.|"
    "A data breach leaked my address.|Hackers got my personal data from them.",
    "The hold music is far too loud.|Their hold music hurt my ears.|"
    "The music on the phone line is deafening.|Horribly loud hold music.|"
    "The hold music was so loud that I hung up.|They blast loud music while you hold.",
]


class Plant(NamedTuple):
    kind: str
    #: "month" or "company".
    column: str
    value: str
    #: The sentence that is added to each chosen row.
    sentences: dict[int, str]


def choose_plants(rows: list[dict[str, str]], chance: random.Random) -> Iterator[Plant]:
    """Each complaint goes into its own month or company, and no review gets two."""
    kinds = {"common": (COMMON, 2), "rare": (RARE, 2), "new": (NEW, 4)}
    complaints = [(kind, x) for kind, drawn in kinds.items() for x in chance.sample(*drawn)]
    used: set[int] = set()
    for (kind, wordings), column in zip(complaints, ["month", "company"] * 4, strict=True):
        sizes = Counter(row[column] for row in rows)
        value = chance.choice(sorted(x for x, size in sizes.items() if size >= LEAST_REVIEWS))
        free = [i for i, row in enumerate(rows) if row[column] == value and i not in used]
        used.update(chosen := chance.sample(free, round(SHARE * sizes[value])))
        yield Plant(kind, column, value, {i: chance.choice(wordings.split("|")) for i in chosen})


def is_reported(plant: Plant, names: set[str], findings: dict[str, Any]) -> bool:
    if plant.column == "company":
        [group] = [x for x in findings["by"][0]["groups"] if x["value"] == plant.value]
        return any(x["theme"] in names for x in group["unusual"])
    # A change that began more than a month earlier is not this one.
    year, month = map(int, plant.value.split("-"))
    earliest = f"{year - (month == 1)}-{(month - 2) % 12 + 1:02}"
    words = Counter(x for s in plant.sentences.values() for x in set(re.findall(r"\w+", s.lower())))
    return any(
        (x["theme"] in names or words[x["word"]] >= x["during"]["reviews"] / 2)
        and x["direction"] in ("new", "rising", "spike")
        and earliest <= x["during"]["first"][:7] <= plant.value <= x["during"]["last"][:7]
        for x in findings["changes"]
    )


def summarize(docs: list[Doc], rows: list[dict[str, str]], themes: Any) -> dict[str, Any]:
    dates, companies = ([row[name] for row in rows] for name in ("published", "company"))
    return spacy_seqsent.summarize(docs, dates=dates, by={"company": companies}, themes=themes)


def planted_trial(
    nlp: Language, docs: list[Doc], rows: list[dict[str, str]], seed: int
) -> Iterator[tuple[Plant, set[str], bool]]:
    plants, planted = list(choose_plants(rows, random.Random(seed))), list(docs)
    for plant in plants:
        texts = (f"{docs[i].text}\n{sentence}" for i, sentence in plant.sentences.items())
        for i, doc in zip(plant.sentences, nlp.pipe(texts), strict=True):
            planted[i] = doc
    themes = spacy_seqsent.find_themes(planted)
    findings = summarize(planted, rows, themes)
    marker: Any = nlp.create_pipe("seqsent_themes")
    marker.set_themes(themes)
    for plant in plants:
        marked = Counter(
            name
            for i in plant.sentences
            for name in {
                mention.theme
                for mention in marker(planted[i])._.seqsent.themes
                if mention.span.end_char > len(docs[i].text) and mention.polarity == "negative"
            }
        )
        names = {name for name, n in marked.items() if n >= LEAST_MARKED * len(plant.sentences)}
        yield plant, names, is_reported(plant, names, findings)


def main(
    data: Data,
    trials: Annotated[int, typer.Option(help="Each plants eight complaints.")] = 10,
    shuffles: Annotated[int, typer.Option(help="Runs with dates and companies shuffled.")] = 20,
    seed: int = 0,
    metrics: Metrics = None,
) -> None:
    with gzip.open(data / "exports/pet_insurance.csv.gz", "rt", encoding="utf-8") as file:
        rows = [row | {"month": row["published"][:7]} for row in csv.DictReader(file)]
    nlp = spacy_seqsent.load()
    docs = list(nlp.pipe(f"{row['title']}\n{row['text']}" for row in rows))
    outcomes = defaultdict(list)
    for trial in range(seed, seed + trials):
        for plant, names, is_found in planted_trial(nlp, docs, rows, trial):
            case = f"{plant.kind} complaint in one {plant.column}"
            outcomes[case].append(is_found)
            print(case, plant.value, len(plant.sentences), is_found, sorted(names), flush=True)
    themes, chance = spacy_seqsent.find_themes(docs), random.Random(seed)
    for _ in range(shuffles):
        findings = summarize(docs, chance.sample(rows, len(rows)), themes)
        unusual = any(group["unusual"] for group in findings["by"][0]["groups"])
        outcomes["shuffled"].append(unusual or bool(findings["changes"]))
    counts = {case: {"reported": sum(x), "of": len(x)} for case, x in sorted(outcomes.items())}
    for case, count in counts.items():
        print("{}: reported in {reported} of {of}".format(case, **count))
    write_metrics(metrics, counts)


if __name__ == "__main__":
    run(main)
