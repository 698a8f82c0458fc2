"""Mines the wordings that several reviews share: runs of words, and gapped pairs."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain
from math import prod
from typing import NamedTuple

from .corpus import MIN_REVIEWS, StatementCorpus, Words

_LONGEST, _LONGEST_UNSPACED, _REACH = 5, 7, 3


class Wording(NamedTuple):
    words: Words
    # The reviews that hold it, among those searched.
    support: int
    # False for two words that stand apart, as in "fries … cold".
    is_run: bool


class WordingMiner:
    def __init__(self, corpus: StatementCorpus) -> None:
        self._corpus = corpus
        self._longest = _LONGEST if corpus.space else _LONGEST_UNSPACED
        self._usable = {w for w in corpus.plain_words if corpus.counts[w] >= MIN_REVIEWS}
        self._content = self._usable - corpus.gaps
        self._firsts = self._content.difference(corpus.classes.get("cannot_start", ()))
        self._lasts = self._content.difference(corpus.classes.get("cannot_end", ()))
        self._n_words = corpus.counts.total()

    def shared(self, rows: Iterable[int]) -> list[Wording]:
        """The wordings of these statements that enough reviews hold, commonest first."""
        runs: dict[int, set[Words]] = defaultdict(set)
        pairs: dict[int, set[Words]] = defaultdict(set)
        for row in rows:
            review, words = self._corpus.review[row], self._corpus.words[row]
            runs[review].update(self._runs(words))
            if self._corpus.space:
                pairs[review].update(self._pairs(words))
        found = [Wording(words, n, True) for words, n in _frequent(runs)]
        spanned = {(wording.words[0], wording.words[-1]) for wording in found}
        found += [Wording(words, n, False) for words, n in _frequent(pairs) if words not in spanned]
        return sorted(found, key=lambda wording: (-wording.support, wording.words))

    def expected(self, wording: Wording) -> float:
        """How often the corpus would hold it if its words were shuffled."""
        chance = prod(self._corpus.counts[word] / self._n_words for word in wording.words)
        return self._n_words * chance * (1 if wording.is_run else 2 * _REACH)

    def _runs(self, words: Words) -> Iterator[Words]:
        for start, first in enumerate(words):
            if first in self._firsts:
                for end, last in enumerate(words[start : start + self._longest], start + 1):
                    if last in self._lasts:
                        yield words[start:end]
                    elif last not in self._usable:
                        break

    def _pairs(self, words: Words) -> Iterator[Words]:
        content = [word for word in words if word in self._content]
        for i, first in enumerate(content):
            if first in self._firsts:
                for second in content[i + 1 : i + 1 + _REACH]:
                    if second != first and second in self._lasts:
                        yield first, second


def _frequent(by_review: dict[int, set[Words]]) -> Iterator[tuple[Words, int]]:
    counts = Counter(chain.from_iterable(by_review.values()))
    return ((words, count) for words, count in counts.items() if count >= MIN_REVIEWS)
