"""How a review is typed changes nothing that is found in it."""

import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import spacy_seqsent

REVIEW = (
    "I wouldn't book the Alder Inn again. The customer service wasn't helpful, and we're still "
    "waiting for a refund. The garden's lovely, but I can't recommend the breakfast."
)


@pytest.fixture(scope="module", params=["nlp_blank", "nlp_load"])
def nlp(request):
    return request.getfixturevalue(request.param)


def findings(doc):
    view = doc._.seqsent
    opinions = view.opinions if doc.has_annotation("DEP") else ()
    return (
        pytest.approx(view.score),
        [
            pytest.approx(clause._.seqsent.score)
            for clause in view.clauses
            if clause._.seqsent.label
        ],
        [(opinion.topic_name, opinion.polarity) for opinion in opinions],
    )


@pytest.mark.parametrize(
    "frame",
    [
        "Hi, {}",
        "Dear Sir or Madam,\n\n{}",
        "Good afternoon Priya,\n{}",
        "{} Thanks, John",
        "{}\n\nBest regards,\nA. Guest",
        "{}\n\nkind regards,\nann lee",
        "{} Thank you!\n\nYours faithfully\nJoy Okafor\nHead of Sales\n\nSent from my iPhone",
        "{}\n\n- Tom",
        "Hello team!\r\n{}\r\nCheers",
    ],
)
def test_greetings_and_sign_offs_count_for_nothing(nlp, frame):
    assert findings(nlp(frame.format(REVIEW))) == findings(nlp(REVIEW))


def test_a_greeting_and_a_sign_off_are_clauses_with_no_label(nlp):
    doc = nlp("Hi team, the soup was cold.\n\nBest regards, Ann")
    assert [(clause.text.strip(), clause._.seqsent.label) for clause in doc._.seqsent.clauses] == [
        ("Hi team,", None),
        ("the soup was cold.", "negative"),
        ("Best regards, Ann", None),
    ]
    assert spacy_seqsent.token_weights(nlp, [doc])[0].nonzero()[0].tolist() == [3, 4, 5, 6, 7]


@pytest.mark.parametrize(
    "text",
    [
        "Thank you!",
        "A fee for every call? No, thanks.",
        "I held the door and got no thanks",
        "It came on Monday. Thanks for nothing.",
        "It came on Monday. Thanks, Great Kettle",
        "Dear, but worth it.",
        "Good day out for the children.",
        "It came on Monday.\n\nDo Not Buy",
    ],
)
def test_a_verdict_that_looks_like_a_courtesy_is_read(nlp, text):
    assert all(clause._.seqsent.label for clause in nlp(text)._.seqsent.clauses)


@pytest.mark.parametrize("apostrophe", [" ", ""])
def test_lost_apostrophes(nlp, apostrophe):
    text = REVIEW.replace("garden's", "garden is").replace("we're", "we've been")
    assert findings(nlp(text.replace("'", apostrophe))) == findings(nlp(text))


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("The apps menu is confusing.", "menu"),
        ("The hotels breakfast was awful.", "breakfast"),
        ("The settings menu is confusing.", "settings menu"),
    ],
)
def test_an_owner_without_its_apostrophe_is_no_part_of_a_name(nlp_load, text, name):
    assert [opinion.topic_name for opinion in nlp_load(text)._.seqsent.opinions] == [name]


@pytest.mark.parametrize(
    "text",
    [
        "It's a lovely lamp, but it's not bright.",
        "I like the kettle because it's quiet. It's been reliable.",
        "It broke. I'll never buy this brand again.",
        "The lamp came. We're very happy with the shade, so we'll keep it.",
        "The lid is bad and it's  very hard to clean",
        "Hi team, it's useless\nKind regards\nTom",
    ],
)
def test_a_word_is_read_as_a_contraction_where_its_neighbours_show_it(nlp, text):
    typed = text.replace("'", "")
    doc = nlp(typed)
    assert doc.text == typed
    assert findings(doc) == findings(nlp(text))
    assert spacy_seqsent.predict(nlp, [typed]).scores[0] == pytest.approx(doc._.seqsent.score)
    assert spacy_seqsent.token_weights(nlp, [doc])[0].sum() == pytest.approx(
        spacy_seqsent.token_weights(nlp, [nlp(text)])[0].sum()
    )


@pytest.mark.parametrize(
    "text",
    [
        "Its battery is weak.",
        "I love its speed.",
        "It turns off on its own.",
        "Its only flaw is the lid.",
        "I bought it for its compact and light body.",
    ],
)
def test_the_possessive_its_stays(nlp_load, text):
    assert [token.tag_ for token in nlp_load(text) if token.lower_ == "its"] == ["PRP$"]


@settings(max_examples=40)
@given(st.lists(st.sampled_from("its Its not a so good lid , . and \n".split(" ")), max_size=12))
def test_its_leaves_a_tree_and_the_score_of_predict(nlp_load, words):
    doc = nlp_load(" ".join(words))
    assert all(token.sent.root in [token, *token.ancestors] for token in doc)
    [score] = spacy_seqsent.predict(nlp_load, [doc.text]).scores
    assert score == pytest.approx(doc._.seqsent.score, abs=1e-5)


@settings(max_examples=25)
@given(st.integers(30, 100), st.sampled_from(["\n", "\r\n"]), st.sampled_from([" ", "  ", " \t"]))
def test_wrapping_and_spacing(nlp, width, line_break, space):
    typed = line_break.join(textwrap.wrap(REVIEW, width)).replace(" ", space)
    assert findings(nlp(typed)) == findings(nlp(REVIEW))


@pytest.mark.parametrize(
    ("british", "american"),
    [("flavourless", "flavorless"), ("disorganised", "disorganized"), ("mouldy", "moldy")],
)
def test_british_spellings_score_as_american_ones(nlp, british, american):
    scores = [nlp(f"The buffet was {word}.")._.seqsent.score for word in (british, american)]
    assert scores[0] == scores[1] < 0


def test_a_line_break_cancels_no_negation(nlp):
    assert nlp("i would not\nrecommend this hotel")._.seqsent.label == "negative"


@pytest.mark.parametrize("text", ["no parking\nlovely view", "- No parking\n- lovely view."])
def test_the_lines_of_a_list_stay_apart(nlp, text):
    labels = [clause._.seqsent.label for clause in nlp(text)._.seqsent.clauses]
    assert labels == ["negative", "positive"]


def test_another_parsers_blanks_are_in_no_topic(nlp_sm):
    doc = nlp_sm("The  customer  service  wasn t  good.\n\nBest regards,\nAnn")
    assert doc._.seqsent.label == "negative"
    assert all(opinion.polarity == "negative" for opinion in doc._.seqsent.opinions)
