"""From Docs with a polarity to their statements."""

from collections.abc import Iterable, Sequence

import numpy as np
from spacy.tokens import Doc

from ..polarity.labels import signed_labels
from ..syntax.merged import read_words
from ..syntax.tokens import batches
from ..themes.encoder import Encoder
from ..themes.statements import ClauseMargins, Statements, read_statements
from . import storage
from .threads import one_blas_thread

_LEAST_PROBABILITY = 1e-6


def statements_of(docs: Sequence[Doc], encoder: Encoder) -> Statements:
    """For one batch, as `syntax.tokens.batches` makes them."""
    stored = [_polarity_of(doc) for doc in docs]
    labels = tuple(stored[0].labels)
    signed = signed_labels(labels)
    if signed is None or any(tuple(row.labels) != labels for row in stored):
        raise ValueError(
            "Themes need to tell praise from complaint, so every Doc needs the same labels, with "
            f"'positive' and 'negative' among them. These have: {', '.join(labels)}."
        )
    high, low = map(labels.index, signed)

    def margin(probabilities: np.ndarray) -> np.ndarray:
        logs = np.log(probabilities.clip(_LEAST_PROBABILITY), dtype=float)
        return logs[:, high] - logs[:, low]

    record = storage.clause_record(len(labels))
    clauses = np.frombuffer(b"".join(row.clauses for row in stored), record)
    doc = np.arange(len(docs)).repeat([len(row.clauses) // record.itemsize for row in stored])
    reviews = np.array([row.probabilities or [np.nan] * len(labels) for row in stored])
    tokens = read_words(docs)
    places = tokens.doc << 32 | tokens.start_char
    first = places.searchsorted(doc << 32 | clauses["clause_start"], side="right") - 1
    margins = margin(clauses["clause"]), margin(clauses["sentence"]), margin(reviews)[doc]
    return read_statements(tokens, ClauseMargins(first, *margins), encoder)


def statements_by_doc(docs: Sequence[Doc], encoder: Encoder) -> list[bytes]:
    """Each Doc's records, as `themes.statements.from_bytes` takes them."""
    found = []
    for batch in batches(docs):
        with one_blas_thread:
            statements = statements_of(batch, encoder)
        found += storage.split_by_doc(statements, statements.review, len(batch))
    return found


def language_of(docs: Iterable[Doc]) -> str:
    first, *others = dict.fromkeys(doc.lang_ for doc in docs)
    if others:
        raise ValueError(
            f"These Docs are in {first!r} and {others[0]!r}. Pass one language at a time."
        )
    return first


def _polarity_of(doc: Doc) -> storage.StoredPolarity:
    stored = storage.results(doc).get("polarity")
    if stored is None:
        raise ValueError(
            "Themes need each Doc's polarity, and this Doc has none. Run it through a pipeline "
            "with the pipe 'seqsent' or 'seqsent_polarity' first."
        )
    return storage.StoredPolarity(*stored)
