"""`doc._.seqsent` and `span._.seqsent`: views of what the pipes stored."""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from spacy.tokens import Doc, Span, Token

from ..lang import get_table
from ..polarity.labels import signed_labels
from ..syntax.analysis import COMMITTED_MOODS, Pair
from ..syntax.words import get_words
from . import storage
from .offsets import clause_spans, token_indices, token_starts

EXTENSION = "seqsent"
# How strong a clause must be to count as real praise or a real complaint.
MIXED_THRESHOLD = 0.6


@dataclass(frozen=True)
class Opinion:
    """What is praised or blamed, and in which words."""

    topic: Span | None
    opinion: Span
    relation: str | None
    polarity: str
    score: float
    negation: Span | None
    mood: str | None
    topic_name: str | None
    on_topic: bool

    @property
    def hypothetical(self) -> bool:
        return self.mood is not None

    @property
    def committed(self) -> bool:
        """False in a question or a condition, which counts for neither side. A wish counts."""
        return self.mood in COMMITTED_MOODS

    def __repr__(self) -> str:
        return f"({self.topic}, {self.opinion}, {self.relation}, {self.polarity})"


@dataclass(frozen=True)
class Mention:
    """A statement that belongs to a theme."""

    # The theme's name.
    theme: str
    polarity: str
    request: bool
    span: Span
    # The theme's wording that is nearest to it in meaning.
    wording: str

    def __repr__(self) -> str:
        return f"({self.theme}, {self.span}, {'request' if self.request else self.polarity})"


@dataclass(frozen=True)
class Subsequence:
    """A mined pattern, and the tokens that matched it."""

    pattern: tuple[str, ...]
    tokens: tuple[Token, ...]


def poles(probabilities: Mapping[str, float]) -> tuple[str, str]:
    """The labels that `score` compares: positive and negative, else the two likeliest."""
    if signed := signed_labels(tuple(probabilities)):
        return signed
    first, second = sorted(probabilities, key=probabilities.__getitem__, reverse=True)[:2]
    return first, second


class _Polarity:
    doc: Doc

    @property
    def probabilities(self) -> dict[str, float]:
        """By label; empty where the text cannot be scored."""
        raise NotImplementedError

    @property
    def label(self) -> str | None:
        probabilities = self.probabilities
        return max(probabilities, key=probabilities.__getitem__, default=None)

    @property
    def score(self) -> float:
        """P(positive) - P(negative); with other labels, the likeliest's lead over the next."""
        probabilities = self.probabilities
        if not probabilities:
            return 0.0
        high, low = poles(probabilities)
        return probabilities[high] - probabilities[low]

    def __repr__(self) -> str:
        if "polarity" not in storage.results(self.doc):
            return "<seqsent: no polarity>"
        return f"<seqsent: {self.label}, score {self.score:+.2f}>"

    def _stored(self, step: str) -> Any:
        stored = storage.results(self.doc)
        if step not in stored:
            pipes = "'seqsent_themes'" if step == "themes" else f"'seqsent' or 'seqsent_{step}'"
            raise ValueError(
                f"This Doc has no {step} from spacy-seqsent. Run it through a pipeline with the "
                f"pipe {pipes}. Doc.from_json and Doc.from_docs drop results."
            )
        return stored[step]


