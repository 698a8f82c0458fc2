"""From a feature matrix to weights: selection, scaling, the inner search and calibration."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.model_selection import StratifiedKFold
from sklearn.preprocessing import normalize

from .calibration import Calibration
from .classifiers import Classifier
from .presence import Entries, LinearWeights, Weights, row_sums
from .selection import Selector, naive_bayes_scale

INNER_FOLDS = 4
# This many held-out texts settle the search and the calibration, so later folds are skipped.
ENOUGH_HELD_OUT = 3000

# Takes held-out logits, one column per text, and those texts' rows.
Calibrator = Callable[[np.ndarray, np.ndarray], Calibration]


class Fitted(NamedTuple):
    columns: np.ndarray
    scale: np.ndarray
    weights: Weights
    calibration: Calibration


@dataclass(frozen=True)
class Recipe:
    classifier: Classifier
    selector: Selector | None
    nb_scaling: bool
    normalise: bool

    def fit(
        self,
        features: csr_matrix,
        labels: np.ndarray,
        kinds: Mapping[str, np.ndarray],
        calibrate: Calibrator,
    ) -> Fitted:
        def held_out_logits(train: np.ndarray, test: np.ndarray) -> Iterator[np.ndarray]:
            # Selection and scaling read labels too, so each fold learns its own.
            columns, scale = self._learn_columns(features[train], labels[train], kinds)
            training = self._transform(features[train], columns, scale)
            testing = self._transform(features[test], columns, scale)
            for setting in self.classifier.grid:
                yield _logits(self.classifier.fit(training, labels[train], setting), testing)

        setting, calibration = search(
            features, labels, self.classifier.grid, held_out_logits, calibrate
        )
        columns, scale = self._learn_columns(features, labels, kinds)
        weights = self.classifier.fit(self._transform(features, columns, scale), labels, setting)
        return Fitted(columns, scale, weights, calibration)

    def _learn_columns(
        self, features: csr_matrix, labels: np.ndarray, kinds: Mapping[str, np.ndarray]
    ) -> tuple[np.ndarray, np.ndarray]:
        keep = np.zeros(features.shape[1], bool)
        keep[features.indices] = True
        if self.selector:
            keep &= self.selector(features, labels, kinds)
        columns = keep.nonzero()[0]
        if not self.nb_scaling:
            return columns, np.ones(len(columns), np.float32)
        return columns, naive_bayes_scale(features, np.eye(labels.max() + 1)[labels])[columns]

    def _transform(
        self, features: csr_matrix, columns: np.ndarray, scale: np.ndarray
    ) -> csr_matrix:
        kept = features[:, columns]
        kept.data *= scale[kept.indices]
        return normalize(kept, copy=False) if self.normalise else kept


def search(
    features: csr_matrix,
    labels: np.ndarray,
    grid: Sequence[Any],
    held_out_logits: Callable[[np.ndarray, np.ndarray], Iterable[np.ndarray]],
    calibrate: Calibrator,
) -> tuple[Any, Calibration]:
    """The setting that does best on inner folds, and the calibration of its logits.

    `held_out_logits` takes a fold's training and test rows, and gives logits for each setting.
    """
    sizes = features.getnnz(axis=1)
    folds = [(train, test) for train, test in _inner_folds(labels) if sizes[train].any()]
    if not folds:
        unknown = np.zeros((labels.max() + 1, len(labels)))
        return grid[len(grid) // 2], calibrate(unknown, np.arange(len(labels)))
    rows = np.concatenate([test for _, test in folds])
    by_setting = zip(*(list(held_out_logits(*fold)) for fold in folds), strict=True)
    results = [calibrate(np.hstack(logits), rows) for logits in by_setting]
    return min(zip(grid, results, strict=True), key=lambda result: result[1].loss)


def _inner_folds(labels: np.ndarray) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    # A label with one text stays in training.
    sizes = np.bincount(labels)[labels]
    searchable = (sizes > 1).nonzero()[0]
    if len(set(labels[searchable])) < 2:
        return
    n_held_out = 0
    folds = StratifiedKFold(min(INNER_FOLDS, sizes[searchable].min()), shuffle=True, random_state=0)
    for _, fold in folds.split(searchable, labels[searchable]):
        test = searchable[fold]
        yield np.setdiff1d(np.arange(len(labels)), test), test
        n_held_out += len(test)
        if n_held_out >= ENOUGH_HELD_OUT:
            return


def _logits(weights: Weights, features: csr_matrix) -> np.ndarray:
    if isinstance(weights, LinearWeights):
        sums = (features @ weights.coefficients.T).T
    else:
        cells = features.tocoo()
        entries = Entries(cells.row, cells.col, cells.data, features.shape[0])
        sums = row_sums(entries.row, weights.weigh(entries), entries.n_rows)
    return sums + weights.bias[:, None]
