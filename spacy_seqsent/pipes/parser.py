"""The pipe `seqsent_parser`: tags, parts of speech, sentences and dependencies, in one pass."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from operator import attrgetter
from typing import Any

import numpy as np
from spacy.attrs import DEP, HEAD, POS, TAG
from spacy.language import Language
from spacy.tokens import Doc

from ..linear.index import distinct
from ..parser.network import ParserNetwork
from ..parser.parsing import Parse, parse, with_pairs_joined
from ..syntax.reading import read
from ..syntax.tokens import Tokens
from ..syntax.words import Strings
from .base import LearnedStep, Step
from .weights import BUNDLED

# Plain ints: a Doc probes each for attributes, which is slow on an enum.
_WRITTEN: list[int | str] = [int(TAG), int(POS), int(DEP), int(HEAD)]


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


class Parser(LearnedStep[ParserNetwork]):
    """Batched and saved like our steps, but never fitted with them."""

    kind = "parser"

    @property
    def steps(self) -> tuple[Step, ...]:
        return ()

    def encode(self, model: ParserNetwork) -> dict[str, Any]:
        return model.state

    def decode(self, state: dict[str, Any]) -> ParserNetwork:
        return ParserNetwork(state)

    def parsed(self, tokens: Tokens) -> Tokens:
        """The table that the Docs would give after this pipe."""
        if not tokens.size:
            return tokens
        network, (tag, dep, head) = self.learned, self._parse(tokens)
        tags = _string_ids(network.tags, tag, tokens.strings)
        return tokens.with_parse(tags, _string_ids(network.deps, dep, tokens.strings), head)

    def _annotate(self, docs: Sequence[Doc]) -> None:
        # A batch's labels are added to one string store.
        for _, group in groupby(filter(len, docs), attrgetter("vocab")):
            self._write_parse(list(group))

    def _parse(self, tokens: Tokens) -> Parse:
        orths, given_starts = tokens.orth.copy(), tokens.given_start.copy()
        given_starts[tokens.bounds[tokens.bounds < tokens.size]] = 1
        if reading := read(tokens):
            given_starts[reading.opens & (given_starts == 0)] = 1
            for position, (text, _) in reading.respelt.items():
                orths[position] = tokens.strings.add(text)
        if not (reading and reading.fused):
            return self._parse_orths(orths, given_starts, tokens.strings)
        places = np.array(list(reading.fused))
        orths[places], verbs = np.array(
            [[tokens.strings.add(text) for text, _ in pair] for pair in reading.fused.values()],
            np.uint64,
        ).T
        orths, given_starts = (
            np.insert(orths, places + 1, verbs),
            np.insert(given_starts, places + 1, -1),
        )
        found = self._parse_orths(orths, given_starts, tokens.strings)
        return with_pairs_joined(found, places + np.arange(len(places)))

    def _parse_orths(self, orths: np.ndarray, given_starts: np.ndarray, strings: Strings) -> Parse:
        keys, spelling_ids = distinct(orths)
        return parse(
            self.learned, [strings[orth] for orth in keys.tolist()], spelling_ids, given_starts
        )

    def _write_parse(self, docs: list[Doc]) -> None:
        network, tokens = self.learned, Tokens(docs)
        tag, dep, head = self._parse(tokens)
        rows: Any = np.empty((tokens.size, 4), np.uint64)
        rows[:, 0] = _string_ids(network.tags, tag, tokens.strings)
        rows[:, 1] = _string_ids(network.parts_of_speech, tag, tokens.strings)
        rows[:, 2] = _string_ids(network.deps, dep, tokens.strings)
        rows[:, 3] = head - tokens.position
        for doc, (start, end) in zip(docs, pairwise(tokens.bounds.tolist()), strict=True):
            doc.from_array(_WRITTEN, rows[start:end])


def _string_ids(labels: Sequence[str], chosen: np.ndarray, strings: Strings) -> np.ndarray:
    """Labels are added for each batch, as a memory zone takes its new strings with it."""
    ids = np.zeros(len(labels), np.uint64)
    for i in np.bincount(chosen).nonzero()[0].tolist():
        ids[i] = strings.add(labels[i])
    return ids[chosen]
