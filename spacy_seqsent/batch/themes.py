"""Find a table's themes in a sample of its rows, and then mark them in every row."""

from __future__ import annotations

from base64 import b64decode
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from hashlib import sha256
from itertools import chain

from ..columns.texts import Text, joined, starts
from ..themes.corpus import StatementCorpus
from ..themes.description import described
from ..themes.discovery import discover
from ..themes.files import to_mapping
from ..themes.matching import MentionRow, ThemeMatcher
from ..themes.sampling import spread_sample
from ..themes.statements import Review, from_bytes
from ..themes.theme import Theme, Themes
from .analyser import ThemeBasis
from .results import MentionRecord, Result
from .run import Chunk, Entry, analyse
from .theme_files import ThemesByLanguage, placed
from .workers import Pending, Workers

Texts = Sequence[Text]
#: In the sample. A language other than the file's main one needs these to have themes found.
LEAST_REVIEWS = 50


def sample_of(entries: Iterable[Entry]) -> list[Entry]:
    """In the order of the rows, without their other cells."""
    said = (entry for entry in entries if entry.texts and not entry.duplicate)
    bare = (entry._replace(row=entry.row._replace(cells=[])) for entry in said)
    sample = spread_sample(bare, lambda entry: joined(entry.texts))
    return sorted(sample, key=lambda entry: entry.number)


class ThemeMarker:
    """Finds each language's themes. It holds the sample's results, so no row is analysed twice."""

    def __init__(
        self,
        sample: Iterable[Chunk],
        bases: Mapping[str | None, ThemeBasis],
        given: ThemesByLanguage | None,
        *,
        for_report: bool,
    ) -> None:
        """Themes that were given come before those of the model, and those before found ones.

        Only the report needs a theme's topics and quotes.
        """
        rows = [(entry.texts, result) for chunk in sample for entry, result in chunk.rows()]
        self._known = {tuple(texts): result for texts, result in rows}
        self._bases = bases
        basis_of = {basis.lang: basis for basis in bases.values()}
        reviews: dict[str, list[Review]] = {lang: [] for lang in basis_of}
        for texts, result in rows:
            if result.statements:
                review = Review(joined(texts), b64decode(result.statements), _topics(result))
                reviews[bases[result.language].lang].append(review)
        languages = sorted(reviews, key=lambda lang: (-len(reviews[lang]), lang))
        chosen = None if given is None else placed(given, languages)
        self.by_language: dict[str, Themes] = {}
        self._matchers: dict[str, ThemeMatcher] = {}
        for lang in languages:
            basis = basis_of[lang]
            themes = basis.themes if chosen is None else chosen.get(lang, Themes())
            if themes is None and lang != languages[0] and len(reviews[lang]) < LEAST_REVIEWS:
                continue
            if themes is None or for_report:
                in_order = spread_sample(reviews[lang], lambda review: review.text)
                corpus = StatementCorpus(in_order, basis.encoder, lang)
            if themes := self._named_apart(discover(corpus) if themes is None else themes, lang):
                self._matchers[lang] = matcher = ThemeMatcher(themes, basis.encoder, lang)
                self.by_language[lang] = described(matcher, corpus) if for_report else themes
        #: Whether a themes file must say which language each wording is for.
        self.is_mixed = bool(set(self.by_language) - {languages[0]})
        #: Differs whenever the mentions might.
        facts = {lang: to_mapping(themes) for lang, themes in self.by_language.items()}
        self.fingerprint = sha256(ascii(facts).encode()).hexdigest()

    @property
    def themes(self) -> Themes:
        """Those of one name in several languages are one theme."""
        merged: dict[str, Theme] = {}
        for theme in chain.from_iterable(self.by_language.values()):
            if (first := merged.setdefault(theme.name, theme)) is not theme:
                merged[theme.name] = replace(
                    first,
                    wordings=first.wordings + theme.wordings,
                    topics=first.topics + theme.topics,
                    quotes=first.quotes + theme.quotes,
                )
        return Themes(merged.values())

    @property
    def languages_by_theme(self) -> dict[str, set[str | None]]:
        """Those of the rows in which each theme is looked for."""
        found: dict[str, set[str | None]] = defaultdict(set)
        for language, basis in self._bases.items():
            for theme in self.by_language.get(basis.lang, ()):
                found[theme.name].add(language)
        return found

    def has_themes(self, language: str) -> bool:
        return language in self._bases and self._bases[language].lang in self.by_language

    def _named_apart(self, themes: Themes, lang: str) -> Themes:
        """One name cannot be a complaint in one language and praise in another."""
        kinds = {theme.name: theme.kind for theme in self.themes}
        return Themes(
            x if kinds.get(x.name, x.kind) == x.kind else replace(x, name=f"{x.name} ({lang})")
            for x in themes
        )

    def analyse(self, workers: Workers, rows: list[Texts]) -> Pending[list[Result]]:
        known = [self._known.get(tuple(texts)) if texts else Result() for texts in rows]
        new = [texts for texts, result in zip(rows, known, strict=True) if result is None]
        pending = analyse(workers, new) if new else list

        def marked() -> list[Result]:
            fresh = iter(pending())
            return self.mark(rows, [result or next(fresh) for result in known])

        return marked

    def mark(self, rows: Sequence[Texts], results: Sequence[Result]) -> list[Result]:
        """The rows' results, with mentions in place of their statements."""
        bases = [self._bases.get(result.language) for result in results]
        mentions: dict[int, list[MentionRow]] = {}
        for lang, matcher in self._matchers.items():
            own = [i for i, basis in enumerate(bases) if basis and basis.lang == lang]
            statements = from_bytes([b64decode(results[i].statements) for i in own])
            mentions.update(zip(own, matcher.mentions(statements, len(own)), strict=True))
        return [
            result._replace(statements="", mentions=list(_records(mentions.get(i, []), texts)))
            for i, (result, texts) in enumerate(zip(results, rows, strict=True))
        ]


def _topics(result: Result) -> list[str]:
    return [opinion.topic_text for opinion in result.opinions if opinion.topic_text]


def _records(mentions: list[MentionRow], texts: Texts) -> Iterator[MentionRecord]:
    """From offsets in the row's joined texts to offsets in each cell."""
    firsts = list(starts(texts).values()) if mentions else []
    for theme, polarity, request, (start, end), wording in mentions:
        own = bisect_right(firsts, start) - 1
        (column, text, *_), start, end = texts[own], start - firsts[own], end - firsts[own]
        yield MentionRecord(theme, polarity, request, text[start:end], wording, start, end, column)
