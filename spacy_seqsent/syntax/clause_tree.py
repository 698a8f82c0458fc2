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


def read_tree(tokens: Tokens) -> ClauseTree:
    is_finite = tokens.tag_is("clause_finite")
    is_finite |= has_child(tokens, is_finite & tokens.dep_is("clause_auxiliary"))
    has_subject = has_child(tokens, tokens.dep_is("clause_subject"))
    return ClauseTree(*_subtree_edges(tokens), is_finite, has_subject)


def has_child(tokens: Tokens, children: np.ndarray) -> np.ndarray:
    found = np.zeros(len(tokens), bool)
    found[tokens.head[children]] = True
    return found


def _subtree_edges(tokens: Tokens) -> tuple[np.ndarray, np.ndarray]:
    """Follows outermost children in doubling steps, so a deep tree takes few."""
    words = tokens.is_word.nonzero()[0]
    heads = tokens.head[words]
    first, last = tokens.position.copy(), tokens.position.copy()
    np.minimum.at(first, heads, words)
    np.maximum.at(last, heads, words)
    edges = np.concatenate([first, last + len(tokens)])
    while ((further := edges[edges]) != edges).any():
        edges = further
    return edges[: len(tokens)], edges[len(tokens) :] - len(tokens)
