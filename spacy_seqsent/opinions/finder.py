"""Joins what the rules and the extractor find, and completes each opinion."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from ..lang import LanguageTable
from ..syntax.analysis import Analysis, OpinionOffsets
from ..syntax.scope import MOOD_NAMES
from .lexicon import INTENSIFIED, TONED_DOWN, Lexicon, polarity_of
from .mixing import mix_candidates, where_rules_count
from .rules import Candidate, find_by_paper, find_by_rules
from .topics import TopicNames
from .tree import Tree

if TYPE_CHECKING:
    from .extractor.model import Extractor


@dataclass
class Finder:
    table: LanguageTable
    method: str
    # Every layer of words, with the user's on top.
    lexicon: Lexicon
    # The user's layer alone, which overrules the extractor too.
    supplied: Lexicon
    groups: dict[str, list[str]]
    extractor: "Extractor | None"

    @cached_property
    def names(self) -> TopicNames:
        return TopicNames(self.table, self.groups)

    @cached_property
    def _subject(self) -> frozenset[str]:
        """The names of the topics of the thing reviewed; empty if the user gave none."""
        words = [word for words in self.groups.values() for word in words]
        named = map(self.names.of_text, [*self.supplied.topics, *words])
        return frozenset(named if self.supplied.topics else ())

    def __call__(self, analysis: Analysis) -> list[OpinionOffsets]:
        if not analysis.tokens.size:
            return []
        tree = Tree(analysis)
        listed, scores = self.lexicon.look_up(analysis.tokens)
        if self.method == "paper":
            candidates = find_by_paper(tree, listed, self.lexicon)
        elif self.method == "rules" or self.extractor is None:
            candidates = find_by_rules(tree, listed, self.lexicon, self.supplied, self.names)
        else:
            found, candidates = self.extractor.find(analysis, scores), []
            if self.method == "mixed":
                listed &= where_rules_count(analysis, found, scores, self.supplied)
                candidates = find_by_rules(tree, listed, self.lexicon, self.supplied, self.names)
            candidates = mix_candidates(tree, candidates, found, self.extractor, self.supplied)
        candidates.sort(key=lambda candidate: (candidate.span, candidate.topic or (0, 0)))
        return [self._complete(tree, candidate) for candidate in candidates]

    def _complete(self, tree: Tree, candidate: Candidate) -> OpinionOffsets:
        word, span, head, topic, relation, score, _ = candidate
        name, on_topic = None, True
        if head is not None and topic is not None:
            name = self.names.name(tree, head, topic)
            if name is not None and self._subject:
                on_topic = not self._subject.isdisjoint(
                    [name, *self.names.parts(tree, head, topic)]
                )
        name = self.names.implied(tree, span) or name
        cue = tree.negated_by(word)
        if cue < 0:
            score = round(max(min(score * _degree(tree, word), 1.0), -1.0), 3)
        return OpinionOffsets(
            topic,
            span,
            relation,
            polarity_of(score),
            score,
            None if cue < 0 else (cue, cue + 1),
            MOOD_NAMES[tree.mood(word)],
            name,
            on_topic,
        )


def _degree(tree: Tree, word: int) -> float:
    before = tree.beside(word, -1)
    if before in tree.sets["intensifier"]:
        return INTENSIFIED
    return TONED_DOWN if before in tree.sets["downtoner"] else 1.0
