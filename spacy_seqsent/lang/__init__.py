"""Per-language tables: label schemes, word classes and spelling."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import Protocol

import catalogue

languages = catalogue.create("spacy_seqsent", "languages", entry_points=True)

Classes = Mapping[str, Collection[str]]
# A token's text and its norm.
Spelling = tuple[str, str]


class TypingHabits(Protocol):
    """What `syntax.reading` asks of a language. Texts are tokens, and line breaks are "\\n"."""

    # The tokens that may be the end of a contraction with no apostrophe.
    endings: frozenset[str]

    def contraction(self, word: str, ending: str) -> tuple[Spelling | None, Spelling] | None:
        """The two tokens as they were meant, with None for a first one that stays as it is."""

    def may_be_name(self, text: str) -> bool: ...

    def count_greeting(self, texts: Sequence[str]) -> int:
        """How many of a text's first tokens are a greeting."""

    def count_sign_off(self, texts: Sequence[str]) -> int:
        """How many of a text's last tokens are a sign-off."""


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
    # Without these, a text is read just as it is typed, blanks included.
    typing_habits: TypingHabits | None = None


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
