import json

import pytest
import spacy
from spacy.tokens import DocBin

import spacy_seqsent

TEXT = "The screen is gorgeous, but the battery isn't great."


def test_to_dict_holds_every_result_as_plain_values(nlp_load):
    doc = nlp_load(TEXT)
    view, found = doc._.seqsent, doc._.seqsent.to_dict()
    assert json.loads(json.dumps(found, allow_nan=False)) == found
    for name in ("label", "score", "probabilities", "stars", "mixed"):
        assert found[name] == getattr(view, name)
    assert [(c["text"], c["label"]) for c in found["clauses"]] == [
        ("The screen is gorgeous,", "positive"),
        ("but the battery isn't great.", "negative"),
    ]
    assert found["opinions"][1]["topic"] == {"text": "battery", "start": 32, "end": 39}
    assert found["opinions"][1]["polarity"] == "negative"
    assert len(found["subsequences"]) == len(view.subsequences)
    [restored] = DocBin().from_bytes(DocBin(docs=[doc]).to_bytes()).get_docs(nlp_load.vocab)
    assert restored._.seqsent.to_dict() == found


def test_to_dict_has_the_mentions_of_themes():
    nlp = spacy_seqsent.load()
    nlp.add_pipe("seqsent_themes", config={"themes": {"battery": ["the battery isn't great"]}})
    [mention] = nlp(TEXT)._.seqsent.to_dict()["themes"]
    assert (mention["theme"], mention["span"]["text"]) == ("battery", "the battery isn't great")


def test_to_dict_leaves_out_what_no_step_found(nlp_blank):
    assert not {"opinions", "themes"} & nlp_blank(TEXT)._.seqsent.to_dict().keys()
    assert nlp_blank("")._.seqsent.to_dict()["stars"] is None
    with pytest.raises(ValueError, match="Run it through a pipeline"):
        spacy.blank("en")(TEXT)._.seqsent.to_dict()


def test_a_span_has_the_opinions_about_what_it_names(nlp_load):
    doc = nlp_load(TEXT)
    assert doc[:2]._.seqsent.opinions == doc._.seqsent.opinions[:1] != []
    assert doc[3:4]._.seqsent.opinions == []
    assert doc[:]._.seqsent.opinions == doc._.seqsent.opinions


def test_view_is_the_extension(nlp_load):
    doc = nlp_load(TEXT)
    assert isinstance(spacy_seqsent.view(doc), spacy_seqsent.DocView)
    assert spacy_seqsent.view(doc).score == doc._.seqsent.score
    assert spacy_seqsent.view(doc[:2]).score == doc[:2]._.seqsent.score > 0
    with pytest.raises(TypeError, match="not on a str"):
        spacy_seqsent.view(TEXT)
