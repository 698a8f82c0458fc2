"""The pipe `seqsent_subsequences`."""

import warnings
from collections.abc import Sequence
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc

from ..mining import prefixspan
from ..syntax.analysis import Analysis, Corpus, MatchPositions
from ..syntax.subsequences import PatternSet, clause_sequences
from . import storage
from .base import LearnedStep
from .weights import BUNDLED

DEFAULT_CONFIG: dict[str, Any] = {
    "weights": BUNDLED,
    "min_support": 10,
    "min_length": 2,
    "max_length": 3,
    "max_gap": None,
    "max_patterns": 2_000_000,
    "closed": False,
    "tag_filter": True,
}


class SubsequencesStep(LearnedStep[PatternSet]):
    """Mines frequent word patterns from clauses, and finds them in new ones."""

    kind = "subsequences"
    reads = ("clauses",)

    def __init__(
        self, nlp: Language, name: str, *, weights: str | None, tag_filter: bool, **mining: Any
    ) -> None:
        super().__init__(nlp, name, weights=weights)
        self.tag_filter = tag_filter
        self.mining = mining

    @property
    def patterns(self) -> list[tuple[tuple[str, ...], int]]:
        """Each pattern, with the number of training clauses that held it."""
        return list(self.learned)

    def fit(self, corpus: Corpus) -> None:
        clauses = list(clause_sequences(corpus, self.tag_filter))
        mined = prefixspan(clauses, **self.mining)
        settings = {"max_gap": self.mining["max_gap"], "tag_filter": self.tag_filter}
        patterns = PatternSet.from_pairs(mined, **settings)
        self.learned = patterns.keepable(corpus) if corpus.is_private else patterns
        if not len(self.learned):
            warnings.warn(
                f"The pipe {self.name!r} found no patterns: none reaches min_support="
                f"{self.mining['min_support']} in the corpus's {len(clauses):,} clauses and is in "
                f"{corpus.min_reviews} different reviews. Lower min_support (an int counts "
                "clauses, a float is a share of them), or add reviews.",
                NoPatternsWarning,
                stacklevel=2,
            )

    def predict(self, analysis: Analysis) -> None:
        analysis.matches = MatchPositions(self.learned.match(analysis).positions)

    def set_annotations(self, docs: Sequence[Doc], analysis: Analysis) -> None:
        storage.write_matches(docs, analysis)

    def encode(self, model: PatternSet) -> dict[str, Any]:
        fields = ("words", "rows", "supports", "max_gap", "tag_filter")
        return {field: getattr(model, field) for field in fields}

    def decode(self, state: dict[str, Any]) -> PatternSet:
        return PatternSet(**state)


class NoPatternsWarning(UserWarning):
    """The corpus is too small for any pattern to be frequent."""


@Language.factory("seqsent_subsequences", default_config=DEFAULT_CONFIG, assigns=["doc.spans"])
def make_subsequences(
    nlp: Language,
    name: str,
    *,
    weights: str | None,
    min_support: int | float,
    min_length: int,
    max_length: int | None,
    max_gap: int | None,
    max_patterns: int | None,
    closed: bool,
    tag_filter: bool,
) -> SubsequencesStep:
    return SubsequencesStep(
        nlp,
        name,
        weights=weights,
        tag_filter=tag_filter,
        min_support=min_support,
        min_length=min_length,
        max_length=max_length,
        max_gap=max_gap,
        max_patterns=max_patterns,
        closed=closed,
    )
