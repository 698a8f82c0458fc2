"""Load the pipeline that a command asks for, and run it over a chunk of texts."""

from __future__ import annotations

import hashlib
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from importlib import metadata
from itertools import chain, repeat
from pathlib import Path
from typing import Any, NamedTuple

import spacy
from spacy.language import Language

from ..columns.texts import Text
from ..pipes import storage, weights
from ..pipes.explanation import token_weights
from ..pipes.loading import load
from ..pipes.statements import bundled_encoder, statements_by_doc
from ..pipes.themes import ThemesPipe
from ..polarity.labels import signed_labels
from ..tables.errors import InputError
from ..themes.encoder import Encoder
from ..themes.theme import Themes
from .assembly import Reading, assemble
from .languages import Languages
from .results import Result

#: spaCy never forgets a word, so a pipeline that has met this many new ones is loaded afresh.
MOST_NEW_WORDS = 40_000
#: So is one that has read this much, since words can be of any length.
MOST_CHARS = 20_000_000
_PROBE = "It works."


@dataclass(frozen=True)
class Model:
    """How to make the pipelines. Workers get this, and each loads its own."""

    #: Folders or installed packages, each for its language. Other languages have bundled ones.
    names: Sequence[str] = ()
    #: The user's topic map and word lists. They travel by value, as workers may lack the files.
    topics: dict[str, Any] | None = None
    lexicon: dict[str, Any] | None = None
    #: Whether results carry what only the report needs.
    for_report: bool = False
    #: Whether results carry the statements that themes are matched with.
    for_themes: bool = False
    languages: Languages = field(default_factory=Languages)
    #: The versions of the packages, and the sizes and times of the weights.
    stamps: str = ""

    @classmethod
    def named(cls, *names: str, **settings: Any) -> Model:
        names = tuple(str(Path(name).resolve()) if Path(name).is_dir() else name for name in names)
        folders = [weights.MODELS, *map(Path, names)]
        files = sorted(path for folder in folders for path in folder.rglob("*") if path.is_file())
        stamps = [(path.name, path.stat().st_size, path.stat().st_mtime_ns) for path in files]
        versions = [_version(package) for package in ("spacy-seqsent", "spacy", *names)]
        return cls(names, **settings, stamps=repr([versions, stamps]))

    def reading(self, languages: Languages) -> Model:
        return replace(self, languages=languages)

    @cached_property
    def fingerprint(self) -> str:
        """Differs whenever the results might."""
        return hashlib.sha256(repr(self).encode(errors="replace")).hexdigest()

    def analyser(self, name: str | None, lang: str = "en") -> Analyser:
        """For the named pipeline, or else for the language's bundled one."""
        nlp = self._prepare(load_pipeline(name, lang), name or "the bundled model")
        return Analyser(nlp, for_report=self.for_report, for_themes=self.for_themes)

    def _prepare(self, nlp: Language, title: str) -> Language:
        for name, factory in nlp.pipe_factories.items():
            if factory == "seqsent_themes":
                # The command matches statements itself, as it knows each column's role.
                nlp.disable_pipe(name)
        try:
            if not has_our_steps(nlp):
                nlp.add_pipe("seqsent")
            if self.topics:
                opinions_step(nlp).set_topics(self.topics)
            if self.lexicon:
                opinions_step(nlp).set_lexicon(self.lexicon)
            # Weights are read on first use. A fault in them must stop the run, not fail each row.
            nlp(_PROBE)._.seqsent.label  # noqa: B018
        except (ValueError, OSError) as error:
            raise InputError(f"Cannot use {title}. {error}") from None
        return nlp


def has_our_steps(nlp: Language) -> bool:
    return not {"seqsent", "seqsent_polarity"}.isdisjoint(nlp.pipe_factories.values())


def opinions_step(nlp: Language) -> Any:
    for name, factory in nlp.pipe_factories.items():
        if factory in ("seqsent", "seqsent_opinions"):
            pipe: Any = nlp.get_pipe(name)
            return pipe.opinions if factory == "seqsent" else pipe
    raise InputError("It has no opinions step, which topic maps and word lists are for.")


def load_pipeline(name: str | None, lang: str = "en") -> Language:
    if name is None:
        return load(lang)
    try:
        return spacy.load(name)
    except (OSError, ValueError, ImportError) as error:
        raise InputError(
            f"Cannot load {name!r}. Name a model's folder or an installed spaCy pipeline. {error}"
        ) from None


