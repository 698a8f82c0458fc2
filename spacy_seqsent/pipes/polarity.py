"""The pipe `seqsent_polarity`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from math import isclose
from typing import TYPE_CHECKING, Any

from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example
from spacy.util import registry

from ..linear.classifiers import LinearSvm, LogisticRegression, StoresTexts
from ..linear.presence import LinearWeights
from ..opinions.gold import GOLD_KEYS, OPINIONS_KEY, TARGETS_KEY
from ..syntax.analysis import Analysis, Corpus
from . import bundled, storage, weights
from .base import LearnedStep, Step
from .corpus import label_of
from .polarity_scorer import score_polarity

if TYPE_CHECKING:
    from ..polarity.model import PolarityModel
    from ..polarity.pooled.classifier import PooledSentences
    from ..polarity.targets.model import TargetModel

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
    "tune_network": False,
    "epochs": 8,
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


@registry.misc("spacy_seqsent.PooledSentences.v1")
def make_pooled_sentences(
    grid: list[float] | None = None,
    damping: float = 5.0,
    max_features: int = 300_000,
    learns_verdict: bool = True,
) -> "PooledSentences":
    from ..polarity.pooled.classifier import PooledSentences

    if damping <= 0 or max_features < 1:
        raise ValueError("PooledSentences.v1 needs 'damping' above 0, and 'max_features' >= 1.")
    return PooledSentences(grid or (0.1, 0.5), damping, max_features, learns_verdict)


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
    tune_network: bool
    epochs: int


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
    tune_network: bool,
    epochs: int,
) -> "PolarityStep":
    if not features or min_count < 1:
        raise ValueError("Polarity needs at least one kind in 'features', and 'min_count' >= 1.")
    if epochs < 1:
        raise ValueError(f"The setting 'epochs' is {epochs}. It must be at least 1.")
    gains = DEFAULT_EMPHASIS if emphasis is None else emphasis
    settings = TrainingSettings(
        features,
        min_count,
        gains,
        selector,
        nb_scaling,
        normalise,
        classifier,
        prior,
        tune_network,
        epochs,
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
        # A model, and its target networks, which are slow to build.
        self._targets: tuple[PolarityModel, TargetModel] | None = None

    @property
    def labels(self) -> tuple[str, ...]:
        # spaCy reads this before it loads a saved pipe, whose starting weights may be gone.
        at_hand = self._learned or (self.weights == weights.BUNDLED and self.has_weights)
        return tuple(self.cats_prefix + label for label in self.learned.labels) if at_hand else ()

    def predict(self, analysis: Analysis) -> None:
        analysis.scores = self.learned.predict(analysis)
        if analysis.opinions:
            from ..polarity.opinion_signs import signed_opinions

            analysis.opinions = signed_opinions(self.learned, analysis)

    def _annotate(self, docs: Sequence[Doc]) -> None:
        """As a pipe of its own, it stores again the opinions that it has signed."""
        analysis = storage.read_analysis(docs, self.reads)
        self.predict(analysis)
        self.set_annotations(docs, analysis)
        if analysis.opinions is not None:
            storage.write_opinions(docs, analysis)

    @property
    def target_model(self) -> "TargetModel":
        model = self.learned
        if self._targets is None or self._targets[0] is not model:
            self._targets = model, self._target_model_of(model)
        return self._targets[1]

    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "_targets": None}

    def can_read_targets(self, labels: Iterable[str]) -> bool:
        from ..polarity.labels import signed_labels

        return weights.has_bundled("targets", self.lang) and bool(signed_labels(tuple(labels)))

    def _target_model_of(self, model: "PolarityModel") -> "TargetModel":
        from ..polarity.targets.model import TargetModel

        return TargetModel(**model.targets) if model.targets else bundled.target_model(self.lang)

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
        """Learns the texts' labels, the polarity of their gold opinions, and their gold targets."""
        from ..polarity.annotations import with_tuned_network, with_tuned_targets

        settings = self.settings
        labels = [label and label.removeprefix(self.cats_prefix) for label in corpus.labels]
        corpus = replace(corpus, labels=labels)
        keeps_features = not any(labels) and bool(corpus.span_keys & GOLD_KEYS)
        model = self.learned if keeps_features and self.has_weights else self._read_prior()
        if model and (settings.tune_network or OPINIONS_KEY in corpus.span_keys):
            unlabelled = replace(corpus, labels=[None] * len(labels), stars=())
            taught = corpus if settings.tune_network else unlabelled
            model = with_tuned_network(model, taught, settings.epochs)
        if model is None or not keeps_features:
            model = self._fit_features(corpus, model)
        if self.can_read_targets(model.labels):
            if corpus.span_keys & GOLD_KEYS:
                start = self._target_model_of(model)
                model = with_tuned_targets(model, start, corpus, settings.epochs)
        elif TARGETS_KEY in corpus.span_keys:
            raise ValueError(
                f"The Docs have {TARGETS_KEY!r}, and targets can be trained only in English, by a "
                "model with the labels 'positive' and 'negative'."
            )
        self.learned = model

    def _fit_features(self, corpus: Corpus, prior: "PolarityModel | None") -> "PolarityModel":
        from ..linear.fitting import Recipe
        from ..polarity.features import FeatureSpace
        from ..polarity.pooled.classifier import PooledSentences
        from ..polarity.training import train

        settings = self.settings
        classifier = settings.classifier
        if isinstance(classifier, StoresTexts):
            classifier = classifier.pooling(corpus.min_reviews)
        if not isinstance(classifier, PooledSentences):
            classifier = Recipe(
                classifier, settings.selector, settings.nb_scaling, settings.normalise
            )
        elif settings.selector or not (settings.nb_scaling and settings.normalise):
            raise ValueError(
                "The classifier PooledSentences.v1 selects, scales and normalises its own "
                "features. Leave 'selector', 'nb_scaling' and 'normalise' at their defaults."
            )
        space = FeatureSpace.from_names(settings.features, settings.emphasis)
        return train(corpus, space, settings.min_count, classifier, prior)

    def could_learn_from(self, reference: Doc, nlp: Language) -> bool:
        others = (pipe for _, pipe in nlp.components if not isinstance(pipe, Step))
        theirs = {label for pipe in others for label in getattr(pipe, "labels", ())}
        label = label_of(reference)
        return (label is not None and label not in theirs) or TARGETS_KEY in reference.spans

    def score(self, examples: Iterable[Example], **kwargs: Any) -> dict[str, Any]:
        return score_polarity(list(examples), self.labels, self.cats_prefix)

    def encode(self, model: "PolarityModel") -> dict[str, Any]:
        """With its target networks, so that new bundled ones never move a saved pipe's results."""
        if self.can_read_targets(model.labels):
            model = replace(model, targets=self._target_model_of(model).state())
        return model.state()

    def decode(self, state: dict[str, Any]) -> "PolarityModel":
        from ..polarity.model import PolarityModel

        return PolarityModel.from_state(state)

    def _read(self, data: bytes, source: object) -> "PolarityModel | None":
        model = super()._read(data, source)
        is_saved = source != weights.bundled_path(self.kind, self.lang)
        if model and is_saved and not model.targets and self.can_read_targets(model.labels):
            return replace(model, targets=bundled.earlier_targets(self.lang))
        return model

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
