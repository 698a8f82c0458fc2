"""Constructions around any word of praise or blame, so that what "too <blame>" or "no <blame>"
means is learned once and holds for rare words too."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from spacy.strings import hash_string
from spacy.util import registry

from ..linear.index import KeyIndex
from ..syntax.analysis import Analysis, Corpus
from .ngrams import JoinedWords, content_stream, sentence_stream, word_keys
from .own_words import polarity_words
from .streams import Collector, Stream, offsets, signed_hash

CLASSES = ("", "<blame>", "<mild blame>", "<mild praise>", "<praise>")
_CLASS_KEYS = np.array([hash_string(name) for name in CLASSES], np.uint64)
_GAP = signed_hash("…")
_RUNS = offsets((0,), (0, 1), (0, 1, 2))
_GAPPED = offsets((0, 1), (0, 2), (0, 3), (0, 4))
# A word's class by its log-odds of a positive text, where `fit` learns the classes.
_STRONG, _MILD, _SMOOTHING = 1.5, 0.8, 5


@registry.misc("spacy_seqsent.ValencePatterns.v1")
class ValencePatterns(JoinedWords):
    name = "pattern"

    def __init__(self) -> None:
        self.restore({"words": np.zeros(0, np.uint64), "classes": np.zeros(0, np.int8)})

    def restore(self, state: Mapping[str, Any]) -> None:
        """`words` are sorted hashes, and `classes` their indices into `CLASSES`."""
        self._index = KeyIndex(state["words"])
        # Row -1, for a word with no class, reads the last.
        self._classes = np.append(state["classes"], np.int8(0))
        self._is_valent = self._classes > 0
        # An exclusive or with one of these turns a word's key into its class's.
        words = np.append(self._index.keys, np.uint64(0)).astype(np.uint64)
        self._swaps = (words ^ _CLASS_KEYS[self._classes]) * self._is_valent

    def state(self) -> dict[str, Any]:
        return {"words": self._index.keys, "classes": self._classes[:-1]}

    def fit(self, corpus: Corpus) -> None:
        if not {"positive", "negative"} <= set(corpus.labels):
            raise ValueError("Valence patterns need the labels 'positive' and 'negative'.")
        sides = np.array([(y == "positive") - (y == "negative") for y in corpus.labels])
        words, signs, first = [], [], 0
        for analysis in corpus:
            tokens = analysis.tokens
            words.append(tokens.masked[tokens.has_letters])
            signs.append(sides[first + tokens.doc[tokens.has_letters]])
            first += tokens.n_docs
        keys, word = np.unique(np.concatenate(words), return_inverse=True)
        counts = [np.bincount(word, np.concatenate(signs) == side) for side in (1, -1)]
        size = sum(count.sum() for count in counts) / 2
        high, low = (count * size / count.sum() + _SMOOTHING for count in counts)
        classes = classify(np.log(high / low), _MILD, _STRONG)
        self.restore({"words": keys[classes > 0], "classes": classes[classes > 0]})

    def collect(self, analysis: Analysis, collector: Collector) -> None:
        rows = analysis.shared(self._rows)
        keys, is_valent = analysis.shared(word_keys) ^ self._swaps[rows], self._is_valent[rows]
        for words, joined, salt in ((sentence_stream, _RUNS, 0), (content_stream, _GAPPED, _GAP)):
            chosen, position, _, group, _ = analysis.shared(words)
            collector.add_tuples(Stream(chosen, position, keys, group, is_valent), joined, salt)

    def name_words(self, analysis: Analysis, positions: list[int]) -> list[str]:
        classes, words = (
            self._classes[analysis.shared(self._rows)[positions]],
            analysis.tokens.words,
        )
        names = [CLASSES[own] or words[at] for own, at in zip(classes, positions, strict=True)]
        if len(positions) == 2 and positions[1] - positions[0] > 1:
            names.insert(1, "…")
        return names

    def _rows(self, analysis: Analysis) -> np.ndarray:
        return self._index.find(analysis.shared(polarity_words))


def classify(valence: np.ndarray, mild: float, strong: float) -> np.ndarray:
    """Indices into `CLASSES`."""
    bands = np.digitize(valence, [-strong, -mild, mild, strong])
    return np.array([1, 2, 0, 3, 4], np.int8)[bands]
