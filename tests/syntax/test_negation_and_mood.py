"""In these sentences ~word is negated and +word is not; unmarked words are not checked."""

import re

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import Doc

from spacy_seqsent.lang.phrases import parse_phrase
from spacy_seqsent.syntax.analysis import Analysis
from spacy_seqsent.syntax.scope import MOOD_NAMES, mood, negation
from spacy_seqsent.syntax.tokens import Tokens

BLANK = spacy.blank("en")


@pytest.fixture(params=["parsed", "unparsed"])
def nlp(request, sm):
    return sm if request.param == "parsed" else BLANK


def check_negation(nlp, marked):
    doc = nlp(re.sub("[~+]", "", marked))
    cues = dict(zip((t.text for t in doc), negation(Analysis(Tokens([doc]))), strict=True))
    for sign, word in re.findall(r"([~+])(\w+)", marked):
        assert (cues[word] >= 0) == (sign == "~"), word


@pytest.mark.parametrize(
    "marked",
    [
        "Not at all ~impressed.",
        "Not really very ~sturdy.",
        "Not much more to say other than +fun.",
        "No ~faults apart from +noise.",
        "Two weeks on and no ~cracks or ~rust.",
        "Nobody at our table ~liked the stew.",
        "The bread was neither ~warm nor ~soft.",
        "It isn’t ~stable, but it is +light.",
        "I don't think the screen is very ~good.",
        "This is not the ~best hotel and the food is +bad.",
        "It is far from ~perfect.",
        "It is less ~expensive.",
        "I used to ~love this place.",
        "I got used to +liking it.",
        "~Reliable? No.",
        "~Quiet it is not. +Nice pool.",
        "Not ~cheap. +Great view.",
        "The pump is not only +small but +strong.",
        "I can't +praise this pan enough.",
        "It isn't ~big enough.",
        "I couldn't be +happier.",
        "It never fails to +impress.",
        "Without a doubt +excellent.",
        "I have never +slept so well.",
        "It never ~worked so I sent it back.",
        "Make no mistake it is +awful.",
        "Isn't this +lovely?",
        "Any ~leaks? Not one.",
    ],
)
def test_negation(nlp, marked):
    check_negation(nlp, marked)


@pytest.mark.parametrize(
    "marked",
    [
        "We didn't get a view of the +lovely harbour.",
        "A fan with no ~noise is +great.",
        "I have not had any ~problems with the +great battery.",
        "It is not a ~good lens.",
    ],
)
def test_the_parse_narrows_the_scope(sm, marked):
    check_negation(sm, marked)


@pytest.mark.parametrize(
    ("text", "word", "expected"),
    [
        ("The ending could have been more gripping.", "gripping", "wish"),
        ("I wish the lid was tighter, but the jug is fine.", "tighter", "wish"),
        ("I wish the lid was tighter, but the jug is fine.", "fine", None),
        ("It would be nice if it were quieter.", "quieter", "wish"),
        ("It could not be better.", "better", None),
        ("It was better than I expected, more solid too.", "solid", None),
        ("If it breaks, I will say so.", "breaks", "condition"),
        ("Even if it is pricey, buy it.", "pricey", None),
        ("Is the strap, for you, comfortable?", "strap", "question"),
        ("Great phone, but why is it so slow?", "slow", "question"),
        ("Great phone, but why is it so slow?", "Great", None),
        ("Comfortable? Yes.", "Comfortable", None),
    ],
)
def test_mood(nlp, text, word, expected):
    doc = nlp(text)
    position = [token.text for token in doc].index(word)
    assert MOOD_NAMES[mood(Analysis(Tokens([doc])))[position]] == expected


WORDS = "not no ? . , if wish could be better only it is good but used to love enough".split()


@given(st.lists(st.lists(st.sampled_from(WORDS), max_size=8), min_size=1, max_size=4))
def test_no_scope_crosses_from_one_doc_to_the_next(texts):
    docs = [Doc(BLANK.vocab, words=words) for words in texts]
    together, alone = Analysis(Tokens(docs)), [Analysis(Tokens([doc])) for doc in docs]
    assert (negation(together) >= 0).tolist() == [c >= 0 for a in alone for c in negation(a)]
    assert mood(together).tolist() == [m for a in alone for m in mood(a)]


def test_a_phrase_needs_a_trigger():
    with pytest.raises(ValueError, match="trigger word"):
        parse_phrase("if only")
