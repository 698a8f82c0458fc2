"""Docs as a pandas DataFrame."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from spacy.tokens import Doc

from ..extras import from_extra
from .results import OpinionRecord, has_opinions, opinions_of

if TYPE_CHECKING:
    from pandas import DataFrame


def to_frame(docs: Iterable[Doc], *, opinions: bool = False) -> DataFrame:
    """One row per Doc, or with `opinions=True` one per opinion, whose `doc` is its Doc's row."""
    with from_extra("pandas", "to_frame"):
        import pandas as pd

    if opinions:
        # A Doc has no column, which is the last field.
        rows = [(i, *opinion[:-1]) for i, doc in enumerate(docs) for opinion in opinions_of(doc)]
        return pd.DataFrame(rows, columns=["doc", *OpinionRecord._fields[:-1]])
    return pd.DataFrame(
        map(_doc_row, docs), columns=["text", "label", "score", "mixed", "opinions"]
    )


def _doc_row(doc: Doc) -> tuple[object, ...]:
    view = doc._.seqsent
    records = [opinion.record() for opinion in opinions_of(doc)] if has_opinions(doc) else None
    return doc.text, view.label, view.score, view.mixed, records
