"""Frequent dependency sub-trees, after Matsumoto et al."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from spacy.util import registry

from ..features import FeatureKind, Occurrences
from ..linear.index import KeyIndex, mix
from ..syntax.analysis import Analysis, Corpus
from ..syntax.subsequences import passes_tag_filter

MIN_SENTENCES = 10
# A fork joins a child to this many of its next siblings, which keeps a long list linear.
_SIBLING_REACH = 6
_FORK = np.uint64(0xBB67AE8584CAA73B)


@registry.misc("spacy_seqsent.DependencySubtrees.v1")
class DependencySubtrees(FeatureKind):
    """Trees of two or three words that enough training sentences hold."""

    name = "subtree"

    def __init__(self) -> None:
        self.restore({"keys": np.zeros(0, np.uint64)})

    def restore(self, state: Mapping[str, Any]) -> None:
        self._frequent = KeyIndex(state["keys"])

    def state(self) -> dict[str, Any]:
        return {"keys": self._frequent.keys}

    def fit(self, corpus: Corpus) -> None:
        once_per_sentence = []
        for analysis in corpus:
            keys, (first, *_) = _subtrees(analysis)
            cells = mix(keys, analysis.tokens.sentence[first].astype(np.uint64))
            once_per_sentence.append(keys[np.unique(cells, return_index=True)[1]])
        keys, counts = np.unique(np.concatenate(once_per_sentence), return_counts=True)
        keepable = corpus.keepable(_subtrees)
        self.restore({"keys": np.intersect1d(keys[counts >= MIN_SENTENCES], keepable)})

    def extract(self, analysis: Analysis) -> Occurrences:
        keys, positions = _subtrees(analysis)
        frequent = self._frequent.find(keys) >= 0
        return Occurrences(keys[frequent], [column[frequent] for column in positions])

    def describe(self, analysis: Analysis, positions: list[int], key: int) -> str:
        top, *below = analysis.tokens.words_at(positions)
        is_chain = len(below) == 2 and analysis.shared(_filtered_tree)[positions[2]] == positions[1]
        return f"{top} > " + (" > " if is_chain else ", ").join(below)


def _filtered_tree(analysis: Analysis) -> np.ndarray:
    """Each kept word's nearest kept ancestor, or -1. A copula stays, as its clause's head."""
    tokens = analysis.tokens
    if not tokens.parsed:
        raise ValueError(
            "Dependency sub-tree features need a parser, and this Doc has no parse. Add the pipe "
            "to a pipeline such as en_core_web_sm, or take the kind out of 'features'."
        )
    kept = passes_tag_filter(tokens)
    kept[tokens.head[tokens.dep_is("clause_subject")]] = True
    nearest = np.where(kept, tokens.position, tokens.head)
    for _ in range(len(tokens).bit_length()):
        further = nearest[nearest]
        if np.array_equal(further, nearest):
            break
        nearest = further
    parent = nearest[tokens.head]
    return np.where(kept & kept[parent] & (parent != tokens.position), parent, -1)


def _subtrees(analysis: Analysis) -> Occurrences:
    """Edges, chains and forks, each with its top word first."""
    parent, word = analysis.shared(_filtered_tree), analysis.tokens.word
    child = (parent >= 0).nonzero()[0]
    child = child[parent[child].argsort(kind="stable")]
    head = parent[child]
    edge = mix(word[head], word[child])
    found = [(edge, head, child, np.full(len(child), -1))]

    deep = parent[head] >= 0
    top, middle, low = parent[head[deep]], head[deep], child[deep]
    found.append((mix(mix(word[top], word[middle]), word[low]), top, middle, low))

    for step in range(1, _SIBLING_REACH + 1):
        left = (head[step:] == head[:-step]).nonzero()[0]
        right = child[left + step]
        found.append((mix(edge[left] ^ _FORK, word[right]), head[left], child[left], right))
    keys, *positions = map(np.concatenate, zip(*found, strict=True))
    return Occurrences(keys, positions)
