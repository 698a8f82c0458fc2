"""Score ready-made polarity on the unseen domains and on behaviour cases."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated

import numpy as np
import spacy
import srsly
import typer
from sklearn.metrics import balanced_accuracy_score, f1_score
from spacy.language import Language

import spacy_seqsent

from .bundle.unseen import read_unseen

APP_REVIEWS = 4000
DISTILBERT = "distilbert/distilbert-base-uncased-finetuned-sst-2-english"
Scorer = Callable[[Sequence[str]], list[float]]


def load_pipeline(name: str) -> Language:
    """ "load" is the bundled pipeline, and "blank:en" has no parser."""
    if name == "load":
        return spacy_seqsent.load()
    nlp = spacy.load(name, exclude=["ner"])
    if "seqsent" not in nlp.pipe_names:
        nlp.add_pipe("seqsent")
    return nlp


def vader() -> Scorer:
    from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

    analyser = SentimentIntensityAnalyzer()
    return lambda texts: [analyser.polarity_scores(text)["compound"] for text in texts]


def distilbert() -> Scorer:
    import torch
    from transformers import AutoModelForSequenceClassification, AutoTokenizer

    from .bundle.polarity_teacher import length_batches

    tokenizer = AutoTokenizer.from_pretrained(DISTILBERT)
    model = AutoModelForSequenceClassification.from_pretrained(DISTILBERT).to(torch.bfloat16)

    def score(texts: Sequence[str]) -> list[float]:
        ids = tokenizer(list(texts), truncation=True)["input_ids"]
        scores = np.zeros(len(ids))
        for batch in length_batches(ids, 16):
            inputs = tokenizer.pad({"input_ids": [ids[i] for i in batch]}, return_tensors="pt")
            with torch.inference_mode():
                scores[batch] = model(**inputs).logits.float().diff()[:, 0].numpy()
        return scores.tolist()

    return score


PEERS = {"vader": vader, "distilbert": distilbert}


def unseen_accuracy(score: Scorer, data: Path) -> dict[str, float]:
    """Balanced accuracy by the sign of the score, where 0 counts as negative."""
    results = {}
    for name, rows in read_unseen(data).items():
        texts, positive = zip(*rows[:APP_REVIEWS], strict=True)
        results[name] = balanced_accuracy_score(positive, np.array(score(texts)) > 0)
    return results


def case_accuracy(nlp: Language, path: Path) -> dict[str, float]:
    """The share of right labels, in all and by kind, and macro F1 over the three labels."""
    cases = [case for case in srsly.read_jsonl(path) if case["label"]]
    found = [doc._.seqsent.label or "none" for doc in nlp.pipe(case["text"] for case in cases)]
    right = defaultdict(list)
    for case, label in zip(cases, found, strict=True):
        for group in ("cases", case["kind"]):
            right[group].append(label == case["label"])
    gold = [case["label"] for case in cases]
    macro_f1 = f1_score(gold, found, labels=sorted(set(gold)), average="macro")
    return {"macro F1": macro_f1, **{group: float(np.mean(hits)) for group, hits in right.items()}}


def main(
    systems: Annotated[list[str], typer.Argument(help="Pipelines, 'vader' or 'distilbert'.")],
    data: Annotated[Path | None, typer.Option()] = None,
    cases: Annotated[list[Path] | None, typer.Option(help="JSON Lines: kind, text, label.")] = None,
) -> None:
    for name in systems:
        results = []
        if name in PEERS:
            score = PEERS[name]()
        else:
            nlp = load_pipeline(name)
            results = [case_accuracy(nlp, path) for path in cases or ()]

            def score(texts: Sequence[str], nlp: Language = nlp) -> list[float]:
                return [doc._.seqsent.score for doc in nlp.pipe(texts)]

        if data:
            results.append(unseen_accuracy(score, data))
        for result in results:
            print(name, {key: round(100 * value, 1) for key, value in result.items()})


if __name__ == "__main__":
    typer.run(main)
