"""What all our pipes share: batching, fitting through `initialize`, and saving."""

import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

from spacy.language import Language
from spacy.pipeline import Pipe
from spacy.tokens import Doc
from spacy.training import Example

from ..lang import get_table
from ..linear.compiled import CollectionPaused
from ..syntax.analysis import Analysis, Corpus
from ..syntax.tokens import batches
from . import storage, view, weights
from .corpus import label_of, parse_missing, read_corpus
from .strings import save_without_texts
from .threads import one_blas_thread

Learned = TypeVar("Learned")
# How many examples `initialize` reads, to see whether they are meant for a step that it leaves.
_SAMPLE = 100

view.register_extensions()


class Step(Pipe):
    """A pipe that computes on a batch's `Analysis`, then writes its result to the Docs."""

    # Which stored results of earlier pipes it uses: "clauses", "subsequences", "opinions".
    reads: ClassVar[tuple[str, ...]] = ()

    def __init__(self, nlp: Language, name: str) -> None:
        self.name = name
        self.lang: str = get_table(nlp.lang or "xx").code

    def predict(self, analysis: Analysis) -> None:
        """Fill in this step's field of the analysis."""
        raise NotImplementedError

    def set_annotations(self, docs: Sequence[Doc], analysis: Analysis) -> None:
        raise NotImplementedError

    def fit(self, corpus: Corpus) -> None:
        """Learn from a corpus on which the earlier steps have run."""

    @property
    def steps(self) -> tuple["Step", ...]:
        return (self,)

    @property
    def awaits_training(self) -> bool:
        return False

    def could_learn_from(self, reference: Doc, nlp: Language) -> bool:
        """Whether the Doc has gold annotations that are meant for this step."""
        return False

    @property
    def steers_polarity(self) -> bool:
        """Whether `predict` changes how the polarity features read words."""
        return False

    def fits_on_clauses_alone(self) -> bool:
        """Whether `fit` is sure to ignore the matches and opinions of earlier steps."""
        return False

    def __call__(self, doc: Doc) -> Doc:
        with one_blas_thread, CollectionPaused():
            self._annotate([doc])
        return doc

    def pipe(self, stream: Iterable[Doc], *, batch_size: int = 128) -> Iterator[Doc]:
        for docs in batches(stream, batch_size):
            try:
                with one_blas_thread, CollectionPaused():
                    self._annotate(docs)
            except Exception:
                # One by one, so that the error handler gets only the Docs at fault.
                yield from super().pipe(docs)
            else:
                yield from docs

    def initialize(
        self, get_examples: Callable[[], Iterable[Example]], *, nlp: Language | None = None
    ) -> None:
        """Fit the steps whose `weights` is null. Others keep theirs while other pipes train."""
        untrained = [step for step in self.steps if step.awaits_training]
        if nlp is not None and self.steps:
            save_without_texts(nlp)
            self._warn_of_unused_gold([eg.reference for eg in islice(get_examples(), _SAMPLE)], nlp)
        if not untrained:
            return
        assert nlp is not None
        corpus = read_corpus(
            lambda: parse_missing(
                nlp, ((eg.reference, label_of(eg.reference)) for eg in get_examples()), self.name
            )
        )
        steps = steps_of(nlp)
        fit_steps(steps[: steps.index(untrained[-1]) + 1], corpus, untrained)

    def _warn_of_unused_gold(self, references: Sequence[Doc], nlp: Language) -> None:
        for step in self.steps:
            if not isinstance(step, LearnedStep) or step.awaits_training:
                continue
            if any(step.could_learn_from(doc, nlp) for doc in references):
                warnings.warn(
                    f"The pipe {self.name!r} learns no {step.kind} from these annotated Docs, "
                    f"because its setting 'weights' is {step.weights!r}. Set weights = null to "
                    "train it, which builds on the bundled weights, or list the pipe in "
                    "frozen_components.",
                    stacklevel=2,
                )

    def _annotate(self, docs: Sequence[Doc]) -> None:
        analysis = storage.read_analysis(docs, self.reads)
        self.predict(analysis)
        self.set_annotations(docs, analysis)

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        return b""

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> "Step":
        return self

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        """A step that learns nothing has only settings, and those are in the config."""

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> "Step":
        return self


