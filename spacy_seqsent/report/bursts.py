"""Words that suddenly fill complaints.

A trouble that is new is too rare in the whole file to become a theme. Its reviews go to no theme,
or are lost in a broad one, but they bring their own words.
"""

from __future__ import annotations

import math
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from ..themes.theme import COMPLAINT
from .changes import Change, changes_of
from .estimates import Rate, log_ratio
from .store import Store
from .subjects import Subject
from .trend import Stretch, Timeline

_LEAST_REVIEWS, _MOST_WORDS, _MOST_TOLD = 5, 5000, 12
#: A word must be this many times as common as at all other times.
_LEAST_RATIO = 10
#: Only words that stand out in a run of so many periods are tested in full.
_RUNS = (1, 2, 4, 8)
#: A burst is told already when a change of about its length has this share of its reviews.
_SAME = 0.5


def bursts(store: Store, timeline: Timeline, level: float, told: Sequence[Change]) -> list[Change]:
    """Each word that is given becomes a subject in the store. `told` has the themes' changes."""
    known = [(x.during, _rows(store, x.subject, x.during)) for x in told if x.is_worse]
    found: list[Change] = []
    for change in sorted(_word_changes(store, timeline, level), key=lambda x: -x.urgency):
        word, during = change.subject, change.during
        query = (
            "SELECT row FROM words JOIN scored USING (row) "
            "WHERE name = ? AND language IS ? AND day BETWEEN ? AND ?"
        )
        rows = {row for (row,) in store.query(query, word.name, *word.languages, *during.ends)}
        alike = (other for when, other in known if when.days <= 3 * during.days)
        if len(rows & set().union(*alike)) < _SAME * len(rows) and len(found) < _MOST_TOLD:
            found.append(replace(change, subject=store.add_complaint(word)))
            known.append((during, rows))
    return found


def _rows(store: Store, subject: Subject, stretch: Stretch) -> set[int]:
    if subject.kind != COMPLAINT:
        return set()
    query = (
        "SELECT row FROM counted JOIN scored USING (row) WHERE subject = ? AND day BETWEEN ? AND ?"
    )
    return {row for (row,) in store.query(query, subject.number, *stretch.ends)}


def _word_changes(store: Store, timeline: Timeline, level: float) -> Iterator[Change]:
    words, timeline = _word_timeline(store, timeline)
    if not words:
        return
    level /= len(words)
    counts, totals = timeline.counts, np.array([timeline.totals_for(word) for word in words])
    seen, everyone = (np.cumsum(np.insert(x, 0, 0, axis=-1), axis=-1) for x in (counts, totals))
    strongest = np.zeros(len(words))
    for run in _RUNS:
        inside = seen[:, run:] - seen[:, :-run], everyone[:, run:] - everyone[:, :-run]
        strength = log_ratio(*inside, seen[:, -1:], everyone[:, -1:])
        strongest = np.maximum(strongest, strength.max(axis=1, initial=0))
    for i in (strongest > -math.log(level)).nonzero()[0].tolist():
        for change in changes_of(words[i], timeline, level):
            own = change.during.rate
            rest = Rate(seen[i, -1] - own.reviews, everyone[i, -1] - own.of)
            if own.share >= _LEAST_RATIO * max(rest.share, change.usual.rate.share):
                yield change


def _word_timeline(store: Store, timeline: Timeline) -> tuple[list[Subject], Timeline]:
    """A word belongs to one language, or it would burst when reviews in that language begin."""
    store.query("CREATE INDEX by_word ON words (name, row)")
    commonest = store.query(
        "SELECT name, language FROM words JOIN scored USING (row) GROUP BY 1, 2 "
        "HAVING count(*) >= ? ORDER BY count(*) DESC, 1, 2 LIMIT ?",
        *(_LEAST_REVIEWS, _MOST_WORDS),
    )
    numbers = {word: i for i, word in enumerate(commonest)}
    ends = [period.last.isoformat() for period in timeline.periods]
    counts = np.zeros((len(numbers), len(ends)), np.int64)
    for name, language, day in store.query(
        "SELECT name, language, day FROM words JOIN scored USING (row) WHERE day BETWEEN ? AND ?",
        *(timeline.periods[0].first.isoformat(), ends[-1]),
    ):
        if (name, language) in numbers:
            counts[numbers[name, language], bisect_left(ends, day)] += 1
    words = [
        Subject(i, name, COMPLAINT, source="words", languages=frozenset([language]))
        for (name, language), i in numbers.items()
    ]
    return words, replace(timeline, counts=counts)
