import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.optimize import check_grad
from scipy.sparse import csr_matrix

import spacy_seqsent
from spacy_seqsent.linear.gated import GatedWeights, Terms, loss_and_gradient
from tests.pipes.test_properties import texts


def toward(nlp, text, name):
    start = text.index(name)
    return spacy_seqsent.toward(nlp, nlp(text).char_span(start, start + len(name)))


@pytest.mark.parametrize("pipeline", ["nlp_load", "nlp_sm", "nlp_blank"])
@pytest.mark.parametrize(
    ("text", "praised", "blamed"),
    [
        ("Unlike the awful Hilton, the Marriott was wonderful.", "Marriott", "Hilton"),
        ("The tram beats the bus on comfort.", "The tram", "the bus"),
        ("The pasta was lovely and the wine was dreadful.", "pasta", "wine"),
        ("We tried the pier. It was superb. We saw the zoo. It was awful.", "pier", "zoo"),
    ],
)
def test_two_targets_get_their_own_sides(request, pipeline, text, praised, blamed):
    nlp = request.getfixturevalue(pipeline)
    labels = [toward(nlp, text, name).label for name in (praised, blamed)]
    assert labels == ["positive", "negative"]


def test_the_strongest_evidence_is_the_word_said_of_the_target(nlp_load):
    why = toward(nlp_load, "Hello. The pasta was lovely and the wine was dreadful.", "wine")
    words = [item for item in why.explanation.evidence if item.feature.startswith("word")]
    assert words[0].spans[0].text == "dreadful"


def test_a_plain_mention_is_neutral(nlp_load):
    assert toward(nlp_load, "The waitress poured the water.", "waitress").label == "neutral"


def test_who_the_target_is_does_not_move_its_score(nlp_load):
    names = ["John", "Jamal", "Mei", "Priya", "Oksana"]
    scores = [toward(nlp_load, f"We thought {name} was rude.", name).score for name in names]
    assert scores == pytest.approx([scores[0]] * len(names), abs=0.01) and scores[0] < 0


@settings(max_examples=60)
@given(texts, st.integers(0, 30), st.integers(0, 5))
def test_the_evidence_for_any_span_sums_to_its_log_odds(nlp_load, text, start, length):
    found = spacy_seqsent.toward(nlp_load, nlp_load(text)[start : start + length])
    why, chances = found.explanation, found.probabilities
    log_odds = math.log(chances["positive"] / chances["negative"]) if found.label else 0
    total = why.bias + sum(evidence.weight for evidence in why.evidence)
    assert [total, why.margin] == pytest.approx([log_odds] * 2)


def test_with_labels_of_another_kind_a_target_has_its_clauses(reviews):
    nlp = spacy_seqsent.load(parser=False)
    spacy_seqsent.fit(nlp, [(text, f"class {label[0]}") for text, label in reviews])
    doc = nlp("The screen is dreadful.")
    assert spacy_seqsent.toward(nlp, doc[1:2]).label == "class n"
    assert doc._.seqsent.stars is None


def test_a_target_must_be_a_span(nlp_load):
    with pytest.raises(TypeError, match="not a Token"):
        spacy_seqsent.toward(nlp_load, nlp_load("Fine soup.")[1])


@settings(max_examples=10)
@given(st.integers(0, 1000))
def test_the_gradient_of_gated_terms(seed):
    rng = np.random.default_rng(seed)
    terms = Terms(*map(csr_matrix, rng.normal(size=(2, 12, 4))), rng.integers(0, 5, 12))
    labels, importance = rng.integers(0, 3, 5), rng.random(5)

    def at(flat):
        weights = GatedWeights(flat[:4], flat[4:16].reshape(4, 3), flat[16:])
        loss, gradient = loss_and_gradient(weights, terms, labels, importance)
        return loss, np.concatenate([part.ravel() for part in gradient])

    assert check_grad(lambda x: at(x)[0], lambda x: at(x)[1], rng.normal(size=19)) < 1e-4
