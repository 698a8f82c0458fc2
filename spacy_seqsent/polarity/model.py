"""A trained polarity model. A logit is a bias plus one term per feature present, and per word."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
from spacy.util import registry

from ..features.emphasis import is_noncommittal
from ..linear.presence import (
    Entries,
    Weights,
    present,
    product,
    row_sums,
    run_starts,
    softmax,
    weighed_sums,
    weighed_terms,
)
from ..networks.attention import ranges
from ..syntax.analysis import Analysis, Scores
from .features import Features, FeatureSpace
from .labels import signed_labels
from .language import is_scorable
from .network.reading import InContext, PolarityNetwork
from .network.whole_texts import WholeTextNetwork
from .stars import UNTRAINED, expected_stars, rating_cues
from .verdict import Pooled, Verdict, joined_weights, pool


@dataclass(frozen=True)
class Block:
    """One set of features with their weights. A model with a prior has the prior's too."""

    space: FeatureSpace
    # Multiplies each feature's value.
    scale: np.ndarray
    # Feature values are divided by sqrt(damping + their sum of squares); None leaves them be.
    damping: float | None
    weights: Weights
    # From the labels that the weights were fitted for to the model's: (model's, weights').
    label_map: np.ndarray
    # Whether a text's logits are pooled from its sentences', or come from its features as one set.
    pools_sentences: bool = False
    # How much each sentence counts in the pool. With None, they count alike.
    verdict: Verdict | None = None
    # It shares the logits with the features. Its labels are the weights' first.
    network: PolarityNetwork | WholeTextNetwork | None = None

    def reading(self, analysis: Analysis) -> InContext | None:
        """The network's. Docs with no parse are meant to be fast, and have None."""
        if self.network is None or not (analysis.tokens.parsed and analysis.tokens.size):
            return None
        return analysis.shared(self.network.read)

    def in_context(self, analysis: Analysis) -> InContext | None:
        """The same, with values for the model's labels."""
        if (read := self.reading(analysis)) is None:
            return None
        values = product(self.label_map[:, : len(read.values)].copy(), read.values)
        return read._replace(values=values)

    def logits(self, analysis: Analysis, found: Features) -> np.ndarray:
        """Without the bias, for each Doc, then each sentence, then each clause."""
        logits = self._pooled(found, self._sums(found.by_clause)).logits
        if not self.pools_sentences:
            logits[:, : found.n_docs] = self._finish(self._sums(found.by_doc))
        if read := self.in_context(analysis):
            doc, spans = analysis.tokens.doc, (analysis.tokens.sentence, analysis.clause)
            docs = logits[:, : found.n_docs]
            docs *= 1 - read.text_say
            docs += row_sums(doc, read.text_terms(doc), found.n_docs)
            parts = logits[:, found.n_docs :]
            parts *= 1 - read.span_say
            parts += np.hstack([row_sums(s, read.span_terms(s), s[-1] + 1) for s in spans])
        return logits

    def span_logits(self, analysis: Analysis, starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
        """Without the bias, for spans that do not overlap. Each is scored as a clause is."""
        positions = ranges(starts, ends - starts)
        span = np.arange(len(starts)).repeat(ends - starts)
        span_at = np.full(analysis.tokens.size, -1)
        span_at[positions] = span
        firsts, columns = [], []
        for (_, slots), own in analysis.shared(self.space.find).by_kind:
            row = span_at.take(slots[0])
            inside = (row >= 0).nonzero()[0]
            for slot in slots[1:]:
                inside = inside[(slot[inside] < 0) | (span_at[slot[inside]] == row[inside])]
            firsts.append(slots[0][inside])
            columns.append(own[inside])
        entries, _ = present(
            np.concatenate(firsts, dtype=np.intp), np.concatenate(columns), span_at, len(starts)
        )
        logits = self._finish(self._sums(entries))
        if read := self.in_context(analysis):
            own = row_sums(span, read.span_terms(span, positions), len(starts))
            return logits * (1 - read.span_say) + own
        return logits

    def doc_terms(self, analysis: Analysis, found: Features) -> np.ndarray:
        """What each entry of `found.by_doc` adds to each label's logit of its Doc."""
        terms, read = self._feature_terms(found), self.in_context(analysis)
        return terms * (1 - read.text_say[found.by_doc.row]) if read else terms

    def _feature_terms(self, found: Features) -> np.ndarray:
        if not self.pools_sentences:
            doc, terms = found.by_doc.row, self._terms(found.by_doc)
            terms[-1] = np.bincount(doc, terms[-1])[doc]
            return self._finish(terms)
        clause, sentence = found.by_clause.row, found.sentence[found.by_clause.row]
        terms = self._terms(found.by_clause)
        pooled = self._pooled(found, row_sums(clause, terms, found.by_clause.n_rows))
        terms *= found.gain[clause]
        terms[-1] = pooled.squares[sentence]
        starts = run_starts(found.by_clause.column << 32 | found.doc[clause]).nonzero()[0]
        return np.add.reduceat(self._finish(terms) * pooled.shares[sentence], starts, axis=1)

    def part_terms(self, found: Features, clauses: slice) -> tuple[np.ndarray, np.ndarray]:
        """The columns in one clause, or in a sentence's, and what each adds to its logits."""
        rows, columns, values, n_rows = found.by_clause
        inside = (clauses.start <= rows) & (rows < clauses.stop)
        if clauses.stop - clauses.start > 1:
            values = values * found.gain[rows]
        terms = self._terms(Entries(rows, columns, values, n_rows))[:, inside]
        terms[-1] = terms[-1].sum()
        return columns[inside], self._finish(terms)

    def _terms(self, entries: Entries) -> np.ndarray:
        """Per entry: a term for each of the weights' labels, then its value squared."""
        return weighed_terms(self.weights, entries, self.scale)

    def _sums(self, entries: Entries) -> np.ndarray:
        return weighed_sums(self.weights, entries, self.scale)

    @cached_property
    def _verdict_weights(self) -> np.ndarray:
        return joined_weights(self.verdict, self.label_map.shape[1])

    def _pooled(self, found: Features, clause_sums: np.ndarray) -> Pooled:
        return pool(clause_sums, found, self._verdict_weights, self.label_map, self.damping)

    def _finish(self, sums: np.ndarray) -> np.ndarray:
        """From terms and a sum of squares to the model's logits."""
        logits = product(self.label_map, sums[:-1])
        return (
            logits if self.damping is None else logits / np.sqrt(sums[-1] + (self.damping + 1e-12))
        )


@dataclass(frozen=True)
class PolarityModel:
    labels: Sequence[str]
    blocks: Sequence[Block]
    bias: np.ndarray
    # The weights of `stars.rating_cues`.
    stars: np.ndarray = field(default_factory=UNTRAINED.copy)
    # The state of its `TargetModel`. With None, the bundled one serves.
    targets: Mapping[str, Any] | None = None

    def predict(self, analysis: Analysis) -> Scores:
        found = [analysis.shared(block.space.find) for block in self.blocks]
        logits = self._logits(analysis, found)
        cues = self._rating_cues(analysis, logits, found[0])
        probabilities = softmax(logits).T
        noncommittal = analysis.shared(is_noncommittal)
        n_docs, first_clause = analysis.tokens.n_docs, len(probabilities) - len(noncommittal)
        return Scores(
            self.labels,
            docs=probabilities[:n_docs],
            sentences=probabilities[n_docs:first_clause],
            clauses=probabilities[first_clause:],
            scorable=is_scorable(analysis.tokens, [features.anchors for features in found]),
            noncommittal=noncommittal,
            stars=None if cues is None else expected_stars(self.stars, cues),
        )

    def span_logits(self, analysis: Analysis, starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
        """One column per span. Spans are the same or do not overlap."""
        starts, first, repeats = np.unique(starts, return_index=True, return_inverse=True)
        logits = sum(block.span_logits(analysis, starts, ends[first]) for block in self.blocks)
        return (logits + self.bias[:, None])[:, repeats]

    def rating_cues(self, batches: Iterable[Analysis]) -> np.ndarray:
        """One row per Doc. The labels must include positive and negative."""
        parts = []
        for analysis in batches:
            found = [block.space.find(analysis) for block in self.blocks]
            cues = self._rating_cues(analysis, self._logits(analysis, found), found[0])
            assert cues is not None
            parts.append(cues)
        return np.vstack(parts)

    def _logits(self, analysis: Analysis, found: Sequence[Features]) -> np.ndarray:
        logits = self.bias[:, None]
        for block, features in zip(self.blocks, found, strict=True):
            logits = logits + block.logits(analysis, features)
        return logits

    def _rating_cues(
        self, analysis: Analysis, logits: np.ndarray, found: Features
    ) -> np.ndarray | None:
        if (signed := signed_labels(tuple(self.labels))) is None:
            return None
        high, low = map(self.labels.index, signed)
        margins = logits[high] - logits[low]
        clauses = margins[len(margins) - len(found.doc) :]
        read = next(filter(None, (block.reading(analysis) for block in self.blocks)), None)
        return rating_cues(margins[: found.n_docs], clauses, found.doc, read and read.ratings)

    def doc_logits(self, batches: Iterable[Analysis]) -> np.ndarray:
        """One column per Doc."""
        parts = []
        for analysis in batches:
            logits = [block.logits(analysis, block.space.find(analysis)) for block in self.blocks]
            parts.append(np.sum(logits, axis=0)[:, : analysis.tokens.n_docs])
        return np.hstack(parts) + self.bias[:, None]

    def state(self) -> dict[str, Any]:
        blocks = [
            {
                "space": block.space.state(),
                # Half precision holds these exactly where training rounded them to it.
                "scale": _narrowest(block.scale),
                "damping": block.damping,
                "reader": block.weights.reader,
                "weights": block.weights.state(),
                "label_map": block.label_map,
                "pools_sentences": block.pools_sentences,
                "verdict": block.verdict and list(block.verdict),
                "network": block.network and block.network.state,
            }
            for block in self.blocks
        ]
        return {
            "labels": list(self.labels),
            "blocks": blocks,
            "bias": self.bias,
            "stars": self.stars,
            "targets": self.targets,
        }

    @classmethod
    def from_state(cls, state: Mapping[str, Any]) -> "PolarityModel":
        blocks = [
            Block(
                FeatureSpace.from_state(block["space"]),
                block["scale"].astype(np.float32),
                block["damping"],
                registry.get("misc", block["reader"])()(block["weights"]),
                block["label_map"],
                block["pools_sentences"],
                Verdict(*block["verdict"]) if block.get("verdict") else None,
                _network(block.get("network") or block.get("context")),
            )
            for block in state["blocks"]
        ]
        # A cue that is newer than the saved model has no weight in it.
        stars = state.get("stars", UNTRAINED)
        stars = np.pad(stars, (0, len(UNTRAINED) - len(stars)))
        return cls(state["labels"], blocks, state["bias"], stars, state.get("targets"))


def _network(state: Mapping[str, Any] | None) -> PolarityNetwork | WholeTextNetwork | None:
    if state is None:
        return None
    return PolarityNetwork(state) if "sentence_layer" in state else WholeTextNetwork(state)


def _narrowest(values: np.ndarray) -> np.ndarray:
    narrow = values.astype(np.float16)
    return narrow if np.array_equal(narrow, values) else values
