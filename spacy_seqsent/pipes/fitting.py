"""Fitting our pipes on top of a loaded pipeline."""

from collections.abc import Iterable, Mapping, Sequence

from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example

from .base import LearnedStep, Step, fit_steps, steps_of
from .corpus import label_of, parse_missing, read_corpus
from .polarity import PolarityStep
from .strings import save_without_texts, without_adding_strings


def fit(
    nlp: Language, examples: Iterable[tuple[str | Doc, str | None] | Example | Doc | str]
) -> Language:
    """Fit the pipeline's seqsent steps in place, and leave its other pipes as they are.

    An example is a (text or Doc, label) pair, or a Doc with its label in `doc.cats`. Docs that
    have a parse keep it. With no labels at all, the polarity weights stay as they are.
    """
    if not steps_of(nlp):
        raise ValueError("This pipeline has no step to fit. Call nlp.add_pipe('seqsent') first.")
    # Each of these iterates over strings, which would pass for texts with no labels.
    if isinstance(examples, str) or hasattr(examples, "columns") or isinstance(examples, Mapping):
        raise TypeError(
            f"The examples must be a list of (text, label) pairs, not a {type(examples).__name__}. "
            "Pass, for instance, zip(texts, labels)."
        )
    pairs = [_as_pair(example) for example in examples]
    save_without_texts(nlp)
    without_adding_strings(nlp, lambda: _fit(nlp, pairs))
    return nlp


def _fit(nlp: Language, pairs: Sequence[tuple[str | Doc, str | None]]) -> None:
    steps = steps_of(nlp)
    corpus = read_corpus(lambda: parse_missing(nlp, pairs, steps[0].name))
    if all(label is None for label in corpus.labels):
        while steps and _keeps_its_weights(steps[-1]):
            steps.pop()
        # Trained polarity weights belong to the patterns that they were fitted with.
        kept = {"subsequences"} if len(steps) < len(steps_of(nlp)) else set()
        learners = [step for step in steps if getattr(step, "kind", None) not in kept]
    else:
        learners = steps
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


def _as_pair(example: object) -> tuple[str | Doc, str | None]:
    match example:
        case Doc():
            return example, label_of(example)
        case Example():
            return _as_pair(example.reference)
        case str():
            return example, None
        case (str() | Doc() as text, str() | None as label):
            return text, label or None
    raise TypeError(
        "An example is a (text, label) pair whose label is a string or None, or a Doc with cats; "
        f"got {example!r:.80}."
    )
