"""A parsed batch as plain lists, for the rules that walk from the few tokens that matter."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache, cached_property

import numpy as np

from ..lang import LanguageTable, WordClass
from ..syntax.analysis import Analysis
from ..syntax.scope import mood, negation
from ..syntax.tokens import get_labels

# No walk takes more steps, or looks at more children, so time is linear in any tree.
MAX_STEPS = 12


@cache
def word_sets(table: LanguageTable) -> dict[WordClass, frozenset[str]]:
    sets = {name: frozenset(words) for name, words in table.word_classes.items()}
    return defaultdict(frozenset, sets)


@cache
def _class_names(table: LanguageTable, scheme: str, prefix: str) -> np.ndarray:
    """For each label, the class with this prefix that holds it, less the prefix; else ""."""
    classes = table.tag_classes if scheme == "tag" else table.dep_classes
    names = {
        label: name.removeprefix(prefix)
        for name, labels in classes.items()
        if name.startswith(prefix)
        for label in labels
    }
    return np.array([names.get(label, "") for label in get_labels(table, scheme).names], object)


class Tree:
    """`kind` comes from the table's tag classes named "is_...", and `role` from its "as_..."."""

    def __init__(self, analysis: Analysis) -> None:
        self.analysis = analysis
        tokens = self.tokens = analysis.tokens
        self.sets = word_sets(tokens.table)
        self.words = tokens.words
        kinds = _class_names(tokens.table, "tag", "is_")[tokens.tag]
        # "The cancelling is good" has a noun for its subject, whatever the tag.
        determined = tokens.head[tokens.dep_is("determiner")]
        kinds[
            determined[tokens.dep_is("as_subject")[determined] & (kinds[determined] == "verb")]
        ] = "noun"
        self.kind: list[str] = kinds.tolist()
        self.role: list[str] = _class_names(tokens.table, "dep", "as_")[tokens.dep].tolist()
        self.head: list[int] = tokens.head.tolist()
        # Padded, so that a look past either end of the batch finds no sentence.
        self._sentence: list[int] = tokens.sentence.tolist() + [-1] * MAX_STEPS
        self.negated_by = analysis.shared(negation).item
        self.mood = analysis.shared(mood).item
        self._by_head: list[int] = tokens.head.argsort(kind="stable").tolist()
        counts = np.bincount(tokens.head + 1, minlength=tokens.size + 1)
        self._first_child: list[int] = counts.cumsum().tolist()

    @cached_property
    def can_be_topic(self) -> Callable[[int], bool]:
        return self.tokens.tag_is("topic_before_predicate").item

    def word_is(self, i: int, word_class: WordClass) -> bool:
        return self.words[i] in self.sets[word_class]

    def beside(self, i: int, offset: int) -> str:
        """The word at an offset of up to MAX_STEPS, or "" outside the sentence."""
        j = i + offset
        return self.words[j] if self._sentence[j] == self._sentence[i] else ""

    def children(self, i: int) -> list[int]:
        """A root is among its own children, with no role."""
        first, end = self._first_child[i], self._first_child[i + 1]
        return self._by_head[first : end if end - first < MAX_STEPS else first + MAX_STEPS]

    def child(self, i: int, role: str) -> int | None:
        for j in self.children(i):
            if self.role[j] == role and j != i:
                return j
        return None

    def conjuncts(self, i: int) -> list[int]:
        """The token and those coordinated after it."""
        found = [i]
        for j in found:
            if len(found) < MAX_STEPS:
                found += [k for k in self.children(j) if self.role[k] == "conjunct" and k != j]
        return found

    def partner(self, i: int) -> int | None:
        """A near conjunct, joined with no "but" and negated as this word is."""
        other = self.head[i] if self.role[i] == "conjunct" else self.child(i, "conjunct")
        if other is None or abs(other - i) > 3 or self.negated_by(other) != self.negated_by(i):
            return None
        return None if self.has_contrast_between(i, other) else other

    def has_contrast_between(self, i: int, j: int) -> bool:
        return not self.sets["contrast"].isdisjoint(self.words[min(i, j) : max(i, j)])

    def word_start(self, i: int) -> int:
        """Where a span that opens at this token starts: half of "isn't" would be unreadable."""
        is_clitic = (
            self.word_is(i, "negator") and self.tokens.texts_at([i])[0] in self.sets["clitic"]
        )
        return i - bool(is_clitic and self.beside(i, -1))

    def starts_name(self, i: int) -> bool:
        """As "Mad" does in "we saw Mad Max", but not "Fast" in "Good Price, Fast Delivery"."""
        is_title = self.tokens.is_title.item
        if not is_title(i) or not self.beside(i, 1) or not self.beside(i, -1).isalpha():
            return False
        return is_title(i + 1) and self.tokens.texts_at([i - 1])[0].islower()

    def touches_previous(self, i: int) -> bool:
        """Whether no space stands before the token."""
        return i > 0 and self.tokens.start_char.item(i) == self.tokens.end_char.item(i - 1)
