"""Clause splitters. A splitter marks the tokens before which it would cut."""

from dataclasses import dataclass, field
from typing import ClassVar, Protocol

import numpy as np
from spacy.util import registry

from ..linear.compiled import compiled
from .clause_corrections import correct
from .clause_tree import ClauseTree, has_child, read_tree
from .tokens import Tokens


class Splitter(Protocol):
    """Set `needs_parse = True` on a splitter that reads the dependency parse."""

    def __call__(self, tokens: Tokens, coordination: bool) -> np.ndarray:
        """One bool per token. `clause_starts` adds sentence starts and places punctuation."""


def clause_starts(tokens: Tokens, cuts: np.ndarray, coordination: bool) -> np.ndarray:
    """True at each clause's first token. Every clause that a cut makes has a word."""
    starts = tokens.starts_sentence.copy()
    if not np.count_nonzero(cuts):
        return starts
    connects = tokens.word_is("clause_connective") if coordination else np.zeros(tokens.size, bool)
    marks = tokens.is_punctuation, tokens.word_is("clause_opening_mark")
    cuts = np.ascontiguousarray(cuts, bool)
    _place_cuts(cuts, tokens.is_word, connects, *marks, tokens.start_char, tokens.end_char, starts)
    return starts


@compiled
def _place_cuts(
    cuts: np.ndarray,
    is_word: np.ndarray,
    connects: np.ndarray,
    is_punctuation: np.ndarray,
    opens: np.ndarray,
    start: np.ndarray,
    end: np.ndarray,
    starts: np.ndarray,
) -> None:
    """Adds to the sentences' `starts`. Words that only connect make no clause of their own."""
    is_cut = has_content = False
    for i in range(len(cuts)):
        is_cut |= cuts[i]
        has_content &= not starts[i]
        if not is_word[i]:
            continue
        if is_cut and has_content:
            # Punctuation stays with the clause before, unless it leans on this one: "(", "$".
            leans = opens[i - 1] or (end[i - 1] == start[i] and end[i - 2] < start[i - 1])
            starts[i - (leans and is_punctuation[i - 1])] = True
        has_content = (has_content and not is_cut) or not connects[i]
        is_cut = False


def split_lexically(tokens: Tokens, coordination: bool) -> np.ndarray:
    """Cut at punctuation and subordinators. It reads words only."""
    if coordination:
        cuts = tokens.word_is("clause_subordinator", "clause_contrast")
        weak = tokens.word_is("clause_weak_subordinator", "clause_coordinator")
    else:
        cuts = tokens.word_is("clause_subordinator")
        weak = tokens.word_is("clause_weak_subordinator")
    subjects, marks = tokens.word_is("clause_subject_word"), tokens.word_is("clause_punctuation")
    _add_lexical_cuts(cuts, weak, subjects, marks, tokens.starts_sentence)
    return cuts


@compiled
def _add_lexical_cuts(
    cuts: np.ndarray, weak: np.ndarray, subjects: np.ndarray, marks: np.ndarray, starts: np.ndarray
) -> None:
    """Before a weak word that a subject follows, and after a mark."""
    for i in range(1, len(cuts)):
        cuts[i - 1] |= weak[i - 1] & subjects[i] & (not starts[i])
        cuts[i] |= marks[i - 1]


@dataclass(frozen=True)
class DependencySplitter:
    """Cuts around the subtrees that a constituency parse would label SBAR."""

    corrections: bool
    # The corrections that a pipeline was saved with.
    weights: np.ndarray | None = field(default=None, compare=False, repr=False)
    needs_parse: ClassVar[bool] = True

    def __call__(self, tokens: Tokens, coordination: bool) -> np.ndarray:
        tree = read_tree(tokens)
        reopened = _reopen_at_second_subjects(tokens, tree)
        cuts, is_spliced = sbar_cuts(tokens, tree)
        if self.corrections:
            cuts = correct(tokens, tree, cuts, self.weights)
        cuts[tree.first[reopened]] = True
        return _with_coordination(tokens, tree, cuts, is_spliced) if coordination else cuts


