"""What we keep of a Doc: plain values, which pass between processes and into files."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from spacy.tokens import Doc

from ..pipes import storage
from ..syntax.analysis import OpinionOffsets

DIGITS = 4
#: A word is evidence when it moves the log-odds by this much, and by this share of the most.
_LEAST_WEIGHT, _LEAST_SHARE = 0.05, 0.3
_CLITICS = ("n't", "n’t", "nt")


class OpinionRecord(NamedTuple):
    """An opinion. Offsets count the characters of its own text."""

    topic: str | None
    topic_text: str | None
    opinion: str
    polarity: str
    score: float
    negation: str | None
    hypothetical: bool
    #: False for a question, a condition, or an opinion about something else.
    counted: bool
    relation: str | None
    topic_start: int | None
    topic_end: int | None
    opinion_start: int
    opinion_end: int
    #: The name of the text's column, where the text came from a table.
    column: str | None = None

    def record(self) -> dict[str, Any]:
        """The fields that `seqsent_opinions` holds."""
        fields = dict(zip(self._fields[:7], self, strict=False))
        return fields if self.column is None else fields | {"column": self.column}

    def wording(self) -> str:
        """The opinion with its negation, such as "not great"."""
        words = " ".join(self.opinion.split())
        if self.negation is None or re.search(re.escape(self.negation) + "(?![a-z])", words):
            return words
        return f"{'not' if self.negation.lower() in _CLITICS else self.negation} {words}"

    def verdict(self) -> str:
        return f"{self.polarity}, hypothetical" if self.hypothetical else self.polarity

    def phrase(self) -> str:
        """Such as "battery: not great (negative)"."""
        if (self.topic_start, self.topic_end) == (self.opinion_start, self.opinion_end):
            return f"{self.topic or self.opinion} ({self.verdict()})"
        return f"{self.topic + ': ' if self.topic else ''}{self.wording()} ({self.verdict()})"


class MentionRecord(NamedTuple):
    """A mention of a theme. Offsets count the characters of its own text."""

    theme: str
    polarity: str
    request: bool
    quote: str
    wording: str
    start: int
    end: int
    column: str | None = None

    def record(self) -> dict[str, Any]:
        """The fields that `seqsent_themes` holds."""
        return dict(zip(self._fields[:4], self, strict=False)) | {"column": self.column}

    def phrase(self) -> str:
        """Such as "long wait (negative)"."""
        return f"{self.theme} ({'request' if self.request else self.polarity})"


class Result(NamedTuple):
    label: str | None = None
    score: float | None = 0.0
    opinions: Sequence[OpinionRecord] = ()
    probabilities: dict[str, float] | None = None
    error: str | None = None
    #: These two are filled for the report only. A mark is a word's start, end and weight, in the
    #: row's joined texts.
    mixed: bool = False
    marks: Sequence[tuple[int, int, float]] = ()
    #: The row's statement records in base64, until they are matched and give its mentions.
    statements: str = ""
    mentions: Sequence[MentionRecord] = ()
    #: An ISO code. None for a text with no letters.
    language: str | None = None

    @classmethod
    def failed(cls, error: str) -> Result:
        return cls(score=None, error=error)

    @classmethod
    def from_json(cls, values: Sequence[Any]) -> Result:
        result = cls(*values)
        return result._replace(
            opinions=list(map(OpinionRecord._make, result.opinions)),
            mentions=list(map(MentionRecord._make, result.mentions)),
        )


def has_opinions(doc: Doc) -> bool:
    """Whether they were looked for, which takes the opinions step and a parse."""
    return storage.results(doc).get("opinions") is not None


def opinions_of(doc: Doc) -> list[OpinionRecord]:
    return opinion_records(doc._.seqsent.opinion_offsets, doc.text)


def opinion_records(
    opinions: Iterable[OpinionOffsets], text: str, column: str | None = None
) -> list[OpinionRecord]:
    return [
        OpinionRecord(
            opinion.topic_name,
            opinion.topic and text[slice(*opinion.topic)],
            text[slice(*opinion.opinion)],
            opinion.polarity,
            round(opinion.score, DIGITS),
            opinion.negation and text[slice(*opinion.negation)],
            opinion.mood is not None,
            opinion.committed and opinion.on_topic,
            opinion.relation,
            opinion.topic and opinion.topic[0],
            opinion.topic and opinion.topic[1],
            *opinion.opinion,
            column,
        )
        for opinion in opinions
    ]


def marks_of(doc: Doc, weights: Sequence[float]) -> list[tuple[int, int, float]]:
    """The words that weigh enough to be worth showing, from each token's share of the margin."""
    least = max(_LEAST_WEIGHT, _LEAST_SHARE * max(map(abs, weights), default=0))
    tokens = ((doc[i], weight) for i, weight in enumerate(weights) if abs(weight) >= least)
    return [(t.idx, t.idx + len(t), round(weight, 2)) for t, weight in tokens if not t.is_space]
