"""The pipe `seqsent_opinions`: what is praised or blamed, and in which words."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example

from ..lang import get_table
from ..opinions import METHODS
from ..opinions.lexicon import Lexicon, seed_lexicon
from ..syntax.analysis import Analysis, Corpus
from ..syntax.words import get_words
from . import bundled, storage
from . import weights as weight_files
from .base import LearnedStep

if TYPE_CHECKING:
    from ..opinions.extractor.model import Extractor
    from ..opinions.finder import Finder

DEFAULT_CONFIG: dict[str, Any] = {
    "weights": weight_files.BUNDLED,
    "method": "mixed",
    "topics": {},
    "lexicon": {},
    "pretrained": True,
    "epochs": 20,
}
SCORE_WEIGHTS: dict[str, float | None] = {
    "opinions_f": 1.0,
    "opinions_p": 0.0,
    "opinions_r": 0.0,
    "opinions_overlap_f": 0.0,
}


@Language.factory(
    "seqsent_opinions",
    default_config=DEFAULT_CONFIG,
    requires=["token.tag", "token.dep", "token.head"],
    assigns=["doc.spans"],
    default_score_weights=SCORE_WEIGHTS,
)
def make_opinions(
    nlp: Language,
    name: str,
    *,
    weights: str | None,
    method: str,
    topics: dict[str, Any],
    lexicon: dict[str, Any],
    pretrained: bool,
    epochs: int,
) -> "OpinionsStep":
    return OpinionsStep(
        nlp,
        name,
        weights=weights,
        method=method,
        topics=topics,
        lexicon=lexicon,
        pretrained=pretrained,
        epochs=epochs,
    )


@dataclass(frozen=True)
class OpinionModel:
    # A general lexicon, beneath the language table's words.
    general: Lexicon = field(default_factory=Lexicon)
    # What `fit` found in the domain's reviews.
    domain: Lexicon = field(default_factory=Lexicon)
    extractor: "Extractor | None" = None


class OpinionsStep(LearnedStep[OpinionModel]):
    kind = "opinions"
    reads = ("clauses",)

    def __init__(
        self,
        nlp: Language,
        name: str,
        *,
        weights: str | None,
        method: str,
        topics: Mapping[str, Any],
        lexicon: Mapping[str, Any],
        pretrained: bool,
        epochs: int,
        needs_parser: bool = True,
    ) -> None:
        super().__init__(nlp, name, weights=weights)
        self.needs_parser = needs_parser
        if method not in METHODS:
            raise ValueError(
                f"The setting 'method' is {method!r}. Use one of {', '.join(METHODS)}."
            )
        if epochs < 1:
            raise ValueError(f"The setting 'epochs' is {epochs}. It must be at least 1.")
        if weights == weight_files.BUNDLED and not weight_files.has_bundled(self.kind, self.lang):
            # The rules need only the words of the language's table.
            self.learned = OpinionModel()
        self.method, self.pretrained, self.epochs = method, pretrained, epochs
        self._tokenizer = nlp.tokenizer
        self._settings: dict[str, Any] = {"topics": {}, "lexicon": {}}
        self._finder: tuple[OpinionModel, Finder] | None = None
        # What `set_topics` and `set_lexicon` were given. It is saved, and replaces the setting.
        self._supplied: dict[str, Any] = {}
        if topics or lexicon:
            from ..opinions.files import checked_lexicon, checked_topics

            self._settings = {
                "topics": checked_topics(topics, "the setting 'topics'"),
                "lexicon": checked_lexicon(lexicon, "the setting 'lexicon'"),
            }

    def set_topics(self, topics: str | Path | Mapping[str, Any]) -> None:
        """Group topics by a map such as {"service": ["waiter", "staff"]}, or its YAML file."""
        from ..opinions.files import checked_topics, read_topics

        if isinstance(topics, str | Path):
            topics = read_topics(topics)
        self._supplied["topics"] = checked_topics(topics, "the topics given")
        self._finder = None

    def set_lexicon(self, lexicon: str | Path | Mapping[str, Any]) -> None:
        """Put word lists, or a YAML file of them, above the bundled and the learned ones."""
        from ..opinions.files import checked_lexicon, read_lexicon

        if isinstance(lexicon, str | Path):
            lexicon = read_lexicon(lexicon)
        self._supplied["lexicon"] = checked_lexicon(lexicon, "the lexicon given")
        self._finder = None

    def get_lexicon(self, *, everything: bool = False) -> dict[str, Any]:
        """The learned and supplied words as `set_lexicon` takes them; or also the general ones."""
        from ..opinions.files import to_lists

        finder = self.finder
        return to_lists(
            finder.lexicon
            if everything
            else Lexicon.layered([self.learned.domain, finder.supplied])
        )

    def write_lexicon(self, path: str | Path, *, everything: bool = False) -> None:
        from ..opinions.files import write_lexicon

        write_lexicon(self.get_lexicon(everything=everything), path)

    @property
    def finder(self) -> "Finder":
        model = self.learned
        if self._finder is None or self._finder[0] is not model:
            self._finder = model, self._make_finder(model)
        return self._finder[1]

    def _make_finder(self, model: OpinionModel) -> "Finder":
        from ..opinions.finder import Finder
        from ..opinions.topics import TopicNames

        table, given = get_table(self.lang), {**self._settings, **self._supplied}
        supplied = Lexicon()
        if given["lexicon"]:
            from ..opinions.files import to_lexicon

            spellings: list[Callable[[str], str]] = [self._spell]
            if table.unspaced:
                # A segmenter may cut a word on its own and leave it whole in a sentence.
                spellings.append(get_words(table).normalise)
            name = TopicNames(table, {}).of_text
            supplied = Lexicon.layered(to_lexicon(given["lexicon"], f, name) for f in spellings)
        groups = {
            name: list(map(self._spell, [name, *words])) for name, words in given["topics"].items()
        }
        lexicon = Lexicon.layered([model.general, seed_lexicon(table), model.domain, supplied])
        return Finder(table, self.method, lexicon, supplied, groups, model.extractor)

    def _spell(self, text: str) -> str:
        normalise = get_words(get_table(self.lang)).normalise
        return " ".join(normalise(token.norm_) for token in self._tokenizer(text))

    def predict(self, analysis: Analysis) -> None:
        if not analysis.tokens.parsed:
            self._refuse_unparsed()
        else:
            self._find_opinions(analysis)
        if self.steers_polarity:
            from ..opinions.own_words import own_words

            analysis.own_words = own_words(analysis, self.finder.supplied)

    def _annotate(self, docs: Sequence[Doc]) -> None:
        """As a pipe of its own, it cannot know that a polarity pipe will sign the opinions."""
        analysis = storage.read_analysis(docs, self.reads)
        self.predict(analysis)
        self.set_annotations(docs, analysis)
        if analysis.opinions:
            self._sign(docs, analysis)

    def _sign(self, docs: Sequence[Doc], analysis: Analysis) -> None:
        """With the bundled polarity model, unless the paper's rules or a user's labels decide."""
        from ..opinions.own_words import own_words
        from ..polarity.opinion_signs import signed_opinions

        extractor = self.learned.extractor
        if self.method == "paper" or (extractor and extractor.has_own_signs):
            return
        if model := bundled.signing_model(self.lang):
            analysis.scores = model.predict(analysis)
            analysis.opinions = signed_opinions(
                model, analysis, own_words(analysis, self.learned.domain)
            )
            storage.write_provisional_opinions(docs, analysis)

    @property
    def steers_polarity(self) -> bool:
        # Weights from a saved pipe bring their lexicon when they are read.
        if self.weights not in (None, weight_files.BUNDLED):
            return bool(self.finder.supplied.opinions or self.finder.supplied.by_topic)
        lexicon = {**self._settings, **self._supplied}["lexicon"]
        return any(lists for name, lists in lexicon.items() if name != "topics")

    def _find_opinions(self, analysis: Analysis) -> None:
        finder = self.finder
        if self.method == "extractor" and finder.extractor is None:
            raise ValueError(
                f"The pipe {self.name!r} has method = 'extractor', and these weights hold none. "
                "Train it on Docs with gold opinions, or use method = 'mixed'."
            )
        analysis.opinions = finder(analysis)

    def _refuse_unparsed(self) -> None:
        if self.needs_parser:
            raise ValueError(
                f"The pipe {self.name!r} needs a tagger and a dependency parser before it. This "
                "Doc has no parse. Use spacy_seqsent.load(), or a pipeline such as en_core_web_sm."
            )

    def set_annotations(self, docs: Sequence[Doc], analysis: Analysis) -> None:
        storage.write_opinions(docs, analysis)

    def fit(self, corpus: Corpus) -> None:
        """Learns the domain's words; and an extractor, if the Docs have gold opinions."""
        from ..opinions.domain import learn_domain
        from ..opinions.gold import OPINIONS_KEY, gold_opinions

        model = replace(self._starting_model(), domain=Lexicon())
        if not all(analysis.tokens.parsed for analysis in corpus.batches):
            self._refuse_unparsed()
            self.learned = model
            return
        finder = self._make_finder(model)
        model = replace(model, domain=learn_domain(corpus, finder.lexicon, finder.names))
        if self.method in ("mixed", "extractor") and OPINIONS_KEY in corpus.span_keys:
            examples = [doc for doc in corpus.read_docs() if OPINIONS_KEY in doc.spans]
            if any(map(gold_opinions, examples)):
                from ..opinions.extractor.fitting import fit_extractor

                lexicon = self._make_finder(model).lexicon
                start = model.extractor if self.pretrained else None
                fitted = fit_extractor(examples, lexicon, start, self.epochs, corpus.keepable_words)
                model = replace(model, extractor=fitted)
        self.learned = model

    def could_learn_from(self, reference: Doc, nlp: Language) -> bool:
        from ..opinions.gold import OPINIONS_KEY

        return OPINIONS_KEY in reference.spans

    def _starting_model(self) -> OpinionModel:
        if self.has_weights:
            return self.learned
        if not (self.pretrained and weight_files.has_bundled(self.kind, self.lang)):
            return OpinionModel()
        model = self._read_named(weight_files.BUNDLED)
        assert model is not None
        return model

    def score(self, examples: Iterable[Example], **kwargs: Any) -> dict[str, Any]:
        from .opinion_scorer import score_opinions

        return score_opinions(examples)

    def encode(self, model: OpinionModel) -> dict[str, Any]:
        return {
            "general": model.general.to_state(),
            "learned": model.domain.to_state(),
            "extractor": model.extractor and model.extractor.to_state(),
            "supplied": self._supplied,
        }

    def decode(self, state: dict[str, Any]) -> OpinionModel:
        from ..opinions.extractor.model import Extractor

        # Weights are read on first use, which may be after `set_topics`.
        self._supplied = {**state["supplied"], **self._supplied}
        extractor = state["extractor"] and Extractor.from_state(state["extractor"])
        return OpinionModel(Lexicon(**state["general"]), Lexicon(**state["learned"]), extractor)

    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "_finder": None}
