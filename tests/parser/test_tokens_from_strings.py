"""`tokenize` gives the table that the tokenizer's Docs give."""

from functools import cache

import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st

import spacy_seqsent
from spacy_seqsent.parser import texts as module
from spacy_seqsent.parser.texts import tokenize
from spacy_seqsent.syntax.tokens import Tokens

PARTS = [
    *"""good Great I can't don't Im it's let's 's Mr. e.g. a.m. N.Y. EE. UU. 不好
    well-made 5kg $3.50 US$5 10% and/or
    1-2 café 好 o O v 8 D m a . . , ! ? ... ( ) ) : : ; " ' ’s - -- _ :) :-( <3 < > /> & 😍 ° C
    a@b.com https://example.com/a?b=1 <br/> <br> <BR> &amp; &#39; &#32; &nbsp; &no;""".split(),
    *[" "] * 14,
    *["\n", "\t", "\xa0", "\r\n", "\u200b", "<br />", "e\u0301", "\u0301", "ab," * 40, "\n" * 101],
]
odd_texts = st.lists(st.sampled_from(PARTS) | st.characters(codec="utf-8"), max_size=14).map(
    "".join
)
emoticon_texts = st.lists(st.sampled_from([*":;)(-_.'8Do ", "good"]), max_size=10).map("".join)
plain_texts = st.lists(
    st.sampled_from(
        [*"()\"-/,.!?:; '#*$%", *"a Mr id OK good dont C w o 7 km com 's ... 1.2.3.4".split()]
    ),
    max_size=9,
).map("".join)


def described(tokens):
    columns = (tokens.start_char, tokens.end_char, tokens.is_title, tokens.word, tokens.masked)
    return (
        tokens.bounds.tolist(),
        tokens.texts_at(tokens.position),
        tokens.words,
        [column.tolist() for column in (*columns, tokens.is_word, tokens.starts_sentence)],
    )


def check(nlp, texts):
    assert described(tokenize(nlp, texts)) == described(Tokens(list(map(nlp.make_doc, texts))))


@cache
def pipeline(name):
    kind, lang = name.split()
    return spacy_seqsent.load(lang, parser=False) if kind == "bundled" else spacy.blank(lang)


@pytest.mark.parametrize("name", ["bundled en", "blank en", "bundled zh", "blank zh", "bundled es"])
@settings(max_examples=150)
@given(texts=st.lists(odd_texts | emoticon_texts | plain_texts, min_size=1, max_size=6))
def test_any_text(name, texts):
    check(pipeline(name), texts)


def test_a_match_across_a_space_overrules_one_inside_a_run():
    check(pipeline("bundled en"), ["good:) ok", "good:) )"])


def test_ordinary_reviews_make_no_doc_and_add_no_string():
    nlp = spacy_seqsent.load(parser=False)
    before = len(nlp.vocab.strings)
    tokenize(nlp, ["It's quibbly (really!).<br /><br />Let's  see &amp; wait, Mr. Zorn\n"])
    assert len(nlp.vocab.strings) == before


@pytest.mark.parametrize("name", ["bundled en", "blank en"])
def test_later_changes_to_the_tokenizer_count(name):
    nlp, texts = pipeline.__wrapped__(name), ["gimme wi-fi, top notch, colour"]
    changes = [
        lambda: nlp.tokenizer.add_special_case("gimme", [{"ORTH": "gim"}, {"ORTH": "me"}]),
        lambda: nlp.tokenizer.add_special_case("gimme", [{"ORTH": "gimme", "NORM": "give"}]),
        lambda: nlp.tokenizer.add_special_case("top notch", [{"ORTH": "top notch"}]),
        lambda: setattr(nlp.tokenizer, "infix_finditer", None),
        lambda: setattr(nlp.vocab["colour"], "norm_", "color"),
        lambda: setattr(nlp.vocab["colour"], "norm_", "hue"),
    ]
    for change in changes:
        before = described(tokenize(nlp, texts))
        change()
        check(nlp, texts)
        assert described(tokenize(nlp, texts)) != before


def test_its_memory_is_bounded(monkeypatch):
    monkeypatch.setattr(module, "MAX_REMEMBERED_RUNS", 50)
    nlp = spacy.blank("en")
    tables = [tokenize(nlp, [f"word{i}x{j}" for j in range(20)]) for i in range(20)]
    assert max(len(tokens.strings) for tokens in tables) < 100
    assert tables[0].texts_at([0]) == ["word0x0"]
