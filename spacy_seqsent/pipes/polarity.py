"""The pipe `seqsent_polarity`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from math import isclose
from typing import TYPE_CHECKING, Any

from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example
from spacy.util import registry

from ..linear.classifiers import LinearSvm, LogisticRegression
from ..linear.presence import LinearWeights
from ..linear.selection import SvmSelector
from ..syntax.analysis import Analysis, Corpus
from . import storage, weights
from .base import LearnedStep, Step
from .corpus import label_of
from .polarity_scorer import score_polarity

if TYPE_CHECKING:
    from ..polarity.model import PolarityModel

DEFAULT_CONFIG: dict[str, Any] = {
    "weights": weights.BUNDLED,
    "cats_prefix": "",
    "features": [
        "spacy_seqsent.Words.v1",
        "spacy_seqsent.WordPairs.v1",
        "spacy_seqsent.GappedPairs.v1",
    ],
    "min_count": 2,
    "emphasis": None,
    "selector": None,
    "nb_scaling": True,
    "normalise": True,
    "classifier": {"@misc": "spacy_seqsent.BalancedSvm.v1"},
    "prior": weights.BUNDLED,
}
DEFAULT_EMPHASIS = {
    "before_contrast": 0.7,
    "after_contrast": 1.2,
    "first_sentence": 1.3,
    "last_sentence": 1.3,
    "last_third": 1.3,
}
SCORE_WEIGHTS = {
    "cats_score": 1.0,
    "cats_accuracy": 0.0,
    "cats_macro_f": None,
    "polarity_score": None,
    "polarity_accuracy": None,
}


@registry.misc("spacy_seqsent.LinearSvm.v1")
def make_svm(grid: list[float] | None = None) -> LinearSvm:
    """The thesis's classifier. Its grid suits features that are not normalised."""
    return LinearSvm(grid or (0.001, 0.01, 0.1, 1.0))


@registry.misc("spacy_seqsent.BalancedSvm.v1")
def make_balanced_svm(grid: list[float] | None = None) -> LinearSvm:
    return LinearSvm(grid or (0.3, 1.0), balanced=True)


@registry.misc("spacy_seqsent.LogisticRegression.v1")
def make_logistic(grid: list[float] | None = None) -> LogisticRegression:
    return LogisticRegression(grid or (3.0, 30.0))


@registry.misc("spacy_seqsent.SvmSelector.v1")
def make_svm_selector(kind: str = "unigram", share: float = 0.5, c: float = 0.01) -> SvmSelector:
    if not 0 < share <= 1:
        raise ValueError(f"The selector's 'share' must be above 0 and at most 1, not {share}.")
    return SvmSelector(kind, share, c)


@registry.misc(LinearWeights.reader)
def make_weights_reader() -> Callable[[Mapping[str, Any]], LinearWeights]:
    return LinearWeights.from_state


@dataclass(frozen=True)
class TrainingSettings:
    """These shape the next model that is fitted. A fitted model carries its own."""

    features: Sequence[str]
    min_count: int
    emphasis: Mapping[str, float]
    selector: Any
    nb_scaling: bool
    normalise: bool
    classifier: Any
    prior: str | None


@Language.factory(
    "seqsent_polarity",
    default_config=DEFAULT_CONFIG,
    assigns=["doc.cats"],
    default_score_weights=SCORE_WEIGHTS,
)
def make_polarity(
    nlp: Language,
    name: str,
    *,
    weights: str | None,
    cats_prefix: str,
    features: list[str],
    min_count: int,
    emphasis: dict[str, float] | None,
    selector: Any,
    nb_scaling: bool,
    normalise: bool,
    classifier: Any,
    prior: str | None,
) -> "PolarityStep":
    if not features or min_count < 1:
        raise ValueError("Polarity needs at least one kind in 'features', and 'min_count' >= 1.")
    gains = DEFAULT_EMPHASIS if emphasis is None else emphasis
    settings = TrainingSettings(
        features, min_count, gains, selector, nb_scaling, normalise, classifier, prior
    )
    return PolarityStep(nlp, name, weights=weights, cats_prefix=cats_prefix, settings=settings)


