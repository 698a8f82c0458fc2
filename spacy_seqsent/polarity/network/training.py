"""Trains the polarity network on labelled texts and spans: the bundled weights, and users'."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from thinc.api import Model

from ...networks.attention import ranges
from ...networks.descent import Gold, descend, shuffled_batches
from ...networks.layers import Noise
from ...syntax.analysis import Analysis
from .architecture import SpanBatch
from .reading import scope_marks

# Words are hidden at this rate, so that the network learns what to make of unknown ones.
_WORD_DROPOUT = 0.05


class LabelledSpans(NamedTuple):
    """A whole corpus as one batch. The spans are in the order of their texts."""

    inputs: SpanBatch
    gold: Gold


def train_network(
    model: Model,
    corpus: LabelledSpans,
    uses: np.ndarray,
    *,
    epochs: int,
    learn_rate: float,
    batch_tokens: int,
    rng: np.random.Generator,
) -> None:
    """`uses` says how often each text is read in an epoch, on average."""
    sizes, select = _batch_maker(corpus)

    def read(texts: np.ndarray) -> LabelledSpans:
        inputs, gold = select(texts)
        words = Noise(rng, _WORD_DROPOUT).forget(inputs.words)
        return LabelledSpans(inputs._replace(words=words), gold)

    descend(model, shuffled_batches(sizes, uses, epochs, batch_tokens, rng), read, learn_rate)


def _batch_maker(corpus: LabelledSpans) -> tuple[np.ndarray, Callable[[np.ndarray], LabelledSpans]]:
    """Each text's number of tokens, and a function that makes a batch of some of the texts."""
    whole, gold = corpus
    sentence_bounds = np.append(0, whole.text_lengths.cumsum())
    token_bounds = np.append(0, whole.sentence_lengths.cumsum())[sentence_bounds]
    span_bounds = whole.span_starts.searchsorted(token_bounds)
    sizes, n_spans = np.diff(token_bounds), np.diff(span_bounds)

    def select(texts: np.ndarray) -> LabelledSpans:
        spans = ranges(span_bounds[texts], n_spans[texts])
        shift = sizes[texts].cumsum() - token_bounds[texts + 1]
        tokens = ranges(token_bounds[texts], sizes[texts])
        inputs = SpanBatch(
            whole.words[tokens],
            whole.scope_marks[tokens],
            whole.sentence_lengths[ranges(sentence_bounds[texts], whole.text_lengths[texts])],
            whole.text_lengths[texts],
            whole.span_starts[spans] + shift.repeat(n_spans[texts]),
            whole.span_lengths[spans],
        )
        rows = np.append(texts, len(sizes) + spans)
        return LabelledSpans(inputs, Gold(*(part[rows] for part in gold)))

    return sizes, select


def span_batch(analysis: Analysis, words: np.ndarray, spans: np.ndarray) -> SpanBatch:
    """`spans` has a row of start and end for each, in the order of the Docs."""
    tokens = analysis.tokens
    n_sentences = np.bincount(tokens.doc[tokens.starts_sentence], minlength=tokens.n_docs)
    starts, ends = spans.reshape(-1, 2).T.astype(np.intp)
    lengths = np.bincount(tokens.sentence)
    return SpanBatch(words, scope_marks(analysis), lengths, n_sentences, starts, ends - starts)


def join(parts: Sequence[LabelledSpans]) -> LabelledSpans:
    batches, first = [], 0
    for inputs, _ in parts:
        batches.append(inputs._replace(span_starts=inputs.span_starts + first))
        first += len(inputs.words)
    texts = [Gold(*(rows[: len(inputs.text_lengths)] for rows in gold)) for inputs, gold in parts]
    spans = [Gold(*(rows[len(inputs.text_lengths) :] for rows in gold)) for inputs, gold in parts]
    return LabelledSpans(
        SpanBatch(*map(np.concatenate, zip(*batches, strict=True))),
        Gold(*map(np.concatenate, zip(*texts, *spans, strict=True))),
    )
