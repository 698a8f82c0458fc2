import pytest

from spacy_seqsent.pipes.loading import load_parser


@pytest.fixture(scope="session")
def parser():
    """The bundled tokenizer and parser. Shared: don't change it."""
    return load_parser()
