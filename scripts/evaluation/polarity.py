"""Score ready-made polarity on the unseen domains and on behaviour cases."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated

import numpy as np
import srsly
import typer
from sklearn.metrics import balanced_accuracy_score, f1_score
from spacy.language import Language

from ..command import Metrics, run, write_metrics
from ..corpora.unseen import read_unseen
from ..pipelines import load_pipeline
from ..precision import fastest_dtype

APP_REVIEWS = 4000
DISTILBERT = "distilbert/distilbert-base-uncased-finetuned-sst-2-english"
Scorer = Callable[[Sequence[str]], list[float]]


def vader() -> Scorer:
    from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

    analyser = SentimentIntensityAnalyzer()
    return lambda texts: [analyser.polarity_scores(text)["compound"] for text in texts]


def distilbert() -> Scorer:
    import torch
    from transformers import AutoModelForSequenceClassification, AutoTokenizer

    from ..bundle.teachers import length_batches

    tokenizer = AutoTokenizer.from_pretrained(DISTILBERT)
    model = AutoModelForSequenceClassification.from_pretrained(DISTILBERT).to(fastest_dtype())

    def score(texts: Sequence[str]) -> list[float]:
        ids = tokenizer(list(texts), truncation=True)["input_ids"]
        scores = np.zeros(len(ids))
        for batch in length_batches(ids, 4):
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


def our_scorer(nlp: Language) -> Scorer:
    return lambda texts: [doc._.seqsent.score for doc in nlp.pipe(texts)]


def main(
    systems: Annotated[list[str], typer.Argument(help="Pipelines, 'vader' or 'distilbert'.")],
    data: Annotated[Path | None, typer.Option(help="The folder that has unseen_domains.")] = None,
    cases: Annotated[list[Path] | None, typer.Option(help="JSON Lines: kind, text, label.")] = None,
    out: Metrics = None,
) -> None:
    results: dict[str, dict[str, dict[str, float]]] = {name: {} for name in systems}
    for name, found in results.items():
        if name in PEERS:
            score = PEERS[name]()
        else:
            score = our_scorer(nlp := load_pipeline(name))
            found.update({path.as_posix(): case_accuracy(nlp, path) for path in cases or ()})
        if data:
            found["unseen domains"] = unseen_accuracy(score, data)
        for scores in found.values():
            print(name, {key: round(100 * value, 1) for key, value in scores.items()}, flush=True)
    write_metrics(out, results)


if __name__ == "__main__":
    run(main)
