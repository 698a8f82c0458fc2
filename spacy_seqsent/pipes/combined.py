"""The pipe `seqsent`: the four steps in order, on one shared analysis."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import srsly
from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example

from ..syntax.analysis import Analysis, Scores
from . import clauses, opinions, polarity, subsequences, weights
from .base import Step


def _without(config: dict[str, Any], *names: str) -> dict[str, Any]:
    return {name: value for name, value in config.items() if name not in names}


DEFAULT_CONFIG = {
    "weights": weights.BUNDLED,
    "spans_key": clauses.DEFAULT_CONFIG["spans_key"],
    "cats_prefix": polarity.DEFAULT_CONFIG["cats_prefix"],
    "clauses": _without(clauses.DEFAULT_CONFIG, "spans_key"),
    "subsequences": _without(subsequences.DEFAULT_CONFIG, "weights"),
    "opinions": _without(opinions.DEFAULT_CONFIG, "weights"),
    "polarity": _without(polarity.DEFAULT_CONFIG, "weights", "cats_prefix"),
}
# Inside `seqsent`, a Doc with no parse gets all that can be found without one.
_MAKERS: dict[str, Callable[..., Any]] = {
    "clauses": partial(clauses.ClausesStep, needs_parser=False),
    "subsequences": subsequences.make_subsequences,
    "opinions": partial(opinions.OpinionsStep, needs_parser=False),
    "polarity": polarity.make_polarity,
}


@Language.factory(
    "seqsent",
    default_config=DEFAULT_CONFIG,
    assigns=["doc.spans", "doc.cats"],
    default_score_weights=polarity.SCORE_WEIGHTS,
)
def make_seqsent(
    nlp: Language,
    name: str,
    *,
    weights: str | None,
    spans_key: str | None,
    cats_prefix: str,
    clauses: dict[str, Any],
    subsequences: dict[str, Any],
    opinions: dict[str, Any],
    polarity: dict[str, Any],
) -> "Seqsent":
    """A step's own section may override `weights`."""
    sections = {
        "clauses": {"spans_key": spans_key, **clauses},
        "subsequences": {"weights": weights, **subsequences},
        "opinions": {"weights": weights, **opinions},
        "polarity": {"weights": weights, "cats_prefix": cats_prefix, **polarity},
    }
    return Seqsent(nlp, name, *(_MAKERS[step](nlp, name, **sections[step]) for step in _MAKERS))


class Seqsent(Step):
    def __init__(
        self,
        nlp: Language,
        name: str,
        clauses: "clauses.ClausesStep",
        subsequences: "subsequences.SubsequencesStep",
        opinions: "opinions.OpinionsStep",
        polarity: "polarity.PolarityStep",
    ) -> None:
        super().__init__(nlp, name)
        self.clauses = clauses
        self.subsequences = subsequences
        self.opinions = opinions
        self.polarity = polarity

    @property
    def steps(self) -> tuple[Step, ...]:
        return self.clauses, self.subsequences, self.opinions, self.polarity

    @property
    def labels(self) -> tuple[str, ...]:
        return self.polarity.labels

    def predict(self, analysis: Analysis) -> None:
        for step in self.steps:
            step.predict(analysis)

    def find_scores(self, analysis: Analysis) -> Scores:
        """Runs only the steps that the scores depend on."""
        self.clauses.predict(analysis)
        blocks = self.polarity.learned.blocks
        reads_findings = any(block.space.reads_findings for block in blocks)
        for step in (self.subsequences, self.opinions):
            if reads_findings or step.steers_polarity:
                step.predict(analysis)
        return self.polarity.learned.predict(analysis)

    def set_annotations(self, docs: Sequence[Doc], analysis: Analysis) -> None:
        for step in self.steps:
            step.set_annotations(docs, analysis)

    def score(self, examples: Iterable[Example], **kwargs: Any) -> dict[str, Any]:
        examples = list(examples)
        return {
            name: value
            for step in self.steps
            for name, value in step.score(examples, **kwargs).items()
        }

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        return srsly.msgpack_dumps([step.to_bytes() for step in self.steps])

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> "Seqsent":
        with weights.refusing_damage("seqsent", "these bytes"):
            parts = list(zip(self.steps, srsly.msgpack_loads(data), strict=True))
        for step, part in parts:
            step.from_bytes(part)
        return self

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        for step in self.steps:
            step.to_disk(path)

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> "Seqsent":
        for step in self.steps:
            step.from_disk(path)
        return self
