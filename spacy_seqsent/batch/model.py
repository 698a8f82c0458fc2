"""Load the pipeline that a command asks for."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from importlib import metadata
from pathlib import Path
from typing import Any

import spacy
from spacy.language import Language

from ..pipes import weights
from ..pipes.loading import load
from ..tables.errors import InputError
from .languages import FileLanguages

PROBE = "It works."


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
    languages: FileLanguages = field(default_factory=FileLanguages)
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

    def with_languages(self, languages: FileLanguages) -> Model:
        return replace(self, languages=languages)

    @cached_property
    def fingerprint(self) -> str:
        """Differs whenever the results might."""
        return hashlib.sha256(repr(self).encode(errors="replace")).hexdigest()

    def load(self, name: str | None, lang: str = "en") -> Language:
        """The named pipeline, or else the language's bundled one."""
        nlp = load_pipeline(name, lang)
        for pipe, factory in nlp.pipe_factories.items():
            if factory == "seqsent_themes":
                # The command matches statements itself, as it knows each column's role.
                nlp.disable_pipe(pipe)
        try:
            if not has_our_steps(nlp):
                nlp.add_pipe("seqsent")
            if self.topics:
                opinions_step(nlp).set_topics(self.topics)
            if self.lexicon:
                opinions_step(nlp).set_lexicon(self.lexicon)
            # Weights are read on first use. A fault in them must stop the run, not fail each row.
            nlp(PROBE)._.seqsent.label  # noqa: B018
        except (ValueError, OSError) as error:
            raise InputError(f"Cannot use {name or 'the bundled model'}. {error}") from None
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
