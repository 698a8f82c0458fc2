import pytest
import spacy
from hypothesis import HealthCheck, settings

import spacy_seqsent

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def sm():
    """en_core_web_sm without NER. Shared: parse with it, and add no pipe to it."""
    return spacy.load("en_core_web_sm", exclude=["ner"])


@pytest.fixture(scope="session")
def nlp_sm():
    """en_core_web_sm with `seqsent` and the bundled weights. Shared: don't change it."""
    nlp = spacy.load("en_core_web_sm", exclude=["ner"])
    nlp.add_pipe("seqsent")
    return nlp


@pytest.fixture(scope="session")
def nlp_blank():
    """No parser, with `seqsent` and the bundled weights. Shared: don't change it."""
    nlp = spacy.blank("en")
    nlp.add_pipe("seqsent")
    return nlp


@pytest.fixture(scope="session")
def nlp_load():
    """The bundled pipeline. Shared: don't change it."""
    return spacy_seqsent.load()


@pytest.fixture(scope="session")
def reviews():
    """120 short (text, label) pairs, half of each label, in which patterns repeat."""
    things = ["screen", "battery", "keyboard", "strap", "speaker", "camera"]
    words = {
        "positive": ["gorgeous", "reliable", "excellent", "sturdy", "delightful"],
        "negative": ["dreadful", "flimsy", "useless", "awful", "unreliable"],
    }
    verbs = {"positive": "love", "negative": "hate"}
    frames = [
        "The {0} is really {1}, and I {2} using it every day.",
        "I {2} this {0} because it feels {1}. It came last week.",
    ]
    return [
        (frame.format(thing, word, verbs[label]), label)
        for thing in things
        for frame in frames
        for label in words
        for word in words[label]
    ]
