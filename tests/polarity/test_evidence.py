import math

import pytest
import spacy

import spacy_seqsent


@pytest.mark.parametrize("label", ["positive", "neutral", "negative"])
def test_any_label_against_its_best_rival(nlp_sm, label):
    doc = nlp_sm("The soup was delicious.")
    explanation = spacy_seqsent.explain(nlp_sm, doc, label=label)
    rival = max(value for name, value in doc.cats.items() if name != label)
    assert explanation.margin == pytest.approx(math.log(doc.cats[label] / rival))


def test_a_clause_or_a_sentence_is_explained_by_its_own_words(nlp_sm):
    doc = nlp_sm("The soup was delicious, but the waiter was rude. We paid in cash.")
    praise, complaint, _ = doc._.seqsent.clauses
    for span in (praise, complaint, next(doc.sents)):
        why, chances = spacy_seqsent.explain(nlp_sm, span), span._.seqsent.probabilities
        assert why.margin == pytest.approx(math.log(chances["positive"] / chances["negative"]))
        assert all(span.start <= e.spans[0].start < span.end for e in why.evidence)
    with pytest.raises(ValueError, match="several sentences"):
        spacy_seqsent.explain(nlp_sm, doc[1:])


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