class PolarityStep(LearnedStep["PolarityModel"]):
    kind = "polarity"
    reads = ("clauses", "subsequences", "opinions")

    def __init__(
        self,
        nlp: Language,
        name: str,
        *,
        weights: str | None,
        cats_prefix: str,
        settings: TrainingSettings,
    ) -> None:
        super().__init__(nlp, name, weights=weights)
        self.cats_prefix = cats_prefix
        self.settings = settings

    @property
    def labels(self) -> tuple[str, ...]:
        # spaCy reads this before it loads a saved pipe, whose starting weights may be gone.
        at_hand = self._learned or (self.weights == weights.BUNDLED and self.has_weights)
        return tuple(self.cats_prefix + label for label in self.learned.labels) if at_hand else ()

    def predict(self, analysis: Analysis) -> None:
        analysis.scores = self.learned.predict(analysis)

    def set_annotations(self, docs: Sequence[Doc], analysis: Analysis) -> None:
        scores = analysis.scores
        assert scores is not None
        names = self.labels
        rows = (scores.docs * scores.scorable[:, None]).tolist()
        for doc, row in zip(docs, rows, strict=True):
            if doc.cats:
                _check_cats_are_ours(doc, dict(zip(names, row, strict=True)))
        for doc, row in zip(docs, rows, strict=True):
            doc.cats.update(zip(names, row, strict=False))
        storage.write_scores(docs, analysis, names)

    def fits_on_clauses_alone(self) -> bool:
        from ..features import make_kind

        kinds = [make_kind(name) for name in self.settings.features]
        if prior := self._read_prior():
            kinds += [kind for block in prior.blocks for kind in block.space.kinds.values()]
        return not any(kind.reads_findings for kind in kinds)

    def fit(self, corpus: Corpus) -> None:
        from ..linear.fitting import Recipe
        from ..linear.neighbours import NearestNeighbours
        from ..polarity.features import FeatureSpace
        from ..polarity.training import train

        settings = self.settings
        labels = [label and label.removeprefix(self.cats_prefix) for label in corpus.labels]
        classifier = settings.classifier
        if isinstance(classifier, NearestNeighbours):
            classifier = replace(classifier, group_size=corpus.min_reviews)
        self.learned = train(
            replace(corpus, labels=labels),
            FeatureSpace.from_names(settings.features, settings.emphasis),
            settings.min_count,
            Recipe(classifier, settings.selector, settings.nb_scaling, settings.normalise),
            self._read_prior(),
        )

    def could_learn_from(self, reference: Doc, nlp: Language) -> bool:
        others = (pipe for _, pipe in nlp.components if not isinstance(pipe, Step))
        theirs = {label for pipe in others for label in getattr(pipe, "labels", ())}
        label = label_of(reference)
        return label is not None and label not in theirs

    def score(self, examples: Iterable[Example], **kwargs: Any) -> dict[str, Any]:
        return score_polarity(list(examples), self.labels, self.cats_prefix)

    def encode(self, model: "PolarityModel") -> dict[str, Any]:
        return model.state()

    def decode(self, state: dict[str, Any]) -> "PolarityModel":
        from ..polarity.model import PolarityModel

        return PolarityModel.from_state(state)

    def _read_prior(self) -> "PolarityModel | None":
        prior = self.settings.prior
        if prior is None or (
            prior == weights.BUNDLED and not weights.has_bundled(self.kind, self.lang)
        ):
            return None
        return self._read_named(prior)


def _check_cats_are_ours(doc: Doc, cats: Mapping[str, float]) -> None:
    ours = storage.results(doc).get("cats", ())
    for name, value in cats.items():
        # Doc.from_json keeps our cats but drops the record that they are ours.
        if name in doc.cats and name not in ours and not isclose(doc.cats[name], value):
            raise ValueError(
                f"doc.cats[{name!r}] is already set, by another pipe or as a gold label. Give "
                "spacy-seqsent's labels names of their own with the setting 'cats_prefix'."
            )
