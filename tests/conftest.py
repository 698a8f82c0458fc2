import pytest
import spacy
from hypothesis import HealthCheck, settings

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
