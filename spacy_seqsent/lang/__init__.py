"""Per-language tables: label schemes, word classes and spelling."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cache, cached_property, partial
from importlib import import_module
from itertools import filterfalse
from typing import Protocol, TypeVar, get_args

import catalogue

from .classes import DepClass, TagClass, WordClass
from .phrases import Phrase, is_phrase, parse_phrase

languages = catalogue.create("spacy_seqsent", "languages", entry_points=True)

# The languages of spaCy that are written without spaces.
UNSPACED = ("bo", "ja", "th", "zh")

Name = TypeVar("Name", bound=str)
WordClasses = Mapping[WordClass, Collection[str]]
TagClasses = Mapping[TagClass, Collection[str]]
DepClasses = Mapping[DepClass, Collection[str]]
# A token's text and its norm.
Spelling = tuple[str, str]


class TypingHabits(Protocol):
    """What `syntax.reading` asks of a language. Texts are tokens, and line breaks are "\\n"."""

    # The tokens that may be the end of a contraction with no apostrophe.
    endings: frozenset[str]

    def contraction(self, word: str, ending: str) -> tuple[Spelling | None, Spelling] | None:
        """The two tokens as they were meant, with None for a first one that stays as it is."""

    def hashtag(self, tag: str) -> tuple[Spelling | None, Spelling] | None:
        """The same for "#" and the token after it."""

    def may_be_name(self, text: str) -> bool: ...

    def count_greeting(self, texts: Sequence[str]) -> int:
        """How many of a text's first tokens are a greeting."""

    def count_sign_off(self, texts: Sequence[str]) -> int:
        """How many of a text's last tokens are a sign-off."""


@dataclass(frozen=True)
class NamingRules:
    """How a topic's words become the name under which its variants are grouped."""

    # From a plural's ending to the singular's. The first that matches wins.
    endings: Mapping[str, str] = field(default_factory=dict)
    # Whole words that the endings would get wrong, and other spellings.
    variants: Mapping[str, str] = field(default_factory=dict)
    # A verb that serves as a topic has one of these names, or none.
    verbs: Mapping[str, str] = field(default_factory=dict)
    # Words that mean the same in any trade. A user's topic map comes before these.
    synonyms: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class LanguageTable:
    """All that the steps know about one language. A class that it lacks matches nothing."""

    code: str
    tags: Collection[str]
    deps: Collection[str]
    # Each maps a class name, such as "negator" or "as_subject", to its members.
    word_classes: WordClasses
    tag_classes: TagClasses
    dep_classes: DepClasses
    # From a lower-cased token to the spelling under which lists and weights know it.
    normalise: Callable[[str], str]
    # For a normalised word: above 0 if it speaks for this language, below if against.
    nativeness: Callable[[str], int]
    # Words that polarity features read as another word, so that "she" scores as "he" does.
    stand_ins: Mapping[str, str]
    # Without these, a text is read just as it is typed, blanks included.
    typing_habits: TypingHabits | None = None
    naming: NamingRules = field(default_factory=NamingRules)
    # Whether words are written with no space between them.
    unspaced: bool = False
    # Whether `tags` are parts of speech, from `token.pos`, and `deps` may have subtypes.
    universal: bool = False
    # From a normalised word with no stand-in to what polarity features read, such as its stem.
    stem: Callable[[str], str] = str

    def __post_init__(self) -> None:
        for scheme in _CLASS_NAMES:
            for name in getattr(self, f"{scheme}_classes"):
                check_class(scheme, name)

    @cached_property
    def words(self) -> frozenset[str]:
        """Every word and fixed term of the word classes, without their phrase patterns."""
        members = (word for listed in self.word_classes.values() for word in listed)
        return frozenset(filterfalse(is_phrase, members))

    @cached_property
    def phrases(self) -> Sequence[Phrase]:
        """The phrase patterns of the word classes."""
        members = {member for listed in self.word_classes.values() for member in listed}
        return list(map(parse_phrase, members - self.words))

    def read_as(self, word: str) -> str:
        """What polarity features and the theme encoder read for a normalised word."""
        return self.stand_ins.get(word) or self.stem(word)

    def __reduce__(self) -> tuple[Callable[[str], "LanguageTable"], tuple[str]]:
        """Pickled by its code, so that a table may hold any function."""
        return get_table, (self.code,)


_CLASS_NAMES = {"word": get_args(WordClass), "tag": get_args(TagClass), "dep": get_args(DepClass)}


def check_class(scheme: str, name: str) -> None:
    """A misspelt name would silently match nothing."""
    if name not in _CLASS_NAMES[scheme]:
        close = get_close_matches(name, _CLASS_NAMES[scheme], n=1, cutoff=0.8)
        raise ValueError(
            f"There is no {scheme} class {name!r}. "
            + (f"Did you mean {close[0]!r}? " if close else "")
            + "spacy_seqsent.lang.classes lists them all; see docs/extending.md."
        )


def _packaged_table(code: str) -> LanguageTable:
    return import_module(f"{__name__}.{code}").make_table()


for _code in ("de", "en", "es", "fr", "nl", "pt", "zh"):
    languages.register(_code, func=partial(_packaged_table, _code))


@cache
def get_table(code: str) -> LanguageTable:
    """The table that is registered for a spaCy language, or else the generic one."""
    if code in languages:
        return languages.get(code)()
    from .generic import make_table

    return make_table(code)


def merge_classes(*parts: Mapping[Name, Collection[str]]) -> dict[Name, Collection[str]]:
    """Join the class lists of several modules. A later one may add members to a class."""
    merged: dict[Name, Collection[str]] = {}
    for part in parts:
        for name, members in part.items():
            merged[name] = list(dict.fromkeys([*merged.get(name, ()), *members]))
    return merged
