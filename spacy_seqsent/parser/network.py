"""The network: spellings to vectors, vectors to states, states to tags, arcs and labels."""

import struct
from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate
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

    states: np.ndarray
    tag: np.ndarray
    start_score: np.ndarray
    root_score: np.ndarray
    as_child: np.ndarray
    as_head: np.ndarray


class ParserNetwork:
    def __init__(self, state: dict[str, Any]) -> None:
        """`state` is what scripts/bundle/parser_train.py saves."""
        self.state = state
        # Penn tags, each with a coarse part of speech. The last is for blanks.
        self.tags, self.parts_of_speech = zip(*state["tags"], ("_SP", "SPACE"), strict=True)
        self.deps: list[str] = state["deps"]
        self._root_label = self.deps.index(ROOT)
        self._rows = {name: row for row, name in enumerate(state["features"])}
        self._encoder = BiLSTM(state["layers"])
        # Tags, starts and roots; arcs, as child and as head; and labels, likewise.
        edges = list(accumulate(state["output_sizes"]))
        words, arcs, as_child, as_head = np.split(state["output"], [edges[2], *edges[4:6]], axis=1)
        self._word_layer = words[:-1].copy(), words[-1].copy()
        self._arc_layer = arcs[:-1].copy(), arcs[-1].copy()
        self._pair_layer = np.vstack([as_child[:-1], as_head[:-1]]), as_child[-1] + as_head[-1]
        self._label_distance = state["label_distance"].copy()
        self._max_distance = len(state["arc_distance"]) // 2
        offsets = np.arange(MAX_SEGMENT) - np.arange(MAX_SEGMENT)[:, None]
        self._distance_scores = state["arc_distance"].take(
            offsets + self._max_distance, mode="clip"
        )
        self._label_weights, self._label_bias = map(
            np.copy, (state["label"][:-1], state["label"][-1])
        )
        self._label_bias[self._root_label] = -np.inf
        self._record = lru_cache(MAX_REMEMBERED_SPELLINGS)(self._make_record)

    def __reduce__(self) -> tuple[type, tuple[dict[str, Any]]]:
        return ParserNetwork, (self.state,)

    def embed(self, texts: Iterable[str]) -> tuple[np.ndarray, np.ndarray]:
        """Each spelling's vector and its kind."""
        packed = b"".join([self._record(text[: spelling.MAX_WORD_LENGTH]) for text in texts])
        records = np.frombuffer(packed, np.int32).reshape(-1, spelling.N_FEATURES + 1).T
        rows, state = records[1:], self.state
        parts = state["embeddings"].take(rows, axis=0) * state["embedding_scales"].take(
            rows, axis=0
        )
        return np.add.reduce(parts), records[0]

    def read(self, vectors: np.ndarray, ids: np.ndarray, segment_bounds: np.ndarray) -> Outputs:
        """Word `i` is vectors[ids[i]]."""
        states = self._encoder(vectors, ids, segment_bounds)
        scores, arcs = affine(states, *self._word_layer), affine(states, *self._arc_layer)
        start_score, root_score = scores[:, -2:].T.copy()
        # The best of whole rows is found without a copy.
        scores[:, -2:] = -np.inf
        half = arcs.shape[1] // 2
        return Outputs(
            states, scores.argmax(axis=1), start_score, root_score, arcs[:, :half], arcs[:, half:]
        )

    def score_arcs(self, outputs: Outputs, positions: np.ndarray) -> np.ndarray:
        """Shape (sentence, child, head), from rows of positions. The diagonal is for roots."""
        n_sentences, n = positions.shape
        scores = outputs.as_child[positions] @ outputs.as_head[positions].transpose(0, 2, 1)
        scores += self._distance_scores[:n, :n]
        scores.reshape(n_sentences, -1)[:, :: n + 1] = outputs.root_score[positions]
        return scores

    def label_arcs(self, outputs: Outputs, heads: np.ndarray) -> np.ndarray:
        """Indices into `deps`."""
        words = np.arange(len(heads))
        offsets, reach = heads - words, self._max_distance
        distances = np.minimum(np.maximum(offsets, -reach), reach)[:, None] + reach
        sources = np.array([words, heads]).T
        pairs = affine(outputs.states, *self._pair_layer, sources, self._label_distance, distances)
        scores = affine(np.maximum(pairs, 0, out=pairs), self._label_weights, self._label_bias)
        labels = scores.argmax(axis=1)
        labels[offsets == 0] = self._root_label
        return labels

    def _make_record(self, text: str) -> bytes:
        word = spelling.normalise(text)
        rows = [self._rows.get(name, 0) for name in spelling.features(word)]
        return _pack_record(spelling.kind(word), *rows)
