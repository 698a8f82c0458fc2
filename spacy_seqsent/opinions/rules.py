"""Finds opinions with word lists and the dependency tree, and no training data."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..syntax.scope import PLAIN as STATED
from ..syntax.scope import WISH
from .lexicon import PLAIN, WEAK, Lexicon
from .links import ATT, SBV, VOB, find_topics
from .scoring import Edges
from .topics import TopicNames, topic_span
from .tree import Tree

# How far before its word an opinion's span reaches to take in the cue that negates it.
_CUE_REACH = 3
# "Not bad" is fainter praise than "good".
_DENIED_BLAME = 0.5


class Draft(NamedTuple):
    """An opinion before its topic is named and its strength is settled."""

    word: int
    span: Edges
    topic_head: int | None
    topic: Edges | None
    relation: str | None
    # After negation.
    score: float
    # Sure enough to overrule the extractor.
    is_firm: bool = False


class Expression(NamedTuple):
    word: int
    span: Edges
    # Before negation; None for a word that is an opinion of some topics only.
    score: float | None
    # The lexicon's entry; "" where the construction is the opinion, as in "too sweet".
    entry: str


def find_by_rules(
    tree: Tree, listed: np.ndarray, lexicon: Lexicon, names: TopicNames
) -> list[Draft]:
    drafts = []
    for word, span, score, entry in expressions(tree, listed, lexicon):
        by_topic = lexicon.by_topic.get(entry)
        links = [link for link in find_topics(tree, word) if not span[0] <= link[0] < span[1]]
        shown = _with_modifiers(tree, word, span)
        for head, relation in links:
            topic = topic_span(tree, head, lexicon, span)
            own = names.score_for(tree, head, topic, by_topic, score) if by_topic else score
            # Size says nothing of a topic that is itself a verdict: "a huge crack".
            if by_topic and own in (WEAK, -WEAK) and lexicon.opinions.get(tree.words[head]):
                continue
            if own is not None:
                edges = span if shown[0] < topic[1] and topic[0] < shown[1] else shown
                drafts.append(Draft(word, edges, head, topic, relation, in_scope(tree, word, own)))
                drafts += _compared_with(tree, drafts[-1])
        if not links and score is not None and not by_topic:
            drafts.append(Draft(word, shown, None, None, None, in_scope(tree, word, score)))
    return drafts


def find_by_paper(tree: Tree, listed: np.ndarray, lexicon: Lexicon) -> list[Draft]:
    """Yang (2016): a verb or adjective and its object, an attributive adjective, a verb's subject."""
    drafts, stative = [], tree.tokens.tag_is("stative")
    for word in listed.nonzero()[0].tolist():
        score, kind = lexicon.opinions.get(tree.words[word]), tree.kind[word]
        if score is None:
            continue
        is_verb = kind in ("verb", "participle")
        topics = {
            VOB: tree.child(word, "object") if is_verb or kind == "adjective" else None,
            ATT: tree.head[word] if (kind, tree.role[word]) == ("adjective", "attribute") else None,
            SBV: tree.child(word, "subject") if is_verb or stative[word] else None,
        }
        drafts += [
            Draft(word, (word, word + 1), i, (i, i + 1), relation, in_scope(tree, word, score))
            for relation, i in topics.items()
            if i is not None and tree.kind[i] == "noun"
        ]
    return drafts


def in_scope(tree: Tree, word: int, score: float) -> float:
    """A word's score after negation. A wish is a complaint, whatever is wished for."""
    if tree.mood(word) == WISH:
        return -PLAIN
    if tree.negated_by(word) < 0:
        return score
    return _DENIED_BLAME if score < 0 else -PLAIN


def expressions(tree: Tree, listed: np.ndarray, lexicon: Lexicon) -> Iterator[Expression]:
    tokens = tree.tokens
    cued = tokens.word_is(
        "excess",
        "sufficiency",
        "keeps_on",
        "should_happen",
        "comparative",
        "advises_for",
        "advises_against",
    )
    end = 0
    for i in (listed | cued).nonzero()[0].tolist():
        if i < end:
            continue
        found = (
            _phrase(tree, i, lexicon) or _construction(tree, i, lexicon) or _word(tree, i, lexicon)
        )
        if found:
            end = found.span[1]
            if found.score is not None or found.entry in lexicon.by_topic:
                yield found


def _phrase(tree: Tree, first: int, lexicon: Lexicon) -> Expression | None:
    for words in lexicon.phrases.get(tree.words[first], ()):
        end = first + len(words)
        if tree.words[first:end] == words and tree.beside(first, len(words) - 1):
            word = next((i for i in range(first, end) if not first <= tree.head[i] < end), first)
            entry = " ".join(words)
            return Expression(word, (first, end), lexicon.opinions[entry], entry)
    return None


