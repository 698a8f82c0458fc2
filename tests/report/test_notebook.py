from xml.etree import ElementTree

import spacy_seqsent


def test_an_explanation_renders_itself_with_its_text_as_text(nlp_sm):
    text = "I love this <b>phone</b> & its <script>alert(1)</script> case."
    explanation = spacy_seqsent.explain(nlp_sm, nlp_sm(text))
    root = ElementTree.fromstring(explanation._repr_html_())
    verdict, review = ("".join(paragraph.itertext()) for paragraph in root.findall("p"))
    assert verdict.startswith("positive")
    assert review == text
    assert "love" in [span.text for span in root.iter("span")]
    assert not [*root.iter("b"), *root.iter("script")]


def test_a_blank_text_renders_too(nlp_sm):
    assert "not scored" in spacy_seqsent.explain(nlp_sm, nlp_sm(""))._repr_html_()


def test_docs_become_a_data_frame(nlp_sm):
    docs = list(nlp_sm.pipe(["The screen is gorgeous.", "", "The battery is terrible."]))
    frame = spacy_seqsent.to_frame(docs)
    assert frame.label.fillna("none").tolist() == ["positive", "none", "negative"]
    assert frame.opinions[0][0]["topic"] == "screen"
    opinions = spacy_seqsent.to_frame(iter(docs), opinions=True)
    assert opinions[["doc", "topic", "polarity"]].values.tolist() == [
        [0, "screen", "positive"],
        [2, "battery", "negative"],
    ]


def test_a_data_frame_needs_no_parser_and_no_docs(nlp_blank):
    assert spacy_seqsent.to_frame([nlp_blank("I love it.")]).label.tolist() == ["positive"]
    assert list(spacy_seqsent.to_frame([])) == ["text", "label", "score", "mixed", "opinions"]
