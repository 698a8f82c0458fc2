from concurrent.futures import ThreadPoolExecutor

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from spacy import displacy
from spacy.tokens import Doc

REVIEWS = [
    "The screen is gorgeous, but the battery isn't great.",
    "I bought this kettle for my mother. She says that it boils quickly and looks lovely.",
    "Our waiter forgot the drinks, so we left a small tip.",
    "If the straps were longer, I would give it five stars.",
    "The hotel that we booked had a noisy lift.\n\nWe will not stay there again!",
    "Great price and fast delivery.",
    "Why does the app crash when I open a photo?",
    "The plot was ruined by a silly ending.",
]
WORDS = [*"I it The love is not good that and to , . ! ? 😍 <br>".split(), " ", "\n", "\n\n"]


def annotations(doc):
    return [(token.tag_, token.pos_, token.dep_, token.head.i) for token in doc]


def sentences(doc):
    return [sentence.text.strip() for sentence in doc.sents]


def assert_well_formed(doc):
    assert all(token.tag_ and token.pos_ and token.dep_ for token in doc)
    assert all((token.dep_ == "ROOT") == (token.head.i == token.i) for token in doc)
    assert [token.i for sentence in doc.sents for token in sentence.root.subtree] == list(
        range(len(doc))
    )


def test_a_simple_sentence(parser):
    assert annotations(parser("I like this book.")) == [
        ("PRP", "PRON", "nsubj", 1),
        ("VBP", "VERB", "ROOT", 1),
        ("DT", "DET", "det", 3),
        ("NN", "NOUN", "dobj", 1),
        (".", "PUNCT", "punct", 1),
    ]


def test_it_mostly_agrees_with_en_core_web_sm(parser, sm):
    ours, theirs = (
        [row for doc in nlp.pipe(REVIEWS) for row in annotations(doc)] for nlp in (parser, sm)
    )
    assert sum(a == b for a, b in zip(ours, theirs, strict=True)) > 0.9 * len(ours)


def test_its_labels_are_those_of_en_core_web_sm(parser, sm):
    network = parser.get_pipe("seqsent_parser").learned
    assert set(network.tags) <= set(sm.get_pipe("tagger").labels)
    assert set(network.deps) <= set(sm.get_pipe("parser").labels)


def test_noun_chunks_and_displacy_work(parser):
    doc = parser(REVIEWS[0])
    assert [chunk.text for chunk in doc.noun_chunks] == ["The screen", "the battery"]
    assert "acomp" in displacy.render(doc, jupyter=False)


@pytest.mark.parametrize(
    "expected",
    [
        ["It works.", "I love it!", "Would you buy it?"],
        ["it works well.", "i love the colour."],
        ["Mr. Smith sold me a 5 lb. bag."],
        ["Great screen\n", "Poor battery\n\n", "slow charger"],
        ["The case is much\nthinner than I expected."],
        ["It is thinner than\nI expected, and the\nKindle fits."],
        ["Good film<br />", "bad ending"],
    ],
)
def test_sentences(parser, expected):
    assert sentences(parser(" ".join(expected))) == [sentence.strip() for sentence in expected]


@given(
    tokens=st.lists(
        st.tuples(st.sampled_from(WORDS), st.sampled_from([0, 0, 0, 0, 1, -1])), max_size=25
    )
)
def test_any_tokens_get_trees_within_the_sentences_given(parser, tokens):
    words, starts = [word for word, _ in tokens], [start for _, start in tokens]
    doc = parser(Doc(parser.vocab, words, sent_starts=starts))
    assert_well_formed(doc)
    for token, start in zip(doc[1:], starts[1:], strict=True):
        assert start == 0 or token.is_sent_start == (start == 1)


@pytest.mark.parametrize("text", ["", " ", "\n\n", "<br /> <br />", "\0", "\u200b", "a" * 50_000])
def test_texts_without_words(parser, text):
    docs = list(parser.pipe([text, "It works.", text]))
    for doc in docs:
        assert_well_formed(doc)
    assert annotations(docs[1]) == annotations(parser("It works."))


def test_spacing_and_typography_do_not_change_a_parse(parser):
    def arcs(text):
        return [(t.tag_, t.dep_, t.head.norm_) for t in parser(text) if t.tag_ != "_SP"]

    plain = arcs('The "smart" lid doesn\'t close.')
    assert arcs("  The  “smart”\xa0lid doesn’t\tclose. \n") == plain
    assert arcs("The &quot;smart&quot; lid doesn&#39;t close.") == plain


@pytest.mark.parametrize("one_sentence", [False, True])
def test_thirty_thousand_tokens_without_a_full_stop(parser, one_sentence):
    words = "the screen is good and the keys are bad ,".split() * 3000
    starts = [True] + [False] * (len(words) - 1) if one_sentence else None
    doc = parser(Doc(parser.vocab, words, sent_starts=starts))
    assert_well_formed(doc)
    assert (len(list(doc.sents)) == 1) == one_sentence
    assert sum(token.dep_ == "acomp" for token in doc) > 5400


def test_batches_threads_and_other_vocabularies_give_the_same_parses(parser):
    alone = [annotations(parser(text)) for text in REVIEWS] * 20
    texts = REVIEWS * 20
    for batch_size in (3, 1000):
        assert list(map(annotations, parser.pipe(texts, batch_size=batch_size))) == alone
    with ThreadPoolExecutor(4) as pool:
        assert list(map(annotations, pool.map(parser, texts))) == alone
    makers = [spacy.blank("en"), parser]
    docs = [makers[i % 2].make_doc(text) for i, text in enumerate(texts)]
    assert list(map(annotations, parser.pipe(docs))) == alone


def test_another_language_is_refused():
    with pytest.raises(ValueError, match="for English"):
        spacy.blank("de").add_pipe("seqsent_parser")
