"""With sentiment labels, training starts from the bundled model."""

from pathlib import Path

import numpy as np
import pytest
import spacy
import srsly
from hypothesis import given
from hypothesis import strategies as st

import spacy_seqsent
from spacy_seqsent.linear.refinement import Refinement

pytestmark = pytest.mark.filterwarnings("ignore:.*found no patterns")
BENCHMARKS = Path(__file__).parents[2] / "benchmarks"


def read_cases(name):
    cases = srsly.read_jsonl(BENCHMARKS / name)
    return [(c["text"], c["label"]) for c in cases if c["label"] in ("positive", "negative")]


EASY, HARD = read_cases("cases.jsonl"), read_cases("hard_cases.jsonl")


def fitted(examples):
    return spacy_seqsent.fit(spacy_seqsent.load(parser=False), examples)


def is_right(nlp, examples):
    return np.array([(nlp(t)._.seqsent.score > 0) == (y == "positive") for t, y in examples])


@pytest.fixture(scope="module")
def mistakes(nlp_blank):
    return [case for case, right in zip(HARD, is_right(nlp_blank, HARD), strict=True) if not right]


def test_correcting_mistakes_mends_them_and_keeps_the_rest(nlp_blank, mistakes, tmp_path):
    assert len(mistakes) > 15
    fitted(mistakes).to_disk(tmp_path)
    nlp = spacy.load(tmp_path)
    assert is_right(nlp, mistakes).mean() > 0.7
    assert is_right(nlp, EASY).mean() >= is_right(nlp_blank, EASY).mean() - 0.02
    text = mistakes[0][0]
    why, cats = spacy_seqsent.explain(nlp, text), nlp(text).cats
    assert why.bias + sum(e.weight for e in why.evidence) == pytest.approx(
        np.log(cats["positive"] / cats["negative"])
    )


def test_a_lopsided_file_still_finds_complaints(nlp_blank, reviews):
    praise, complaints = (
        [r for r in reviews + HARD if r[1] == y] for y in ("positive", "negative")
    )
    unseen = [case for case in EASY if case[1] == "negative"]
    recall = is_right(fitted(praise + complaints[:3]), unseen).mean()
    assert recall >= is_right(nlp_blank, unseen).mean() - 0.03


def test_words_that_the_bundled_model_lacks_are_learned():
    things = "strap lid hinge cable case stand base handle cover clip dial grip".split()
    words = {"zorpy": "positive", "blicked": "negative"}
    examples = [
        (frame.format(thing, word), label)
        for thing in things
        for frame in ("The {} is {}.", "I found the {} {} today.", "My {} came {}.")
        for word, label in words.items()
    ]
    assert is_right(fitted(examples[:60]), examples[60:]).all()


@pytest.mark.parametrize("names", [("negative", "neutral", "positive"), ("NEG", "Neutral", "POS")])
def test_a_neutral_label_is_refined_too(reviews, names):
    spelt = dict(zip(("negative", "neutral", "positive"), names, strict=True))
    so_so = [
        ("Good enough for the money, I suppose.", "neutral"),
        ("It does the job well.", "neutral"),
    ]
    nlp = fitted([(text, spelt[label]) for text, label in reviews[:20] + so_so])
    texts = ["The hotel was filthy.", "It arrived on a Tuesday.", "What a marvellous hotel."]
    assert tuple(doc._.seqsent.label for doc in nlp.pipe(texts)) == names
    assert {nlp(text)._.seqsent.label for text, _ in so_so} == {spelt["neutral"]}


@given(st.integers(0, 1000), st.integers(1, 40), st.integers(1, 40))
def test_no_evidence_turns_either_model_upside_down(seed, n_first, n_second):
    rng = np.random.default_rng(seed)
    labels = np.repeat([0, 1], [n_first, n_second])
    start, own = rng.normal(0, 3, (2, 2, len(labels)))
    refinement = Refinement(start, labels, (1, 0))
    if refinement.trust:
        blend = refinement.blend(own, np.arange(len(labels)))
        assert blend.sharpness >= 0 and (blend.prior_map >= 0).all()
        assert np.isfinite(blend.bias).all()
    assert Refinement(-np.eye(2)[:, labels], labels, (1, 0)).trust == 0
