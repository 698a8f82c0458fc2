"""Why a text got its polarity."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from math import isclose

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc, Span

from ..polarity import evidence
from ..syntax.analysis import Analysis
from ..syntax.tokens import batches
from . import storage
from .base import steps_of
from .notebook import explanation_html
from .offsets import token_indices, token_starts
from .polarity import PolarityStep
from .view import DocView, SpanView, clauses_under, poles


@dataclass(frozen=True)
class Evidence:
    """One feature, the words where it occurs, and what it adds to the margin."""

    feature: str
    spans: tuple[Span, ...]
    weight: float


@dataclass(frozen=True)
class Explanation:
    """`margin` is the log-odds of `label` against `against`: the bias plus all the evidence."""

    doc: Doc = field(repr=False)
    label: str | None
    against: str | None
    bias: float
    margin: float
    # Strongest first.
    evidence: list[Evidence]

    def _repr_html_(self) -> str:
        return explanation_html(self)


def explain(nlp: Language, doc: Doc | Span | str, label: str | None = None) -> Explanation:
    """Explain positive against negative or, given a label, that label against its best rival.

    A Span must lie in one sentence. Text that cannot be scored has no evidence and a margin of 0.
    """
    step = polarity_step(nlp)
    span = doc if isinstance(doc, Span) and len(doc) < len(doc.doc) else None
    if isinstance(doc, Span):
        doc = doc.doc
    if isinstance(doc, str) or "polarity" not in storage.results(doc):
        doc = nlp(doc)
    labels = list(step.learned.labels)
    label = label if label is None or label in labels else label.removeprefix(step.cats_prefix)
    if label is not None and label not in labels:
        raise ValueError(f"There is no label {label!r} to explain. The labels are: {labels}.")
    probabilities = (DocView(doc) if span is None else SpanView(span)).probabilities
    if not probabilities:
        return Explanation(doc, None, None, 0.0, 0.0, [])
    analysis = _analysis_behind(nlp, step, doc)
    clauses = None if span is None else _clauses_behind(analysis, span)
    if label is None:
        label, against = poles(probabilities)
    else:
        against = max((other for other in labels if other != label), key=probabilities.__getitem__)
    contrast = _contrast(labels, label, against)
    terms = evidence.terms(step.learned, analysis, contrast, clauses)
    token_at = token_indices(token_starts(doc), analysis.tokens.start_char).tolist()
    # Features of several kinds stand on the same words.
    spans = {
        positions: _spans(doc, map(token_at.__getitem__, positions))
        for positions in {term.positions for term in terms}
    }
    found = [Evidence(feature, spans[positions], weight) for feature, positions, weight in terms]
    bias = float(contrast @ step.learned.bias)
    return Explanation(doc, label, against, bias, bias + sum(term.weight for term in terms), found)


def token_weights(nlp: Language, docs: Iterable[Doc]) -> list[np.ndarray]:
    """Per Doc, each token's share of the margin. Far quicker than `explain` on many Docs."""
    step = polarity_step(nlp)
    labels = list(step.learned.labels)
    shares = []
    for batch in batches(docs):
        contrasts = np.zeros((len(labels), len(batch)))
        for i, doc in enumerate(batch):
            if probabilities := DocView(doc).probabilities:
                contrasts[:, i] = _contrast(labels, *poles(probabilities))
        stored = (storage.StoredPolarity(*storage.results(doc)["polarity"]) for doc in batch)
        if [row.n_tokens for row in stored] == list(map(len, batch)):
            shares += _shares(step, batch, storage.read_analysis(batch, step.reads), contrasts)
            continue
        for doc, contrast in zip(batch, contrasts.T, strict=True):
            shares += _shares(step, [doc], _analysis_behind(nlp, step, doc), contrast[:, None])
    return shares


def _shares(
    step: PolarityStep, docs: Sequence[Doc], analysis: Analysis, contrasts: np.ndarray
) -> list[np.ndarray]:
    tokens = analysis.tokens
    weights = evidence.token_shares(step.learned, analysis, contrasts)
    offsets, shares = (np.split(row, tokens.bounds[1:-1]) for row in (tokens.start_char, weights))
    return [
        np.bincount(token_indices(token_starts(doc), own), share, len(doc))
        for doc, own, share in zip(docs, offsets, shares, strict=True)
    ]


def polarity_step(nlp: Language) -> PolarityStep:
    """The last one, whose results the view shows."""
    for step in reversed(steps_of(nlp)):
        if isinstance(step, PolarityStep):
            return step
    raise ValueError(
        "This pipeline has no polarity to explain. Add the pipe 'seqsent' or 'seqsent_polarity'."
    )


def _analysis_behind(nlp: Language, step: PolarityStep, doc: Doc) -> Analysis:
    """The analysis that gave the Doc its polarity."""
    analysis = storage.read_analysis([doc], step.reads)
    if _reproduces(step, analysis, doc):
        return analysis
    # A later pipe may have merged tokens or moved sentence starts, so read the text afresh.
    later = nlp.pipe_names[nlp.pipe_names.index(step.name) + 1 :]
    analysis = storage.read_analysis([nlp(doc.text, disable=later)], step.reads)
    if _reproduces(step, analysis, doc):
        return analysis
    raise ValueError(
        "This Doc's polarity does not come from this pipeline's weights. Explain it with the "
        "pipeline that scored it, or run it through this one first."
    )


def _clauses_behind(analysis: Analysis, span: Span) -> slice:
    """The clause whose score the span has, or all those of the sentence."""
    held = clauses_under(span)
    if held.stop - held.start == 1:
        return held
    sentence = analysis.tokens.sentence[analysis.starts_clause]
    if sentence[held.start] != sentence[held.stop - 1]:
        raise ValueError(
            "This Span covers several sentences, and its score is the mean of theirs. Explain "
            "each sentence, or the whole Doc."
        )
    return slice(*sentence.searchsorted([sentence[held.start], sentence[held.start] + 1]).tolist())


def _reproduces(step: PolarityStep, analysis: Analysis, doc: Doc) -> bool:
    scores, stored = step.learned.predict(analysis), DocView(doc).probabilities
    if not stored:
        return not scores.scorable[0]
    return list(stored) == list(scores.labels) and all(
        map(isclose, stored.values(), scores.docs[0].tolist())
    )


def _contrast(labels: Sequence[str], label: str, against: str) -> np.ndarray:
    return np.array([(name == label) - (name == against) for name in labels], float)


def _spans(doc: Doc, indices: Iterable[int]) -> tuple[Span, ...]:
    """From token indices in order. Neighbouring tokens make one span."""
    spans = []
    start = end = -1
    for i in indices:
        if i > end:
            if start >= 0:
                spans.append(Span(doc, start, end))
            start = i
        end = i + 1
    return (*spans, Span(doc, start, end))
