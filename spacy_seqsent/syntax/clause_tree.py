"""What the dependency splitter and its corrections read from a parse."""

from typing import NamedTuple

import numpy as np

from .tokens import Tokens


class ClauseTree(NamedTuple):
    """One value per token in each field."""

    # The first and the last word of the token's subtree.
    first: np.ndarray
    last: np.ndarray
    # Whether it, or an auxiliary of it, is a finite verb.
    is_finite: np.ndarray
    has_subject: np.ndarray
    # Whether it follows a comma, or the like, in its sentence.
    after_pause: np.ndarray
    is_verb_conjunct: np.ndarray


def read_tree(tokens: Tokens) -> ClauseTree:
    is_finite = tokens.tag_is("clause_finite")
    is_finite |= has_child(tokens, is_finite & tokens.dep_is("clause_auxiliary"))
    has_subject = has_child(tokens, tokens.dep_is("clause_subject"))
    after_pause = ~tokens.starts_sentence
    after_pause[1:] &= tokens.word_is("clause_punctuation")[:-1]
    is_verb_conjunct = tokens.dep_is("clause_conjunct") & tokens.tag_is("clause_verb")
    return ClauseTree(
        *_subtree_edges(tokens), is_finite, has_subject, after_pause, is_verb_conjunct
    )


def has_child(tokens: Tokens, children: np.ndarray) -> np.ndarray:
    found = np.zeros(len(children), bool)
    found[tokens.head[children]] = True
    return found


def _subtree_edges(tokens: Tokens) -> tuple[np.ndarray, np.ndarray]:
    """Follows outermost children in doubling steps, so a deep tree takes few."""
    words = tokens.is_word.nonzero()[0]
    heads = tokens.head[words]
    first, last = tokens.position.copy(), tokens.position.copy()
    np.minimum.at(first, heads, words)
    np.maximum.at(last, heads, words)
    size = len(first)
    edges = np.concatenate([first, last + size])
    while np.count_nonzero((further := edges[edges]) != edges):
        edges = further
    return edges[:size], edges[size:] - size
