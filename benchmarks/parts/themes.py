"""Finding themes from raw text beside BERTopic."""

from collections.abc import Callable
from functools import partial

import spacy_seqsent

from .. import Table
from ..inputs import Inputs
from ..processes import allow_torch, isolated
from ..timer import seconds

CORPUS, REVIEWS = "Apps", 1_000
OURS, NO_PARSER, PEER = "`load()`", "`load(parser=False)`", "BERTopic on all-MiniLM-L6-v2"


def measure(inputs: Inputs) -> dict[str, Table]:
    texts = inputs.texts(CORPUS)[:REVIEWS]
    times = {
        OURS: isolated(_ours, texts, True),
        NO_PARSER: isolated(_ours, texts, False),
        PEER: isolated(_bertopic, texts),
    }
    table = {
        name: {"Seconds": time, "Speed against BERTopic": times[PEER] / time}
        for name, time in times.items()
    }
    return {"finding themes": table}


def _warm_seconds(find: Callable[[list[str]], object], texts: list[str]) -> float:
    """After a run on a tenth of the texts, which loads and compiles what it needs."""
    find(texts[::10])
    return seconds(partial(find, texts))


def _ours(texts: list[str], parser: bool) -> float:
    nlp = spacy_seqsent.load(parser=parser)
    return _warm_seconds(lambda given: spacy_seqsent.find_themes(nlp.pipe(given)), texts)


def _bertopic(texts: list[str]) -> float:
    """It gets our clauses, which are not timed: whole reviews would give it one topic each."""
    allow_torch()
    from bertopic import BERTopic
    from sentence_transformers import SentenceTransformer

    docs = spacy_seqsent.load().pipe(texts)
    clauses = [clause.text for doc in docs for clause in doc._.seqsent.clauses]
    encoder = SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2", device="cpu")
    return _warm_seconds(
        lambda given: BERTopic(embedding_model=encoder, nr_topics=20).fit_transform(given), clauses
    )
