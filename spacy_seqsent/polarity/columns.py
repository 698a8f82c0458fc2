"""From a corpus to a feature space's columns, and to the matrix that a classifier reads."""

from collections.abc import Iterator, Sequence

import numpy as np
from scipy.sparse import csr_matrix, vstack

from ..linear.index import KeyIndex
from ..linear.presence import Entries
from ..syntax.analysis import Analysis, in_turn
from ..syntax.privacy import frequent, is_contact, once_per_review
from .features import Features, FeatureSpace

# A guess at a rare feature then finds a trained weight about one time in five by chance alone.
# Fewer would hide more, but would move more of the texts that only share a column.
_COLUMNS_PER_RARE_FEATURE = 5


def learn_columns(
    space: FeatureSpace,
    batches: Sequence[Analysis],
    min_count: int,
    countable: Sequence[np.ndarray | None] | None = None,
) -> dict[str, np.ndarray]:
    """Give the space each feature that `min_count` texts hold. Returns each kind's columns."""
    parts: list[list[np.ndarray]] = [[] for _ in space.kinds]
    for i, analysis in enumerate(in_turn(batches)):
        for kind, part in enumerate(parts):
            found, keys = space.extract(analysis, kind)
            counted = countable[i] if countable else None
            part.append(once_per_review(analysis.tokens, keys, found.positions, counted))
    by_kind = {
        kind.name: frequent(np.concatenate(parts.pop(0)), min_count)
        for kind in space.kinds.values()
    }
    space.index = KeyIndex(frequent(np.concatenate(list(by_kind.values())), 1))
    return {name: space.index.find(keys) for name, keys in by_kind.items()}


def share_rare_columns(
    space: FeatureSpace, batches: Sequence[Analysis], rows: np.ndarray
) -> np.ndarray:
    """Add shared columns for these Docs' rare features. Returns whether each column is one."""
    keys, first_row = [], 0
    for analysis in in_turn(batches):
        is_wanted = np.isin(analysis.tokens.doc + first_row, rows)
        for kind in range(len(space.kinds)):
            found, own = space.extract(analysis, kind)
            keys.append(own[is_wanted[found.positions[0]]])
        first_row += analysis.tokens.n_docs
    n_rare = np.count_nonzero(space.index.find(frequent(np.concatenate(keys), 1)) < 0)
    return space.share_columns(_COLUMNS_PER_RARE_FEATURE * int(n_rare))


def training_features(space: FeatureSpace, batches: Sequence[Analysis]) -> Iterator[Features]:
    """No address or long number reaches a shared column."""
    for analysis in in_turn(batches):
        yield space.find(analysis, ~is_contact(analysis.tokens) if space.n_shared else None)


def as_matrix(entries: Entries, n_columns: int) -> csr_matrix:
    cells = (entries.value.astype(np.float32), (entries.row, entries.column))
    return csr_matrix(cells, (entries.n_rows, n_columns))


def feature_matrix(space: FeatureSpace, batches: Sequence[Analysis]) -> csr_matrix:
    found = training_features(space, batches)
    return vstack([as_matrix(own.by_doc, len(space.index)) for own in found], format="csr")
