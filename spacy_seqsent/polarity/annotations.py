"""Teaches a model's networks a user's annotations: labelled texts, opinions and targets."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

import numpy as np
from spacy.tokens import Doc

from ..linear.presence import row_sums
from ..linear.soft_labels import Gold
from ..networks.attention import ranges
from ..networks.layers import Embedding, Noise
from ..opinions.gold import gold_opinions, gold_targets
from ..syntax.analysis import Analysis, Corpus
from ..syntax.tokens import Tokens
from .labels import LABELS, sentiment_of
from .model import PolarityModel
from .network.architecture import build_polarity_network, saved_weights
from .network.reading import VECTOR_STEP, PolarityNetwork
from .network.training import (
    IMPOSSIBLE,
    LabelledSpans,
    join,
    rating_gold,
    span_batch,
    train_network,
)
from .opinion_scopes import opinion_scopes
from .opinion_signs import can_sign
from .targets.inputs import PassageReader, head_offset, position_at
from .targets.model import TargetModel

_LEARN_RATE, _DROPOUT, _BATCH_TOKENS = 1e-3, 0.15, 1000
_ONE_HOT = dict(zip(LABELS, np.eye(len(LABELS)), strict=True))


def with_tuned_network(model: PolarityModel, corpus: Corpus, epochs: int) -> PolarityModel:
    """Its network learns the texts' labels and ratings, and the polarity of their gold opinions.

    The word vectors stay as they are, so the network keeps no word of the texts.
    """
    blocks = [block for block in model.blocks if isinstance(block.network, PolarityNetwork)]
    if not blocks or not can_sign(model):
        return model
    network, labels = blocks[0].network, iter(corpus.labels)
    ratings = iter(corpus.stars or [None] * len(corpus.labels))
    assert isinstance(network, PolarityNetwork)
    parts, uses = [], []
    for analysis, docs in _with_docs(corpus):
        own = [sentiment_of(label or "") for label in islice(labels, len(docs))]
        stars = list(islice(ratings, len(docs)))
        if analysis.tokens.parsed and analysis.tokens.size:
            parts.append(_labelled_spans(model, network, analysis, docs, own, stars))
            uses += [bool(label or gold_opinions(d)) for label, d in zip(own, docs, strict=True)]
    if not any(uses):
        return model
    rng, vectors = np.random.default_rng(0), network.state["vectors"]
    embedding = Embedding(vectors * np.float32(VECTOR_STEP), None, np.zeros(0, int))
    layers = build_polarity_network(embedding, network.state, Noise(rng, _DROPOUT))
    train_network(
        layers,
        join(parts),
        np.array(uses, float),
        epochs=epochs,
        learn_rate=_LEARN_RATE,
        batch_tokens=_BATCH_TOKENS,
        rng=rng,
    )
    tuned = PolarityNetwork({**network.state, **saved_weights(layers, len(vectors))})
    return replace(
        model, blocks=[replace(b, network=tuned) if b is blocks[0] else b for b in model.blocks]
    )


def with_tuned_targets(
    model: PolarityModel, start: TargetModel, corpus: Corpus, epochs: int
) -> PolarityModel:
    passages, labels = [], []
    for analysis, docs in _with_docs(corpus):
        if not analysis.tokens.size:
            continue
        analysis.scores = model.predict(analysis)
        reader = PassageReader(analysis, start.vocabulary)
        for number, doc in enumerate(docs):
            for span, label in gold_targets(doc):
                if (head := position_at(analysis.tokens, number, head_offset(span))) is not None:
                    passages.append(reader.passage(head))
                    labels.append(_ONE_HOT[label])
    if not passages:
        return model
    uses = np.ones(len(labels))
    tuned = start.trained(passages, np.array(labels), uses, epochs=epochs, learn_rate=_LEARN_RATE)
    return replace(model, targets=tuned.state())


def _with_docs(corpus: Corpus) -> Iterator[tuple[Analysis, list[Doc]]]:
    docs = iter(corpus.read_docs())
    return ((analysis, list(islice(docs, analysis.tokens.n_docs))) for analysis in corpus)


def _labelled_spans(
    model: PolarityModel,
    network: PolarityNetwork,
    analysis: Analysis,
    docs: Sequence[Doc],
    labels: Sequence[str | None],
    stars: Sequence[float | None],
) -> LabelledSpans:
    tokens, read = analysis.tokens, analysis.shared(network.read)
    scopes, signs = gold_scopes(analysis, docs)
    starts, ends = scopes.T
    span = np.arange(len(scopes)).repeat(ends - starts)
    own = [
        row_sums(tokens.doc, read.text_terms(tokens.doc), tokens.n_docs),
        row_sums(span, read.span_terms(span, ranges(starts, ends - starts)), len(scopes)),
    ]
    logits = np.hstack([model.doc_logits([analysis]), model.span_logits(analysis, starts, ends)])
    by_sentiment = dict(zip(map(sentiment_of, model.labels), logits, strict=True))
    total = np.transpose([by_sentiment.get(name, 0 * logits[0] + IMPOSSIBLE) for name in LABELS])
    # In the network's own scale, where its say is 1.
    offsets = (total - np.hstack(own).T) / read.span_say
    probabilities = np.array(
        [_ONE_HOT.get(label or "", 0 * total[0]) for label in [*labels, *signs]]
    )
    # A text with no label counts for nothing, and so does a label that the model lacks.
    importance = (probabilities * (total > IMPOSSIBLE)).sum(axis=1)
    texts, spans = (
        Gold(probabilities[rows], importance[rows], offsets[rows])
        for rows in (slice(tokens.n_docs), slice(tokens.n_docs, None))
    )
    inputs = span_batch(analysis, network.rows(analysis), scopes)
    return LabelledSpans(inputs, texts, rating_gold(stars), spans)


def gold_scopes(analysis: Analysis, docs: Sequence[Doc]) -> tuple[np.ndarray, list[str]]:
    """In order, the scopes of the Docs' gold opinions, and the polarity of each."""
    placed = [
        opinion._replace(
            topic=opinion.topic and _place(analysis.tokens, number, doc, opinion.topic),
            opinion=_place(analysis.tokens, number, doc, opinion.opinion),
        )
        for number, doc in enumerate(docs)
        for opinion in gold_opinions(doc) or ()
    ]
    placed = [opinion for opinion in placed if opinion.opinion[0] < opinion.opinion[1]]
    signs: dict[tuple[int, int], set[str]] = {}
    for (start, end), opinion in zip(
        opinion_scopes(analysis, placed).tolist(), placed, strict=True
    ):
        signs.setdefault((start, end), set()).add(opinion.polarity)
    agreed = sorted(scope for scope, own in signs.items() if len(own) == 1)
    return np.array(agreed, np.intp).reshape(-1, 2), [min(signs[scope]) for scope in agreed]


def _place(tokens: Tokens, number: int, doc: Doc, edges: tuple[int, int]) -> tuple[int, int]:
    """From a Doc's own tokens to those of the batch, which leaves some out."""
    span, (first, end) = doc[slice(*edges)], tokens.bounds[number : number + 2]
    found = first + tokens.start_char[first:end].searchsorted([span.start_char, span.end_char])
    return found.item(0), found.item(1)