class DocView(_Polarity):
    def __init__(self, doc: Doc) -> None:
        self.doc = doc

    @property
    def probabilities(self) -> dict[str, float]:
        labels, probabilities = self._stored("polarity")[:2]
        return dict(zip(labels, probabilities, strict=False))

    @property
    def mixed(self) -> bool:
        """Whether there is real praise and a real complaint, in clauses or in opinions."""
        probabilities = self.probabilities
        if not probabilities:
            return False
        high, low = map(list(probabilities).index, poles(probabilities))
        records = storage.read_clause_records(self.doc)
        rows = records["clause"][~records["noncommittal"]]
        scores = (rows[:, high] - rows[:, low]).tolist()
        if storage.results(self.doc).get("opinions"):
            stated = (pair for pair in self.opinion_offsets if pair.topic and pair.committed)
            scores += [pair.score for pair in stated]
        return min(scores, default=0) <= -MIXED_THRESHOLD and max(scores) >= MIXED_THRESHOLD

    @property
    def clauses(self) -> list[Span]:
        return clause_spans(self.doc, self._stored("clauses"))

    @property
    def subsequences(self) -> list[Subsequence]:
        self._stored("subsequences")
        doc, text = self.doc, self.doc.text
        offsets = storage.read_match_offsets(doc)
        normalise = get_words(get_table(doc.lang_)).normalise
        indices = token_indices(token_starts(doc), offsets[:, 0]).tolist()
        matches = []
        for (starts, ends), row in zip(offsets.tolist(), indices, strict=True):
            tokens = tuple(doc[i] for i in row if i >= 0)
            # A token that was merged since then holds more than the word that matched.
            words = (
                token.norm_ if len(token) == end - start else text[start:end]
                for token, start, end in zip(tokens, starts, ends, strict=False)
            )
            matches.append(Subsequence(tuple(map(normalise, words)), tokens))
        return matches

    @property
    def opinion_offsets(self) -> list[Pair]:
        """The opinions with (start, end) character offsets for Spans, which is quicker to read."""
        return [Pair(*row) for row in self._opinion_rows()]

    def _opinion_rows(self) -> list[tuple]:
        if (rows := self._stored("opinions")) is None:
            raise ValueError(
                "Opinions need a dependency parser, and this Doc has no parse. Use "
                "spacy_seqsent.load(), or add 'seqsent' to a pipeline such as en_core_web_sm."
            )
        return rows

    @property
    def opinions(self) -> list[Opinion]:
        if not self._opinion_rows():
            return []
        doc = self.doc
        return [
            Opinion(
                pair.topic and Span(doc, *pair.topic),
                Span(doc, *pair.opinion),
                pair.relation,
                pair.polarity,
                pair.score,
                pair.negation and Span(doc, *pair.negation),
                pair.mood,
                pair.topic_name,
                pair.on_topic,
            )
            for pair in storage.read_pairs(doc)
        ]

    @property
    def themes(self) -> list[Mention]:
        if not (rows := self._stored("themes")):
            return []
        edges = token_indices(token_starts(self.doc), np.array([row[3] for row in rows]) - (0, 1))
        return [
            Mention(theme, polarity, request, Span(self.doc, first, last + 1), wording)
            for (theme, polarity, request, _, wording), (first, last) in zip(
                rows, edges.tolist(), strict=True
            )
        ]


class SpanView(_Polarity):
    """The polarity of the smallest clause or sentence that holds the span.

    A span over several sentences gets their mean, and one over the whole text gets the Doc's.
    """

    def __init__(self, span: Span) -> None:
        self.span = span
        self.doc = span.doc

    @property
    def probabilities(self) -> dict[str, float]:
        whole = DocView(self.doc).probabilities
        if not whole or len(self.span) == len(self.doc):
            return whole
        held = storage.read_clause_records(self.doc)[clauses_under(self.span)]
        if not len(held):
            return {}
        if len(held) == 1:
            row = held["clause"][0]
        else:
            row = held["sentence"][np.unique(held["sentence_start"], return_index=True)[1]].mean(0)
        return dict(zip(whole, row.tolist(), strict=True))


def clauses_under(span: Span) -> slice:
    """The scored clauses that hold its words. Whitespace at an edge may belong to a neighbour."""
    words = [token.idx for token in span if not token.is_space]
    if not words:
        return slice(0, 0)
    # NumPy's own search would copy the field, for every span of a long text.
    starts = storage.read_clause_records(span.doc)["clause_start"]
    return slice(bisect_right(starts, words[0]) - 1, bisect_right(starts, words[-1]))


def register_extensions() -> None:
    # The classes are the getters: module-level, so the spawn start method can pickle them.
    Doc.set_extension(EXTENSION, getter=DocView, force=True)
    Span.set_extension(EXTENSION, getter=SpanView, force=True)
