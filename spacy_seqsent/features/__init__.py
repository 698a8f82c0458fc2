"""Feature kinds: from an analysed batch to feature keys, each with the tokens behind it."""

import pkgutil
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from typing import Any, ClassVar

from spacy.util import registry

from ..syntax.analysis import Analysis, Corpus
from .streams import Collector
from .streams import Occurrences as Occurrences


class FeatureKind:
    """Register a subclass in spaCy's `misc` registry, and list that name in `features`."""

    # Begins the name of each piece of evidence, and keeps this kind's keys apart from others'.
    name: ClassVar[str]
    # False promises that it reads neither matches nor opinions, so training need not find them.
    reads_findings: ClassVar[bool] = True

    def extract(self, analysis: Analysis) -> Occurrences:
        raise NotImplementedError

    def collect(self, analysis: Analysis, collector: Collector) -> None:
        """Add what `extract` gives. A kind that joins the items of streams can skip the copy."""
        collector.add(self.extract(analysis))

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
