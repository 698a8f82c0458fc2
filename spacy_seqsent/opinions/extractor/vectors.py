"""Fixed word vectors, which carry what the network learned over to words that it never saw."""

import zlib
from functools import cached_property
from typing import Any

import numpy as np
from spacy.strings import hash_string

from ...linear.index import KeyIndex
from .inputs import Inputs

# The size of one step of the stored integers. The columns have a standard deviation of about 1.
STEP = 0.5


class WordVectors:
    """`table` has a row for each word, and a last one for padding and for unknown words."""

    def __init__(self, words: list[str], table: np.ndarray) -> None:
        self.words, self.table = words, table

    @staticmethod
    def empty() -> "WordVectors":
        return WordVectors([], np.zeros((1, 1), np.int8))

    @property
    def width(self) -> int:
        return self.table.shape[1]

    @cached_property
    def _index(self) -> tuple[KeyIndex, np.ndarray]:
        keys = np.array(list(map(hash_string, self.words)), np.uint64)
        order = keys.argsort()
        return KeyIndex(keys[order]), np.append(order, -1)

    def of(self, inputs: Inputs) -> np.ndarray:
        """A row for each token, and one for padding."""
        index, rows = self._index
        found = np.concatenate([rows[index.find(inputs.features[:, 0])], rows[-1:]])
        return self.table.take(found, axis=0) * np.float32(STEP)

    def to_state(self) -> dict[str, Any]:
        return {
            "words": zlib.compress("\n".join(self.words).encode(), 9),
            "table": _pack(self.table.tobytes()),
            "width": self.width,
        }

    @staticmethod
    def from_state(state: dict[str, Any]) -> "WordVectors":
        table = np.frombuffer(zlib.decompress(state["table"]), np.int8).reshape(-1, state["width"])
        words = zlib.decompress(state["words"]).decode().split()
        return WordVectors(words, table)


def _pack(data: bytes) -> bytes:
    """Vectors hold no repeats, so not searching for any is both quicker and smaller."""
    packer = zlib.compressobj(strategy=zlib.Z_HUFFMAN_ONLY)
    return packer.compress(data) + packer.flush()
