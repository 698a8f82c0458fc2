"""A pipeline and Docs saved in format 1, which every later release must open unchanged."""

from pathlib import Path

import pytest
import spacy
import srsly
from spacy.tokens import DocBin

import spacy_seqsent

SAVED = Path(__file__).parent / "format_1"


# spaCy warns when it is older than the release that saved a pipeline.
@pytest.mark.filterwarnings("ignore:.W095")
def test_the_saved_pipeline_scores_as_it_did():
    nlp = spacy.load(SAVED / "pipeline")
    for expected in srsly.read_json(SAVED / "pipeline_results.json"):
        doc = nlp(expected["text"])
        assert doc.cats == pytest.approx(expected["cats"])
        assert [list(match.pattern) for match in doc._.seqsent.subsequences] == expected["patterns"]


@pytest.mark.filterwarnings("ignore:.W095")
def test_a_pipeline_saved_without_target_networks_keeps_those_of_release_0_2_0(tmp_path):
    opened = spacy.load(SAVED / "pipeline")
    opened.to_disk(tmp_path)
    for nlp in (opened, spacy.load(tmp_path)):
        for expected in srsly.read_json(SAVED / "target_results.json"):
            span = nlp(expected["text"])[expected["token"] : expected["token"] + 1]
            score = spacy_seqsent.toward(nlp, span).score
            assert score == pytest.approx(expected["score"], abs=1e-4)


def test_the_saved_docs_open_whole():
    docs = DocBin().from_disk(SAVED / "docs.spacy").get_docs(spacy.blank("en").vocab)
    for doc, expected in zip(docs, srsly.read_json(SAVED / "doc_results.json"), strict=True):
        view = doc._.seqsent
        assert expected == {
            "polarity": [view.label, pytest.approx(view.score), view.mixed],
            "clauses": [[c.text, pytest.approx(c._.seqsent.score)] for c in view.clauses],
            "patterns": [list(match.pattern) for match in view.subsequences],
            "opinions": [[repr(o), str(o.negation), o.topic_name] for o in view.opinions],
        }
