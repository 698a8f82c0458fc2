"""The kinds of sentence that sentiment tools are known to get wrong, with the default settings."""

import re
from pathlib import Path

import pytest
import spacy

import spacy_seqsent

MARK = re.compile(r"\[(\w+)([+-])\]")
POLARITIES = {"+": "positive", "-": "negative"}


def read_kinds():
    kinds = {}
    for line in Path(__file__).with_name("kinds.txt").read_text("utf-8").splitlines()[1:]:
        if line.startswith("# "):
            sentences = kinds[line[2:]] = []
        else:
            sentences.append(line)
    return kinds


def test_an_opinion_after_but_keeps_to_the_topic_on_its_side(nlp_load):
    opinions = nlp_load("The cast is superb, but the plot goes nowhere.")._.seqsent.opinions
    assert [(o.topic.text, o.polarity) for o in opinions] == [
        ("cast", "positive"),
        ("plot", "negative"),
    ]


def mistakes(nlp, marked):
    opinions = nlp(MARK.sub(r"\1", marked))._.seqsent.opinions
    return [
        (marked, opinions)
        for word, sign in MARK.findall(marked)
        if {o.polarity for o in opinions if o.topic and word in o.topic.text} != {POLARITIES[sign]}
    ][:1]


@pytest.fixture(scope="module", params=["en_core_web_sm", "load"])
def nlp(request):
    if request.param == "load":
        return spacy_seqsent.load()
    nlp = spacy.load(request.param, exclude=["ner"])
    nlp.add_pipe("seqsent_opinions")
    return nlp


@pytest.mark.parametrize(("kind", "sentences"), read_kinds().items(), ids=read_kinds())
def test_a_kind_works(nlp, kind, sentences):
    wrong = [mistake for marked in sentences for mistake in mistakes(nlp, marked)]
    # One sentence in eight may fall to a wrong parse.
    assert len(wrong) <= len(sentences) // 8, wrong
