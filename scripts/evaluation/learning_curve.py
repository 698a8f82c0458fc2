"""What training does to the bundled polarity model on the unseen domains, from 10 reviews up."""

import random
from collections.abc import Callable, Sequence
from statistics import mean

import spacy
from sklearn.metrics import balanced_accuracy_score
from spacy.language import Language
from spacy.tokens import Doc

import spacy_seqsent
from spacy_seqsent.pipes.loading import load_parser

from ..command import Data, Metrics, run, write_metrics
from ..corpora.unseen import read_unseen

SIZES = (10, 30, 100, 300, 1000)
N_SAMPLES = 5
MAX_REVIEWS = 6000
RARE_SHARE = 0.03
Labelled = Sequence[tuple[Doc, str]]


def polarity_pipeline(parser: Language) -> Language:
    nlp = spacy.blank("en", vocab=parser.vocab)
    nlp.add_pipe("seqsent_polarity")
    return nlp


def answers(nlp: Language, examples: Labelled) -> list[str]:
    docs = nlp.pipe(doc.copy() for doc, _ in examples)
    return ["positive" if doc._.seqsent.score > 0 else "negative" for doc in docs]


def balanced_accuracy(nlp: Language, test: Labelled) -> float:
    return 100 * balanced_accuracy_score([label for _, label in test], answers(nlp, test))


def mistakes(nlp: Language, examples: Labelled) -> Labelled:
    found = answers(nlp, examples)
    return [pair for pair, answer in zip(examples, found, strict=True) if answer != pair[1]]


def draw(pool: Labelled, size: int, rng: random.Random) -> Labelled:
    """At random, until both labels are there, as training needs."""
    while len(pool) >= size:
        sample = rng.sample(pool, size)
        if len({label for _, label in sample}) == 2:
            return sample
    return []


def draw_lopsided(pool: Labelled, size: int, rng: random.Random) -> Labelled:
    praise, complaints = ([p for p in pool if p[1] == label] for label in ("positive", "negative"))
    n_rare = max(1, round(size * RARE_SHARE))
    if len(praise) < size - n_rare:
        return []
    return rng.sample(praise, size - n_rare) + rng.sample(complaints, n_rare)


def curve(parser: Language, reviews: Labelled) -> dict[str, dict[str, float]]:
    """Half of the reviews are the test part, and the samples come from the other half."""
    test, pool = reviews[::2], reviews[1::2]
    bundled = polarity_pipeline(parser)
    start = balanced_accuracy(bundled, test)
    kinds: dict[str, tuple[Callable[..., Labelled], Labelled]] = {
        "random": (draw, pool),
        "lopsided": (draw_lopsided, pool),
        "mistakes": (draw, mistakes(bundled, pool)),
    }
    results = {"bundled": {"mean": start, "test reviews": len(test)}}
    for kind, (draw_from, source) in kinds.items():
        for size in SIZES:
            scores, n_wrong, n_left = [], 0, 0
            for seed in range(N_SAMPLES):
                if sample := draw_from(source, size, random.Random(seed)):
                    nlp = spacy_seqsent.fit(polarity_pipeline(parser), sample)
                    scores.append(balanced_accuracy(nlp, test))
                    wrong = mistakes(bundled, sample)
                    n_wrong += len(wrong)
                    n_left += len(mistakes(nlp, wrong))
            if scores:
                share = 100 - 100 * n_left / max(n_wrong, 1)
                results[f"{kind} {size}"] = {
                    "mean": mean(scores),
                    "worst": min(scores),
                    "corrected": share,
                }
    return {key: {k: round(v, 2) for k, v in row.items()} for key, row in results.items()}


def main(data: Data, out: Metrics = None) -> None:
    parser, results = load_parser(), {}
    for name, rows in read_unseen(data).items():
        texts = [(text, "positive" if y else "negative") for text, y in dict(rows).items()]
        random.Random(0).shuffle(texts)
        results[name] = curve(parser, list(parser.pipe(texts[:MAX_REVIEWS], as_tuples=True)))
        for key, row in results[name].items():
            print(name, key, row, flush=True)
    write_metrics(out, results)


if __name__ == "__main__":
    run(main)
