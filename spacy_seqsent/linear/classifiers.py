"""Classifiers that scikit-learn fits and `LinearWeights` applies."""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Protocol, runtime_checkable

import numpy as np

from .presence import LinearWeights, Weights

if TYPE_CHECKING:
    from scipy.sparse import csr_matrix

# Calibration starts from here: a text on the SVM's margin is right about 19 times in 20.
_MARGIN_LOGIT = 3


class Classifier(Protocol):
    @property
    def grid(self) -> Sequence[Any]:
        """The values of its one setting, among which inner folds choose."""

    def fit(self, features: "csr_matrix", labels: np.ndarray, setting: Any) -> Weights:
        """`labels` holds every integer from 0 up to the number of labels."""


@runtime_checkable
class StoresTexts(Protocol):
    """A classifier whose weights are its training texts, which a saved model would give away."""

    def pooling(self, group_size: int) -> Classifier:
        """The same classifier, which stores only the sums of groups of this many texts."""


def _fit_estimator(
    estimator: Any, features: "csr_matrix", labels: np.ndarray, **options: Any
) -> LinearWeights:
    from sklearn.exceptions import ConvergenceWarning

    with warnings.catch_warnings():
        # The iteration limit is deliberate: held-out accuracy settles long before the optimum.
        warnings.simplefilter("ignore", ConvergenceWarning)
        estimator.fit(features, labels, **options)
    coefficients, bias = estimator.coef_, estimator.intercept_
    if len(coefficients) == 1:
        sides = np.array([-0.5, 0.5])
        coefficients, bias = sides[:, None] * coefficients, sides * bias
    return LinearWeights(coefficients.astype(np.float32), bias.astype(float))


@dataclass(frozen=True)
class LinearSvm:
    grid: Sequence[float]
    balanced: bool = False

    def fit(self, features: "csr_matrix", labels: np.ndarray, setting: float) -> LinearWeights:
        from sklearn.svm import LinearSVC

        estimator = LinearSVC(
            C=setting,
            dual=True,
            tol=0.05,
            max_iter=200,
            random_state=0,
            class_weight="balanced" if self.balanced else None,
        )
        fitted = _fit_estimator(estimator, features, labels)
        return LinearWeights(fitted.coefficients * _MARGIN_LOGIT, fitted.bias * _MARGIN_LOGIT)


@dataclass(frozen=True)
class LogisticRegression:
    grid: Sequence[float]

    def fit(self, features: "csr_matrix", labels: np.ndarray, setting: float) -> LinearWeights:
        from sklearn import linear_model

        estimator = linear_model.LogisticRegression(tol=1e-5, max_iter=60, class_weight="balanced")
        # A weight of C on every text is the same as C, which scikit-learn 1.10 deprecates.
        weights = np.full(len(labels), setting)
        return _fit_estimator(estimator, features, labels, sample_weight=weights)
