from dataclasses import replace

import pytest
import spacy

from spacy_seqsent.lang import get_table
from spacy_seqsent.syntax.tokens import Tokens


@pytest.mark.parametrize(
    ("field", "name", "meant"),
    [
        ("word_classes", "negater", "negator"),
        ("tag_classes", "is_nouns", "is_noun"),
        ("dep_classes", "as_subjekt", "as_subject"),
    ],
)
def test_a_table_refuses_a_misspelt_class(field, name, meant):
    with pytest.raises(ValueError, match=f"no .* class '{name}'. Did you mean '{meant}'"):
        replace(get_table("en"), **{field: {name: ["x"]}})


def test_asking_for_a_misspelt_class_is_an_error_and_for_an_unfilled_one_is_not():
    tokens = Tokens([spacy.blank("en")("not good")])
    assert tokens.word_is("negator").tolist() == [True, False]
    assert not tokens.word_is("closes_opinion").any()
    with pytest.raises(ValueError, match="no word class 'negators'"):
        tokens.word_is("negators")
