"""Pair F1 on the Zhijiang Cup's make-up reviews, in Simplified and in Traditional script."""

from collections import defaultdict
from pathlib import Path

import spacy
from opencc import OpenCC
from spacy.language import Language
from spacy.tokens import Doc

import spacy_seqsent
from spacy_seqsent.opinions.gold import set_gold
from spacy_seqsent.opinions.scoring import Triplet, score_triplets

from ..command import Cache, Data, Metrics, run, write_metrics
from ..corpora.sources import csv_rows
from ..corpora.triplets import parse

POLARITIES = {"正面": "positive", "负面": "negative", "中性": "neutral"}
# A review's id, modulo 5, decides its part.
PARTS = {"test": (0,), "dev": (1,), "train": (2, 3, 4)}
EITHER_SCRIPT = {"nlp.tokenizer.@tokenizers": "spacy_seqsent.ChineseTokenizer.v1"}
Review = tuple[str, set[Triplet]]


def read_makeup(data: Path, part: str) -> list[Review]:
    """Each review with its triplets whose topic and opinion are both stated, by character."""
    triplets = defaultdict(set)
    for row in csv_rows(data / "zh/makeup_opinions/Train_labels.csv"):
        if "_" not in (row["AspectTerms"], row["OpinionTerms"]):
            topic, opinion = ((int(row[f"{x}_start"]), int(row[f"{x}_end"])) for x in "AO")
            triplets[row["id"]].add((topic, opinion, POLARITIES[row["Polarities"]]))
    rows = csv_rows(data / "zh/makeup_opinions/Train_reviews.csv")
    return [
        (row["Reviews"], triplets[row["id"]]) for row in rows if int(row["id"]) % 5 in PARTS[part]
    ]


def parsed(nlp: Language, texts: list[str], work: Path | None, name: str) -> list[Doc]:
    docs = [nlp.make_doc(text) for text in texts]
    return parse(nlp, docs, work and work / "triplets" / "zh" / f"{name}.spacy")


def annotate(doc: Doc, triplets: set[Triplet]) -> Doc:
    def span(edges: tuple[int, int]):
        return doc.char_span(*edges, alignment_mode="expand")

    set_gold(doc, ((span(topic), span(opinion), side) for topic, opinion, side in sorted(triplets)))
    return doc


def evaluate(nlp: Language, docs: list[Doc], reviews: list[Review]) -> dict[str, float]:
    found = (
        {
            (*((span.start_char, span.end_char) for span in (o.topic, o.opinion)), o.polarity)
            for o in doc._.seqsent.opinions
            if o.topic is not None
        }
        for doc in nlp.pipe(docs)
    )
    return score_triplets(zip(found, (gold for _, gold in reviews), strict=True))


def main(
    data: Data,
    work: Cache = None,
    part: str = "test",
    out: Metrics = None,
) -> None:
    parser = spacy.load("zh_core_web_sm", exclude=["ner"], config=EITHER_SCRIPT)
    reviews, training = read_makeup(data, part), read_makeup(data, "train")
    texts = [text for text, _ in reviews]
    scripts = {
        "simplified": parsed(parser, texts, work, part),
        "traditional": parsed(parser, list(map(OpenCC("s2t").convert, texts)), work, f"{part}-t"),
    }
    train_docs = parsed(parser, [text for text, _ in training], work, "train")
    results = {}
    for name in ("paper", "rules", "rules with learned words", "extractor"):
        nlp = spacy.blank("zh", vocab=parser.vocab)
        nlp.add_pipe("seqsent_opinions", config={"method": name.split()[0]})
        if name == "rules with learned words":
            spacy_seqsent.fit(nlp, train_docs)
        elif name == "extractor":
            spacy_seqsent.fit(nlp, map(annotate, train_docs, (gold for _, gold in training)))
        results[name] = {script: evaluate(nlp, docs, reviews) for script, docs in scripts.items()}
        row = (
            f"{script} {scores['opinions_pair_f']:5.1%} ({scores['opinions_overlap_f']:5.1%})"
            for script, scores in results[name].items()
        )
        print(f"{name:25} exact pairs (overlapping triplets):", *row, sep="  ", flush=True)
    write_metrics(out, results)


if __name__ == "__main__":
    run(main)
