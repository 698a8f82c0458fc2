import math
from dataclasses import replace

import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st

import spacy_seqsent
from spacy_seqsent.pipes import bundled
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
    assert "dreadful" in [item.spans[0].text for item in why.explanation.evidence[:2]]


@pytest.mark.parametrize(
    "action",
    [
        "brought the bill",
        "lit the candles",
        "poured the water",
    ],
)
def test_a_plain_mention_is_neutral(nlp_load, action):
    assert toward(nlp_load, f"The waitress {action}.", "waitress").label == "neutral"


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


def marked(nlp, text, word, label):
    doc = nlp.make_doc(text)
    start = text.index(word)
    doc.spans["gold_targets"] = [doc.char_span(start, start + len(word), label)]
    return doc


@pytest.mark.parametrize("parser", [True, False])
def test_gold_targets_train_toward_and_nothing_else(parser, tmp_path):
    nlp, text = spacy_seqsent.load(parser=parser), "We were moved to the annexe."
    before = nlp(text).cats
    assert toward(nlp, text, "annexe").label != "negative"
    places = "basement attic garage cellar lodge barn".split()
    docs = [
        marked(nlp, f"{who} moved to the {place}.", place, "negative")
        for who in ("We were", "I was", "They got us")
        for place in places
    ]
    spacy_seqsent.fit(nlp, docs)
    nlp.to_disk(tmp_path)
    trained, saved = (toward(each, text, "annexe") for each in (nlp, spacy.load(tmp_path)))
    assert trained.label == "negative" and saved.score == trained.score
    assert nlp(text).cats == before
    assert toward(spacy_seqsent.load(parser=parser), text, "annexe").label != "negative"


@pytest.mark.filterwarnings("ignore:.*found no patterns")
def test_a_model_that_builds_on_another_starts_from_its_trained_targets(reviews, tmp_path):
    first, text = spacy_seqsent.load(parser=False), "We were moved to the annexe."
    docs = [marked(first, f"I was moved to the {x}.", x, "negative") for x in ("barn", "attic")]
    spacy_seqsent.fit(first, docs * 9).to_disk(tmp_path)
    untrained = toward(spacy_seqsent.load(parser=False), text, "annexe").score
    trained = toward(first, text, "annexe").score
    assert trained < untrained - 0.3

    settings = {"weights": None, "prior": str(tmp_path / "seqsent"), "epochs": 1}
    for examples in (reviews, [marked(first, "Fine soup.", "soup", "positive")]):
        second = spacy_seqsent.load(parser=False, config={"polarity": settings})
        score = toward(spacy_seqsent.fit(second, examples), text, "annexe").score
        assert abs(score - trained) < abs(score - untrained)


def test_a_gold_target_needs_a_polarity():
    nlp = spacy_seqsent.load(parser=False)
    with pytest.raises(ValueError, match="'soup' has the label 'FOOD'"):
        spacy_seqsent.fit(nlp, [marked(nlp, "Fine soup.", "soup", "FOOD")])


def test_gold_targets_are_refused_beside_labels_of_another_kind(reviews):
    nlp = spacy_seqsent.load(parser=False)
    examples = [(text, f"class {label[0]}") for text, label in reviews]
    with pytest.raises(ValueError, match="targets can be trained only"):
        spacy_seqsent.fit(nlp, [*examples, marked(nlp, "Fine soup.", "soup", "positive")])


def test_a_saved_pipeline_keeps_its_targets_when_the_bundled_ones_change(
    nlp_load, tmp_path, monkeypatch
):
    text = "The soup was cold, but the waiter was kind."
    before = toward(nlp_load, text, "soup").score
    nlp_load.to_disk(tmp_path)
    old = bundled.target_model("en")
    monkeypatch.setattr(bundled, "target_model", lambda _: replace(old, members=old.members[:1]))
    assert toward(spacy_seqsent.load(), text, "soup").score != before
    assert toward(spacy.load(tmp_path), text, "soup").score == before
