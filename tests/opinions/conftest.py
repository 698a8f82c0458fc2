import pytest
import spacy


@pytest.fixture(scope="session")
def make_reader(sm):
    """Makes a function from text to opinions, whose `step` is the pipe with these settings."""

    def make(**settings):
        nlp = spacy.blank("en", vocab=sm.vocab)
        step = nlp.add_pipe("seqsent_opinions", config=settings)

        def read(text):
            return step(sm(text))._.seqsent.opinions

        read.nlp, read.step = nlp, step
        return read

    return make


@pytest.fixture(scope="session")
def rules(make_reader):
    return make_reader(method="rules")


@pytest.fixture(scope="session")
def default(make_reader):
    return make_reader()
