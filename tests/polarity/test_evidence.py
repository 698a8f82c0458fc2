import math

import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st

import spacy_seqsent

WORDS = "the screen is not great but I love it , . ! ? if awful never 😍 :( although wish \n".split(
    " "
)
texts = st.one_of(st.lists(st.sampled_from(WORDS), max_size=30).map(" ".join), st.text(max_size=60))


@settings(max_examples=120)
@given(texts)
def test_evidence_sums_to_the_margin(nlp_blank, text):
    doc = nlp_blank(text)
    explanation = spacy_seqsent.explain(nlp_blank, doc)
    total = sum(e.weight for e in explanation.evidence)
    assert explanation.bias + total == pytest.approx(explanation.margin)
    assert spacy_seqsent.token_weights(nlp_blank, [doc])[0].sum() == pytest.approx(total, abs=1e-9)
    assert all(e.spans and all(span.doc is doc for span in e.spans) for e in explanation.evidence)
    if doc._.seqsent.label is None:
        assert explanation.margin == doc._.seqsent.score == 0
    else:
        odds = doc.cats["positive"] / doc.cats["negative"]
        assert explanation.margin == pytest.approx(math.log(odds), abs=1e-9)


@settings(max_examples=40)
@given(st.lists(texts, min_size=2, max_size=40))
def test_a_batch_equals_its_texts_one_by_one(nlp_blank, batch):
    def scores(doc):
        return doc.cats, [(clause.text, clause._.seqsent.score) for clause in doc._.seqsent.clauses]

    assert list(map(scores, nlp_blank.pipe(batch))) == [scores(nlp_blank(text)) for text in batch]


@pytest.mark.parametrize("label", ["positive", "neutral", "negative"])
def test_any_label_against_its_best_rival(nlp_sm, label):
    doc = nlp_sm("The soup was delicious.")
    explanation = spacy_seqsent.explain(nlp_sm, doc, label=label)
    rival = max(value for name, value in doc.cats.items() if name != label)
    assert explanation.margin == pytest.approx(math.log(doc.cats[label] / rival))


def test_the_strongest_words_are_the_opinion_words(nlp_sm):
    doc = nlp_sm("The soup was delicious and the waiter was rude.")
    (weights,) = spacy_seqsent.token_weights(nlp_sm, [doc])
    assert (doc[weights.argmax()].text, doc[weights.argmin()].text) == ("delicious", "rude")


def test_negated_evidence_says_so(nlp_sm):
    evidence = spacy_seqsent.explain(nlp_sm, "The soup was not very tasty.").evidence
    assert [e.weight < 0 for e in evidence if e.feature == "word: tasty (negated)"] == [True]


def test_a_doc_scored_by_other_weights_is_refused(nlp_blank, reviews):
    other = spacy.blank("en")
    other.add_pipe("seqsent")
    spacy_seqsent.fit(other, reviews)
    with pytest.raises(ValueError, match="does not come from this pipeline's weights"):
        spacy_seqsent.explain(nlp_blank, other("Lovely."))


def test_bad_requests(nlp_blank, sm):
    with pytest.raises(ValueError, match="no label 'happy'"):
        spacy_seqsent.explain(nlp_blank, "Lovely.", label="happy")
    with pytest.raises(ValueError, match="Add the pipe"):
        spacy_seqsent.explain(sm, "Lovely.")
