"""`doc._.seqsent` and `span._.seqsent`: views of what the pipes stored."""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, overload

import numpy as np
from spacy.tokens import Doc, Span, Token

from ..lang import get_table
from ..polarity.labels import signed_labels
from ..syntax.analysis import COMMITTED_MOODS, OpinionOffsets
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


def score_of(probabilities: Mapping[str, float]) -> float:
    if not probabilities:
        return 0.0
    high, low = poles(probabilities)
    return probabilities[high] - probabilities[low]


def poles(probabilities: Mapping[str, float]) -> tuple[str, str]:
    """The labels that `score` compares: positive and negative, else the two likeliest."""
    if signed := signed_labels(tuple(probabilities)):
        return signed
    first, second = sorted(probabilities, key=probabilities.__getitem__, reverse=True)[:2]
    return first, second


class Polarity:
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
        return score_of(self.probabilities)


class _StoredPolarity(Polarity):
    doc: Doc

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


class DocView(_StoredPolarity):
    def __init__(self, doc: Doc) -> None:
        self.doc = doc

    @property
    def probabilities(self) -> dict[str, float]:
        labels, probabilities = self._stored("polarity")[:2]
        return dict(zip(labels, probabilities, strict=False))

    @property
    def stars(self) -> float | None:
        """The expected rating, from 1 to 5. None with no label, or with labels of other kinds."""
        self._stored("polarity")
        return storage.results(self.doc).get("stars")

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
            stated = (
                opinion for opinion in self.opinion_offsets if opinion.topic and opinion.committed
            )
            scores += [opinion.score for opinion in stated]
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
    def opinion_offsets(self) -> list[OpinionOffsets]:
        """The opinions with (start, end) character offsets for Spans, which is quicker to read."""
        return [OpinionOffsets(*row) for row in self._opinion_rows()]

    def _opinion_rows(self) -> list[tuple]:
        if (rows := self._stored("opinions")) is None:
            raise ValueError(
                "Opinions need a dependency parser, and this Doc has no parse. Use "
                "spacy_seqsent.load() for English, or add 'seqsent' to a pipeline with a parser, "
                "such as en_core_web_sm or es_core_news_md."
            )
        return rows

    @property
    def opinions(self) -> list[Opinion]:
        return _opinions(self.doc, self._opinion_rows())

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

    def to_dict(self) -> dict[str, Any]:
        """Every result as plain JSON values. The keys of a step that has not run are left out."""
        stored, found = storage.results(self.doc), dict[str, Any](text=self.doc.text)
        if not stored:
            self._stored("polarity")
        is_scored = "polarity" in stored
        if is_scored:
            found |= {**_plain_polarity(self), "stars": self.stars, "mixed": self.mixed}
        if "clauses" in stored:
            found["clauses"] = [
                _plain(clause) | (_plain_polarity(SpanView(clause)) if is_scored else {})
                for clause in self.clauses
            ]
        for step in ("subsequences", "opinions", "themes"):
            if stored.get(step) is not None:
                found[step] = [_plain(vars(record)) for record in getattr(self, step)]
        return found


def _plain_polarity(view: Polarity) -> dict[str, Any]:
    return {"label": view.label, "score": view.score, "probabilities": view.probabilities}


def _plain(value: Any) -> Any:
    match value:
        case Span():
            return {"text": value.text, "start": value.start_char, "end": value.end_char}
        case Token():
            return _plain(value.doc[value.i : value.i + 1])
        case dict():
            return {name: _plain(item) for name, item in value.items()}
        case tuple():
            return list(map(_plain, value))
    return value


class SpanView(_StoredPolarity):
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

    @property
    def opinions(self) -> list[Opinion]:
        """Those whose topic lies in the span. A topic that only overlaps it counts too."""
        start, end = self.span.start_char, self.span.end_char
        rows = DocView(self.doc)._opinion_rows()
        own = [row for row in rows if row[0] and row[0][0] < end and start < row[0][1]]
        return _opinions(self.doc, own if len(self.span) else [])


@overload
def view(text: Doc) -> DocView: ...
@overload
def view(text: Span) -> SpanView: ...
def view(text: Doc | Span) -> DocView | SpanView:
    """`text._.seqsent`, with a type that editors and type checkers can follow."""
    if not isinstance(text, Doc | Span):
        raise TypeError(f"Results are on a Doc or a Span, not on a {type(text).__name__}.")
    return DocView(text) if isinstance(text, Doc) else SpanView(text)


def _opinions(doc: Doc, rows: list[tuple]) -> list[Opinion]:
    return [
        Opinion(
            opinion.topic and Span(doc, *opinion.topic),
            Span(doc, *opinion.opinion),
            opinion.relation,
            opinion.polarity,
            opinion.score,
            opinion.negation and Span(doc, *opinion.negation),
            opinion.mood,
            opinion.topic_name,
            opinion.on_topic,
        )
        for opinion in (storage.place_opinions(rows, token_starts(doc), 0) if rows else ())
    ]


def clauses_under(span: Span) -> slice:
    """The scored clauses that hold its words. Blanks, greetings and sign-offs are in none."""
    words = [token.idx for token in span if not token.is_space]
    if not words or words[0] >= storage.results(span.doc).get("sign_off", np.inf):
        return slice(0, 0)
    # NumPy's own search would copy the field, for every span of a long text.
    starts = storage.read_clause_records(span.doc)["clause_start"]
    return slice(max(bisect_right(starts, words[0]) - 1, 0), bisect_right(starts, words[-1]))


def register_extensions() -> None:
    # The classes are the getters: module-level, so the spawn start method can pickle them.
    Doc.set_extension(EXTENSION, getter=DocView, force=True)
    Span.set_extension(EXTENSION, getter=SpanView, force=True)
