"""Trains the polarity network on labelled texts and spans: the bundled weights, and users'."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import numpy as np
from thinc.api import Model

from ...linear.soft_labels import Gold
from ...networks.attention import ranges
from ...networks.descent import descend, shuffled_batches
from ...networks.layers import Noise
from ...syntax.analysis import Analysis
from ..stars import HIGHEST, LOWEST
from .architecture import SpanBatch
from .reading import scope_marks

# Words are hidden at this rate, so that the network learns what to make of unknown ones.
_WORD_DROPOUT = 0.05
# The logit of a label that cannot be.
IMPOSSIBLE = -30.0


class LabelledSpans(NamedTuple):
    """A whole corpus as one batch. The spans are in the order of their texts."""

    inputs: SpanBatch
    texts: Gold
    ratings: Gold
    spans: Gold


def rating_gold(stars: Sequence[float | None], importance: float = 1.0) -> Gold:
    """A text with None for its stars counts for nothing."""
    place = (np.array(stars, np.float32) - LOWEST) / (HIGHEST - LOWEST)
    probabilities = np.nan_to_num(np.column_stack([1 - place, 0 * place, place]))
    offsets = np.tile([0, IMPOSSIBLE, 0], (len(place), 1))
    return Gold(probabilities, importance * ~np.isnan(place), offsets)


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

    def read(texts: np.ndarray) -> tuple[SpanBatch, Gold]:
        inputs, gold = select(texts)
        words = Noise(rng, _WORD_DROPOUT).forget(inputs.words)
        return inputs._replace(words=words), gold

    descend(model, shuffled_batches(sizes, uses, epochs, batch_tokens, rng), read, learn_rate)


def _batch_maker(
    corpus: LabelledSpans,
) -> tuple[np.ndarray, Callable[[np.ndarray], tuple[SpanBatch, Gold]]]:
    """Each text's number of tokens, and a function that makes a batch of some of the texts."""
    whole = corpus.inputs
    sentence_bounds = np.append(0, whole.text_lengths.cumsum())
    token_bounds = np.append(0, whole.sentence_lengths.cumsum())[sentence_bounds]
    span_bounds = whole.span_starts.searchsorted(token_bounds)
    sizes, n_spans = np.diff(token_bounds), np.diff(span_bounds)

    def select(texts: np.ndarray) -> tuple[SpanBatch, Gold]:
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
        chosen = zip(corpus[1:], (texts, texts, spans), strict=True)
        return inputs, _joined(Gold(*(part[rows] for part in gold)) for gold, rows in chosen)

    return sizes, select


def span_batch(analysis: Analysis, words: np.ndarray, spans: np.ndarray) -> SpanBatch:
    """`spans` has a row of start and end for each, in the order of the Docs."""
    tokens = analysis.tokens
    n_sentences = np.bincount(tokens.doc[tokens.starts_sentence], minlength=tokens.n_docs)
    starts, ends = spans.reshape(-1, 2).T.astype(np.intp)
    lengths = np.bincount(tokens.sentence)
    return SpanBatch(words, scope_marks(analysis), lengths, n_sentences, starts, ends - starts)


def join(parts: Sequence[LabelledSpans]) -> LabelledSpans:
    (batches, *golds), shifted, first = zip(*parts, strict=True), [], 0
    for inputs in batches:
        shifted.append(inputs._replace(span_starts=inputs.span_starts + first))
        first += len(inputs.words)
    whole = SpanBatch(*map(np.concatenate, zip(*shifted, strict=True)))
    return LabelledSpans(whole, *map(_joined, golds))


def _joined(parts: Iterable[Gold]) -> Gold:
    return Gold(*map(np.concatenate, zip(*parts, strict=True)))
