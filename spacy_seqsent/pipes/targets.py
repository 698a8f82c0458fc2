"""`toward`: the sentiment toward one thing in a text."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from operator import attrgetter
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, Span

from ..lang import get_table
from ..linear.presence import softmax
from ..polarity.labels import NEGATIVE, POSITIVE, signed_labels
from ..polarity.target_features import REACH, Passages, Term, Vocabulary
from ..polarity.targets import LABELS, TargetModel
from ..syntax.analysis import Analysis
from ..syntax.merged import read_words
from ..syntax.tokens import Tokens, batches, is_parsed
from . import storage, weights
from .base import steps_of
from .explanation import Evidence, Explanation, explain, polarity_step
from .threads import one_blas_thread
from .view import Polarity, SpanView


@dataclass(frozen=True, repr=False)
class Sentiment(Polarity):
    """The sentiment toward `span`. Its explanation is of positive against negative."""

    span: Span
    explanation: Explanation
    _probabilities: dict[str, float]

    @property
    def probabilities(self) -> dict[str, float]:
        return self._probabilities

    def __repr__(self) -> str:
        return f"<toward {self.span}: {self.label}, score {self.score:+.2f}>"


def toward(nlp: Language, span: Span) -> Sentiment:
    """The sentiment toward the thing that the span names, such as an entity or a noun chunk."""
    if not isinstance(span, Span):
        raise TypeError(
            f"The target must be a Span, such as doc[2:4] or one of doc.ents, not a "
            f"{type(span).__name__}. For a token, pass doc[token.i : token.i + 1]."
        )
    step, doc = polarity_step(nlp), span.doc
    if not (probabilities := SpanView(span).probabilities) or not len(span):
        return _unlabelled(span)
    if not weights.has_bundled("targets", step.lang) or not signed_labels(tuple(probabilities)):
        return Sentiment(span, explain(nlp, span), probabilities)
    model = _bundled_model(step.lang)
    [(passage, tokens, terms)] = read_targets(nlp, [span], model.vocabulary)
    if not terms:
        return _unlabelled(span)
    weighed, bias = model.weigh(terms), model.weights.bias
    logits = weighed.sum(axis=0) + bias
    token_at = [_token_at(doc, passage.start_char + start) for start in tokens.start_char.tolist()]
    evidence = [
        Evidence(
            f"{kind}: {' '.join(tokens.words_at(positions))}",
            (doc[token_at[positions[0]] : token_at[positions[-1]] + 1],),
            high - low,
        )
        for (kind, positions, *_), (low, _, high) in zip(terms, weighed.tolist(), strict=True)
    ]
    evidence.sort(key=lambda item: -abs(item.weight))
    own_bias, margin = (float(row[-1] - row[0]) for row in (bias, logits))
    explanation = Explanation(doc, POSITIVE, NEGATIVE, own_bias, margin, evidence)
    return Sentiment(span, explanation, dict(zip(LABELS, softmax(logits).tolist(), strict=True)))


def read_targets(
    nlp: Language, spans: Sequence[Span], vocabulary: Vocabulary
) -> Iterator[tuple[Span, Tokens, list[Term]]]:
    """For each span: the passage around it, the batch that holds that, and the target's terms."""
    step, steps = polarity_step(nlp), steps_of(nlp)
    heads = list(map(_head_offset, spans))
    passages = [_passage(span.doc, head) for span, head in zip(spans, heads, strict=True)]
    placed = zip(passages, heads, strict=True)
    for docs in batches(map(_as_doc, passages)):
        tokens = read_words(docs)
        analysis = Analysis(tokens)
        with one_blas_thread:
            for earlier in steps[: steps.index(step)]:
                earlier.predict(analysis)
        reader = Passages(analysis, step.learned, vocabulary)
        for first, end, (passage, head) in zip(tokens.bounds, tokens.bounds[1:], placed):  # noqa: B905
            offset = head - passage.start_char
            position = int(first + tokens.end_char[first:end].searchsorted(offset, side="right"))
            is_read = position < end and tokens.start_char[position] <= offset
            yield passage, tokens, list(reader.terms(position)) if is_read else []


def _head_offset(span: Span) -> int:
    """The last character of the word that names the thing: "the Birch Hotel" is about "Hotel"."""
    words = [token for token in span if not (token.is_space or token.is_punct)] or list(span)
    inside = range(words[0].i, words[-1].i + 1)
    outer = [token for token in words if token.head.i not in inside or token.head == token]
    # Of a name that the parser left in pieces, the last noun is the likeliest head.
    head = ([token for token in outer if token.tag_.startswith("N")] or outer or words)[-1]
    return head.idx + len(head) - 1


def _passage(doc: Doc, offset: int) -> Span:
    """The sentence at this offset, and the next if it opens with "it" or "they"."""
    sentences = storage.read_clause_records(doc)["sentence_start"]
    sign_off = storage.results(doc).get("sign_off")

    def edge(clause: int) -> int:
        start = sentences[clause] if clause < len(sentences) else sign_off
        return len(doc) if start is None else _token_at(doc, start)

    following = bisect_right(sentences, offset)
    start, end = edge(bisect_left(sentences, sentences[max(following - 1, 0)])), edge(following)
    anaphors = get_table(doc.lang_).word_classes.get("anaphor", ())
    if following < len(sentences) and end < len(doc) and doc[end].norm_ in anaphors:
        end = edge(bisect_right(sentences, sentences[following]))
    head = _token_at(doc, offset)
    return doc[max(min(start, head), head - 3 * REACH) : min(max(end, head + 1), head + 3 * REACH)]


def _token_at(doc: Doc, offset: int) -> int:
    tokens: Any = doc
    return bisect_right(tokens, offset, key=attrgetter("idx")) - 1


def _as_doc(passage: Span) -> Doc:
    """`Span.as_doc` reads the whole Doc, which would be slow for every entity of a long one."""
    tokens, inside = list(passage), range(passage.start, passage.end)
    tree: dict[str, Any] = {"sent_starts": [token.is_sent_start for token in tokens]}
    if is_parsed(passage.doc):
        heads = [(t.head.i if t.head.i in inside else t.i) - passage.start for t in tokens]
        tree = {"heads": heads, "deps": [token.dep_ for token in tokens]}
    words, spaces = [t.text for t in tokens], [bool(t.whitespace_) for t in tokens]
    doc = Doc(passage.doc.vocab, words, spaces, tags=[token.tag_ for token in tokens], **tree)
    for copy, token in zip(doc, tokens, strict=True):
        copy.norm_, copy.pos = token.norm_, token.pos
    return doc


def _unlabelled(span: Span) -> Sentiment:
    return Sentiment(span, Explanation(span.doc, None, None, 0.0, 0.0, []), {})


@cache
def _bundled_model(lang: str) -> TargetModel:
    path = weights.bundled_path("targets", lang)
    state = weights.unpack(path.read_bytes(), "targets", lang, path)
    assert state is not None
    return TargetModel.from_state(state)
