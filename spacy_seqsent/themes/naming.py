"""Chooses the phrases that are true of a group of statements, and its name among them."""

from collections import Counter
from itertools import chain

import numpy as np

from .candidates import CLEAR, Candidates
from .corpus import MIN_SUPPORT, NEGATION, StatementCorpus
from .encoder import unit_rows
from .kinds import Kind
from .phrases import phrases_of
from .theme import COMPLAINT
from .wordings import Wording

# A name's length in words, or in characters for a language without spaces.
_LENGTHS = {" ": range(2, 5), "": range(3, 8)}
# The least similarity of a name to the centre of its statements, and to them on average.
_LEAST_FIT, _LEAST_COHESION = 0.54, 0.37
# What is added to the first to choose among names.
_STOCK, _FINISHED, _GROUNDED, _TOGETHER = 0.13, 0.1, 0.55, 0.07
# For each word that narrows a name: "flight delayed" covers more than "flight delayed an hour".
_NARROWER = -0.05
# The grounding that a word has for being common in names, and the least that a name's words need.
_GENERAL, _LEAST_GROUNDING = 0.2, 0.12
# The share of its reviews that use each word of a stock name, at least.
_LEAST_USE = 0.03
# The share of a wording's uses at each edge of a statement, below which it is part of a phrase, as
# "love the fact" and "claims is easy" are, and from which it reads as whole.
_FRAGMENT, _WHOLE = 0.12, 0.4
# The share of its reviews that must name a thing for the theme to be named after it.
_THING_SHARE = 0.5
# A thing that the corpus names this many times as often as the theme does is just its subject.
_EVERYWHERE = 5
_MOST_READ, _MOST_TRIED, _MOST_CHECKED = 300, 150, 4


class Namer:
    """For the statements in `rows`."""

    def __init__(self, corpus: StatementCorpus, candidates: Candidates, rows: np.ndarray) -> None:
        self._corpus, self._candidates, self._rows = corpus, candidates, rows[:_MOST_READ]
        self._roots = [corpus.roots(corpus.words[row]) for row in self._rows.tolist()]
        reviews = corpus.statements.review[self._rows].tolist()
        said = {(i, own) for i, roots in zip(reviews, self._roots, strict=True) for own in roots}
        self._uses = Counter(own for _, own in said)
        self._size, self._n_statements = len(set(reviews)), len(rows)

    def is_supported(self, phrase: int) -> bool:
        """A stock name must not bring in a thing that these reviews do not speak of."""
        candidates = self._candidates
        return phrase < len(candidates.mined) or all(
            self._is_used(own, 1) for own in candidates.roots(phrase)
        )

    def name(self, kind: str) -> str | None:
        corpus, candidates = self._corpus, self._candidates
        mean = unit_rows(corpus.statements.vector[self._rows]).mean(axis=0)
        cohesion = float(np.linalg.norm(mean))
        centre = mean / cohesion
        fit = candidates.phrases.vectors @ centre * candidates.is_clear
        fitting = (fit > max(_LEAST_FIT, _LEAST_COHESION / cohesion)).nonzero()[0]
        tried = fitting[np.argsort(-fit[fitting], kind="stable")[:_MOST_TRIED]].tolist()
        scores = {i: fit[i] + merit for i in tried if (merit := self._merit(i)) is not None}
        for i in sorted(scores, key=scores.__getitem__, reverse=True)[:_MOST_CHECKED]:
            if i < len(candidates.mined) or fit[i] > self._fit_of_things(i, centre):
                return candidates.phrases.texts[i]
        return self._after_thing() if kind == COMPLAINT else None

    def _fit_of_things(self, phrase: int, centre: np.ndarray) -> float:
        """What is nearer to "dog" than to "dog friendly" is about dogs, and no more."""
        corpus, candidates = self._corpus, self._candidates
        words = corpus.content(corpus.split(candidates.phrases.texts[phrase]))
        alone = phrases_of(corpus.encoder, list(words), corpus.lang)
        return float(
            (alone.vectors @ centre * (alone.kinds[:, Kind.HEADING] > CLEAR)).max(initial=0)
        )

    def _merit(self, phrase: int) -> float | None:
        corpus, candidates = self._corpus, self._candidates
        length = len(corpus.split(candidates.phrases.texts[phrase]))
        fluency = _fluency(candidates.mined[phrase]) if phrase < len(candidates.mined) else _STOCK
        roots = candidates.roots(phrase)
        grounding = min(map(self._grounding, roots), default=0)
        if length not in _LENGTHS[corpus.space] or not fluency or grounding < _LEAST_GROUNDING:
            return None
        # "Screwed up" in one statement and "missing" in another do not make "screws missing".
        things = roots - candidates.qualifiers
        if len(things) > 1 and sum(map(things.issubset, self._roots)) < 2:
            return None
        # Nothing vouches for the small words of a name such as "nothing to do".
        if len(roots) < 2 < length and corpus.space:
            return None
        together = sum(map(roots.issubset, self._roots))
        if together < int(_LEAST_USE * self._size):
            return None
        fluency += _TOGETHER * (together > 1)
        narrowing = max(len(roots) - 2, 0) + (length - 2) / 2 if corpus.space else 0
        return fluency + _GROUNDED * grounding**0.5 + _NARROWER * narrowing

    def _grounding(self, word: str) -> float:
        """The share of reviews that use it, and more for a general word such as "staff"."""
        if not self._is_used(word, 2):
            return 0
        # Most complaints have a negation, whatever they are about.
        share = self._uses[word] / self._size * (word != NEGATION)
        return share + _GENERAL * self._candidates.generality.get(word, 0)

    def _is_used(self, word: str, least: int) -> bool:
        """A few reviews may all say "poor" in other words. Among many, some would use it."""
        expected = int(_LEAST_USE * self._size)
        return self._uses[word] >= max(expected, least * (word not in self._candidates.implied))

    def _after_thing(self) -> str | None:
        """Where the faults differ and the thing is the same: "problems with parking"."""
        corpus = self._corpus
        things = chain.from_iterable(sorted(corpus.things_in(row)) for row in self._rows.tolist())
        for thing, _ in Counter(things).most_common(1):
            root = corpus.root(thing)
            is_shared = self._uses[root] >= max(MIN_SUPPORT, _THING_SHARE * self._size)
            if is_shared and corpus.root_counts[root] < _EVERYWHERE * self._n_statements:
                (frame,) = corpus.classes["problem_frame"]
                return frame.format(corpus.join((thing,)))
        return None


def _fluency(wording: Wording) -> float:
    """0 for a wording that does not read as a name."""
    share = wording.at_edge / (wording.support + 2)
    if share <= _FRAGMENT or len(set(wording.words)) < len(wording.words):
        return 0
    return _FINISHED * min(share / _WHOLE, 1)