def _version(package: str) -> str | None:
    try:
        return metadata.version(package)
    except (metadata.PackageNotFoundError, ValueError):
        return None


class ThemeBasis(NamedTuple):
    """What matching a pipeline's statements with themes takes."""

    lang: str
    encoder: Encoder
    #: Those of its own pipe `seqsent_themes`, if it has one.
    themes: Themes | None


def _theme_basis(nlp: Language) -> ThemeBasis | None:
    """None where the language has no encoder."""
    lang, own = nlp.lang or "", [p for _, p in nlp.components if isinstance(p, ThemesPipe)]
    if own:
        return ThemeBasis(lang, own[-1].learned, own[-1].themes)
    has_encoder = weights.has_bundled(ThemesPipe.kind, lang)
    return ThemeBasis(lang, bundled_encoder(lang), None) if has_encoder else None


class Analyser:
    def __init__(
        self, nlp: Language, *, for_report: bool = False, for_themes: bool = False
    ) -> None:
        self.nlp, self.lang = nlp, nlp.lang or "xx"
        labels = storage.results(nlp(_PROBE))["polarity"][0]
        #: Whether its labels tell praise from complaint.
        self.has_polarity_labels = bool(signed_labels(tuple(labels)))
        self.theme_basis = _theme_basis(nlp) if for_themes and self.has_polarity_labels else None
        self._for_report = for_report
        self._words_at_start = len(nlp.vocab)
        self._chars = 0
        try:
            self.finds_opinions = nlp(_PROBE)._.seqsent.opinions is not None
        except ValueError:
            self.finds_opinions = False

    @property
    def needs_reloading(self) -> bool:
        new_words = len(self.nlp.vocab) - self._words_at_start
        return new_words > MOST_NEW_WORDS or self._chars > MOST_CHARS

    def __call__(
        self, rows: Sequence[Sequence[Text]], others: Mapping[str | None, Analyser] | None = None
    ) -> list[Result]:
        """One result for each row's texts. A row that fails does not take the others with it.

        A text goes to one of `others` if that is for its language.
        """
        try:
            return self._analyse(rows, others or {})
        except Exception as error:
            if len(rows) > 1:
                return [result for row in rows for result in self([row], others)]
            longest = max((text.text for text in rows[0]), key=len, default="")
            if len(longest) > self.nlp.max_length:
                return [Result.failed(too_long(longest, self.nlp))]
            return [Result.failed(f"{type(error).__name__}: {error}")]

    def _analyse(
        self, rows: Sequence[Sequence[Text]], others: Mapping[str | None, Analyser]
    ) -> list[Result]:
        texts: dict[Analyser, list[Text]] = defaultdict(list)
        for text in chain.from_iterable(rows):
            texts[others.get(text.language, self)].append(text)
        # A row is matched with the themes of one language.
        readings = {x: x._read(own, for_themes=x is self) for x, own in texts.items()}
        return [
            assemble([next(readings[others.get(text.language, self)]) for text in row])
            for row in rows
        ]

    def _read(self, texts: Sequence[Text], *, for_themes: bool) -> Iterator[Reading]:
        docs = list(self.nlp.pipe(text.text for text in texts))
        self._chars += sum(len(text.text) for text in texts)
        shares: list[Any] = [None] * len(docs)
        if self._for_report:
            shares = [of_doc.tolist() for of_doc in token_weights(self.nlp, docs)]
        statements = [b""] * len(docs)
        if self.theme_basis and for_themes:
            statements = statements_by_doc(docs, self.theme_basis.encoder)
        name_topic = self._name_topic if self.finds_opinions else None
        return map(Reading, texts, docs, shares, statements, repeat(name_topic))

    def _name_topic(self, words: str) -> str:
        """The name under which the opinions step would group these words."""
        finder = opinions_step(self.nlp).finder
        own, head = finder.names.of_text(words), finder.names.of_text(words.split()[-1])
        groups = {finder.names.of_text(w): name for name, ws in finder.groups.items() for w in ws}
        return str(groups.get(own) or groups.get(head, own))


def too_long(text: str, nlp: Language) -> str:
    return f"The text has {len(text):,} characters, and the limit is {nlp.max_length:,}. Split it."
