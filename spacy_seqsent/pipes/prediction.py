"""`predict`: the polarity of many strings as arrays, without the cost of making Docs."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from functools import cache, partial

import numpy as np
from spacy.language import Language

from ..linear.compiled import CollectionPaused
from ..parser.texts import tokenize
from ..polarity.labels import signed_labels
from ..syntax.analysis import Analysis
from ..syntax.reading import as_meant
from ..syntax.tokens import BATCH_TOKENS
from . import storage
from .base import steps_of
from .combined import Seqsent
from .parser import Parser
from .polarity import PolarityStep
from .themes import ThemesPipe
from .threads import one_blas_thread

_BATCH_CHARACTERS = 5 * BATCH_TOKENS
# With no parser there are no networks' states to hold, and a batch's fixed cost counts for more.
_UNPARSED_BATCH_CHARACTERS = 3 * _BATCH_CHARACTERS


@dataclass(eq=False)
class Predictions:
    """Each array has one value for each text, which is what `doc._.seqsent` would give."""

    # None where the text cannot be scored, because it is blank or in another language.
    labels: np.ndarray
    # P(positive) - P(negative); with other labels, the likeliest's lead over the next.
    scores: np.ndarray
    # The expected rating from 1 to 5, or NaN where there is none.
    stars: np.ndarray
    # By label. Where the label is None, these and the score are 0.
    probabilities: dict[str, np.ndarray]

    def __len__(self) -> int:
        return len(self.labels)


def predict(nlp: Language, texts: Iterable[str]) -> Predictions:
    """The label and score that `nlp` gives each text, such as those of a DataFrame's column.

    A pipeline with other pipes before `seqsent` gives the same results, but has to make Docs.
    """
    _check_collection(texts)
    labels, score, size = _plan(nlp)
    parts = [score(batch) for batch in _batches(texts, size)] or [np.zeros((len(labels) + 1, 0))]
    return _predictions(tuple(labels), parts[0] if len(parts) == 1 else np.hstack(parts))


def _plan(nlp: Language) -> tuple[Sequence[str], Callable[[Sequence[str]], np.ndarray], int]:
    """The labels, the quickest way to score a batch, and a batch's size in characters."""
    pipes = [pipe for _, pipe in nlp.pipeline]
    while pipes and isinstance(pipes[-1], ThemesPipe):
        pipes.pop()
    match pipes:
        case [Seqsent() as pipe]:
            score = partial(_from_strings, nlp, None, pipe)
            return pipe.polarity.learned.labels, score, _UNPARSED_BATCH_CHARACTERS
        case [Parser() as parser, Seqsent() as pipe]:
            score = partial(_from_strings, nlp, parser, pipe)
            return pipe.polarity.learned.labels, score, _BATCH_CHARACTERS
    for step in reversed(steps_of(nlp)):
        if isinstance(step, PolarityStep):
            labels = step.learned.labels
            return labels, partial(_from_docs, nlp, len(labels)), _BATCH_CHARACTERS
    raise ValueError(
        "This pipeline has no pipe that finds polarity. Use spacy_seqsent.load(), or add the pipe "
        "'seqsent' or 'seqsent_polarity'."
    )


def _check_collection(texts: object) -> None:
    if isinstance(texts, list):
        return
    if isinstance(texts, str):
        raise TypeError("predict takes several texts, not one string. Use predict(nlp, [text]).")
    # A DataFrame or a dict would give its keys, and a set has no order.
    is_table = getattr(texts, "ndim", 1) != 1
    if is_table or isinstance(texts, Mapping | Set | bytes) or not isinstance(texts, Iterable):
        raise TypeError(
            "predict takes a list or one column of strings, such as frame['review'], and this is "
            f"of the type {type(texts).__name__}."
        )


def _batches(texts: Iterable[str], n_characters: int) -> Iterator[list[str]]:
    batch: list[str] = []
    size = 0
    for i, text in enumerate(texts):
        if not isinstance(text, str):
            raise TypeError(
                f"The text at position {i} is {text!r:.40} ({type(text).__name__}), not a string. "
                "Give a missing text as '', which gets no label: frame['review'].fillna('')."
            )
        # spaCy takes no subclass, such as NumPy's strings.
        batch.append(str(text))
        size += len(text) + 1
        if size >= n_characters:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _from_strings(
    nlp: Language, parser: Parser | None, pipe: Seqsent, texts: Sequence[str]
) -> np.ndarray:
    """One column per text: each label's probability, then the stars."""
    with CollectionPaused():
        tokens = tokenize(nlp, texts)
        if parser is None:
            scores = pipe.find_scores(Analysis(as_meant(tokens)))
        else:
            with one_blas_thread:
                scores = pipe.find_scores(Analysis(as_meant(parser.parsed(tokens))))
    results = np.empty((len(scores.labels) + 1, len(texts)))
    results[:-1], results[-1] = scores.docs.T, np.nan if scores.stars is None else scores.stars
    if not all(scores.scorable.tolist()):
        results[:-1, ~scores.scorable], results[-1, ~scores.scorable] = 0, np.nan
    if len(merged := tokens.merged):
        # A token such as "N.Y." is read as several words, which are cut from a Doc.
        redone = np.unique(tokens.doc[merged])
        results[:, redone] = _from_docs(nlp, len(scores.labels), [texts[i] for i in redone])
    return results


def _from_docs(nlp: Language, n_labels: int, texts: Sequence[str]) -> np.ndarray:
    results = np.zeros((n_labels + 1, len(texts)))
    for column, doc in zip(results.T, nlp.pipe(texts), strict=True):
        stored = storage.results(doc)
        column[:-1] = storage.StoredPolarity(*stored["polarity"]).probabilities or 0
        column[-1] = np.nan if stored["stars"] is None else stored["stars"]
    return results


@cache
def _as_array(labels: tuple[str, ...]) -> np.ndarray:
    return np.array(labels, object)


def _predictions(labels: tuple[str, ...], results: np.ndarray) -> Predictions:
    by_label = {label: results[row] for row, label in enumerate(labels)}
    if signed := signed_labels(labels):
        high, low = by_label[signed[0]], by_label[signed[1]]
    else:
        low, high = np.sort(results[:-1], axis=0)[-2:]
    best = _as_array(labels)[results[:-1].argmax(axis=0)]
    if not all(high.tolist()):
        best[~results[:-1].any(axis=0)] = None
    return Predictions(best, high - low, results[-1], by_label)
