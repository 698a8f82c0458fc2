"""The systems that the thesis compares with, switched on as a user would."""

import pytest
import spacy

import spacy_seqsent

SENTENCES = {
    "positive": ["The actors deliver an excellent script.", "It is a very good and warm film."],
    "negative": ["The actors ruined a poor script.", "It is not good, and it is poor and slow."],
}


@pytest.fixture(scope="module")
def examples(sm):
    return [(sm(text), label) for label, texts in SENTENCES.items() for text in texts] * 12


@pytest.fixture
def evidence(sm, examples):
    def explain(kind, text, **settings):
        config = {"weights": None, "features": [f"spacy_seqsent.{kind}.v1"], "prior": None}
        pipelines = [spacy.blank("en"), spacy.blank("en")]
        for nlp in pipelines:
            nlp.add_pipe("seqsent_clauses")
            nlp.add_pipe("seqsent_polarity", config={**config, **settings})
        trained, loaded = pipelines
        spacy_seqsent.fit(trained, examples)
        loaded.get_pipe("seqsent_polarity").from_bytes(
            trained.get_pipe("seqsent_polarity").to_bytes()
        )
        found = spacy_seqsent.explain(loaded, loaded(sm(text)))
        assert found.bias + sum(e.weight for e in found.evidence) == pytest.approx(found.margin)
        return {e.feature.split(": ", 1)[-1]: e.weight for e in found.evidence}

    return explain


def test_subtrees_are_edges_chains_and_forks_across_filtered_words(evidence):
    found = evidence("DependencySubtrees", "Those two actors ruined the poor script badly.")
    assert set(found) == {
        "ruined > actors",
        "ruined > script",
        "script > poor",
        "ruined > script > poor",
        "ruined > actors, script",
    }
    assert max(found.values()) < 0


def test_subtrees_need_a_parser():
    nlp = spacy.blank("en")
    features = ["spacy_seqsent.DependencySubtrees.v1"]
    config = {"subsequences": {"min_support": 1}, "polarity": {"features": features}}
    nlp.add_pipe("seqsent", config=config)
    with pytest.raises(ValueError, match="need a parser"):
        spacy_seqsent.fit(nlp, [("Very good.", "positive"), ("Very bad.", "negative")] * 5)


def test_lemmas_join_inflections(evidence):
    assert evidence("Lemmas", "They will ruin it.")["ruin"] < 0


def test_orientation_follows_the_company_that_words_keep(evidence):
    [(band, weight)] = evidence("SemanticOrientation", "It is not good, but poor and slow.").items()
    assert band in {f"band {i} of 8" for i in (1, 2, 3, 4)}
    assert weight < 0


def test_modification_and_negation_carry_over_to_unseen_opinion_words(evidence):
    assert evidence("Modification", "It is not nice.")["positive word negated"] < 0
    assert evidence("Modification", "It is very nice.")["positive word after an intensifier"] > 0


def test_nearest_neighbours_and_a_ranking_selector_are_explained_too(evidence):
    found = evidence(
        "Unigrams",
        "The actors ruined a poor film.",
        classifier={"@misc": "spacy_seqsent.NearestNeighbours.v1"},
        selector={"@misc": "spacy_seqsent.InformationGainSelector.v1", "count": 1},
    )
    assert list(found) == ["poor"]
    assert found["poor"] < 0
