"""Fitting our pipes on top of a loaded pipeline."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from math import isnan
from numbers import Real

from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example

from ..opinions.gold import GOLD_KEYS
from ..polarity.labels import NEGATIVE, NEUTRAL, POSITIVE
from ..polarity.stars import HIGHEST, LOWEST
from .base import LearnedStep, Step, fit_steps, steps_of
from .corpus import label_of, parse_missing, read_corpus
from .polarity import PolarityStep
from .strings import save_without_texts, without_adding_strings

TextOrDoc = str | Doc
LabelledText = tuple[TextOrDoc, str | float | None] | tuple[TextOrDoc, str | None, float | None]


def fit(nlp: Language, examples: Iterable[LabelledText | Example | TextOrDoc]) -> Language:
    """Fit the pipeline's seqsent steps in place, and leave its other pipes as they are.

    An example is a (text or Doc, label) pair, or a Doc with its label in `doc.cats`. A rating
    from 1 to 5 may stand for the label, or follow it. Docs that have a parse keep it. With no
    labels at all, the weights of the polarity features stay as they are. Docs may also have gold
    opinions and gold targets.
    """
    if not steps_of(nlp):
        raise ValueError("This pipeline has no step to fit. Call nlp.add_pipe('seqsent') first.")
    # Each of these iterates over strings, which would pass for texts with no labels.
    if isinstance(examples, str) or hasattr(examples, "columns") or isinstance(examples, Mapping):
        raise TypeError(
            f"The examples must be a list of (text, label) pairs, not a {type(examples).__name__}. "
            "Pass, for instance, zip(texts, labels)."
        )
    rows = [_as_row(example) for example in examples]
    save_without_texts(nlp)
    without_adding_strings(nlp, lambda: _fit(nlp, rows))
    return nlp


def _fit(nlp: Language, rows: Sequence[tuple[TextOrDoc, str | None, float | None]]) -> None:
    steps = steps_of(nlp)
    corpus = read_corpus(lambda: parse_missing(nlp, (row[:2] for row in rows), steps[0].name))
    corpus = replace(corpus, stars=[stars for *_, stars in rows])
    learners = steps
    if all(label is None for label in corpus.labels) and _keeps_its_weights(steps[-1]):
        while steps and _keeps_its_weights(steps[-1]) and not corpus.span_keys & GOLD_KEYS:
            steps.pop()
        # Trained polarity weights belong to the patterns that they were fitted with.
        learners = [step for step in steps if getattr(step, "kind", None) != "subsequences"]
    before = [(step, step._learned) for step in steps if isinstance(step, LearnedStep)]
    try:
        fit_steps(steps, corpus, learners)
    except BaseException:
        # Half a fit would pair new patterns with old weights.
        for step, model in before:
            step._learned = model
        raise


def _keeps_its_weights(step: Step) -> bool:
    return isinstance(step, PolarityStep) and step.has_weights


def _as_row(example: object) -> tuple[TextOrDoc, str | None, float | None]:
    match example:
        case Doc():
            return example, label_of(example), None
        case Example():
            return _as_row(example.reference)
        case str():
            return example, None, None
        case (str() | Doc() as text, str() | None as label, *rest) if rest in ([], [None]):
            return text, label or None, None
        case (str() | Doc() as text, str() | None as label, Real() as rating):
            return text, label or None, _checked(rating)
        case (str() | Doc() as text, Real() as rating) if not isinstance(rating, bool):
            if (stars := _checked(rating)) is None:
                return text, None, None
            return text, NEGATIVE if stars < 2.4 else POSITIVE if stars > 3.6 else NEUTRAL, stars
    raise TypeError(
        "An example is a (text, label) pair whose label is a string, a rating or None, or a Doc "
        f"with cats; got {example!r:.80}."
    )


def _checked(rating: Real) -> float | None:
    """NaN is how pandas and NumPy hold a missing rating."""
    stars = float(rating)
    if isnan(stars):
        return None
    if not LOWEST <= stars <= HIGHEST:
        raise ValueError(
            f"A rating runs from {LOWEST} to {HIGHEST}, and one example has {stars:g}. Convert "
            "another scale to that, or give labels as strings, such as 'positive' and 'negative'."
        )
    return stars