def _construction(tree: Tree, i: int, lexicon: Lexicon) -> Expression | None:
    """Complaints that need no opinion word."""
    text, sets, head = tree.words[i], tree.sets, tree.head[i]
    if text in sets["excess"] and tree.beside(i, 1):
        word = i + 1
        # "Not too good" is plain negation.
        if tree.negated_by(word) >= 0 and lexicon.opinions.get(tree.words[word]):
            return None
        if tree.word_is(word, "quantity") and tree.kind[tree.head[word]] == "verb":
            verb = tree.head[word]
            if lexicon.opinions.get(tree.words[verb]) is not None:
                return Expression(word, (i, word + 1), None, "")
            return Expression(word, (verb if verb == i - 1 else i, word + 1), -PLAIN, "")
        if tree.kind[word] in ("adjective", "adverb", "participle"):
            return Expression(word, (i, word + 1), -PLAIN, "")
    elif text in sets["sufficiency"] and tree.kind[head] == "adjective" and head == i - 1:
        if lexicon.opinions.get(tree.words[head]) is None:
            return Expression(head, (head, i + 1), PLAIN, "")
    elif text in sets["keeps_on"] and tree.beside(i, 1) and tree.role[i + 1] == "open_clause":
        if lexicon.opinions.get(tree.words[i + 1]) is None and not tree.word_is(
            i + 1, "should_happen"
        ):
            subject = tree.child(i, "subject")
            if subject is not None and not tree.word_is(subject, "person"):
                return Expression(i, (i, i + 2), -PLAIN, "")
    elif text in sets["should_happen"] and tree.kind[i] in ("verb", "participle"):
        subject = tree.child(i, "subject")
        is_own = subject is None or not tree.word_is(subject, "person")
        is_judged = any(
            tree.role[j] in ("adverb", "predicate") and lexicon.opinions.get(tree.words[j])
            for j in tree.children(i)
        )
        if (
            0 <= i - tree.negated_by(i) <= _CUE_REACH
            and tree.negated_by(i) >= 0
            and is_own
            and not is_judged
        ):
            return Expression(i, (i, i + 1), PLAIN, "")
    elif text in sets["advises_for"] or text in sets["advises_against"]:
        if tree.beside(i, -1) in sets["before_advice"] and tree.child(i, "object") is not None:
            return Expression(i, (i, i + 1), PLAIN if text in sets["advises_for"] else -PLAIN, "")
    elif text in sets["comparative"] and tree.mood(i) == WISH:
        word = head if tree.role[i] == "adverb" and head == i + 1 else i
        return Expression(word, (i, word + 1), -PLAIN, "")
    return None


def _word(tree: Tree, i: int, lexicon: Lexicon) -> Expression | None:
    text = tree.words[i]
    if not is_used_as_opinion(tree, i, lexicon):
        return None
    start, end = i, i + 1
    # "Eye-pleasing", "well-made".
    if tree.beside(i, -1) == "-" and tree.touches_previous(i) and tree.beside(i, -2):
        start -= 2
    if tree.beside(i, 1) == "-" and tree.touches_previous(i + 1) and tree.beside(i, 2):
        end += 2
        if tree.words[i + 2] in tree.sets["cancels"]:
            return Expression(i + 2, (start, end), PLAIN, "")
        if tree.head[i] == i + 2:
            i += 2
    return Expression(i, (start, end), lexicon.opinions.get(text), text)


def is_used_as_opinion(tree: Tree, i: int, lexicon: Lexicon) -> bool:
    text, kind, role, sets = tree.words[i], tree.kind[i], tree.role[i], tree.sets
    head = tree.head[i]
    if text in sets["opinion_as_verb"]:
        before = tree.beside(i, -1)
        follows_subject = tree.beside(i, -1 - (tree.kind[i - 1] == "adverb")) in sets["speaker"]
        return (kind == "verb" or follows_subject) and before not in sets["makes_polite"]
    if text in sets["opinion_as_adverb"]:
        return role in ("adverb", "predicate") and kind != "" and tree.beside(i, 1) != ","
    if text in sets["opinion_as_adjective"] and kind != "adjective":
        return False
    if text in sets["opinion_as_predicate"] and role in ("attribute", "compound", "adverb"):
        return False
    if text in sets["intensifier"] and lexicon.opinions.get(tree.beside(i, 1)):
        return False
    if role == "adverb" and tree.kind[head] in ("adjective", "adverb") and head != i:
        # It only grades the word after it: "incredibly slow".
        return False
    if kind == "noun" and role == "compound":
        return (lexicon.opinions.get(text) or 0) > PLAIN
    # A cue such as "lacks" speaks through the opinion word that it negates.
    return (
        not any(
            tree.negated_by(j) == i and lexicon.opinions.get(tree.words[j])
            for j in range(i + 1, min(i + 1 + _CUE_REACH, len(tree.words)))
        )
        if text in sets["negation_trigger"]
        else True
    )


def _with_modifiers(tree: Tree, word: int, span: Edges) -> Edges:
    start, end = span
    cue = tree.negated_by(word)
    if cue >= 0 and 0 < start - cue <= _CUE_REACH:
        # Half a word, as in "n't great", would be unreadable.
        is_clitic = tree.tokens.texts_at([cue])[0] in tree.sets["clitic"]
        start = cue - bool(is_clitic and tree.beside(cue, -1))
    for _ in range(_CUE_REACH):
        start -= tree.beside(start, -1) in tree.sets["opens_opinion"]
        end += tree.beside(end - 1, 1) in tree.sets["closes_opinion"]
    return start, end


def _compared_with(tree: Tree, draft: Draft) -> list[Draft]:
    """ "The old model was better than this one" also blames this one."""
    word, sets = draft.word, tree.sets
    if (
        tree.beside(word, 1) not in sets["comparison"]
        or tree.beside(word, 2) not in sets["this_one"]
    ):
        return []
    head = tree.head[word + 2] if tree.head[word + 2] > word else word + 2
    if tree.mood(word) != STATED or tree.negated_by(word) >= 0:
        return []
    return [Draft(word, draft.span, head, (head, head + 1), None, -draft.score)]
