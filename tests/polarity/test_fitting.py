import json
import math
import os
import random
import subprocess
import sys

import numpy as np
import pytest
import spacy
from spacy.util import registry

import spacy_seqsent
from spacy_seqsent.features import FeatureKind, Occurrences

pytestmark = pytest.mark.filterwarnings("ignore:.*found no patterns")
OPPOSITE = {"positive": "negative", "negative": "positive"}
LOGISTIC = {"classifier": {"@misc": "spacy_seqsent.LogisticRegression.v1"}}
POOLED = {"classifier": {"@misc": "spacy_seqsent.PooledSentences.v1"}}
THESIS = {
    "features": ["spacy_seqsent.Unigrams.v1", "spacy_seqsent.Subsequences.v1"],
    "selector": {"@misc": "spacy_seqsent.SvmSelector.v1"},
    "classifier": {"@misc": "spacy_seqsent.LinearSvm.v1"},
    "emphasis": {},
    "nb_scaling": False,
    "normalise": False,
    "prior": None,
}


def fitted(examples, **polarity):
    nlp = spacy.blank("en")
    nlp.add_pipe("seqsent", config={"polarity": polarity, "subsequences": {"min_support": 2}})
    return spacy_seqsent.fit(nlp, examples)


def accuracy(nlp, examples):
    return np.mean([nlp(text)._.seqsent.label == label for text, label in examples])


@pytest.mark.parametrize(
    "polarity", [{}, {"prior": None}, LOGISTIC, THESIS, POOLED, {**POOLED, "prior": None}]
)
def test_learns_and_explains_exactly(reviews, polarity):
    nlp = fitted(reviews[:100], **polarity)
    assert accuracy(nlp, reviews[100:]) == 1
    doc = nlp("The camera is really sturdy, but I hate the awful strap.")
    explanation = spacy_seqsent.explain(nlp, doc)
    assert explanation.margin == pytest.approx(
        math.log(doc.cats["positive"] / doc.cats["negative"])
    )
    assert sum(doc.cats.values()) == pytest.approx(1)


def test_selection_keeps_the_telling_half_of_the_unigrams(reviews):
    def unigrams(nlp):
        evidence = spacy_seqsent.explain(nlp, " ".join(text for text, _ in reviews)).evidence
        return {e.feature for e in evidence if e.feature.startswith("unigram")}

    everything = unigrams(fitted(reviews, **{**THESIS, "selector": None}))
    selected = unigrams(fitted(reviews, **THESIS))
    assert {"unigram: love", "unigram: hate"} <= selected < everything
    assert len(selected) == round(len(everything) / 2)


def test_other_labels_owe_nothing_to_the_prior(reviews):
    flipped = [(text, {"positive": "bad", "negative": "good"}[label]) for text, label in reviews]
    assert accuracy(fitted(flipped[:100]), flipped[100:]) == 1


def test_shuffled_labels_get_chance(reviews):
    scores = []
    for seed in range(8):
        labels = random.Random(seed).sample([label for _, label in reviews], len(reviews))
        shuffled = [(text, label) for (text, _), label in zip(reviews, labels, strict=True)]
        nlp = fitted(shuffled, prior=None)
        scores.append(accuracy(nlp, reviews))
    assert 0.3 < np.mean(scores) < 0.7


def test_the_prior_knows_words_that_training_never_saw(reviews):
    unseen = [("What a marvellous hotel.", "positive"), ("What a filthy hotel.", "negative")]
    assert accuracy(fitted(reviews), unseen) == 1


def test_nine_in_ten_positive(reviews):
    positive, negative = ([pair for pair in reviews[:100] if pair[1] == y] for y in OPPOSITE)
    assert accuracy(fitted(positive[:45] + negative[::12]), reviews[100:]) >= 0.9


def test_two_complaints_in_thirty_reviews_still_teach_complaints(reviews):
    praise, complaints = ([r for r in reviews if r[1] == y] for y in ("positive", "negative"))
    nlp = fitted(praise[:28] + complaints[:2])
    unseen = ["Terrible service, never again.", "A complete waste of money.", "Worst hotel ever."]
    assert {doc._.seqsent.label for doc in nlp.pipe(unseen)} == {"negative"}


def test_a_fold_of_only_blank_texts():
    nlp = fitted([("Great.", "positive"), ("", "positive"), ("", "negative"), (" ", "negative")])
    assert nlp("Great.")._.seqsent.label == "positive"


def test_a_handful_of_examples():
    examples = [("the zorp is plim", "keep"), ("the zorp is frob", "return")] * 2
    assert accuracy(fitted(examples), examples) == 1


