"""Chooses the phrases that are true of a group of statements, and its name among them."""

from collections import Counter
from itertools import chain

import numpy as np

from .candidates import Candidates
from .corpus import MIN_SUPPORT, StatementCorpus
from .encoder import unit_rows
from .roots import root
from .theme import COMPLAINT
from .wordings import Wording

# A name's length in words, or in characters for a language without spaces.
_LENGTHS = {" ": range(2, 5), "": range(3, 8)}
# The least similarity of a name to the centre of its statements, and to them on average.
_LEAST_FIT, _LEAST_COHESION = 0.54, 0.37
# What is added to the first to choose among names.
_STOCK, _FINISHED, _WARRANTED, _TOGETHER = 0.1, 0.07, 0.55, 0.07
# For each word that narrows a name: "flight delayed" covers more than "flight delayed an hour".
_NARROWER = -0.05
# The warrant that a word has for being common in names, and the least that a name's words need.
_GENERAL, _LEAST_WARRANT = 0.2, 0.12
# The share of a wording's uses that end a statement, below which it is only part of a phrase,
# as "love the fact" is, and from which it reads as finished.
_FRAGMENT, _WHOLE = 0.12, 0.5
# The share of its reviews that must name a thing for the theme to be named after it.
_THING_SHARE = 0.5
_MOST_READ, _MOST_TRIED = 300, 80


class Namer:
    """For the statements in `rows`."""

    def __init__(self, corpus: StatementCorpus, candidates: Candidates, rows: np.ndarray) -> None:
        self._corpus, self._candidates, self._rows = corpus, candidates, rows[:_MOST_READ]
        self._roots = [corpus.roots(corpus.words[row]) for row in self._rows.tolist()]
        reviews = corpus.statements.review[self._rows].tolist()
        said = {(i, own) for i, roots in zip(reviews, self._roots, strict=True) for own in roots}
        self._uses = Counter(own for _, own in said)
        self._size = len(set(reviews))

    def is_supported(self, phrase: int) -> bool:
        """A stock name must not bring in a thing that these reviews do not speak of."""
        candidates = self._candidates
        return phrase < len(candidates.mined) or all(
            self._uses[own] or own in candidates.qualifiers for own in candidates.roots(phrase)
        )

    def name(self, kind: str) -> str | None:
        corpus, candidates = self._corpus, self._candidates
        mean = unit_rows(corpus.statements.vector[self._rows]).mean(axis=0)
        cohesion = float(np.linalg.norm(mean))
        fit = candidates.phrases.vectors @ (mean / cohesion) * candidates.is_clear
        fitting = (fit > max(_LEAST_FIT, _LEAST_COHESION / cohesion)).nonzero()[0]
        tried = fitting[np.argsort(-fit[fitting], kind="stable")[:_MOST_TRIED]].tolist()
        scores = {i: fit[i] + merit for i in tried if (merit := self._merit(i)) is not None}
        if scores:
            return candidates.phrases.texts[max(scores, key=scores.__getitem__)]
        return self._after_thing() if kind == COMPLAINT else None

    def _merit(self, phrase: int) -> float | None:
        corpus, candidates = self._corpus, self._candidates
        length = len(corpus.split(candidates.phrases.texts[phrase]))
        fluency = _fluency(candidates.mined[phrase]) if phrase < len(candidates.mined) else _STOCK
        roots = candidates.roots(phrase)
        warrant = min(map(self._warrant, roots), default=0)
        if length not in _LENGTHS[corpus.space] or not fluency or warrant < _LEAST_WARRANT:
            return None
        # "Screwed up" in one statement and "missing" in another do not make "screws missing".
        things = roots - candidates.qualifiers
        if len(things) > 1 and sum(map(things.issubset, self._roots)) < 2:
            return None
        # Nothing vouches for the small words of a name such as "nothing to do".
        if len(roots) < 2 < length and corpus.space:
            return None
        fluency += _TOGETHER * (sum(map(roots.issubset, self._roots)) > 1)
        narrowing = max(len(roots) - 2, 0) if corpus.space else 0
        return fluency + _WARRANTED * warrant**0.5 + _NARROWER * narrowing

    def _warrant(self, word: str) -> float:
        """The share of reviews that use it, and more for a general word such as "staff"."""
        uses = self._uses[word] * (self._uses[word] > 1)
        if not uses and word not in self._candidates.qualifiers:
            return 0
        return uses / self._size + _GENERAL * self._candidates.generality.get(word, 0)

    def _after_thing(self) -> str | None:
        """Where the faults differ and the thing is the same: "problems with parking"."""
        corpus = self._corpus
        things = chain.from_iterable(sorted(corpus.things_in(row)) for row in self._rows.tolist())
        for thing, _ in Counter(things).most_common(1):
            if self._uses[root(thing)] >= max(MIN_SUPPORT, _THING_SHARE * self._size):
                (frame,) = corpus.classes["problem_frame"]
                return frame.format(corpus.join((thing,)))
        return None


def _fluency(wording: Wording) -> float:
    """0 for a wording that does not read as a name."""
    finished = wording.final / (wording.support + 2)
    is_repetition = len(set(wording.words)) < len(wording.words)
    return _FINISHED * min(finished / _WHOLE, 1) * (finished > _FRAGMENT and not is_repetition)
