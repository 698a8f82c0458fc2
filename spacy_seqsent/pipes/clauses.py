"""The pipe `seqsent_clauses`."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc

from ..syntax import constituency  # noqa: F401  (registers its splitter)
from ..syntax.analysis import Analysis
from ..syntax.clause_corrections import bundled_weights
from ..syntax.clauses import DependencySplitter, clause_starts, split_lexically
from . import storage, weights
from .base import Step

_KIND = "clauses"
DEFAULT_CONFIG: dict[str, Any] = {
    "splitter": {"@misc": "spacy_seqsent.DependencySplitter.v1"},
    "coordination": True,
    "spans_key": None,
}


class ClausesStep(Step):
    """Cuts each sentence into contiguous clauses."""

    def __init__(
        self,
        nlp: Language,
        name: str,
        *,
        splitter: Callable[..., np.ndarray],
        coordination: bool,
        spans_key: str | None,
        needs_parser: bool = True,
    ) -> None:
        """Without `needs_parser`, a Doc with no parse goes to the lexical splitter."""
        super().__init__(nlp, name)
        self.splitter = splitter
        self.coordination = coordination
        self.spans_key = spans_key
        self.needs_parser = needs_parser

    def predict(self, analysis: Analysis) -> None:
        tokens, splitter = analysis.tokens, self.splitter
        if not tokens.parsed and getattr(splitter, "needs_parse", False):
            if self.needs_parser:
                raise ValueError(
                    f"The splitter of the pipe {self.name!r} needs a dependency parser, and this "
                    "Doc has no parse. Add the pipe after the parser of a pipeline such as "
                    "en_core_web_sm, or set 'splitter' to "
                    "{'@misc': 'spacy_seqsent.LexicalSplitter.v1'}."
                )
            splitter = split_lexically
        cuts = splitter(tokens, self.coordination)
        analysis.starts_clause = clause_starts(tokens, cuts, self.coordination)

    def set_annotations(self, docs: Sequence[Doc], analysis: Analysis) -> None:
        storage.write_clauses(docs, analysis, self.spans_key)

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        """The dependency splitter's corrections. No other splitter has weights of ours."""
        splitter = self.splitter
        if not isinstance(splitter, DependencySplitter) or not splitter.corrections:
            return b""
        own = bundled_weights(self.lang) if splitter.weights is None else splitter.weights
        return b"" if own is None else weights.pack(_KIND, self.lang, {"corrections": own})

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> "ClausesStep":
        return self._read(data, "these bytes") if data else self

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        if data := self.to_bytes():
            weights.write(data, _KIND, path)

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> "ClausesStep":
        """Release 0.1.0 saved no corrections, so its pipelines read the bundled ones."""
        file = Path(path) / weights.file_name(_KIND)
        return self._read(file.read_bytes(), file) if file.is_file() else self

    def _read(self, data: bytes, source: object) -> "ClausesStep":
        state = weights.unpack(data, _KIND, self.lang, source)
        if state and isinstance(self.splitter, DependencySplitter):
            self.splitter = replace(self.splitter, weights=state["corrections"])
        return self


@Language.factory("seqsent_clauses", default_config=DEFAULT_CONFIG, assigns=["doc.spans"])
def make_clauses(
    nlp: Language, name: str, *, splitter: Callable, coordination: bool, spans_key: str | None
) -> ClausesStep:
    return ClausesStep(nlp, name, splitter=splitter, coordination=coordination, spans_key=spans_key)
