"""Tell which columns hold a review's rating, its label and its date."""

from __future__ import annotations

import re
from collections.abc import Collection
from typing import Any

from ..tables import names
from ..tables.table import Table, as_text
from .dates import is_date, is_relative
from .profile import Profile, profiles
from .ratings import infer_scale, is_graded, is_polarity, is_rating, states_its_scale

_ADDED_LABEL = names.LABEL | names.TEXT | set("true gold correct corrected manual human my".split())


def _plainest(candidates: list[Profile], vocabulary: frozenset[str]) -> list[Profile]:
    """Those whose names add the least to the vocabulary: `rating`, and not `food_rating`."""
    extra = {c: len(c.words - vocabulary - {"review", "reviewer", "user"}) for c in candidates}
    return [c for c in candidates if extra[c] == min(extra.values())]


def rating_candidates(table: Table, texts: Collection[int] = ()) -> list[int]:
    """The columns that are likeliest to be the review's rating. More than one is a tie."""
    columns = [
        c
        for c in profiles(table)
        if c.position not in texts
        and (names.is_question(c.name) or not c.words & names.NOT_RATING)
        and c.share(is_rating) >= 0.6
    ]
    unknown = [c for c in columns if not infer_scale(c.cells, c.name)]
    columns = [c for c in columns if c not in unknown]
    asked = [c for c in columns if names.is_question(c.name)]
    named = [c for c in columns if c.words & names.RATING and c not in asked]
    # "Rate" is a price too, and "score" a count of votes.
    plain = [c for c in _plainest(named, names.RATING) if c.words - {"rate", "score"}]
    verdicts = [c for c in columns if c.words & names.VERDICT]
    graded = [c for c in columns if c.share(lambda v: is_graded(v) and not is_polarity(v)) > 0.8]
    tiers = (
        [c for c in plain if "overall" in c.words],
        plain,
        _plainest(named, names.RATING),
        [c for c in columns if c.share(states_its_scale) >= 0.6 and not c.share(is_date)],
        [c for c in asked if "overall" in c.words],
        [c for c in verdicts if c.distinct > 2],
        [c for c in asked if c.words & (names.RATING | {"satisfied"})],
        verdicts,
        [c for c in graded if c not in asked or c.words & {"experience", "service", "visit"}],
        # The user can say what its scale is.
        [c for c in unknown if c.words & {"rating", "star"}],
    )
    return [column.position for column in next(filter(None, tiers), [])]


def label_candidates(table: Table, texts: Collection[int] = ()) -> list[int]:
    """What to train on: a column of labels that someone added, or else the rating."""
    columns = [c for c in profiles(table) if c.position not in texts and c.cells]
    few = [c for c in columns if c.distinct <= 12]
    named = [c for c in few if c.words & names.LABEL and not c.words & names.NOT_RATING]
    named = _plainest(named, names.LABEL)
    polar = [c for c in few if c.share(is_polarity) > 0.9]
    labels = [c for c in named if c.words & {"label", "sentiment", "polarity", "标签"}]
    # `ratingLabel` only words the rating, and `version.label` is no label at all.
    sure = [c for c in named if c in polar or (c in labels and c.words <= _ADDED_LABEL)]
    if not sure and (ratings := rating_candidates(table, texts)):
        return ratings
    # Beside the text alone, a column of few values can only be the label.
    lone = [c for c in few if len(columns) == 1 and c.variety <= 0.5 and c.share(_is_number)]
    lone = [c for c in lone if not c.words & (names.NOT_REVIEW | names.NOT_RATING | {"rate"})]
    plain = [c for c in named if c.words <= names.LABEL | {"is"}]
    return [column.position for column in sure or labels or plain or polar or lone]


def date_candidates(table: Table) -> list[int]:
    def is_dated(column: Profile) -> bool:
        # A bare number is a date only under a name that says so.
        named = bool(column.words & names.DATE)
        short = column.share(lambda v: len(as_text(v)) < 70) > 0.9
        return short and column.share(lambda v: is_date(v) and (named or not _is_number(v))) >= 0.6

    dated = [c for c in profiles(table) if not _is_anothers_date(c.words) and is_dated(c)]
    # Each of these narrows the choice, unless it would leave nothing.
    for preferred in (
        lambda c: not c.words & names.EDIT_DATE,
        lambda c: c.share(is_relative) < 0.5,
        lambda c: c.words & {"review", "reviewed"},
        lambda c: c.words & names.WRITING_DATE,
        lambda c: c.share(_is_number) < 0.5,
    ):
        dated = list(filter(preferred, dated)) or dated
    found = _plainest(dated, names.DATE)
    # A survey's start and end, or one moment written in two ways, give the same trend.
    same = all(c.words & {"start", "end", "completion"} or c.cells == found[0].cells for c in found)
    return [column.position for column in (found[-1:] if same else found)]


def _is_anothers_date(words: frozenset[str]) -> bool:
    """The day on which a person was born or joined, a shop replied, or a file was made."""
    if "review" not in words and words & {"user", "author", "reviewer", "customer", "product"}:
        return True
    return bool((words - {"since"} if "epoch" in words else words) & names.NOT_REVIEW_DATE)


def _is_number(cell: Any) -> bool:
    return re.fullmatch(r"-?\d+\.?\d*", as_text(cell).strip()) is not None
