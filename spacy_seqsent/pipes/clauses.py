"""The pipe `seqsent_clauses`."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc

from ..syntax import constituency  # noqa: F401  (registers its splitter)
from ..syntax.analysis import Analysis
from ..syntax.clauses import clause_starts, split_lexically
from . import storage
from .base import Step

DEFAULT_CONFIG: dict[str, Any] = {
    "splitter": {"@misc": "spacy_seqsent.DependencySplitter.v1"},
    "coordination": True,
    "spans_key": "clauses",
}


class ClausesStep(Step):
    """Cuts each sentence into contiguous clauses."""

    # When False, a Doc without a parse goes to the lexical splitter instead of raising.
    needs_parser = True

    def __init__(
        self,
        nlp: Language,
        name: str,
        *,
        splitter: Callable[..., np.ndarray],
        coordination: bool,
        spans_key: str,
    ) -> None:
        super().__init__(nlp, name)
        self.splitter = splitter
        self.coordination = coordination
        self.spans_key = spans_key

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


@Language.factory("seqsent_clauses", default_config=DEFAULT_CONFIG, assigns=["doc.spans"])
def make_clauses(
    nlp: Language, name: str, *, splitter: Callable, coordination: bool, spans_key: str
) -> ClausesStep:
    return ClausesStep(nlp, name, splitter=splitter, coordination=coordination, spans_key=spans_key)
