"""A user's lexicon reaches every sign."""

import pytest
import spacy

import spacy_seqsent

LEXICON = {
    "positive": ["wicked", "not for wimps"],
    "negative": ["peaty"],
    "ignore": ["crash"],
    "by_topic": {"finish": {"positive": ["long"]}},
}


@pytest.fixture(scope="module")
def nlp():
    return spacy_seqsent.load(config={"opinions": {"lexicon": LEXICON}})


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("The whisky is peaty.", "negative"),
        ("The whisky is wicked.", "positive"),
        ("The whisky is not wicked.", "negative"),
        ("The whisky is not for wimps.", "positive"),
        ("The finish is long.", "positive"),
    ],
)
def test_text_clause_and_target(nlp, text, label):
    doc = nlp(f"{text} We had it on Monday.")
    target = spacy_seqsent.toward(nlp, doc[1:2])
    assert [doc._.seqsent.label, doc[:2]._.seqsent.label, target.label] == [label] * 3
    assert (spacy_seqsent.explain(nlp, doc).margin > 0) == (label == "positive")


def test_an_ignored_word_has_no_weight(nlp, nlp_load):
    text = "It is a crash mat."
    assert nlp(text).cats == nlp("It is a zorbly mat.").cats != nlp_load(text).cats


def test_without_a_parser_and_after_saving(tmp_path):
    nlp = spacy_seqsent.load(parser=False)
    nlp.get_pipe("seqsent").opinions.set_lexicon(LEXICON)
    nlp.to_disk(tmp_path)
    assert spacy.load(tmp_path)("It is peaty.")._.seqsent.label == "negative"
