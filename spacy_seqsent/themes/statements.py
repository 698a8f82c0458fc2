"""The statements of a batch of reviews: where each stands, what it means, and its side."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..syntax.tokens import Tokens
from .cutting import is_content, statement_starts
from .encoder import VECTOR_WIDTH, Encoder
from .kinds import Kind, clarity, specificity

# A plain fact, such as "they forgot my fries", takes its side from the sentence and the review.
_SENTENCE_WEIGHT, _REVIEW_WEIGHT, _MOST_FROM_REVIEW = 0.5, 0.3, 4.0
_REQUEST_THRESHOLD = 0.5

STATEMENT = np.dtype(
    [
        ("review", "<i4"),
        # Character offsets in the review.
        ("start", "<i4"),
        ("end", "<i4"),
        # The polarity model's log-odds of praise against complaint.
        ("margin", "<f4"),
        # 1 for praise, and -1 for a complaint or a request.
        ("side", "i1"),
        ("request", "?"),
        # Whether it most likely judges the thing as a whole, or tells what came of it.
        ("is_verdict", "?"),
        # Whether a survey's question gave it its side.
        ("is_answer", "?"),
        # The probability that it names something to act on, and is no mere verdict or story.
        ("specificity", "<f2"),
        # The same, for something on its own side.
        ("clarity", "<f2"),
        ("vector", "i1", VECTOR_WIDTH),
    ]
)
# An array of `STATEMENT` records, in the order of the reviews and of their text.
Statements = np.recarray


class Review(NamedTuple):
    """What finding themes needs of a review, as plain values."""

    text: str
    # The bytes of its `STATEMENT` records.
    statements: bytes
    # The words of its opinions' topics, where it was parsed.
    topics: Sequence[str] = ()


class ClauseMargins(NamedTuple):
    """The polarity model's log-odds of positive against negative, for each clause of a batch."""

    # The position of the clause's first token.
    first: np.ndarray
    clause: np.ndarray
    sentence: np.ndarray
    review: np.ndarray


def read_statements(tokens: Tokens, margins: ClauseMargins, encoder: Encoder) -> Statements:
    """Leaves out the reviews whose margin is NaN because they have no polarity."""
    statement = statement_starts(tokens).cumsum() - 1
    count = int(statement.max(initial=-1)) + 1
    vectors, kinds = encoder(tokens, statement, count)

    # A statement's span runs from its first word to its last, without an opening "and" or "but".
    content = is_content(tokens).nonzero()[0]
    words = tokens.is_word.nonzero()[0]
    openers = words[~tokens.word_is("clause_connective", "statement_opener")[words]]
    first, last = np.full(count, -1), np.zeros(count, int)
    first[statement[openers[::-1]]] = openers[::-1]
    last[statement[words]] = words

    margin = margins.clause + _SENTENCE_WEIGHT * margins.sentence
    margin += _REVIEW_WEIGHT * margins.review.clip(-_MOST_FROM_REVIEW, _MOST_FROM_REVIEW)
    clause = margins.first.searchsorted(content, side="right") - 1
    total = np.bincount(statement[content], margin[clause], count)
    n_words = np.bincount(statement[content], minlength=count)
    kept = (n_words > 0) & (first >= 0) & ~np.isnan(total)
    first, last, kinds = first[kept], last[kept], kinds[kept]

    found = np.zeros(len(first), STATEMENT)
    found["review"], found["vector"] = tokens.doc[first], vectors[kept]
    found["start"], found["end"] = tokens.start_char[first], tokens.end_char[last]
    found["margin"] = total[kept] / n_words[kept]
    found["request"] = kinds[:, Kind.REQUEST] > _REQUEST_THRESHOLD
    found["side"] = np.where((found["margin"] > 0) & ~found["request"], 1, -1)
    found["is_verdict"] = kinds[:, Kind.VERDICT] + kinds[:, Kind.CONSEQUENCE] > 0.5
    found["specificity"] = specificity(kinds)
    found["clarity"] = clarity(kinds, found["side"])
    return found.view(Statements)


def from_bytes(reviews: Sequence[bytes]) -> Statements:
    """From each review's records. The reviews are numbered in this order."""
    found = np.frombuffer(bytearray().join(reviews), STATEMENT)
    sizes = [len(records) // STATEMENT.itemsize for records in reviews]
    found["review"] = np.arange(len(reviews)).repeat(sizes)
    return found.view(Statements)
