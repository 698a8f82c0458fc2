"""Word patterns inside clauses: which words count, mining them, and matching them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import compress, pairwise

import numpy as np
from spacy.strings import hash_string

from ..linear.index import KeyIndex
from ..mining import Matches, PatternMatcher
from .analysis import Analysis, Corpus
from .tokens import Tokens


def passes_tag_filter(tokens: Tokens) -> np.ndarray:
    """The words that the thesis's Table 4.2 keeps. A word list stands in for missing tags."""
    excluded = tokens.word_is("pattern_function_word") | ~tokens.has_letters
    if tokens.is_tagged:
        excluded = np.where(tokens.tag == 0, excluded, tokens.tag_is("pattern_excluded"))
    return tokens.is_word & ~(excluded | tokens.word_is("pattern_auxiliary"))


def pattern_words(tokens: Tokens, tag_filter: bool) -> np.ndarray:
    """The positions of the words that patterns are made of."""
    return (passes_tag_filter(tokens) if tag_filter else tokens.is_word).nonzero()[0]


def clause_sequences(batches: Iterable[Analysis], tag_filter: bool) -> Iterator[list[str]]:
    """Each clause as the list of its words, which is the input to `mining.prefixspan`."""
    for analysis in batches:
        kept, clause = pattern_words(analysis.tokens, tag_filter), analysis.clause
        words = analysis.tokens.words_at(kept)
        edges = clause[kept].searchsorted(np.arange(clause.max(initial=-1) + 2))
        yield from (words[start:end] for start, end in pairwise(edges.tolist()))


class PatternSet:
    """Mined patterns with their supports, and the settings under which they are matched."""

    def __init__(
        self,
        *,
        words: Sequence[str],
        rows: np.ndarray,
        supports: np.ndarray,
        max_gap: int | None,
        tag_filter: bool,
    ) -> None:
        """`rows` holds one pattern each, as indices into `words`, padded with -1."""
        self.words = list(words)
        self.rows = rows
        self.supports = supports
        self.max_gap = max_gap
        self.tag_filter = tag_filter

    @classmethod
    def from_pairs(
        cls, mined: Iterable[tuple[tuple[str, ...], int]], *, max_gap: int | None, tag_filter: bool
    ) -> "PatternSet":
        index: dict[str, int] = {}
        ids, lengths, supports = [], [], []
        for pattern, support in mined:
            ids += [index.setdefault(word, len(index)) for word in pattern]
            lengths.append(len(pattern))
            supports.append(support)
        rows = np.full((len(lengths), max(lengths, default=0)), -1, np.int32)
        rows[np.arange(rows.shape[1]) < np.array(lengths, int)[:, None]] = ids
        return cls(
            words=list(index),
            rows=rows,
            supports=np.array(supports, np.int32),
            max_gap=max_gap,
            tag_filter=tag_filter,
        )

    def keepable(self, corpus: Corpus) -> "PatternSet":
        """Without the patterns that only a few reviews hold, however often they repeat them."""

        def find(analysis: Analysis) -> tuple[np.ndarray, list[np.ndarray]]:
            found = self.match(analysis)
            return found.pattern.astype(np.uint64), list(found.positions.T)

        if not len(self):
            return self
        is_kept = np.isin(np.arange(len(self), dtype=np.uint64), corpus.keepable(find))
        kept = compress(self, is_kept)
        return self.from_pairs(kept, max_gap=self.max_gap, tag_filter=self.tag_filter)

    def __len__(self) -> int:
        return len(self.rows)

    def __iter__(self) -> Iterator[tuple[tuple[str, ...], int]]:
        for row, support in zip(self.rows.tolist(), self.supports.tolist(), strict=True):
            yield tuple(self.words[i] for i in row if i >= 0), support

    @cached_property
    def _index(self) -> tuple[KeyIndex, PatternMatcher]:
        hashes = np.array([hash_string(word) for word in self.words], np.uint64)
        keys, key_of_word = np.unique(hashes, return_inverse=True)
        rows = np.append(key_of_word, -1)[self.rows]
        return KeyIndex(keys), PatternMatcher(rows, max_gap=self.max_gap)

    def match(self, analysis: Analysis) -> Matches:
        """Each pattern once in each clause that holds it, in text order, at token positions."""
        vocabulary, matcher = self._index
        kept = pattern_words(analysis.tokens, self.tag_filter)
        found = matcher(vocabulary.find(analysis.tokens.word[kept]), analysis.clause[kept])
        positions = np.where(found.positions < 0, -1, kept.take(found.positions)).astype(np.int32)
        return Matches(found.pattern, found.sequence, positions)
