"""The default training config against TF-IDF, NBSVM and spaCy's textcat, on the same splits."""

import random
import time
from collections.abc import Callable, Sequence
from typing import Annotated

import numpy as np
import spacy
import typer
from scipy.sparse import csr_matrix
from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer
from sklearn.linear_model import LogisticRegression
from sklearn.svm import LinearSVC
from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example
from spacy.util import fix_random_seed, minibatch

import spacy_seqsent

from ..command import Data, Metrics, run, write_metrics
from ..corpora.labelled import CORPORA, Split

SMALL = 500
CALIBRATION_BINS = 10
# What `spacy init config --pipeline textcat --optimize efficiency` gives.
TEXTCAT = {
    "@architectures": "spacy.TextCatBOW.v3",
    "exclusive_classes": True,
    "ngram_size": 1,
    "length": 262144,
    "no_output_layer": False,
}
Labelled = Sequence[tuple[Doc, str]]


def is_positive(examples: Labelled) -> np.ndarray:
    return np.array([label == "positive" for _, label in examples])


def word_counts(train: Labelled, test: Labelled) -> tuple[csr_matrix, csr_matrix]:
    """Unigrams and bigrams, of the same tokens that every system reads."""
    counter = CountVectorizer(
        preprocessor=lambda doc: doc,
        tokenizer=lambda doc: [token.lower_ for token in doc],
        token_pattern=None,
        ngram_range=(1, 2),
        min_df=2,
    )
    return counter.fit_transform(doc for doc, _ in train), counter.transform(doc for doc, _ in test)


def best_on_held_out(
    fit: Callable[[csr_matrix, np.ndarray, float], Callable[[csr_matrix], np.ndarray]],
    grid: Sequence[float],
    counts: tuple[csr_matrix, csr_matrix],
    labels: np.ndarray,
) -> np.ndarray:
    """Chooses C on the last quarter of the training texts, then refits and predicts."""
    train, test = counts
    cut = len(labels) * 3 // 4
    c = max(
        grid, key=lambda c: np.mean(fit(train[:cut], labels[:cut], c)(train[cut:]) == labels[cut:])
    )
    return fit(train, labels, c)(test)


def tfidf(counts: csr_matrix, labels: np.ndarray, c: float) -> Callable[[csr_matrix], np.ndarray]:
    weighting = TfidfTransformer(sublinear_tf=True).fit(counts)
    model = LogisticRegression(solver="liblinear", dual=True, random_state=0)
    # C as a sample weight: scikit-learn 1.10 replaces the parameter, and older releases need it.
    model.fit(weighting.transform(counts), labels, np.full(len(labels), c))
    return lambda test: model.predict(weighting.transform(test))


def nbsvm(counts: csr_matrix, labels: np.ndarray, c: float) -> Callable[[csr_matrix], np.ndarray]:
    """Wang & Manning 2012, with their smoothing of 1 and interpolation of 0.25."""
    present = (counts > 0).astype(float)
    high, low = (1 + present.T @ side for side in (labels, ~labels))
    ratio = np.log(high / high.sum() / (low / low.sum()))
    model = LinearSVC(C=c, dual=True, tol=0.01, random_state=0)
    model.fit(present.multiply(ratio).tocsr(), labels)
    weights = 0.75 * np.abs(model.coef_).mean() + 0.25 * model.coef_[0]
    # The interpolated weights need a bias of their own.
    margins = present @ (weights * ratio)
    bias = LogisticRegression().fit(margins[:, None], labels)
    return lambda test: bias.predict(((test > 0) @ (weights * ratio))[:, None])


def textcat_answers(nlp: Language, examples: Labelled) -> np.ndarray:
    pipe = nlp.get_pipe("textcat")
    scores = pipe.predict([doc for doc, _ in examples])
    return scores.argmax(axis=1) == pipe.labels.index("positive")


