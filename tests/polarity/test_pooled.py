"""The trainer of the bundled linear weights, as users reach it."""

import math
import random

import numpy as np
import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.sparse import csr_matrix

import spacy_seqsent
from spacy_seqsent.linear.soft_labels import Gold, fit_softmax
from spacy_seqsent.polarity.verdict import salience_gradient, shares

WORDS = {"red": ["ruby", "scarlet", "cherry"], "blue": ["navy", "azure", "cobalt"]}
THINGS = ["lid", "strap", "handle", "box", "cord", "frame", "dial", "base"]


def fitted(examples, polarity=None, **classifier):
    classifier = {"@misc": "spacy_seqsent.PooledSentences.v1", **classifier}
    nlp = spacy.blank("en")
    config = {"classifier": classifier, "prior": None, "emphasis": {}, **(polarity or {})}
    nlp.add_pipe("seqsent_polarity", config=config)
    return spacy_seqsent.fit(nlp, examples)


def settled_by_the_first_sentence(count, seed):
    rng = random.Random(seed)
    for _ in range(count):
        colours = rng.choices(sorted(WORDS), k=4)
        sentences = [f"The {rng.choice(THINGS)} is {rng.choice(WORDS[c])}." for c in colours]
        yield " ".join(sentences), colours[0]


def accuracy(nlp, examples):
    return np.mean([nlp(text)._.seqsent.label == label for text, label in examples])


def test_it_learns_which_sentence_carries_the_verdict_and_keeps_that_when_saved(tmp_path):
    training, test = (list(settled_by_the_first_sentence(*x)) for x in ((1500, 0), (200, 1)))
    assert accuracy(fitted(training, learns_verdict=False), test) < 0.8
    fitted(training).to_disk(tmp_path)
    nlp = spacy.load(tmp_path)
    assert accuracy(nlp, test) > 0.95
    doc = nlp(test[0][0])
    why = spacy_seqsent.explain(nlp, doc)
    assert why.bias + sum(item.weight for item in why.evidence) == pytest.approx(why.margin)
    assert why.margin == pytest.approx(abs(math.log(doc.cats["red"] / doc.cats["blue"])))


def test_the_features_with_the_most_effect_are_kept(reviews):
    nlp = fitted(reviews, max_features=20)
    evidence = spacy_seqsent.explain(nlp, " ".join(text for text, _ in reviews)).evidence
    assert len({item.feature for item in evidence}) <= 20
    assert accuracy(nlp, reviews) > 0.9


def test_blank_and_unlabelled_texts_may_be_among_the_examples(reviews):
    nlp = fitted([("", "positive"), ("It came in a box.", None), *reviews, (" ", "negative")])
    assert accuracy(nlp, reviews) == 1


@pytest.mark.parametrize(
    ("polarity", "classifier", "message"),
    [
        ({"normalise": False}, {}, "normalises its own"),
        ({}, {"max_features": 0}, "max_features"),
        ({}, {"damping": 0}, "damping"),
    ],
)
def test_settings_that_cannot_work_are_refused(reviews, polarity, classifier, message):
    with pytest.raises(ValueError, match=message):
        fitted(reviews, polarity, **classifier)


@settings(max_examples=10)
@given(st.lists(st.floats(0.1, 0.9), min_size=2, max_size=4))
def test_soft_labels_are_learned_as_they_are_and_unimportant_texts_not_at_all(wanted):
    feature = np.tile(np.arange(len(wanted)), 400)
    counts = np.arange(len(feature)) < len(feature) / 2
    positive = np.where(counts, np.take(wanted, feature), 1)
    probabilities = np.column_stack([1 - positive, positive])
    features = csr_matrix(np.eye(len(wanted), dtype=np.float32)[feature])
    coefficients, bias = fit_softmax(features, Gold(probabilities, counts, 0 * probabilities), 0.01)
    low, high = coefficients + bias[:, None]
    assert 1 / (1 + np.exp(low - high)) == pytest.approx(wanted, abs=0.02)


@settings(max_examples=20)
@given(st.lists(st.integers(1, 4), min_size=1, max_size=4), st.integers(0, 1000))
def test_the_gradient_of_the_sentences_shares(sizes, seed):
    doc = np.arange(len(sizes)).repeat(sizes)
    salience, pull, step = np.random.default_rng(seed).uniform(-6, 6, (3, len(doc)))
    step *= 1e-7
    change = pull @ (shares(salience + step, doc) - shares(salience - step, doc)) / 2
    assert change == pytest.approx(salience_gradient(pull, salience, doc) @ step, abs=1e-11)
