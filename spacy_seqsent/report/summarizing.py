"""`summarize`."""

from __future__ import annotations

import datetime
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from spacy.tokens import Doc

from ..batch.analyser import ThemeBasis
from ..batch.assembly import AnalysedText, assemble
from ..batch.results import Result
from ..batch.run import Chunk, Entry, entries_of
from ..batch.themes import ThemeMarker
from ..columns.dates import Order, parse_date, possible_orders
from ..columns.ratings import Scale, infer_scale
from ..columns.texts import TextColumn
from ..pipes.bundled import theme_encoder
from ..pipes.statements import language_of, statements_by_doc
from ..pipes.threads import one_blas_thread
from ..tables.table import Row, Table
from ..themes.files import as_themes
from ..themes.theme import Themes
from .data import to_dict
from .findings import Findings
from .rows import DateColumn, RatingColumn, ReportColumns
from .store import open_store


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
    by = by or {}
    groups = [_column(f"by[{name!r}]", values, docs) for name, values in by.items()]
    rated_on = _scale(stars, scale)
    rating = RatingColumn(1, rated_on) if rated_on else None
    date = DateColumn(2, _date_order(days), datetime.date.today())
    columns = ReportColumns(rating, date, list(range(3, 3 + len(by))), names_texts=False)
    rows = [Row([doc.text, *cells]) for doc, *cells in zip(docs, stars, days, *groups, strict=True)]
    table = Table(["text", "rating", "date"], lambda: iter(rows), len(rows))
    entries = list(entries_of(table, [TextColumn(0, "text")]))
    chunk, found = _marked(docs, entries, None if themes is None else as_themes(themes))
    with open_store(found, rated_on, list(by)) as store:
        store.extend(columns.reviews(chunk))
        return to_dict(Findings(store))


def _marked(docs: list[Doc], entries: list[Entry], given: Themes | None) -> tuple[Chunk, Themes]:
    """Each row's result with its mentions, as the command would give it, and the themes."""
    chunk = Chunk(entries, [Result()] * len(entries), resumed=False)
    said = {i: docs[i] for i, entry in enumerate(entries) if entry.texts and not entry.duplicate}
    if not said:
        return chunk, Themes()
    lang = language_of(said.values())
    basis = ThemeBasis(lang, theme_encoder(lang), given)
    statements = statements_by_doc(list(said.values()), basis.encoder)
    for (i, doc), own in zip(said.items(), statements, strict=True):
        result = assemble([AnalysedText(entries[i].texts[0], doc, statements=own)])
        chunk.results[i] = result._replace(language=result.label and lang)
    with one_blas_thread:
        marker = ThemeMarker([chunk], {lang: basis}, None, for_report=True)
        results = marker.mark([entry.texts for entry in entries], chunk.results)
    return chunk._replace(results=results), marker.themes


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


def _date_order(days: list[Any]) -> Order:
    order, *others = possible_orders(days)
    if others:
        raise ValueError("The dates do not settle which number is the day. Pass date objects.")
    if any(day is not None for day in days) and not any(parse_date(day, order) for day in days):
        raise ValueError(f"No date can be read from values such as {days[0]!r}.")
    return order
