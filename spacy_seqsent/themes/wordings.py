"""Mines the wordings that several reviews share from their statements."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain
from math import prod
from typing import NamedTuple

from ..lang import LanguageTable

# What fewer reviews say could identify their authors.
MIN_REVIEWS = 3
_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")
_CHARACTER = re.compile(r"[^\W_]")
_APOSTROPHES = str.maketrans("’‘`´", "''''")
_LONGEST, _LONGEST_UNSPACED, _REACH = 5, 7, 3
# The share of reviews that must say "this hotel" for "hotel" to be the product's own noun.
_OWN_NOUN_SHARE = 0.01

Words = tuple[str, ...]


class Wording(NamedTuple):
    words: Words
    # The reviews that hold it, among those searched.
    support: int
    # False for two words that stand apart, as in "fries … cold".
    is_phrase: bool


class WordCounts:
    """The words of a corpus's statements, and what their use tells of them."""

    def __init__(
        self, texts: Sequence[str], reviews: Sequence[int], table: LanguageTable, known: set[str]
    ) -> None:
        """`known` holds the encoder's words. No other word enters a wording."""
        classes = table.word_classes
        self.texts, self.reviews = texts, reviews
        self.space = "" if "unspaced" in classes else " "
        self._longest = _LONGEST if self.space else _LONGEST_UNSPACED
        self._find = (_WORD if self.space else _CHARACTER).findall
        self._texts = [text.translate(_APOSTROPHES) for text in texts]
        self.words: list[Words] = [tuple(self._find(text.lower())) for text in self._texts]
        self.counts = Counter(chain.from_iterable(self.words))
        self._total = self.counts.total()
        self._classes = classes
        self.gaps = {*classes.get("filler", ()), *classes.get("wording_gap", ())}
        self._not_first = self.gaps.union(classes.get("cannot_start", ()))
        self._not_last = self.gaps.union(classes.get("cannot_end", ()))
        self._known = {word for word in self.counts if word.partition("'")[0] in known or word in self._not_last}
        self._usable = {w for w in self._known - self._names if self.counts[w] >= MIN_REVIEWS}
        self._table = table

    @cached_property
    def _names(self) -> set[str]:
        """Words that mostly have a capital inside a statement: people, places and brands."""
        inner = Counter(word for text in self._texts for word in self._find(text)[1:])
        return {
            word.lower()
            for word, count in inner.items()
            if word[0].isupper() and word[1:2].islower() and count > 2 * inner[word.lower()] + 1
        }

    def _after(self, word_class: str) -> Counter[str]:
        """How often each word stands between one of a class and the end of its phrase."""
        leads = set(self._classes.get(word_class, ()))
        return Counter(
            word
            for words in self.words
            if not leads.isdisjoint(words)
            for lead, word, following in zip(words, words[1:], (*words[2:], ""), strict=False)
            if lead in leads and word not in self._not_last and following in self._ends_phrase
        )

    @cached_property
    def _ends_phrase(self) -> set[str]:
        return {"", *self.gaps}

    @cached_property
    def own_nouns(self) -> set[str]:
        """What the reviews call the thing reviewed, such as "app" or "dress"."""
        least = max(MIN_REVIEWS, _OWN_NOUN_SHARE * len(set(self.reviews)))
        pointed, named = self._after("demonstrative"), self._after("determiner")
        nouns = {word for word, n in pointed.items() if n >= least and 2 * n > named[word]}
        return nouns | {f"{noun}s" for noun in nouns}

    @cached_property
    def nouns(self) -> set[str]:
        """Words that often end a noun phrase, which needs no tagger."""
        named = self._after("determiner")
        return {w for w, n in named.items() if n >= 0.15 * self.counts[w] and w in self._usable}

    def nouns_in(self, row: int) -> set[str]:
        return self.nouns.intersection(self.words[row]) - self.own_nouns

    def n_unknown(self, row: int) -> int:
        """How many of a statement's words are misspelt, or are names or numbers."""
        return sum(word not in self._known or word in self._names for word in self.words[row])

    def shared(self, rows: Iterable[int]) -> list[Wording]:
        """The wordings of these statements that enough reviews hold, commonest first."""
        phrases: dict[int, set[Words]] = {}
        pairs: dict[int, set[Words]] = {}
        for row in rows:
            phrases.setdefault(self.reviews[row], set()).update(self._phrases(self.words[row]))
            pairs.setdefault(self.reviews[row], set()).update(self._pairs(self.words[row]))
        whole, gapped = (Counter(chain.from_iterable(found.values())) for found in (phrases, pairs))
        found = [Wording(words, n, True) for words, n in whole.items() if n >= MIN_REVIEWS]
        spanned = {(wording.words[0], wording.words[-1]) for wording in found}
        found += [
            Wording(words, n, False)
            for words, n in gapped.items()
            if n >= MIN_REVIEWS and words not in spanned
        ]
        return sorted(found, key=lambda wording: (-wording.support, wording.words))

    def _phrases(self, words: Words) -> Iterator[Words]:
        usable, not_last = self._usable, self._not_last
        for start, first in enumerate(words):
            if first not in self._not_first:
                for end, last in enumerate(words[start : start + self._longest], start + 1):
                    if last not in usable:
                        break
                    if last not in not_last:
                        yield words[start:end]

    def _pairs(self, words: Words) -> Iterator[Words]:
        """Sub-sequences of two content words, which find what is worded in many ways."""
        if not self.space:
            return
        content = [word for word in words if word in self._usable and word not in self.gaps]
        for i, first in enumerate(content):
            for second in content[i + 1 : i + 1 + _REACH]:
                if first != second and first not in self._not_first and second not in self._not_last:
                    yield first, second

    def expected(self, wording: Wording) -> float:
        """How often the corpus would hold it if its words were shuffled."""
        chance = prod(self.counts[word] / self._total for word in wording.words)
        return self._total * chance * (1 if wording.is_phrase else 2 * _REACH)