# Generic comes first because Pipe.__init_subclass__ hides it in earlier spaCy 3.8 releases.
class LearnedStep(Generic[Learned], Step):
    """A step with weights. Fitted or loaded ones win over those that the setting names."""

    # Names the weights' file, in models/<lang>/ and in a saved pipe's folder.
    kind: ClassVar[str]

    def __init__(self, nlp: Language, name: str, *, weights: str | None) -> None:
        super().__init__(nlp, name)
        self.weights = weights
        self._learned: Learned | None = None

    def encode(self, model: Learned) -> dict[str, Any]:
        """The model as plain values and NumPy arrays."""
        raise NotImplementedError

    def decode(self, state: dict[str, Any]) -> Learned:
        raise NotImplementedError

    @property
    def awaits_training(self) -> bool:
        return self.weights is None

    @property
    def has_weights(self) -> bool:
        """Whether `learned` can be had without training first."""
        if self._learned is None and self.weights == weights.BUNDLED:
            return weights.has_bundled(self.kind, self.lang)
        return self._learned is not None or self.weights is not None

    @property
    def learned(self) -> Learned:
        # Not called `model`, which spaCy reads from every pipe when one is added.
        # Read on first use, so that a saved pipeline never needs the weights that it started from.
        if self._learned is None and self.weights is not None:
            self._learned = self._read_named(self.weights)
        if self._learned is None:
            raise ValueError(
                f"The {self.kind} step of the pipe {self.name!r} is not trained. Train it with "
                "spacy_seqsent.fit(nlp, examples) or `spacy train`, or set 'weights' to 'bundled'."
            )
        return self._learned

    @learned.setter
    def learned(self, model: Learned) -> None:
        self._learned = model

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        state = self.encode(self.learned) if self.has_weights else None
        return weights.pack(self.kind, self.lang, state)

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> "LearnedStep[Learned]":
        self._learned = self._read(data, "these bytes")
        return self

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        weights.write(self.to_bytes(), self.kind, path)

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> "LearnedStep[Learned]":
        file = Path(path) / weights.file_name(self.kind)
        if not file.is_file():
            raise FileNotFoundError(
                f"The saved pipe {self.name!r} lacks its {self.kind} weights, {file}. Copy the "
                "whole folder that nlp.to_disk wrote, or train the pipeline again."
            )
        self._learned = self._read(file.read_bytes(), file)
        return self

    def _read_named(self, setting: str) -> Learned | None:
        path = weights.locate(setting, self.kind, self.lang)
        return self._read(path.read_bytes(), path)

    def _read(self, data: bytes, source: object) -> Learned | None:
        state = weights.unpack(data, self.kind, self.lang, source)
        return None if state is None else self.decode(state)


def steps_of(nlp: Language) -> list[Step]:
    """Our steps in the pipeline, in order, whether they stand alone or inside `seqsent`."""
    return [step for _, pipe in nlp.pipeline if isinstance(pipe, Step) for step in pipe.steps]


def fit_steps(steps: Sequence[Step], corpus: Corpus, learners: Sequence[Step]) -> None:
    """Fit `learners` in order, each on what the steps before it find in the corpus."""
    skips_findings = bool(steps) and steps[-1].fits_on_clauses_alone()
    with one_blas_thread:
        for step in steps:
            if step in learners:
                step.fit(corpus)
            is_skipped = skips_findings and isinstance(step, LearnedStep)
            if step is not steps[-1] and (step.steers_polarity or not is_skipped):
                for analysis in corpus:
                    step.predict(analysis)