def test_any_labels_and_what_score_then_means(reviews):
    by_thing = [(text, next(w for w in text.split() if w in THINGS)) for text, _ in reviews]
    nlp = fitted(by_thing)
    assert accuracy(nlp, by_thing) == 1
    doc = nlp("The strap is fine.")
    first, second = sorted(doc.cats.values())[:-3:-1]
    assert doc._.seqsent.score == pytest.approx(first - second)
    explanation = spacy_seqsent.explain(nlp, doc)
    assert explanation.label == "strap"
    assert explanation.margin == pytest.approx(math.log(first / second))
    assert spacy_seqsent.explain(nlp, doc, label="camera").margin < 0


THINGS = {"screen", "battery", "keyboard", "strap", "speaker", "camera"}


def test_training_twice_gives_the_same_model(reviews, tmp_path):
    """In two processes, whose sets and dicts of strings iterate in different orders."""
    program = """
import json, sys, spacy_seqsent
nlp = spacy_seqsent.fit(spacy_seqsent.load(), json.load(sys.stdin))
nlp.get_pipe("seqsent").to_disk(sys.argv[1])
"""
    for seed in "12":
        subprocess.run(
            [sys.executable, "-c", program, tmp_path / seed],
            input=json.dumps(reviews).encode(),
            env={**os.environ, "PYTHONHASHSEED": seed},
            check=True,
        )
    first, second = ({f.name: f.read_bytes() for f in (tmp_path / s).iterdir()} for s in "12")
    assert len(first) == 4 and first == second


def test_fit_leaves_other_pipes_intact(reviews):
    nlp = spacy.load("en_core_web_sm")
    before = {name: pipe.to_bytes(exclude=["vocab"]) for name, pipe in nlp.pipeline}
    nlp.add_pipe("seqsent", config={"weights": None})
    spacy_seqsent.fit(nlp, reviews)
    assert {name: nlp.get_pipe(name).to_bytes(exclude=["vocab"]) for name in before} == before
    doc = nlp("In Paris, the screen is really gorgeous.")
    assert doc.ents and doc._.seqsent.opinions and doc._.seqsent.subsequences
    assert doc._.seqsent.label == "positive"


def test_unlabelled_texts_leave_polarity_alone(reviews, nlp_blank):
    nlp = fitted([text for text, _ in reviews])
    assert nlp(reviews[0][0]).cats == nlp_blank(reviews[0][0]).cats


@registry.misc("tests.Capitals.v1")
class Capitals(FeatureKind):
    name = "capital"

    def extract(self, analysis):
        tokens = analysis.tokens
        positions = tokens.is_title.nonzero()[0]
        return Occurrences(tokens.word[positions], [positions])


def test_a_users_own_feature_kind_is_saved_by_name(tmp_path):
    examples = [("Love it and love it", "positive"), ("Hate it and hate it", "negative")] * 3
    fitted(examples, features=["tests.Capitals.v1"], prior=None).to_disk(tmp_path)
    evidence = spacy_seqsent.explain(spacy.load(tmp_path), "Hate to love it").evidence
    assert [(e.feature, e.weight < 0) for e in evidence] == [("capital: hate", True)]


def test_valence_patterns_can_be_learned(reviews):
    nlp = fitted(reviews, features=["spacy_seqsent.ValencePatterns.v1"], prior=None)
    evidence = spacy_seqsent.explain(nlp, "The strap is really flimsy.").evidence
    assert any("blame>" in e.feature and e.weight < 0 for e in evidence)


@pytest.mark.parametrize(
    ("examples", "error", "message"),
    [
        ([], ValueError, "no examples"),
        ([("Good", True), ("Bad", False)], TypeError, "label is a string"),
        ("A good kettle.", TypeError, "not a str"),
        ({"Good": "positive", "Bad": "negative"}, TypeError, "not a dict"),
        ([("Works well", label) for label in ("up", "Up ")], ValueError, "only in case or spacing"),
        (
            [("这个很好用", "positive"), ("质量太差了", "negative")],
            ValueError,
            "not in the pipeline's",
        ),
        ([(f"so very good {i}", str(i)) for i in range(60)], ValueError, "60 different labels"),
    ],
)
def test_bad_training_data(examples, error, message):
    with pytest.raises(error, match=message):
        fitted(examples)


def test_a_misspelt_role_is_named(reviews):
    with pytest.raises(ValueError, match="no role 'after_but'"):
        fitted(reviews, emphasis={"after_but": 2})
