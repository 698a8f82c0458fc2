import pickle
import unicodedata

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st

from spacy_seqsent.pipes.loading import load_parser

ORDINARY = [
    *"I can't cannot dont Its Mr. e.g. U.S. well-made 5kg $3.50 10% and/or 1-2 café 好".split(),
    *". , ! ? ... ( ) \" ' ’s - -- :) :-( <3 & 😍 a@example.com https://example.com/a?b=1".split(),
    *[" "] * 12,
    "\n",
    "\t",
]
AWKWARD = ["<br />", "<br>", "&amp;", "&#39;", "&#32;", "&nbsp;", "&nothing;", "e\u0301", "\u0301"]
LONG = ["😍" * 130, "a" * 150, "ab," * 60, "!" * 101, "http://example.com/" + "a/" * 70]


def texts(parts):
    return st.lists(st.sampled_from(parts), max_size=12).map("".join)


def described(doc):
    return [(token.text, token.whitespace_, token.norm_) for token in doc]


@pytest.fixture(scope="module")
def stock():
    return spacy.blank("en").tokenizer


@pytest.fixture(scope="module")
def watched():
    """Our tokenizer, and the lengths of the runs that it has tried to cut a suffix from."""
    tokenizer, lengths = load_parser().tokenizer, []
    find_suffix = tokenizer.suffix_search
    tokenizer.suffix_search = lambda run: lengths.append(len(run)) or find_suffix(run)
    return tokenizer, lengths


@given(text=texts(ORDINARY).filter(lambda text: len(text) <= 100))
def test_ordinary_text_gets_the_stock_tokens(parser, stock, text):
    assert described(parser.make_doc(text)) == described(stock(text))


@given(text=texts(ORDINARY + 3 * AWKWARD + 2 * LONG))
def test_no_character_is_lost(parser, text):
    assert parser.make_doc(text).text == text


@pytest.mark.parametrize("tag", ["<br />", "<br/>", "<br>", "<BR>"])
def test_a_line_break_tag_is_one_token(parser, tag):
    doc = parser.make_doc(f"It's good.{tag}{tag}(Don't wait.) {tag} End")
    expected = ["It", "'s", "good", ".", tag, tag, "(", "Do", "n't", "wait", ".", ")", tag, "End"]
    assert [token.text for token in doc] == expected
    assert doc[8].norm_ == "not"


@pytest.mark.parametrize(
    "written",
    [
        "The &#34;caf&eacute;&#34; isn&#39;t R&amp;B, it&#x27;s a caf&eacute;.",
        unicodedata.normalize("NFD", "The \"café\" isn't R&B, it's a café."),
    ],
)
def test_spelt_out_characters_are_cut_like_plain_ones(parser, stock, written):
    plain = stock("The \"café\" isn't R&B, it's a café.")
    assert [token.norm_ for token in parser.make_doc(written)] == [token.norm_ for token in plain]


def test_long_runs_keep_their_words_and_addresses(parser):
    address = "https://example.com/review?id=" + "a1" * 200
    doc = parser.make_doc(f"{'great,cheap,' * 30}{'😍' * 300} {address}.")
    expected = ["great", ",", "cheap", ","] * 30 + ["😍"] * 300 + [address, "."]
    assert [token.text for token in doc] == expected


@pytest.mark.parametrize("unit", ["😍", "!", "(", "a", "a.", "a:", "-", "<br />", "&amp;", "?!'"])
def test_the_quadratic_stock_rules_never_get_a_long_run(watched, unit):
    tokenizer, lengths = watched
    assert tokenizer(f"so {unit * 3000} http://a.com/{unit * 300} good")[-1].text == "good"
    assert max(lengths) <= 100


def test_special_cases_can_be_added_and_survive_pickling():
    tokenizer = load_parser().tokenizer
    tokenizer.add_special_case("gimme", [{"ORTH": "gim"}, {"ORTH": "me"}])
    doc = pickle.loads(pickle.dumps(tokenizer))("gimme more<br />now")
    assert [token.text for token in doc] == ["gim", "me", "more", "<br />", "now"]


CAMEL_CASE = r"(?<=[a-z])(?=[A-Z])"


def test_a_user_s_infix_cuts_an_all_letter_word():
    nlp = load_parser()
    rules = spacy.util.compile_infix_regex([*nlp.Defaults.infixes, CAMEL_CASE])
    nlp.tokenizer.infix_finditer = rules.finditer
    assert [token.text for token in nlp.make_doc("greatPhone")] == ["great", "Phone"]


def test_so_does_one_in_the_language_s_defaults(monkeypatch):
    defaults = spacy.util.get_lang_class("en").Defaults
    monkeypatch.setattr(defaults, "infixes", [*defaults.infixes, CAMEL_CASE])
    assert [token.text for token in load_parser().make_doc("greatPhone")] == ["great", "Phone"]
