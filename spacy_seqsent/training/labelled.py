"""Reviews with the user's own labels, for training and evaluation."""

from __future__ import annotations

import hashlib
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from ..columns.ratings import Scale, infer_scale, parse_scale
from ..tables import names
from ..tables.errors import InputError
from ..tables.table import Table, as_text, encodable

HELD_OUT_SHARE = 0.2
MOST_HELD_OUT = 5000
#: Training holds every review in memory, with its features.
MAX_ROWS = 1_000_000
MAX_CHARS = 100_000_000
#: spaCy's default `max_length`.
MAX_REVIEW_CHARS = 1_000_000


class Labelled(NamedTuple):
    row: int
    text: str
    label: str | None


def check_rows(table: Table) -> None:
    if table.n_rows > MAX_ROWS:
        raise _too_large(MAX_ROWS)


def _too_large(rows: int) -> InputError:
    return InputError(
        f"Training and evaluation take up to {MAX_ROWS:,} rows and {MAX_CHARS:,} characters of "
        f"reviews. Use a random sample of under {rows:,} rows."
    )


def scale_of(table: Table, column: int, mapping: str | None) -> Scale:
    if mapping is not None:
        return parse_scale(mapping)
    name = table.columns[column]
    cells = (row.cells[column] for row in table.rows() if not row.error)
    return infer_scale(cells, name, named_as_stars="star" in names.name_words(name))


def read_labelled(
    table: Table, text: int, labels: tuple[int, Scale] | None
) -> tuple[list[Labelled], Counter[str]]:
    """The usable rows, and how many were skipped for each reason."""
    examples: list[Labelled] = []
    chars = 0
    skipped: Counter[str] = Counter()
    for number, row in enumerate(table.rows(), 1):
        review = encodable(as_text(row.cells[text]))
        label = labels and labels[1].label(row.cells[labels[0]])
        if row.error:
            skipped["malformed"] += 1
        elif not review.strip():
            skipped["with no text"] += 1
        elif len(review) > MAX_REVIEW_CHARS:
            skipped[f"with over {MAX_REVIEW_CHARS:,} characters"] += 1
        elif labels and label is None:
            skipped["with no usable label"] += 1
        else:
            examples.append(Labelled(number, review, label))
            chars += len(review)
        if chars > MAX_CHARS:
            raise _too_large(number)
    return examples, skipped


def split(examples: Sequence[Labelled]) -> tuple[list[Labelled], list[Labelled]]:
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


def identity(text: str) -> str:
    """A short hash, the same for texts that differ only in case, spacing or punctuation."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    return hashlib.sha256((re.sub(r"\W+", "", folded) or folded.strip()).encode()).hexdigest()[:16]
