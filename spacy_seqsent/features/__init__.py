"""Feature kinds: from an analysed batch to feature keys, each with the tokens behind it."""

import pkgutil
from collections.abc import Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import Any, ClassVar, NamedTuple

import numpy as np
from spacy.util import registry

from ..syntax.analysis import Analysis, Corpus


class Occurrences(NamedTuple):
    """Where features occur in a batch. A feature may occur any number of times in a text."""

    # uint64 hashes, such as `tokens.masked` or `linear.index.mix` of several.
    keys: np.ndarray
    # Arrays as long as `keys`: the position of each occurrence's first token, second token and so
    # on, or -1. The first is never -1, and decides which clause the occurrence counts for.
    positions: Sequence[np.ndarray]


class FeatureKind:
    """Register a subclass in spaCy's `misc` registry, and list that name in `features`."""

    # Begins the name of each piece of evidence, and keeps this kind's keys apart from others'.
    name: ClassVar[str]
    # False promises that it reads neither matches nor opinions, so training need not find them.
    reads_findings: ClassVar[bool] = True

    def extract(self, analysis: Analysis) -> Occurrences:
        raise NotImplementedError

    def describe(self, analysis: Analysis, positions: list[int], key: int) -> str:
        """A readable name for the feature that occurs at these tokens."""
        return " ".join(analysis.tokens.words_at(positions))

    def fit(self, corpus: Corpus) -> None:
        """Learn what `extract` needs from the training corpus, if anything."""

    def state(self) -> dict[str, Any]:
        """What `fit` learned, as plain values and NumPy arrays."""
        return {}

    def restore(self, state: Mapping[str, Any]) -> None:
        """Take back what `state` gave."""


@cache
def _register_kinds() -> None:
    for module in pkgutil.iter_modules(__path__):
        import_module(f"{__name__}.{module.name}")


def make_kind(registered_name: str) -> FeatureKind:
    _register_kinds()
    return registry.get("misc", registered_name)()
