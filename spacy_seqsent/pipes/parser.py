"""The pipe `seqsent_parser`: tags, parts of speech, sentences and dependencies, in one pass."""

from collections.abc import Sequence
from itertools import accumulate, chain, groupby, pairwise
from operator import attrgetter
from typing import Any

import numpy as np
from spacy.attrs import DEP, HEAD, ORTH, POS, SENT_START, TAG
from spacy.language import Language
from spacy.strings import StringStore
from spacy.tokens import Doc

from ..parser.network import Network
from ..parser.parsing import parse
from .base import LearnedStep, Step
from .weights import BUNDLED


@Language.factory(
    "seqsent_parser",
    default_config={"weights": BUNDLED},
    assigns=[
        "token.tag",
        "token.pos",
        "token.dep",
        "token.head",
        "token.is_sent_start",
        "doc.sents",
    ],
)
def make_parser(nlp: Language, name: str, *, weights: str) -> "Parser":
    if weights == BUNDLED and nlp.lang != "en":
        raise ValueError(
            f"The bundled parser is for English, and this pipeline's language is {nlp.lang!r}. "
            "Add 'seqsent' to one of spaCy's pipelines for that language instead."
        )
    return Parser(nlp, name, weights=weights)


class Parser(LearnedStep[Network]):
    """Batched and saved like our steps, but never fitted with them."""

    kind = "parser"

    @property
    def steps(self) -> tuple[Step, ...]:
        return ()

    def encode(self, model: Network) -> dict[str, Any]:
        return model.state

    def decode(self, state: dict[str, Any]) -> Network:
        return Network(state)

    def _annotate(self, docs: Sequence[Doc]) -> None:
        # A batch's words are looked up in one string store.
        for vocab, group in groupby(filter(len, docs), attrgetter("vocab")):
            self._parse(list(group), vocab.strings)

    def _parse(self, docs: list[Doc], strings: StringStore) -> None:
        network = self.learned
        bounds = [0, *accumulate(map(len, docs))]
        orths, given_starts = np.concatenate([doc.to_array([ORTH, SENT_START]) for doc in docs]).T
        given_starts = given_starts.astype(np.int8)
        given_starts[bounds[:-1]] = 1
        distinct, spelling_ids = np.unique(orths, return_inverse=True)
        spellings = [strings[orth] for orth in distinct.tolist()]
        tag, dep, head = parse(network, spellings, spelling_ids, given_starts)

        tag_ids = np.array([*map(strings.add, chain.from_iterable(network.tags))], np.uint64)
        dep_ids = np.array([*map(strings.add, network.deps)], np.uint64)
        rows: Any = np.empty((len(orths), 4), np.uint64)
        rows[:, :2] = tag_ids.reshape(-1, 2)[tag]
        rows[:, 2] = dep_ids[dep]
        rows[:, 3] = head - np.arange(len(head))
        for doc, (start, end) in zip(docs, pairwise(bounds), strict=True):
            doc.from_array([TAG, POS, DEP, HEAD], rows[start:end])
