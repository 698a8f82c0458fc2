"""The polarity model signs each opinion."""

import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st

import spacy_seqsent
from spacy_seqsent.pipes import storage
from spacy_seqsent.polarity.opinion_scopes import opinion_scopes


def signs(doc):
    return {o.topic.text: o.polarity for o in doc._.seqsent.opinions if o.topic}


@pytest.mark.parametrize(
    ("text", "topic", "polarity"),
    [
        ("Prices are low.", "Prices", "positive"),
        ("The quality is low.", "quality", "negative"),
        ("The wait was long.", "wait", "negative"),
        ("The battery life is long.", "battery life", "positive"),
        ("This is the least comfortable bed ever.", "bed", "negative"),
    ],
)
def test_text_opinion_and_target_agree(nlp_load, text, topic, polarity):
    doc = nlp_load(text)
    [opinion] = doc._.seqsent.opinions
    assert (opinion.topic.text, opinion.polarity) == (topic, polarity)
    assert doc._.seqsent.label == spacy_seqsent.toward(nlp_load, opinion.topic).label == polarity
    assert opinion.score == pytest.approx(doc._.seqsent.score, abs=1e-3)


def test_opinions_that_share_a_clause_are_judged_apart(nlp_load):
    doc = nlp_load("Excellent sound and terrible microphone.")
    assert len(doc._.seqsent.clauses) == 1
    assert signs(doc) == {"sound": "positive", "microphone": "negative"}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The crust was thin and crispy.", ["positive", "positive"]),
        ("The walls are thin and noisy.", ["negative", "negative"]),
        ("The soup was thin yet tasty.", ["negative", "positive"]),
        ("The cake was delicious and overpriced.", ["positive", "negative"]),
    ],
)
def test_an_unclear_word_takes_the_side_of_the_one_that_and_joins_it_to(nlp_load, text, expected):
    assert [o.polarity for o in nlp_load(text)._.seqsent.opinions] == expected


def test_degree_words_grade_the_score_of_a_users_word():
    nlp = spacy_seqsent.load(config={"opinions": {"lexicon": {"positive": ["peaty"]}}})
    docs = nlp.pipe(f"The whisky is {degree}peaty." for degree in ("fairly ", "", "very "))
    assert [doc._.seqsent.opinions[0].score for doc in docs] == [0.42, 0.6, 0.75]


@pytest.mark.parametrize(
    ("text", "topic", "polarity"),
    [
        ("Nothing is better than this toaster.", "toaster", "positive"),
        ("Nothing is worse than this toaster.", "toaster", "negative"),
        ("We are fed up with the packaging.", "packaging", "negative"),
    ],
)
def test_set_phrases(nlp_load, text, topic, polarity):
    assert signs(nlp_load(text)) == {topic: polarity}


def test_a_text_in_another_language_has_no_opinions(nlp_load):
    view = nlp_load("Das Hotel ist leider nicht super, nie wieder!")._.seqsent
    assert (view.label, view.opinions) == (None, [])


def test_a_trained_model_signs_them_whether_the_pipes_are_joined_or_apart():
    things = "kettle lamp chair desk radio heater fan clock oven drill".split()
    reviews = [(f"The {thing} was so quiet.", "negative") for thing in things] * 3
    reviews += [(f"The {thing} was so loud.", "positive") for thing in things] * 5
    reviews += [(f"A {word} {thing}.", label) for thing in things for word, label in
                [("good", "positive"), ("bad", "negative")]]  # fmt: skip
    config = {"prior": None}
    joined = spacy_seqsent.load(config={"polarity": config, "subsequences": {"min_support": 5}})
    apart = spacy_seqsent.load()
    apart.remove_pipe("seqsent")
    apart.add_pipe("seqsent_clauses")
    apart.add_pipe("seqsent_opinions")
    apart.add_pipe("seqsent_polarity", config=config)
    for nlp in (joined, apart):
        assert signs(spacy_seqsent.fit(nlp, reviews)("The lamp was quiet.")) == {"lamp": "negative"}


def pipeline_of(*factories):
    nlp = spacy_seqsent.load()
    nlp.remove_pipe("seqsent")
    for factory in factories:
        nlp.add_pipe(factory)
    return nlp


def opinions_in(docs):
    return [doc._.seqsent.opinion_offsets for doc in docs]


_TEXTS = ["This is the least comfortable bed ever.", "The soup was okay.", "We left at noon."]


def test_the_opinions_pipe_signs_them_when_the_polarity_pipe_is_off():
    expected = opinions_in(pipeline_of("seqsent_opinions").pipe(_TEXTS))
    assert expected[0][0].polarity == "negative"
    nlp = pipeline_of("seqsent_opinions", "seqsent_polarity")
    assert opinions_in(nlp.pipe(_TEXTS, disable=["seqsent_polarity"])) == expected
    nlp.remove_pipe("seqsent_polarity")
    assert opinions_in(nlp.pipe(_TEXTS)) == expected


def test_the_order_in_which_the_pipes_were_added_changes_no_sign():
    """A model whose labels are no sentiments leaves each opinion the score of its own words."""
    reviews = [("The bed was soft.", "room"), ("The soup was hot.", "food")] * 5
    in_order = pipeline_of("seqsent_opinions", "seqsent_polarity")
    inserted = pipeline_of("seqsent_polarity")
    inserted.add_pipe("seqsent_opinions", before="seqsent_polarity")
    joined = spacy_seqsent.load(config={"subsequences": {"min_support": 3}})
    first, *others = (
        opinions_in(spacy_seqsent.fit(nlp, reviews).pipe(_TEXTS))
        for nlp in (joined, in_order, inserted)
    )
    assert first[0] and others == [first, first]


def test_gold_opinions_teach_the_polarity_network(tmp_path):
    nlp, docs = spacy_seqsent.load(), []
    assert signs(nlp("The stout was bitter.")) == {"stout": "negative"}
    for drink in "ale beer porter lager cider coffee cocoa tonic".split():
        for word, polarity in [("bitter", "positive"), ("stale", "negative")]:
            docs.append(doc := nlp.make_doc(f"The {drink} was {word}."))
            spacy_seqsent.set_gold(doc, [(doc[1:2], doc[3:4], polarity)])
    spacy_seqsent.fit(nlp, docs).to_disk(tmp_path)
    doc = spacy.load(tmp_path)("The stout was bitter, but the pie was stale.")
    assert signs(doc) == {"stout": "positive", "pie": "negative"}
    assert [clause._.seqsent.label for clause in doc._.seqsent.clauses] == ["positive", "negative"]


WORDS = "the soup staff was were not good rude slow and but , . great cheap too I love".split()


@settings(max_examples=60)
@given(st.lists(st.sampled_from(WORDS), min_size=1, max_size=25).map(" ".join))
def test_scopes_lie_in_one_clause_and_never_overlap(nlp_load, text):
    analysis = storage.read_analysis([nlp_load(text)], ("clauses", "opinions"))
    scopes = opinion_scopes(analysis, analysis.opinions).tolist()
    for (start, end), opinion in zip(scopes, analysis.opinions, strict=True):
        assert start < opinion.opinion[1] and opinion.opinion[0] < end
        assert analysis.clause[start] == analysis.clause[end - 1]
        assert all(
            other == [start, end] or other[1] <= start or end <= other[0] for other in scopes
        )
