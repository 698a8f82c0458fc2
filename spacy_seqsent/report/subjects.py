"""What the report counts reviews for."""

from collections.abc import Mapping
from typing import Any, NamedTuple


class Subject(NamedTuple):
    """One side of a theme, a word or topic, or a negative verdict."""

    number: int
    name: str
    #: A complaint, praise or a request. None for the verdict.
    kind: str | None = None
    topics: tuple[str, ...] = ()
    #: Whether it holds the requests that fit no other theme, and so says nothing by its name.
    is_rest: bool = False
    #: "words" for the complaints that hold one word, and "topics" for those about one thing.
    source: str = "themes"
    #: Those in which it is looked for, with None for text that has no letters. Empty for all.
    languages: frozenset[str | None] = frozenset()

    def applies_to(self, language: str | None) -> bool:
        """A review in another language could not have mentioned it, and is in none of its rates."""
        return not self.languages or language in self.languages

    def total(self, by_language: Mapping[str | None, Any]) -> Any:
        """The sum of the counts, or arrays of them, in the languages that it applies to."""
        return sum(x for language, x in by_language.items() if self.applies_to(language))

    @property
    def is_word(self) -> bool:
        return self.source == "words"

    @property
    def title(self) -> str:
        return f"complaints with “{self.name}”" if self.is_word else self.name


NEGATIVE = Subject(0, "negative reviews")
