"""`predict` gives what the pipeline's Docs give."""

from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st

import spacy_seqsent
from spacy_seqsent import predict
from tests.pipes.test_properties import texts as odd_texts

TEXTS = [
    "I love this kettle.",
    "Hi team,\nit doesn t work and I wish it\nwere quieter.\n\nThanks, Ann",
    "Not the best hotel in N.Y. but the bed was good:)",
    "",
    " \n",
    "Das Gerät ist leider nach zwei Tagen kaputt gegangen.",
    "The soup isn&#39;t bad.<br /><br />Would I go again? No.",
]


def check(nlp, texts):
    found, views = predict(nlp, texts), [doc._.seqsent for doc in nlp.pipe(texts)]
    assert found.labels.tolist() == [view.label for view in views]
    assert found.scores.tolist() == [view.score for view in views]
    assert [None if np.isnan(x) else x for x in found.stars] == [view.stars for view in views]
    for label, column in found.probabilities.items():
        assert column.tolist() == [view.probabilities.get(label, 0) for view in views]


@cache
def bundled(parser):
    return spacy_seqsent.load(parser=parser)


@pytest.mark.parametrize("parser", [False, True])
@settings(max_examples=80)
@given(texts=st.lists(odd_texts | st.sampled_from(TEXTS), max_size=8))
def test_any_text(parser, texts):
    check(bundled(parser), texts)


MODELS = Path(spacy_seqsent.__file__).with_name("models")
OTHER_LANGUAGES = sorted({path.parent.name for path in MODELS.glob("*/polarity.msgpack")} - {"en"})
FOREIGN_PARTS = """no muy bueno ¡ ¿ EE. UU. l' qu’ n'est pas mauvais nicht gut z.B. niet slecht
não ótimo 不 很好 太差了 。 ， . , ! - :) &amp; <br>""".split()
foreign_texts = st.lists(st.sampled_from([*FOREIGN_PARTS, *[" "] * 25, "\n"])).map("".join)


@pytest.mark.parametrize("lang", OTHER_LANGUAGES)
def test_any_text_in_each_language(lang):
    nlp = spacy_seqsent.load(lang)

    @settings(max_examples=30)
    @given(st.lists(odd_texts | foreign_texts, max_size=8))
    def agrees(texts):
        check(nlp, texts)

    agrees()
    assert set(predict(nlp, FOREIGN_PARTS).labels) != {None}


def test_other_pipelines(nlp_blank, nlp_sm):
    sentences = spacy.blank("en")
    sentences.add_pipe("sentencizer", config={"punct_chars": [","]})
    sentences.add_pipe("seqsent_polarity")
    for nlp in (nlp_blank, nlp_sm, sentences):
        check(nlp, TEXTS)


@pytest.mark.parametrize("parser", [False, True])
def test_a_users_own_words_count(parser):
    config = {"opinions": {"lexicon": {"negative": ["love"]}}}
    nlp = spacy_seqsent.load(parser=parser, config=config)
    check(nlp, TEXTS)
    assert predict(nlp, TEXTS).labels[0] == "negative"


def test_labels_of_another_kind_and_features_that_read_patterns(reviews):
    features = ["spacy_seqsent.Words.v1", "spacy_seqsent.Subsequences.v1"]
    nlp = spacy_seqsent.load(parser=False, config={"polarity": {"features": features}})
    names = {"positive": "keep", "negative": "return"}
    spacy_seqsent.fit(nlp, [(text, names[label]) for text, label in reviews])
    check(nlp, [*TEXTS, reviews[0][0]])


def test_any_iterable_of_any_length(nlp_blank):
    expected = predict(nlp_blank, TEXTS).scores.tolist()
    for texts in (pd.Series(TEXTS, range(9, 16)), np.array(TEXTS), iter(TEXTS), tuple(TEXTS)):
        assert predict(nlp_blank, texts).scores.tolist() == expected
    assert predict(nlp_blank, TEXTS * 600).scores.tolist() == expected * 600
    assert len(predict(nlp_blank, [])) == 0


@pytest.mark.parametrize(
    ("texts", "message"),
    [
        ("Lovely.", "not one string"),
        (["Lovely.", None], "position 1 is None.*fillna"),
        (pd.Series(["Lovely.", np.nan]), "position 1 is nan"),
        (pd.Series(["Lovely.", None], dtype="string"), "position 1 is <NA>"),
        (pd.DataFrame({"review": ["Lovely."]}), "one column.*DataFrame"),
        ({"a": "Lovely."}, "one column.*dict"),
        (None, "NoneType"),
    ],
)
def test_what_is_not_strings_is_refused(nlp_blank, texts, message):
    with pytest.raises(TypeError, match=message):
        predict(nlp_blank, texts)


def test_the_pipelines_own_limits_hold(nlp_blank):
    with pytest.raises(ValueError, match="E088"):
        predict(nlp_blank, ["a " * nlp_blank.max_length])
    with pytest.raises(ValueError, match="no pipe that finds polarity"):
        predict(spacy.blank("en"), TEXTS)
