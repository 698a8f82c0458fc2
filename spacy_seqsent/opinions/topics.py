"""A topic's span, and the name under which its variants are grouped."""

import re
from collections.abc import Mapping, Sequence

from ..lang import LanguageTable
from .lexicon import Lexicon
from .scoring import Edges
from .tree import Tree, word_sets

_MAX_MODIFIERS = 4
_MIN_STEM = 3
_WORD = re.compile(r"\w+")
_STRETCHED = re.compile(r"(.)\1\1")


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
        self._sets = word_sets(table)
        self._variants = table.naming.variants
        self._verb_names = table.naming.verbs
        self._synonyms = table.naming.synonyms
        self._endings = list(table.naming.endings.items())
        self._any_ending = tuple(table.naming.endings)
        self._space = "" if table.unspaced else " "
        self._groups = {
            self.of_text(word): name for name, words in groups.items() for word in words
        }

    def of_text(self, text: str) -> str:
        return self._join(text.split(" "))

    def of_answer(self, words: list[str]) -> str:
        """The name of a noun phrase that stands alone, as a survey's "Employees" does."""
        own, head = self._join(words), self._join(words[-1:])
        grouped = self._groups.get(own) or self._groups.get(head)
        return grouped or self._grouped(self._synonyms.get(own, own))

    def own_name(self, tree: Tree, head: int, span: Edges) -> str | None:
        """None for "it", "thing" and the like."""
        words, kind, sets = tree.words, tree.kind, self._sets
        if (whole := self._join(words[span[0] : span[1]])) in sets["fixed_topic"]:
            return whole
        if not self._is_noun(tree, head) and (
            words[head] in self._verb_names or tree.child(head, "compound") is None
        ):
            return self._verb_name(tree, head)
        start, end = head, head + 1
        while (
            start > span[0]
            and self._is_in_name(tree, start - 1)
            and words[start - 1] not in sets["possessor"]
        ):
            start -= 1
        while end < span[1] and self._is_in_name(tree, end):
            end += 1
        if start > span[0] and self._join(words[start - 1 : end]) in sets["fixed_topic"]:
            start -= 1
        named = words[start:end]
        if (
            end < span[1] - 1
            and words[end] in sets["partitive_link"]
            and kind[span[1] - 1] == "noun"
        ):
            # "Quality of the sound" is "sound quality".
            last = words[span[1] - 1]
            named = [last] if words[head] in sets["partitive"] else [self._singular(last), *named]
        if len(named) > 1 and named[-1] in sets["name_suffix"]:
            is_general = named[-2] in sets["unnamed_topic"] or named[-2] in sets["vague_topic"]
            named = named[-1:] if is_general else named[:-1]
        is_vague = named[-1] in sets["vague_topic"] or named[-1] in sets["unnamed_topic"]
        # "Wait time" names a topic, and "plastic thing" does not.
        if is_vague and not (len(named) > 1 and named[-1] in sets["named_in_compound"]):
            return None
        return self._join(named)

    def _verb_name(self, tree: Tree, head: int) -> str | None:
        word, sets = tree.words[head], self._sets
        subject = tree.child(head, "subject")
        if word in sets["sense_verb"] and subject is not None and tree.word_is(subject, "person"):
            # "I felt welcome" is not about how a thing feels.
            return None
        # Taggers take the nouns of fragments for verbs and adjectives too.
        is_named = any(
            word in sets[name] for name in ("measure", "more_is_better", "less_is_better")
        )
        return self._verb_names.get(word, self._singular(word) if is_named else None)

    def _is_noun(self, tree: Tree, i: int) -> bool:
        return tree.kind[i] == "noun" or tree.can_be_topic(i) or tree.word_is(i, "also_noun")

    def _is_in_name(self, tree: Tree, i: int) -> bool:
        if "-" in (tree.words[i], tree.beside(i, -1), tree.beside(i, 1)):
            return True
        # A measure is no part of it: "16 oz hammer".
        if tree.beside(i, -1) and tree.kind[i - 1] == "number" and tree.head[i - 1] == i:
            return False
        return self._is_noun(tree, i) or (tree.role[i], tree.kind[i]) == ("compound", "verb")

    def name(self, tree: Tree, head: int, span: Edges) -> str | None:
        own = self.own_name(tree, head, span)
        if self._groups:
            for part in self.parts(tree, head, span):
                if part in self._groups:
                    return self._groups[part]
        if own is None or own in self._groups:
            return self._groups.get(own or "")
        if own in self._synonyms:
            return self._grouped(self._synonyms[own])
        return self._as_written(own, tree, span)

    def implied(self, tree: Tree, opinion: Edges) -> str | None:
        """The name that the opinion itself gives: "runs small" is about size."""
        start, end = opinion
        words = [tree.beside(start, -1), *tree.words[start:end]]
        if self._sets["sizing_verb"].isdisjoint(words) or words[-1] not in self._sets["size"]:
            return None
        return self._grouped("size")

    def _grouped(self, name: str) -> str:
        return self._groups.get(name, name)

    def _as_written(self, name: str, tree: Tree, span: Edges) -> str:
        """A mended spelling is a guess, which is good for scoring but not for showing."""
        spellings = {}
        for i, text in enumerate(tree.tokens.texts_at(range(*span)), span[0]):
            word, text = tree.words[i], text.lower()
            if text != word and text.isascii() and text.isalpha() and not _STRETCHED.search(text):
                spellings[word], spellings[self._singular(word)] = text, self._singular(text)
        return _WORD.sub(lambda word: spellings.get(word[0], word[0]), name) if spellings else name

    def parts(self, tree: Tree, head: int, span: Edges) -> list[str]:
        """Every run of the topic's words as a name: the longest first, then the head's."""
        if span[1] - span[0] == 1:
            return [self._join([tree.words[head]])]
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
        if len(word) <= _MIN_STEM or not word.endswith(self._any_ending):
            return word
        ending, replacement = next(rule for rule in self._endings if word.endswith(rule[0]))
        return word[: -len(ending)] + replacement
