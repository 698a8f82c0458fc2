"""What the steps have found in a batch so far, as positions into its `Tokens`."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

import numpy as np
from spacy.tokens import Doc

from .clauses import default_clause_starts
from .privacy import MIN_REVIEWS, countable_tokens, frequent, once_per_review
from .tokens import Tokens, numbered

T = TypeVar("T")
# A wish is a complaint. Questions and conditions count for neither side.
COMMITTED_MOODS = (None, "wish")


class MatchPositions(NamedTuple):
    """Matches of mined patterns, one per row, grouped by Doc in the order of the Docs."""

    # The positions of the matched tokens, padded with -1 on the right.
    positions: np.ndarray


class OpinionOffsets(NamedTuple):
    """An opinion. Spans are (start, end) positions, with `end` excluded."""

    topic: tuple[int, int] | None
    opinion: tuple[int, int]
    relation: str | None
    polarity: str
    score: float
    negation: tuple[int, int] | None
    # None for a statement; else "wish", "condition" or "question".
    mood: str | None
    topic_name: str | None
    # False where the pipe knows the topic words of the thing reviewed and this is none of them.
    on_topic: bool = True

    @property
    def committed(self) -> bool:
        return self.mood in COMMITTED_MOODS


class OwnWord(NamedTuple):
    """A word or phrase from the user's lexicon: 1 for praise, -1 for blame and 0 for neither."""

    start: int
    end: int
    sign: int


class Scores(NamedTuple):
    """Probabilities by label, one row per Doc, sentence and clause of the batch."""

    labels: Sequence[str]
    docs: np.ndarray
    sentences: np.ndarray
    clauses: np.ndarray
    # False for a Doc that is blank or in another language.
    scorable: np.ndarray
    # Per clause: a question or condition, which counts for neither side.
    noncommittal: np.ndarray
    # Per Doc; None unless the labels include positive and negative.
    stars: np.ndarray | None


class Analysis:
    """Each step fills in its own field. A field is None until its step has run."""

    def __init__(self, tokens: Tokens) -> None:
        self.tokens = tokens
        # True at the first token of each clause, and so at the first of each sentence.
        self.starts_clause: np.ndarray | None = None
        self.matches: MatchPositions | None = None
        # In the order of the Docs, then of the text.
        self.opinions: list[OpinionOffsets] | None = None
        self.own_words: list[OwnWord] = []
        self.scores: Scores | None = None
        self._shared: dict[Callable[..., Any], Any] = {}

    def clause_cuts(self) -> np.ndarray:
        """`starts_clause`, by default if no step has cut the clauses."""
        if self.starts_clause is None:
            self.starts_clause = default_clause_starts(self.tokens)
        return self.starts_clause

    @cached_property
    def clause(self) -> np.ndarray:
        """Each token's clause, numbered through the batch."""
        return numbered(self.clause_cuts())

    def shared(self, compute: Callable[["Analysis"], T]) -> T:
        """`compute(self)`, worked out once however many steps and features ask for it."""
        if compute not in self._shared:
            self._shared[compute] = compute(self)
        return self._shared[compute]

    def forget_shared(self) -> None:
        """Training holds every batch at once, so it lets go of what can be worked out again."""
        self._shared.clear()
        self.__dict__.pop("clause", None)
        self.tokens.forget_derived()


def in_turn(batches: Iterable[Analysis]) -> Iterator[Analysis]:
    """Each batch, which then lets go of what was worked out while it was read."""
    for analysis in batches:
        yield analysis
        analysis.forget_shared()


@dataclass
class Corpus:
    """Training data: the batches in order, and one label (or None) for each of their Docs."""

    batches: list[Analysis]
    labels: list[str | None]
    # The same Docs again, for a step that learns from annotations on them.
    read_docs: Callable[[], Iterable[Doc]]
    # The keys of `doc.spans` on any of them, which tell whether reading them again is of use.
    span_keys: frozenset[str] = frozenset()
    # False only for a public corpus whose model is never saved, as in the papers' tables.
    is_private: bool = True
    # Each Doc's rating from 1 to 5, or None; empty if no Doc has one.
    stars: Sequence[float | None] = ()

    def __iter__(self) -> Iterator[Analysis]:
        return in_turn(self.batches)

    @cached_property
    def countable(self) -> Sequence[np.ndarray | None]:
        """Per batch, the tokens that count towards keeping a word or phrase; None for all."""
        if not self.is_private:
            return [None] * len(self.batches)
        return countable_tokens(analysis.tokens for analysis in self)

    @property
    def min_reviews(self) -> int:
        return MIN_REVIEWS if self.is_private else 1

    def keepable(
        self, find: Callable[[Analysis], tuple[np.ndarray, Sequence[np.ndarray]]]
    ) -> np.ndarray:
        """Of the keys that `find` gives with their positions, those that a model may hold."""
        parts = [
            once_per_review(analysis.tokens, *find(analysis), countable)
            for countable, analysis in zip(self.countable, self, strict=True)
        ]
        return frequent(np.concatenate(parts), self.min_reviews)

    @cached_property
    def keepable_words(self) -> np.ndarray:
        return self.keepable(lambda analysis: (analysis.tokens.word, [analysis.tokens.position]))
