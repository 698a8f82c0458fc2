"""A saved pipeline holds nothing that only a few training reviews have, and no contact."""

import json
import pickle
from pathlib import Path

import numpy as np
import pytest
import spacy
from spacy.cli.train import train
from spacy.strings import hash_string
from spacy.tokens import DocBin

import spacy_seqsent
from spacy_seqsent.syntax.privacy import is_contact
from spacy_seqsent.syntax.tokens import Tokens

ROOT = Path(__file__).parents[2]
# Said often, but by one reviewer, whose review was exported six times.
ONE_REVIEW = "The quillfeather is awful. Mr Zbrowski lost order QX88213, says my ploverwing. " * 12
# Said by many.
CONTACT = " The jo.vexley@example.org address is awful. Ring 0161 4960417."
SECRETS = ["quillfeather", "zbrowski", "qx88213", "ploverwing", "jo.vexley@example.org", "4960417"]
KINDS = "Words WordPairs Subsequences TopicRelated EdgCounts DependencySubtrees".split()
EVERY_KIND = {
    "subsequences": {"min_support": 2, "tag_filter": False},
    "polarity": {"features": [f"spacy_seqsent.{kind}.v1" for kind in KINDS], "min_count": 1},
}


@pytest.fixture(scope="module")
def examples(reviews):
    with_contact = [(text + CONTACT * (label == "negative"), label) for text, label in reviews]
    return [*with_contact, *[(ONE_REVIEW, "negative")] * 6]


def leaks(data):
    """The secrets that stand in the bytes as text, or as a hash that a guess could be tried on."""
    salts = [0, hash_string("word")]
    return [
        secret
        for secret in SECRETS
        if secret.encode() in data.lower()
        or any(np.uint64(hash_string(secret) ^ salt).tobytes() in data for salt in salts)
    ]


def new_leaks(data):
    return sorted(set(leaks(data)) - set(leaks(spacy_seqsent.load().to_bytes())))


def files(folder):
    return b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())


@pytest.mark.parametrize("config", [{}, EVERY_KIND, {"polarity": {"prior": None}}])
def test_after_fitting_texts(examples, config, tmp_path):
    nlp = spacy_seqsent.fit(spacy_seqsent.load(config=config), examples)
    assert new_leaks(pickle.dumps(nlp)) == []
    scores = [doc.cats for doc in nlp.pipe(text for text, _ in examples)]
    nlp.to_disk(tmp_path)
    assert new_leaks(files(tmp_path)) == new_leaks(nlp.to_bytes()) == []
    for copy in (spacy.load(tmp_path), spacy_seqsent.load().from_bytes(nlp.to_bytes())):
        assert [doc.cats for doc in copy.pipe(text for text, _ in examples)] == scores
    assert "screen" in nlp.get_pipe("seqsent").opinions.get_lexicon()["topics"]


def test_after_fitting_docs_in_another_pipeline(examples, tmp_path):
    nlp = spacy.load("en_core_web_sm")
    nlp.add_pipe("entity_ruler").add_patterns([{"label": "PART", "pattern": "strap", "id": "s-1"}])
    docs = [(nlp(text), label) for text, label in examples[-20:]]
    nlp.add_pipe("seqsent", config={"subsequences": {"min_support": 5}})
    spacy_seqsent.fit(nlp, docs).to_disk(tmp_path)
    assert new_leaks(files(tmp_path)) == []
    assert docs[-1][0].text == ONE_REVIEW

    def described(doc):
        return json.dumps([doc.to_json(), [(t.norm_, t.shape_, t.ent_id_) for t in doc]])

    text = "Didn't Ann's two geese fly to Paris on Monday?  Whose strap did they say was $5?"
    assert described(spacy.load(tmp_path)(text)) == described(nlp(text))


def test_after_spacy_train(examples, tmp_path):
    blank, docs = spacy.blank("en"), DocBin()
    for text, label in examples[-40:-4]:
        doc = blank(text)
        doc.cats = {label: 1.0}
        docs.add(doc)
    docs.to_disk(data := tmp_path / "docs.spacy")
    paths = {"paths.train": str(data), "paths.dev": str(data)}
    train(ROOT / "configs/default.cfg", tmp_path / "out", overrides=paths)
    assert new_leaks(files(tmp_path / "out")) == []


def test_an_extractor_s_features_do_not_depend_on_a_rare_word():
    def feature_keys(word):
        nlp = spacy_seqsent.load(config={"opinions": {"epochs": 1}})
        doc = nlp.make_doc(f"The {word} is awful. " * 6)
        spacy_seqsent.set_gold(doc, [(doc[1:2], doc[3:4], "negative")])
        extractor = spacy_seqsent.fit(nlp, [doc]).get_pipe("seqsent").opinions.learned.extractor
        return extractor.network.embed.attrs["features"].keys.tolist()

    assert feature_keys("quillfeather") == feature_keys("snarfwidget")


def test_nearest_neighbours_keep_no_review_alone(reviews):
    classifier = {"@misc": "spacy_seqsent.NearestNeighbours.v1"}
    nlp = spacy_seqsent.load(config={"polarity": {"classifier": classifier, "prior": None}})
    weights = spacy_seqsent.fit(nlp, reviews).get_pipe("seqsent").polarity.learned.blocks[0].weights
    assert weights.texts.shape[0] == len(reviews) // 5
    assert nlp("I hate this awful strap.")._.seqsent.label == "negative"


def test_a_failed_fit_leaves_the_vocabulary_usable():
    nlp = spacy_seqsent.load(parser=False)
    with pytest.raises(ValueError, match="at least two"), pytest.warns(match="no patterns"):
        spacy_seqsent.fit(nlp, [("A fine quillfeather.", "positive")])
    assert not nlp.vocab.in_memory_zone and "quillfeather" not in nlp.vocab.strings
    assert nlp("A fine quillfeather.").text == "A fine quillfeather."


@pytest.mark.parametrize(
    ("text", "contacts"),
    [
        ("Mail (jo@example.org) now", "( jo@example.org )"),
        ("See example.com or https://example.org/a", "example.com https://example.org/a"),
        ("Call (555) 010-4477 or 01 99 00 12 34", "555 010 4477 01 99 00 12 34"),
        ("Order QX88213 came", "QX88213"),
        ("10/10 in 2019, and 5 stars.Good", ""),
    ],
)
def test_what_counts_as_a_contact(nlp_blank, text, contacts):
    doc = nlp_blank.make_doc(text)
    found = is_contact(Tokens([doc]))
    assert " ".join(token.text for token in doc if found[token.i]) == contacts
