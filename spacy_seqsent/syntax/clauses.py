"""Clause splitters. A splitter marks the tokens before which it would cut."""

from typing import Protocol

import numpy as np
from spacy.util import registry

from .tokens import Tokens


class Splitter(Protocol):
    """Set `needs_parse = True` on a splitter that reads the dependency parse."""

    def __call__(self, tokens: Tokens, coordination: bool) -> np.ndarray:
        """One bool per token. `clause_starts` adds sentence starts and places punctuation."""


def clause_starts(tokens: Tokens, cuts: np.ndarray, coordination: bool) -> np.ndarray:
    """True at each clause's first token. Every clause that a cut makes has a word."""
    starts = tokens.starts_sentence.copy()
    words = tokens.is_word.nonzero()[0]
    part, sentence = cuts.cumsum()[words], tokens.sentence[words]
    opens = np.ones(len(words), bool)
    opens[1:] = sentence[1:] != sentence[:-1]
    is_cut = ~opens
    is_cut[1:] &= part[1:] != part[:-1]
    edges = (opens | is_cut).nonzero()[0]
    chosen = is_cut[edges[1:]]
    if coordination and chosen.any():
        chosen &= ~np.logical_and.reduceat(tokens.word_is("clause_connective")[words], edges)[:-1]
    firsts = words[edges[1:][chosen]]
    if len(firsts):
        # Punctuation stays with the clause before, unless it leans on this one: "(", "$", a quote.
        mark = firsts - 1
        start, end = tokens.start_char, tokens.end_char
        leans = (end[mark] == start[firsts]) & (end[mark - 1] < start[mark])
        leans |= tokens.word_is("clause_opening_mark")[mark]
        starts[firsts - (leans & tokens.is_punctuation[mark])] = True
    return starts


def split_lexically(tokens: Tokens, coordination: bool) -> np.ndarray:
    """Cut at punctuation and subordinators. It reads words only."""
    if coordination:
        cuts = tokens.word_is("clause_subordinator", "clause_contrast")
        weak = tokens.word_is("clause_weak_subordinator", "clause_coordinator")
    else:
        cuts = tokens.word_is("clause_subordinator")
        weak = tokens.word_is("clause_weak_subordinator")
    cuts[:-1] |= weak[:-1] & tokens.word_is("clause_subject_word")[1:]
    cuts[1:] |= tokens.word_is("clause_punctuation")[:-1]
    return cuts


class DependencySplitter:
    """Cuts around the subtrees that a constituency parse would label SBAR."""

    needs_parse = True

    def __call__(self, tokens: Tokens, coordination: bool) -> np.ndarray:
        first, last = subtree_edges(tokens)
        is_finite = tokens.tag_is("clause_finite")
        is_finite |= _has_child(tokens, is_finite & tokens.dep_is("clause_auxiliary"))
        subjects = tokens.dep_is("clause_subject").nonzero()[0]
        has_subject = _has_child(tokens, subjects)
        is_marked = _has_child(tokens, tokens.dep_is("clause_marker"))
        is_marked |= tokens.tag_is("clause_wh")[first]
        after_pause = np.zeros(len(tokens), bool)
        after_pause[1:] = tokens.word_is("clause_punctuation")[:-1]
        # A verb with a second subject after a comma is misparsed: its clause opens at that one.
        late = subjects[after_pause[first[subjects]]]
        earliest = tokens.position.copy()
        np.minimum.at(earliest, tokens.head[subjects], subjects)
        late = late[(earliest[tokens.head[late]] < late) & (late < tokens.head[late])]
        first[tokens.head[late]] = first[late]
        is_dependent = tokens.dep_is("clause_subordinate")
        is_conjunct = tokens.dep_is("clause_conjunct") & tokens.tag_is("clause_verb")

        # Of two clauses joined by a mere comma, parsers make one the complement of the other.
        is_bare = is_dependent & is_finite & has_subject & ~is_marked
        is_spliced = is_bare & ((tokens.position < tokens.head) | after_pause[first])
        heads = (is_dependent | is_conjunct) & is_marked | is_bare & ~is_spliced
        heads |= tokens.dep_is("clause_relative")
        if coordination:
            heads |= is_spliced | is_conjunct & has_subject | tokens.dep_is("clause_parataxis")

        cuts = np.zeros(len(tokens) + 1, bool)
        cuts[first[heads]] = cuts[last[heads] + 1] = True
        cuts[first[late[is_dependent[tokens.head[late]]]]] = True
        is_conjunction = tokens.dep_is("clause_conjunction")
        if not coordination:
            # In "that it fits and that it lasts", the first SBAR closes before the conjunction.
            before = first[heads & is_conjunct] - 1
            cuts[before[is_conjunction[before]]] = True
            return cuts[:-1]

        # A conjunction goes with the clause that it introduces.
        moved = (is_conjunction & cuts[1:]).nonzero()[0]
        cuts[moved + 1] = False
        cuts[moved] = True
        cuts[1:] |= tokens.word_is("clause_separator")
        # A sentence with no verb is a list of fragments: "Crisp screen, tinny speakers".
        in_fragment = (np.bincount(tokens.sentence, is_finite) == 0)[tokens.sentence]
        # "but" joins clauses or predicates, except in "small but sturdy".
        joins_modifiers = tokens.dep_is("clause_modifier")[tokens.head]
        joins_verbs = _has_child(tokens, is_conjunct)[tokens.head]
        is_contrast = tokens.word_is("clause_contrast") & is_conjunction & ~joins_modifiers
        cuts[:-1] |= is_contrast & (joins_verbs | after_pause | in_fragment)
        cuts[2:-1] |= (after_pause & in_fragment)[2:] & ~tokens.dep_is("clause_modifier")[:-2]
        return cuts[:-1]


def _has_child(tokens: Tokens, children: np.ndarray) -> np.ndarray:
    found = np.zeros(len(tokens), bool)
    found[tokens.head[children]] = True
    return found


def subtree_edges(tokens: Tokens) -> tuple[np.ndarray, np.ndarray]:
    """The first and last word under each token: outermost children, followed in doubling steps."""
    words = tokens.is_word.nonzero()[0]
    heads = tokens.head[words]
    first, last = tokens.position.copy(), tokens.position.copy()
    np.minimum.at(first, heads, words)
    np.maximum.at(last, heads, words)
    edges = np.concatenate([first, last + len(tokens)])
    while ((further := edges[edges]) != edges).any():
        edges = further
    return edges[: len(tokens)], edges[len(tokens) :] - len(tokens)


@registry.misc("spacy_seqsent.DependencySplitter.v1")
def make_dependency_splitter() -> Splitter:
    return DependencySplitter()


@registry.misc("spacy_seqsent.LexicalSplitter.v1")
def make_lexical_splitter() -> Splitter:
    return split_lexically