def sbar_cuts(tokens: Tokens, tree: ClauseTree) -> tuple[np.ndarray, np.ndarray]:
    """The cuts, and the heads of clauses that only look subordinate."""
    is_marked = has_child(tokens, tokens.dep_is("clause_marker"))
    is_marked |= tokens.tag_is("clause_wh")[tree.first]
    is_dependent = tokens.dep_is("clause_subordinate")
    is_conjunct = tree.is_verb_conjunct & is_marked
    # Of two clauses joined by a mere comma, parsers make one the complement of the other.
    is_bare = is_dependent & tree.is_finite & tree.has_subject & ~is_marked
    is_spliced = is_bare & ((tokens.position < tokens.head) | tree.after_pause[tree.first])
    heads = is_dependent & is_marked | is_bare & ~is_spliced | is_conjunct
    cuts = _around(tree, heads | tokens.dep_is("clause_relative"))
    # In "that it fits and that it lasts", the first SBAR closes before the conjunction.
    if len(before := tree.first[is_conjunct & ~tokens.starts_sentence[tree.first]] - 1):
        cuts[before[tokens.dep_is("clause_conjunction")[before]]] = True
    return cuts, is_spliced


def _reopen_at_second_subjects(tokens: Tokens, tree: ClauseTree) -> np.ndarray:
    """A dependent verb with a second subject after a comma is misparsed: its clause opens there.

    Moves those verbs' left edges in the tree, and returns the verbs.
    """
    subjects = tokens.dep_is("clause_subject").nonzero()[0]
    verbs, is_late = tokens.head[subjects], tree.after_pause[tree.first[subjects]]
    if not np.count_nonzero(is_late):
        return verbs[:0]
    earliest = tokens.position.copy()
    np.minimum.at(earliest, verbs, subjects)
    is_late &= (earliest[verbs] < subjects) & (subjects < verbs)
    is_late &= tokens.dep_is("clause_subordinate")[verbs]
    tree.first[verbs[is_late]] = tree.first[subjects[is_late]]
    return verbs[is_late]


def _with_coordination(
    tokens: Tokens, tree: ClauseTree, cuts: np.ndarray, is_spliced: np.ndarray
) -> np.ndarray:
    heads = is_spliced | tree.is_verb_conjunct & tree.has_subject
    cuts = cuts | _around(tree, heads | tokens.dep_is("clause_parataxis"))
    # A conjunction goes with the clause that it introduces.
    is_conjunction = tokens.dep_is("clause_conjunction")
    moved = (is_conjunction[:-1] & (cuts & ~tokens.starts_sentence)[1:]).nonzero()[0]
    cuts[1:][moved] = False
    cuts[moved] = True
    cuts[1:] |= tokens.word_is("clause_separator")[:-1]
    is_contrast = tokens.word_is("clause_contrast") & is_conjunction
    if not np.count_nonzero(tree.after_pause | is_contrast):
        return cuts
    # With no subject and verb, a sentence is a list of fragments: "Works well, tinny speakers".
    is_full = tree.is_finite & tree.has_subject
    in_fragment = (np.bincount(tokens.sentence, is_full) == 0)[tokens.sentence]
    is_modifier = tokens.dep_is("clause_modifier")
    cuts[2:] |= (tree.after_pause & in_fragment)[2:] & ~is_modifier[:-2]
    # "but" joins clauses or predicates, except in "small but sturdy".
    is_contrast &= ~is_modifier[tokens.head]
    # Universal Dependencies hangs a conjunction on the conjunct after it, and others on the first.
    is_second = tree.is_verb_conjunct if tokens.table.universal else False
    joins_verbs = (has_child(tokens, tree.is_verb_conjunct) | is_second)[tokens.head]
    return cuts | is_contrast & (joins_verbs | tree.after_pause | in_fragment)


def _around(tree: ClauseTree, heads: np.ndarray) -> np.ndarray:
    cuts, chosen = np.zeros(len(heads) + 1, bool), heads.nonzero()[0]
    cuts[tree.first[chosen]] = cuts[1:][tree.last[chosen]] = True
    return cuts[:-1]


def default_clause_starts(tokens: Tokens) -> np.ndarray:
    """The clauses that `seqsent` finds with its default settings."""
    splitter = make_dependency_splitter() if tokens.parsed else split_lexically
    return clause_starts(tokens, splitter(tokens, True), True)


@registry.misc("spacy_seqsent.DependencySplitter.v1")
def make_dependency_splitter(corrections: bool = True) -> Splitter:
    return DependencySplitter(corrections)


@registry.misc("spacy_seqsent.LexicalSplitter.v1")
def make_lexical_splitter() -> Splitter:
    return split_lexically
