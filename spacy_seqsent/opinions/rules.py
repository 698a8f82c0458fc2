"""Finds opinions with word lists and the dependency tree, and no training data."""

from collections.abc import Container
from itertools import takewhile
from typing import NamedTuple

import numpy as np

from ..syntax.scope import STATEMENT, WISH
from .expressions import CUE_REACH, expressions, is_used_as_opinion
from .lexicon import MODERATE, Lexicon
from .links import ATT, SBV, VOB, find_topics
from .scoring import Edges
from .topics import TopicNames, topic_span
from .tree import Tree

# "Not bad" is fainter praise than "good".
_DENIED_BLAME = 0.5


class Candidate(NamedTuple):
    """An expression with a topic that it may be said of."""

    word: int
    span: Edges
    topic_head: int | None
    topic: Edges | None
    relation: str | None
    # After negation.
    score: float
    # Sure enough to overrule the extractor.
    is_firm: bool = False


def find_by_rules(
    tree: Tree, listed: np.ndarray, lexicon: Lexicon, supplied: Lexicon, names: TopicNames
) -> list[Candidate]:
    candidates = []
    for word, span, score, entry, named in expressions(tree, listed, lexicon):
        by_topic = lexicon.by_topic.get(entry)
        links = [
            (head, relation)
            for head, relation in (find_topics(tree, word) if named is None else [(named, None)])
            if not span[0] <= head < span[1] and not _is_verdict(tree, head, lexicon)
        ]
        is_firm = not entry or entry in supplied.opinions or tree.mood(word) == WISH
        phrase = range(*span) if " " in entry else ()
        shown = _with_modifiers(tree, word, span)
        for head, relation in links:
            topic = topic_span(tree, head, lexicon, span)
            own = names.score_for(tree, head, topic, by_topic, score) if by_topic else score
            if own is not None:
                edges = span if shown[0] < topic[1] and topic[0] < shown[1] else shown
                firm = is_firm or own != score
                candidates.append(
                    Candidate(
                        word, edges, head, topic, relation, in_scope(tree, word, own, phrase), firm
                    )
                )
                candidates += _compared_with(tree, candidates[-1])
        if not links and score is not None and not by_topic:
            candidates.append(
                Candidate(
                    word, shown, None, None, None, in_scope(tree, word, score, phrase), is_firm
                )
            )
    return candidates


def _is_verdict(tree: Tree, i: int, lexicon: Lexicon) -> bool:
    """Such a word is no topic: "a huge disappointment"."""
    return bool(lexicon.opinions.get(tree.words[i])) and is_used_as_opinion(tree, i, lexicon)


def find_by_paper(tree: Tree, listed: np.ndarray, lexicon: Lexicon) -> list[Candidate]:
    """Yang (2016): a verb's or adjective's object, an adjective's noun, and a verb's subject."""
    candidates, stative = [], tree.tokens.tag_is("stative")
    for word in listed.nonzero()[0].tolist():
        score, kind = lexicon.opinions.get(tree.words[word]), tree.kind[word]
        if score is None:
            continue
        span, is_verb = (word, word + 1), kind in ("verb", "participle")
        topics = {
            VOB: tree.child(word, "object") if is_verb or kind == "adjective" else None,
            ATT: tree.head[word] if (kind, tree.role[word]) == ("adjective", "attribute") else None,
            SBV: tree.child(word, "subject") if is_verb or stative[word] else None,
        }
        candidates += [
            Candidate(word, span, i, (i, i + 1), relation, in_scope(tree, word, score))
            for relation, i in topics.items()
            if i is not None and tree.kind[i] == "noun"
        ]
    return candidates


def in_scope(tree: Tree, word: int, score: float, phrase: Container[int] = ()) -> float:
    """A word's score after negation. A wish is a complaint, whatever is wished for."""
    if tree.mood(word) == WISH:
        return -MODERATE
    cue = tree.negated_by(word)
    # A listed phrase such as "not working" has its negation in its score already.
    if cue < 0 or cue in phrase:
        return score
    return _DENIED_BLAME if score < 0 else -MODERATE


def _with_modifiers(tree: Tree, word: int, span: Edges) -> Edges:
    start, end = span
    cue = tree.negated_by(word)
    if cue >= 0 and 0 < start - cue <= CUE_REACH:
        start = tree.word_start(cue)
    for _ in range(CUE_REACH if tree.sets["opens_opinion"] else 0):
        start -= tree.beside(start, -1) in tree.sets["opens_opinion"]
        end += tree.beside(end - 1, 1) in tree.sets["closes_opinion"]
    return start, end


def _compared_with(tree: Tree, candidate: Candidate) -> list[Candidate]:
    """ "The old model was better than this one" also blames this one.

    "Nothing is better than this one" praises it.
    """
    word, sets = candidate.word, tree.sets
    if (
        tree.beside(word, 1) not in sets["comparison"]
        or tree.beside(word, 2) not in sets["this_one"]
    ):
        return []
    head = tree.head[word + 2] if tree.head[word + 2] > word else word + 2
    if tree.mood(word) != STATEMENT or tree.negated_by(word) >= 0:
        return []
    before = (tree.beside(word, -offset) for offset in range(1, CUE_REACH + 2))
    is_unmatched = not sets["negator"].isdisjoint(
        takewhile(lambda text: text not in sets["pause"] and text not in sets["contrast"], before)
    )
    score = candidate.score if is_unmatched else -candidate.score
    return [Candidate(word, candidate.span, head, (head, head + 1), None, score, True)]
