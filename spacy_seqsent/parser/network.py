"""The network: spellings to vectors, vectors to states, states to tags, arcs and labels."""

import struct
from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

import numpy as np

from ..linear.affine import affine
from . import spelling
from .recurrent import BiLSTM
from .segments import MAX_SEGMENT

MAX_REMEMBERED_SPELLINGS = 100_000
ROOT = "ROOT"

_pack_record = struct.Struct(f"={spelling.N_FEATURES + 1}i").pack


class Outputs(NamedTuple):
    """What the network says of each word, a row each."""

    tag_scores: np.ndarray
    start_score: np.ndarray
    root_score: np.ndarray
    as_child: np.ndarray
    as_head: np.ndarray
    label_as_child: np.ndarray
    label_as_head: np.ndarray


class ParserNetwork:
    def __init__(self, state: dict[str, Any]) -> None:
        """`state` is what scripts/bundle/parser_train.py saves."""
        self.state = state
        # Penn tags, each with a coarse part of speech. The last is for blanks.
        self.tags, self.parts_of_speech = zip(*state["tags"], ("_SP", "SPACE"), strict=True)
        self.deps: list[str] = state["deps"]
        self._root_label = self.deps.index(ROOT)
        self._rows = {name: row for row, name in enumerate(state["features"])}
        self._embeddings = state["embeddings"] * state["embedding_scales"]
        self._encoder = BiLSTM(state["layers"])
        edges = pairwise([0, *accumulate(state["output_sizes"])])
        self._output_columns = [slice(start, end) for start, end in edges]
        self._max_distance = len(state["arc_distance"]) // 2
        offsets = np.arange(MAX_SEGMENT) - np.arange(MAX_SEGMENT)[:, None]
        self._distance_scores = state["arc_distance"].take(
            offsets + self._max_distance, mode="clip"
        )
        self._label_weights, self._label_bias = state["label"][:-1], state["label"][-1].copy()
        self._label_bias[self._root_label] = -np.inf
        self._record = lru_cache(MAX_REMEMBERED_SPELLINGS)(self._make_record)

    def __reduce__(self) -> tuple[type, tuple[dict[str, Any]]]:
        return ParserNetwork, (self.state,)

    def embed(self, texts: Iterable[str]) -> tuple[np.ndarray, np.ndarray]:
        """Each spelling's vector and its kind."""
        packed = b"".join([self._record(text[: spelling.MAX_WORD_LENGTH]) for text in texts])
        records = np.frombuffer(packed, np.int32).reshape(-1, spelling.N_FEATURES + 1).T
        return np.add.reduce(self._embeddings.take(records[1:], axis=0)), records[0]

    def read(self, vectors: np.ndarray, ids: np.ndarray, segment_bounds: np.ndarray) -> Outputs:
        """Word `i` is vectors[ids[i]]."""
        states, weights = self._encoder(vectors, ids, segment_bounds), self.state["output"]
        outputs = affine(states, weights[:-1], weights[-1])
        return Outputs(*[outputs[:, columns] for columns in self._output_columns])

    def score_arcs(self, outputs: Outputs, positions: np.ndarray) -> np.ndarray:
        """Shape (sentence, child, head), from rows of positions. The diagonal is for roots."""
        n_sentences, n = positions.shape
        scores = outputs.as_child[positions] @ outputs.as_head[positions].transpose(0, 2, 1)
        scores += self._distance_scores[:n, :n]
        scores.reshape(n_sentences, -1)[:, :: n + 1] = outputs.root_score[:, 0][positions]
        return scores

    def label_arcs(self, outputs: Outputs, heads: np.ndarray) -> np.ndarray:
        """Indices into `deps`."""
        offsets = heads - np.arange(len(heads))
        pairs = self.state["label_distance"].take(offsets + self._max_distance, 0, mode="clip")
        pairs += outputs.label_as_child
        pairs += outputs.label_as_head[heads]
        scores = affine(np.maximum(pairs, 0, out=pairs), self._label_weights, self._label_bias)
        labels = scores.argmax(axis=1)
        labels[offsets == 0] = self._root_label
        return labels

    def _make_record(self, text: str) -> bytes:
        word = spelling.normalise(text)
        rows = [self._rows.get(name, 0) for name in spelling.features(word)]
        return _pack_record(spelling.kind(word), *rows)
