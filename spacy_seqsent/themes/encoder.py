"""A small network that gives a statement a vector for its meaning, and says what kind it is."""

import json
import zlib
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from spacy.strings import hash_string
from thinc import api as thinc

from ..linear.index import KeyIndex
from ..linear.presence import softmax
from ..networks.windows import PooledWindows, WordRuns
from ..syntax.tokens import Tokens
from .kinds import Kind

# Vectors are bytes of about this length, so that their products are exact in any batch.
VECTOR_LENGTH, VECTOR_WIDTH = 127, 128
# The first rows of the word vectors.
UNKNOWN, NUMBER, FIRST_WORD = range(3)
_QUESTION_MARK = np.uint64(hash_string("?"))


class Encoded(NamedTuple):
    """A row for each statement."""

    vectors: np.ndarray
    # The probability of each `Kind`.
    kinds: np.ndarray


def build_network(width: int, window_width: int, hidden: int) -> thinc.Model:
    """From each statement's word vectors to its own vector, followed by a logit for each kind.

    The plain sum carries the meaning of rare words. The windows of three words add what only
    context tells, such as "not", "too" and "would be nice".
    """
    pooled = width + 2 * window_width
    # On the CPU even where spaCy has a GPU, and with NumPy's quicker matrix product.
    with thinc.use_ops("numpy", use_blis=False):
        return thinc.chain(
            PooledWindows(width, window_width),
            thinc.concatenate(thinc.noop(), thinc.Relu(hidden, pooled)),
            thinc.Linear(VECTOR_WIDTH + len(Kind), pooled + hidden),
        )


def _weighted(network: thinc.Model) -> list[thinc.Model]:
    return [node for node in network.walk(order="dfs_pre") if node.param_names]


class Vocabulary:
    """Words as the table reads them or, in a language written without spaces, characters."""

    def __init__(self, words: Sequence[str]) -> None:
        self.words = list(words)
        keys = np.array(list(map(hash_string, words)), np.uint64)
        order = keys.argsort()
        self._index = KeyIndex(keys[order])
        self._rows = np.append(order + FIRST_WORD, UNKNOWN)

    def read(self, tokens: Tokens) -> tuple[np.ndarray, np.ndarray]:
        """The rows of what the network reads, and the position of the token that each is from."""
        positions = (tokens.is_word | (tokens.word == _QUESTION_MARK)).nonzero()[0]
        keys = tokens.masked[positions]
        if tokens.table.unspaced:
            words = tokens.words_at(positions)
            positions = positions.repeat(list(map(len, words)))
            keys = np.fromiter(map(hash_string, "".join(words)), np.uint64, len(positions))
        rows = self._rows[self._index.find(keys)]
        rows[tokens.is_number[positions]] = NUMBER
        return rows, positions


class Encoder:
    def __init__(self, state: Mapping[str, Any]) -> None:
        """`state` is what `pack_encoder` gives."""
        self.state = state
        self.vocabulary = Vocabulary(zlib.decompress(state["words"]).decode().split("\n"))
        steps = np.frombuffer(zlib.decompress(state["word_vectors"]), np.int8)
        self._word_vectors = steps.reshape(-1, state["sizes"][0])
        self._step = np.float32(state["step"])
        self._network = build_network(*state["sizes"])
        for node, parameters in zip(_weighted(self._network), state["parameters"], strict=True):
            for name, values in parameters.items():
                node.set_param(name, values.astype(np.float32))

    @cached_property
    def stock_names(self) -> dict[str, list[str]]:
        """Model-written names of themes, by kind."""
        return json.loads(zlib.decompress(self.state["names"]))

    def __reduce__(self) -> tuple[type, tuple[Mapping[str, Any]]]:
        return Encoder, (self.state,)

    def __call__(self, tokens: Tokens, statement: np.ndarray, count: int) -> Encoded:
        """`statement` numbers each token's statement, in order, with -1 for a token in none."""
        rows, positions = self.vocabulary.read(tokens)
        owners = statement[positions]
        rows, owners = rows[owners >= 0], owners[owners >= 0]
        vectors = np.zeros((count, VECTOR_WIDTH), np.int8)
        kinds = np.zeros((count, len(Kind)), np.float32)
        kinds[:, Kind.STORY] = 1
        # With no known word, a statement has no meaning to compare.
        is_read = np.bincount(owners, rows >= FIRST_WORD, count) > 0
        if is_read.any():
            lengths = np.bincount(owners, minlength=count)[is_read]
            distinct, rows = np.unique(rows[is_read[owners]], return_inverse=True)
            words = self._word_vectors.take(distinct, axis=0) * self._step
            output = self._network.predict(WordRuns(words, rows, lengths))
            vectors[is_read] = as_bytes(output[:, : -len(Kind)])
            kinds[is_read] = softmax(output[:, -len(Kind) :].T).T
        return Encoded(vectors, kinds)


def unit_rows(vectors: np.ndarray) -> np.ndarray:
    vectors = vectors.astype(np.float32, copy=False)
    return vectors / (np.sqrt(np.einsum("ij,ij->i", vectors, vectors))[:, None] + np.float32(1e-9))


def as_bytes(vectors: np.ndarray) -> np.ndarray:
    return np.rint(unit_rows(vectors) * VECTOR_LENGTH).astype(np.int8)


def pack_encoder(
    words: Sequence[str],
    word_vectors: np.ndarray,
    network: thinc.Model,
    sizes: Sequence[int],
    names: Mapping[str, list[str]],
) -> dict[str, Any]:
    """Word vectors are stored in coarse steps, which take about three bits each once packed."""
    step = float(word_vectors.std() / 2)
    steps = np.rint(word_vectors / step).clip(-127, 127).astype(np.int8)
    packer = zlib.compressobj(strategy=zlib.Z_HUFFMAN_ONLY)
    return {
        "words": zlib.compress("\n".join(words).encode(), 9),
        "word_vectors": packer.compress(steps.tobytes()) + packer.flush(),
        "step": step,
        "names": zlib.compress(json.dumps(names).encode(), 9),
        "sizes": list(sizes),
        "parameters": [
            {name: node.get_param(name).astype("float16") for name in node.param_names}
            for node in _weighted(network)
        ],
    }
