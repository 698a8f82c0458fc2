"""`toward`: the sentiment toward one thing in a text."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from operator import attrgetter
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, Span

from ..lang import get_table
from ..linear.index import KeyIndex
from ..linear.presence import softmax
from ..polarity.labels import LABELS, NEGATIVE, POSITIVE
from ..polarity.targets.inputs import REACH, Passage, PassageReader, head_offset, position_at
from ..syntax.analysis import Analysis
from ..syntax.merged import read_words
from ..syntax.tokens import Tokens, batches, is_parsed
from . import storage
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
    if not step.can_read_targets(probabilities):
        return Sentiment(span, explain(nlp, span), probabilities)
    model = step.target_model
    [(around, tokens, passage)] = read_targets(nlp, [span], model.vocabulary)
    if passage is None:
        return _unlabelled(span)
    terms = model.terms(passage)
    starts = around.start_char + tokens.start_char[passage.positions]
    places = (_token_at(doc, start) for start in starts.tolist())
    evidence = [
        Evidence(f"in context: {word}", (doc[i : i + 1],), high - low)
        for word, i, (low, _, high) in zip(
            tokens.words_at(passage.positions), places, terms.tolist(), strict=True
        )
    ]
    evidence.sort(key=lambda item: -abs(item.weight))
    logits = terms.sum(axis=0)
    explanation = Explanation(doc, POSITIVE, NEGATIVE, 0.0, float(logits[-1] - logits[0]), evidence)
    return Sentiment(span, explanation, dict(zip(LABELS, softmax(logits).tolist(), strict=True)))


def read_targets(
    nlp: Language, spans: Sequence[Span], vocabulary: KeyIndex
) -> Iterator[tuple[Span, Tokens, Passage | None]]:
    """For each span: the text around it, the batch that holds that, and what the network reads."""
    steps = steps_of(nlp)
    heads = list(map(head_offset, spans))
    around = [_around(span.doc, head) for span, head in zip(spans, heads, strict=True)]
    placed = zip(around, heads, strict=True)
    for docs in batches(map(_as_doc, around)):
        analysis = Analysis(tokens := read_words(docs))
        with one_blas_thread:
            for step in steps[: steps.index(polarity_step(nlp)) + 1]:
                step.predict(analysis)
        reader = PassageReader(analysis, vocabulary)
        for number, (text, head) in enumerate(islice(placed, len(docs))):
            position = position_at(tokens, number, head - text.start_char)
            yield text, tokens, None if position is None else reader.passage(position)


def _around(doc: Doc, offset: int) -> Span:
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
