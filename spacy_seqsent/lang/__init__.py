"""Per-language tables: label schemes, word classes and spelling."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import cache
from importlib import import_module

import catalogue

languages = catalogue.create("spacy_seqsent", "languages", entry_points=True)

Classes = Mapping[str, Collection[str]]


@dataclass(frozen=True, eq=False)
class LanguageTable:
    """All that the steps know about one language. A class that it lacks matches nothing."""

    code: str
    tags: Collection[str]
    deps: Collection[str]
    # Each maps a class name, such as "negator" or "subject", to its members.
    word_classes: Classes
    tag_classes: Classes
    dep_classes: Classes
    # From a lower-cased token to the spelling under which lists and weights know it.
    normalise: Callable[[str], str]
    # For a normalised word: above 0 if it speaks for this language, below if against.
    nativeness: Callable[[str], int]
    # Words that polarity features read as another word, so that "she" scores as "he" does.
    stand_ins: Mapping[str, str]


@languages.register("en")
def _english() -> LanguageTable:
    return import_module(f"{__name__}.en").make_table()


@languages.register("zh")
def _chinese() -> LanguageTable:
    return import_module(f"{__name__}.zh").make_table()


@cache
def get_table(code: str) -> LanguageTable:
    try:
        make_table = languages.get(code)
    except catalogue.RegistryError:
        known = ", ".join(sorted(languages.get_all()))
        raise ValueError(
            f"spacy-seqsent has no table for the language {code!r}, only for: {known}. Register "
            f"one with spacy_seqsent.lang.languages.register({code!r}); see docs/languages.md."
        ) from None
    return make_table()


def merge_classes(*parts: Classes) -> dict[str, Collection[str]]:
    """Join the class lists of several modules, which must not disagree about a name."""
    merged: dict[str, Collection[str]] = {}
    for part in parts:
        for name, members in part.items():
            if set(merged.setdefault(name, members)) != set(members):
                raise ValueError(f"The class {name!r} is defined twice, with different members.")
    return merged
