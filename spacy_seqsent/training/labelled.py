"""Reviews with the user's own labels, for training and evaluation."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from ..columns.ratings import LabelMap, Scale
from ..columns.texts import Text, TextColumn, joined, texts_of
from ..syntax.identity import identity
from ..tables.errors import InputError
from ..tables.table import Table

HELD_OUT_SHARE = 0.2
MOST_HELD_OUT = 5000
#: Training holds every review in memory, with its features.
MAX_ROWS = 1_000_000
MAX_CHARS = 100_000_000
#: spaCy's default `max_length`.
MAX_REVIEW_CHARS = 1_000_000


class LabelledReview(NamedTuple):
    row: int
    texts: Sequence[Text]
    label: str | None
    # From 1 to 5, where the label came from a scale of at least three points.
    stars: float | None = None

    @property
    def text(self) -> str:
        return joined(self.texts)


def check_rows(table: Table) -> None:
    if table.n_rows > MAX_ROWS:
        raise _too_large(MAX_ROWS)


def _too_large(rows: int) -> InputError:
    return InputError(
        f"Training and evaluation take up to {MAX_ROWS:,} rows and {MAX_CHARS:,} characters of "
        f"reviews. Use a random sample of under {rows:,} rows."
    )


def read_labelled(
    table: Table, columns: Sequence[TextColumn], labels: tuple[int, Scale | LabelMap] | None
) -> tuple[list[LabelledReview], Counter[str]]:
    """The usable rows, and how many were skipped for each reason."""
    examples: list[LabelledReview] = []
    chars = 0
    skipped: Counter[str] = Counter()
    for number, row in enumerate(table.rows(), 1):
        label = labels and labels[1].label(row.cells[labels[0]])
        stars = _stars(labels[1], row.cells[labels[0]]) if labels else None
        example = LabelledReview(number, texts_of(row, columns), label, stars)
        if row.error:
            skipped["malformed"] += 1
        elif not example.texts:
            skipped["with no text"] += 1
        elif len(example.text) > MAX_REVIEW_CHARS:
            skipped[f"with over {MAX_REVIEW_CHARS:,} characters"] += 1
        elif labels and label is None:
            skipped["with no usable label"] += 1
        else:
            examples.append(example)
            chars += len(example.text)
        if chars > MAX_CHARS:
            raise _too_large(number)
    return examples, skipped


def _stars(scale: Scale | LabelMap, cell: object) -> float | None:
    if not isinstance(scale, Scale) or scale.high - scale.low < 2:
        return None
    rating = scale.rating(cell)
    return None if rating is None else 1 + 4 * (rating - scale.low) / (scale.high - scale.low)


def split(examples: Sequence[LabelledReview]) -> tuple[list[LabelledReview], list[LabelledReview]]:
    """Training and held-out examples, with a fifth of each label's texts held out.

    Texts that differ only in case, spacing or punctuation stay together: a copy on the other
    side would be recognised and not predicted. The order of the rows does not matter.
    """
    keys = [identity(example.text) for example in examples]
    label_of: dict[str, str] = {}
    for key, example in zip(keys, examples, strict=True):
        label_of[key] = min(example.label or "", label_of.get(key, "~"))
    by_label = defaultdict(list)
    for key in sorted(label_of):
        by_label[label_of[key]].append(key)
    share = min(HELD_OUT_SHARE, MOST_HELD_OUT / max(len(label_of), 1))
    held_out = {key for group in by_label.values() for key in group[: round(len(group) * share)]}
    paired = list(zip(keys, examples, strict=True))
    return [e for k, e in paired if k not in held_out], [e for k, e in paired if k in held_out]
