"""A topic's span, and the name under which its variants are grouped."""

from collections.abc import Mapping, Sequence

from ..lang import LanguageTable
from .lexicon import Lexicon
from .scoring import Edges
from .tree import Tree, word_sets

_MAX_MODIFIERS = 4
_MIN_STEM = 3


def topic_span(tree: Tree, head: int, lexicon: Lexicon, opinion: Edges) -> Edges:
    """The head with the nouns and classifying adjectives before it: "Thai fish cakes"."""
    if tree.kind[head] != "noun" and not tree.can_be_topic(head):
        return head, head + 1
    start, end = head, head + 1
    while head - start < _MAX_MODIFIERS and tree.beside(start, -1):
        i = start - 1
        if tree.words[i] == "-" and tree.touches_previous(i) and tree.touches_previous(start):
            i -= 1
        elif tree.can_be_topic(i) and start == head:
            if any(tree.word_is(i, name) for name in ("not_in_topic", "person", "vague_topic")):
                break
        elif not (start <= tree.head[i] <= head and _classifies(tree, i, lexicon)):
            break
        if opinion[0] <= i < opinion[1]:
            break
        start = i
    # "Windows 7".
    if tree.beside(head, 1) and tree.kind[end] == "number" and tree.head[end] == head:
        end += 1
    return start, end


def _classifies(tree: Tree, i: int, lexicon: Lexicon) -> bool:
    if tree.role[i] not in ("compound", "attribute") or tree.word_is(i, "not_in_topic"):
        return False
    is_plain = lexicon.opinions.get(tree.words[i]) is None or tree.word_is(
        i, "opinion_as_predicate"
    )
    return is_plain or (tree.kind[i], tree.role[i]) == ("noun", "compound")


class TopicNames:
    """Names are lower-case and singular. A user's map, from name to words, overrides them."""

    def __init__(self, table: LanguageTable, groups: Mapping[str, Sequence[str]]) -> None:
        """The words of `groups` are normalised, with spaces between their tokens."""
        classes = table.word_classes
        self._sets = word_sets(table)
        self._variants = dict(rule.split(">") for rule in classes.get("name_variants", ()))
        self._endings = [rule.split(">") for rule in classes.get("name_endings", ())]
        self._space = "" if "unspaced" in classes else " "
        self._groups = {
            self.of_text(word): name for name, words in groups.items() for word in words
        }

    def of_text(self, text: str) -> str:
        return self._join(text.split(" "))

    def own_name(self, tree: Tree, head: int, span: Edges) -> str | None:
        """None for "it", "thing" and the like."""
        words, kind = tree.words, tree.kind
        if words[head] in self._sets["vague_topic"] and kind[max(head - 1, span[0])] != "noun":
            return None
        if kind[head] == "" or (span[1] - span[0] == 1 and tree.word_is(head, "vague_topic")):
            return None
        start = head
        while start > span[0] and (
            kind[start - 1] == "noun" or "-" in words[start - 1 : start + 1]
        ):
            start -= 1
        if (
            start > span[0]
            and f"{words[start - 1]} {self._singular(words[start])}" in self._sets["fixed_topic"]
        ):
            start -= 1
        last = span[1] - 1
        if (
            last > head + 1
            and words[head + 1] in self._sets["partitive_link"]
            and kind[last] == "noun"
        ):
            # "Quality of the sound" is "sound quality".
            return self._join([self._singular(words[last]), words[head]])
        end = head + 1
        while end <= last and (kind[end] == "noun" or "-" in words[end - 1 : end + 1]):
            end += 1
        return self._join(words[start:end])

    def name(self, tree: Tree, head: int, span: Edges) -> str | None:
        own = self.own_name(tree, head, span)
        if self._groups:
            for part in self.parts(tree, head, span):
                if part in self._groups:
                    return self._groups[part]
        return own

    def parts(self, tree: Tree, head: int, span: Edges) -> list[str]:
        """Every run of the topic's words as a name: the longest first, then the head's."""
        runs = [(i, j) for i in range(*span) for j in range(i + 1, span[1] + 1)]
        runs.sort(key=lambda run: (run[0] - run[1], not run[0] <= head < run[1]))
        return [self._join(tree.words[i:j]) for i, j in runs]

    def score_for(
        self,
        tree: Tree,
        head: int,
        span: Edges,
        by_topic: Mapping[str, float],
        default: float | None,
    ) -> float | None:
        return next(
            (by_topic[part] for part in self.parts(tree, head, span) if part in by_topic), default
        )

    def _join(self, words: list[str]) -> str:
        name = self._space.join([*words[:-1], self._singular(words[-1])]).replace(" - ", "-")
        return self._variants.get(name, name)

    def _singular(self, word: str) -> str:
        if word in self._variants:
            return self._variants[word]
        for ending, replacement in self._endings:
            if word.endswith(ending) and len(word) > _MIN_STEM:
                return word[: -len(ending)] + replacement
        return word