def train_textcat(train: Labelled) -> Language:
    """Keeps the best of its epochs on a tenth of the training texts."""
    fix_random_seed(0)
    nlp = spacy.blank(train[0][0].lang_, vocab=train[0][0].vocab)
    pipe = nlp.add_pipe("textcat", config={"model": TEXTCAT})
    examples = []
    for doc, label in train:
        gold = Doc(doc.vocab)
        gold.cats = {name: float(name == label) for name in ("negative", "positive")}
        examples.append(Example(doc, gold))
    optimizer = nlp.initialize(lambda: examples[:100])
    dev = train[: len(train) // 10]
    examples, best, weights = examples[len(dev) :], -1.0, pipe.model.to_bytes()
    for _ in range(30 if len(train) <= 2000 else 4):
        random.shuffle(examples)
        for batch in minibatch(examples, 16):
            pipe.update(batch, sgd=optimizer)
        if (score := np.mean(textcat_answers(nlp, dev) == is_positive(dev))) >= best:
            best, weights = score, pipe.model.to_bytes()
    pipe.model.from_bytes(weights)
    return nlp


def calibration_error(positive: np.ndarray, gold: np.ndarray) -> float:
    """Expected calibration error of the likelier label, in bins of equal width."""
    confidence = np.maximum(positive, 1 - positive)
    bins = np.minimum(confidence * CALIBRATION_BINS, CALIBRATION_BINS - 1).astype(int)
    gaps = np.bincount(bins, confidence - ((positive > 0.5) == gold))
    return float(np.abs(gaps).sum() / len(gold))


def ours(train: Labelled, test: Labelled) -> dict[str, float]:
    nlp = spacy.blank(train[0][0].lang_, vocab=train[0][0].vocab)
    # Chinese shows what training does with no bundled weights to build on.
    polarity = {"prior": None} if nlp.lang == "zh" else {}
    pipe = nlp.add_pipe("seqsent", config={"weights": None, "polarity": polarity})
    start = time.process_time()
    spacy_seqsent.fit(nlp, train)
    seconds = time.process_time() - start
    scores = np.array([doc._.seqsent.score for doc in pipe.pipe(doc.copy() for doc, _ in test)])
    return {
        "seqsent": 100 * np.mean((scores > 0) == is_positive(test)),
        "calibration error": calibration_error((scores + 1) / 2, is_positive(test)),
        "seconds to fit": seconds,
    }


def baselines(train: Labelled, test: Labelled) -> dict[str, float]:
    counts, labels = word_counts(train, test), is_positive(train)
    answers = {
        "TF-IDF": best_on_held_out(tfidf, (3, 30, 300), counts, labels),
        "NBSVM": best_on_held_out(nbsvm, (0.01, 0.1, 1), counts, labels),
        "textcat": textcat_answers(train_textcat(train), test),
    }
    return {name: 100 * np.mean(found == is_positive(test)) for name, found in answers.items()}


def read_docs(split: Split) -> tuple[Labelled, Labelled]:
    nlp: Language = spacy.load("zh_core_web_sm") if split.lang == "zh" else spacy_seqsent.load()
    # Chinese is only segmented, which takes a third of the time of parsing it.
    unused = nlp.pipe_names if split.lang == "zh" else ["seqsent"]
    train, test = (list(nlp.pipe(part, as_tuples=True, disable=unused)) for part in split[1:])
    return train, test


def main(
    data: Data,
    out: Metrics = None,
    corpus: Annotated[list[str] | None, typer.Option()] = None,
) -> None:
    results = {}
    for name in corpus or CORPORA:
        train, test = read_docs(CORPORA[name](data))
        for size in (SMALL, len(train)):
            scores = {**baselines(train[:size], test), **ours(train[:size], test)}
            results[f"{name} {size}"] = {key: round(float(v), 3) for key, v in scores.items()}
            print(name, size, results[f"{name} {size}"], flush=True)
    write_metrics(out, results)


if __name__ == "__main__":
    run(main)
