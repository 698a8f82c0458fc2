"""Everything that the report says, worked out once for the page and for the data."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from ..lang.names import name_of
from ..themes.theme import COMPLAINT, KINDS, PRAISE, REQUEST
from .attribution import attribute
from .bursts import bursts
from .changes import Change, changes_of
from .costs import Effect, effects
from .estimates import Rate
from .groups import Comparison, Excess, compare
from .quotes import Quote
from .store import Store
from .subjects import NEGATIVE, Subject
from .trend import trend_of

#: Where nothing differs, a report names any change or unusual group with at most this chance.
FALSE_ALARM = 0.025
_QUOTES, _TOPICS = 3, 25
#: This many of a column's unusual complaints are told with a quote.
_STANDOUTS = 6
#: A theme's language goes without saying when it has this share of the reviews.
_NEARLY_ALL = 0.95


@dataclass
class Finding:
    """The reviews that mention one side of a theme."""

    subject: Subject
    rate: Rate
    effect: Effect | None
    quotes: list[Quote]

    @property
    def stars(self) -> float:
        """What a complaint or request costs the mean rating, or praise adds. 0 if unclear."""
        if not self.effect:
            return 0.0
        value, low, high = self.effect.overall
        is_clear = low > 0 if self.subject.kind == PRAISE else high < 0
        return abs(value) if is_clear else 0.0

    @property
    def rank(self) -> tuple[bool, float, int, str]:
        # People who ask for more often give full marks, so requests are ranked by number.
        stars = 0.0 if self.subject.kind == REQUEST else self.stars
        return self.subject.is_rest, -stars, -self.rate.reviews, self.subject.name


def _subject_counts(store: Store) -> dict[int, int]:
    """A small file, or a language without themes, has its commonest topics for complaints."""
    counts = dict(store.query("SELECT subject, count(*) FROM counted GROUP BY subject"))
    if not any(subject.kind == COMPLAINT for subject in store.subjects):
        # Only a pipeline with a parser finds topics.
        found = store.query("SELECT DISTINCT language FROM topics JOIN scored USING (row)")
        languages = frozenset([None, *(language for (language,) in found)])
        for name, count in store.query(
            "SELECT name, count(*) FROM topics GROUP BY name HAVING count(*) > 1 "
            "ORDER BY count(*) DESC, name LIMIT ?",
            _TOPICS,
        ).fetchall():
            topic = Subject(0, name, COMPLAINT, source="topics", languages=languages)
            counts[store.add_complaint(topic).number] = count
    return counts


class LanguageCount(NamedTuple):
    language: str
    name: str
    reviews: int
    unscored: int


def _languages(store: Store) -> list[LanguageCount]:
    """The commonest first."""
    counts = store.languages
    found = [
        LanguageCount(code, name_of(code), counts[code, True], counts[code, False])
        for code in {code for code, _ in counts}
    ]
    return sorted(found, key=lambda x: (-x.reviews - x.unscored, x.language))


class Findings:
    """Make it once, when the store is complete."""

    def __init__(self, store: Store) -> None:
        self._store, self.scale = store, store.scale
        self.rows, self.copies, self.failed = store.rows, store.copies, store.failed
        self.labels = Counter(dict(store.query("SELECT label, count(*) FROM scored GROUP BY 1")))
        self.reviews = self.labels.total()
        #: Rows with no verdict that did not fail: blank, or in another language.
        self.unscored = self.rows - self.copies - self.failed - self.reviews
        self.languages = _languages(store)
        self.mixed, self.rated, self.rating, self.first_day, self.last_day = store.query(
            "SELECT ifnull(sum(mixed), 0), count(rating), avg(rating), min(day), max(day) "
            "FROM scored"
        ).fetchone()
        #: By the sign that the text has against its rating.
        self.contradictions = {
            sign: store.one("SELECT count(*) FROM scored WHERE against = ?", sign)
            for sign in (-1, 1)
        }
        self._by_language = dict(store.query("SELECT language, count(*) FROM scored GROUP BY 1"))
        counts = _subject_counts(store)
        self.rates = {
            subject: Rate(counts.get(subject.number, 0), subject.total(self._by_language))
            for subject in store.subjects
            if subject.number in counts or subject is NEGATIVE
        }
        self.themes = self._themes()
        self.trend = trend_of(store)
        # Equal parts for the themes over time, the words over time, and each column.
        level = FALSE_ALARM / max(2 * bool(self.trend) + len(store.by), 1)
        self.comparisons = [compare(store, i, self.rates, level) for i in range(len(store.by))]
        #: For each column.
        self.standouts = [self._standouts(comparison) for comparison in self.comparisons]
        #: The most urgent first. They come last, as they add words to the store's subjects.
        self.changes = self._changes(level)
        self.words = [x.subject for x in self.changes if x.subject.is_word]

    def languages_of(self, subject: Subject) -> list[str] | None:
        """Those of the reviews that its rates are of. None where these are all the reviews."""
        if all(subject.applies_to(code) for code in self._by_language if code):
            return None
        return sorted(code for code in subject.languages if code and code in self._by_language)

    def reviews_noun(self, subject: Subject) -> str:
        """What its shares are of, such as "Spanish reviews"."""
        if subject.total(self._by_language) >= _NEARLY_ALL * self.reviews:
            return "reviews"
        return f"{' or '.join(map(name_of, self.languages_of(subject) or ()))} reviews".lstrip()

    def _themes(self) -> dict[str, list[Finding]]:
        estimated = effects(self._store)
        found = [
            Finding(s, rate, estimated.get(s.number), self._store.quotes(s, _QUOTES))
            for s, rate in self.rates.items()
            if s is not NEGATIVE
        ]
        found.sort(key=lambda finding: finding.rank)
        return {kind: [x for x in found if x.subject.kind == kind] for kind in KINDS}

    def _changes(self, level: float) -> list[Change]:
        if not self.trend:
            return []
        subjects = [subject for subject in self.rates if not subject.is_rest]
        changes = [
            change
            for subject in subjects
            for change in changes_of(subject, self.trend.tested, level / len(subjects))
        ]
        if words := bursts(self._store, self.trend.tested, level, changes):
            changes += words
            # The words are subjects now, and need their own charts.
            self.trend = trend_of(self._store)
        for change in changes:
            high = max(change.during, change.usual, key=lambda stretch: stretch.rate.share)
            change.quotes = self._store.quotes(change.subject, 1, "day BETWEEN ? AND ?", *high.ends)
            attribute(change, self._store)
        return sorted(changes, key=lambda x: (bool(x.mix), x.subject.kind == PRAISE, -x.urgency))

    def _standouts(self, comparison: Comparison) -> list[Excess]:
        """Every group's clearest complaint comes before any group's second."""
        ranked = [
            (place, -excess.log_ratio, excess)
            for group in comparison.groups
            for place, excess in enumerate(
                x for x in group.unusual if x.subject.kind in (COMPLAINT, REQUEST)
            )
        ]
        chosen = [excess for *_, excess in sorted(ranked, key=lambda x: x[:2])[:_STANDOUTS]]
        within = "(SELECT value FROM groups WHERE position = ? AND groups.row = scored.row) = ?"
        for x in chosen:
            x.quotes = self._store.quotes(x.subject, 1, within, comparison.position, x.value)
        return chosen
