"""`summarize`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from spacy.tokens import Doc

from ..batch.results import DIGITS, MentionRecord, OpinionRecord, opinions_of
from ..batch.run import entries_of
from ..columns.dates import is_relative, parse_date, possible_orders
from ..columns.ratings import Scale, infer_scale
from ..columns.texts import TextColumn
from ..pipes import storage
from ..pipes.statements import bundled_encoder, statements_by_doc
from ..pipes.theme_finding import find_themes
from ..tables.table import Row, Table
from ..themes.files import as_themes
from ..themes.matching import ThemeMatcher
from ..themes.statements import from_bytes
from ..themes.theme import Themes
from .criticisms import criticisms_of
from .data import to_dict
from .findings import Findings
from .reviews import ReviewRecord, group_name, open_store


def summarize(
    docs: Iterable[Doc],
    *,
    ratings: Iterable[Any] | None = None,
    scale: tuple[float, float] | None = None,
    dates: Iterable[Any] | None = None,
    by: Mapping[str, Iterable[Any]] | None = None,
    themes: Themes | str | Path | Mapping[str, Any] | None = None,
) -> dict[str, Any]:
    """The report's findings, as plain JSON values, for Docs that a pipeline has read.

    `ratings`, `dates` and each column of `by` have one value for each Doc. `scale` is the worst
    rating and the best. With no `themes`, they are found.
    """
    docs = list(docs)
    if not all(isinstance(doc, Doc) for doc in docs):
        raise TypeError(
            "summarize takes Docs that a pipeline has read. Pass spacy_seqsent.load().pipe(texts)."
        )
    stars, days = _column("ratings", ratings, docs), _column("dates", dates, docs)
    groups = {name: _column(f"by[{name!r}]", values, docs) for name, values in (by or {}).items()}
    on = _scale(stars, scale)
    order, *others = possible_orders(days)
    if others:
        raise ValueError("The dates do not settle which number is the day. Pass date objects.")
    if any(day is not None for day in days) and not any(parse_date(day, order) for day in days):
        raise ValueError(f"No date can be read from values such as {days[0]!r}.")
    rows = [Row([doc.text, *cells]) for doc, *cells in zip(docs, stars, days, strict=True)]
    table = Table(["text", "rating", "date"], lambda: iter(rows), len(rows))
    entries = list(entries_of(table, [TextColumn(0, "text")]))
    said = [entry.number - 1 for entry in entries if entry.texts and not entry.duplicate]
    chosen = _themes(themes, [docs[i] for i in said])
    mentions = dict(zip(said, _mentions([docs[i] for i in said], chosen), strict=True))

    def review(i: int) -> ReviewRecord:
        view, day = docs[i]._.seqsent, parse_date(days[i], order)
        return ReviewRecord(
            row=i + 1,
            text=docs[i].text,
            label=view.label if i in mentions else None,
            score=round(view.score, DIGITS),
            mentions=mentions.get(i, ()),
            rating=on.rating(stars[i]) if on else None,
            day=day.isoformat() if day else None,
            is_rough=is_relative(days[i]),
            groups=[group_name(values[i]) for values in groups.values()],
            criticisms=criticisms_of(_opinions(docs[i]), {}),
            language=docs[i].lang_ if i in mentions and view.label else None,
            is_copy=bool(entries[i].duplicate),
        )

    with open_store(chosen, on, list(groups)) as store:
        store.extend(map(review, range(len(docs))))
        return to_dict(Findings(store))


def _column(name: str, values: Iterable[Any] | None, docs: Sequence[Doc]) -> list[Any]:
    cells = [None] * len(docs) if values is None else list(values)
    if isinstance(values, str) or len(cells) != len(docs):
        raise ValueError(f"{name} needs one value for each of the {len(docs):,} Docs.")
    return cells


def _scale(ratings: list[Any], ends: tuple[float, float] | None) -> Scale | None:
    if all(rating is None for rating in ratings):
        return None
    if ends is None:
        scale = infer_scale(ratings, "rating")
    else:
        scale = Scale(min(ends), max(ends), ends[0] > ends[1]) if ends[0] != ends[1] else None
    if scale is None or all(scale.rating(rating) is None for rating in ratings):
        raise ValueError("The ratings fit no scale. Give the worst and the best: scale=(1, 10).")
    return scale


def _themes(given: Themes | str | Path | Mapping[str, Any] | None, docs: list[Doc]) -> Themes:
    return find_themes(docs) if given is None else as_themes(given)


def _opinions(doc: Doc) -> list[OpinionRecord]:
    """None are found without a parser."""
    return opinions_of(doc) if storage.results(doc).get("opinions") else []


def _mentions(docs: list[Doc], themes: Themes) -> Iterator[list[MentionRecord]]:
    if not docs:
        return
    encoder = bundled_encoder(lang := docs[0].lang_)
    statements = from_bytes(statements_by_doc(docs, encoder))
    found = ThemeMatcher(themes, encoder, lang).mentions(statements, len(docs))
    for doc, rows in zip(docs, found, strict=True):
        text = doc.text
        yield [
            MentionRecord(theme, polarity, request, text[start:end], wording, start, end)
            for theme, polarity, request, (start, end), wording in rows
        ]
