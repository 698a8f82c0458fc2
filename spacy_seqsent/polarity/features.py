"""The features of a model, as columns. Training and prediction both find them here."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from spacy.strings import hash_string

from ..features import FeatureKind, Occurrences, make_kind
from ..features.emphasis import clause_roles, clause_starts, gain_table
from ..features.streams import Collector, signed_hash
from ..linear.index import KeyIndex, mix
from ..linear.presence import Entries, merge_rows, present
from ..syntax.analysis import Analysis
from ..syntax.privacy import all_within
from .verdict import sentence_cues

_SHARED = np.uint64(hash_string("shared"))
# Room for the bundled kinds. More costs a copy.
_KEYS_PER_TOKEN = 13


@dataclass
class Features:
    """A batch's features. `columns` follows the occurrences, kind after kind; -1 is unknown."""

    occurrences: Collector
    columns: np.ndarray
    # The first token of each occurrence of a feature with a column of its own.
    anchors: np.ndarray
    by_clause: Entries
    # Per clause.
    gain: np.ndarray
    sentence: np.ndarray
    doc: np.ndarray
    # Per sentence.
    sentence_doc: np.ndarray
    sentence_cues: np.ndarray
    n_docs: int

    @cached_property
    def by_doc(self) -> Entries:
        return merge_rows(self.by_clause, self.doc, self.gain, self.n_docs)

    @property
    def by_kind(self) -> Iterator[tuple[Occurrences, np.ndarray]]:
        """Each kind's occurrences, with their columns."""
        end = 0
        for found in self.occurrences:
            yield found, self.columns[end : (end := end + len(found.keys))]


class FeatureSpace:
    def __init__(self, kinds: Mapping[str, FeatureKind], emphasis: Mapping[str, float]) -> None:
        """`kinds` is keyed by registered name. The space has no columns until `index` is set."""
        self.kinds = dict(kinds)
        self.emphasis = dict(emphasis)
        self.index = KeyIndex(np.zeros(0, np.uint64))
        # A feature with no column of its own falls, by its hash, into one of this many.
        self.n_shared = 0
        self.reads_findings = any(kind.reads_findings for kind in kinds.values())
        self._gains = gain_table(emphasis)
        self._salted_kinds = [(kind, signed_hash(kind.name)) for kind in kinds.values()]

    @classmethod
    def from_names(cls, names: Sequence[str], emphasis: Mapping[str, float]) -> "FeatureSpace":
        return cls({name: make_kind(name) for name in names}, emphasis)

    @classmethod
    def from_state(cls, state: Mapping[str, Any]) -> "FeatureSpace":
        space = cls.from_names(list(state["kinds"]), state["emphasis"])
        for name, kind in space.kinds.items():
            kind.restore(state["kinds"][name])
        space.index = KeyIndex(state["keys"])
        space.n_shared = state.get("n_shared", 0)
        return space

    def state(self) -> dict[str, Any]:
        kinds = {name: kind.state() for name, kind in self.kinds.items()}
        return {
            "kinds": kinds,
            "emphasis": self.emphasis,
            "keys": self.index.keys,
            "n_shared": self.n_shared,
        }

    def with_columns(self, columns: np.ndarray) -> "FeatureSpace":
        space = FeatureSpace(self.kinds, self.emphasis)
        space.index, space.n_shared = KeyIndex(self.index.keys[columns]), self.n_shared
        return space

    def share_columns(self, n_shared: int) -> np.ndarray:
        """Add columns for the features that have none. Returns whether each column is one."""
        self.n_shared = n_shared
        shared = mix(np.arange(n_shared, dtype=np.uint64), _SHARED)
        self.index = KeyIndex(np.union1d(self.index.keys, shared))
        return np.isin(self.index.keys, shared)

    def extract(self, analysis: Analysis, kind: int) -> tuple[Occurrences, np.ndarray]:
        """One kind's occurrences, and their keys in this space."""
        feature_kind, salt = self._salted_kinds[kind]
        found = feature_kind.extract(analysis)
        return found, (found.keys.view(np.int64) ^ salt).view(np.uint64)

    def find(self, analysis: Analysis, allowed: np.ndarray | None = None) -> Features:
        """With `allowed`, only the occurrences among those tokens fall into shared columns."""
        occurrences = Collector(_KEYS_PER_TOKEN * analysis.tokens.size)
        for kind, salt in self._salted_kinds:
            occurrences.salt = salt
            kind.collect(analysis, occurrences)
            occurrences.end_kind()
        keys, firsts = occurrences.keys, occurrences.firsts
        columns = self.index.find(keys)
        tokens, starts = analysis.tokens, analysis.shared(clause_starts)
        by_clause, anchors = present(firsts, columns, analysis.clause, len(starts))
        if self.n_shared:
            rare = columns < 0
            if allowed is not None:
                rare &= np.concatenate([all_within(allowed, o.positions) for o in occurrences])
            slots = (keys[rare] >> np.uint64(32)) % np.uint64(self.n_shared)
            columns[rare] = self.index.find(mix(slots, _SHARED))
            by_clause, _ = present(firsts, columns, analysis.clause, len(starts))
        return Features(
            occurrences,
            columns,
            anchors,
            by_clause,
            gain=self._gains[analysis.shared(clause_roles)],
            sentence=tokens.sentence[starts],
            doc=tokens.doc[starts],
            sentence_doc=tokens.doc[tokens.sentence_starts],
            sentence_cues=analysis.shared(sentence_cues),
            n_docs=tokens.n_docs,
        )
