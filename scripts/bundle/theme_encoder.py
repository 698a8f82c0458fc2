"""Distil the theme teacher's labels into the bundled encoder. It needs no torch."""

from pathlib import Path
from typing import Any

import numpy as np
import srsly
from thinc import api as thinc
from tqdm import tqdm

from spacy_seqsent.linear.presence import softmax
from spacy_seqsent.pipes import weights
from spacy_seqsent.themes.encoder import (
    FIRST_WORD,
    UNKNOWN,
    VECTOR_WIDTH,
    VERDICT,
    Vocabulary,
    build_network,
    pack_encoder,
    unit_rows,
)

from ..command import Work, run
from . import theme_texts
from .theme_opposites import Opposites

# The widths of a word's vector, a window and the hidden layer.
SIZES = (128, 96, 192)
_BATCH, _LEARN_RATE, _WORD_LEARN_RATE = 512, 2e-3, 2e-2
_KIND_WEIGHT, _OPPOSING, _WORD_DROPOUT = 0.25, 0.9, 0.01
_REPEATS = {"words": 1, "written": 3, "real": 1, "made": 1}


def _read(vocabulary: Vocabulary, texts: list[str], lang: str) -> list[np.ndarray]:
    found = []
    for _, tokens in theme_texts.tokenised(texts, lang):
        rows, positions = vocabulary.read(tokens)
        found += np.split(rows, positions.searchsorted(tokens.bounds[1:-1]))
    return found


def _principal(vectors: np.ndarray, sample: np.ndarray, width: int) -> np.ndarray:
    """The vectors less the sample's mean, along its main directions."""
    mean = sample.mean(axis=0)
    directions = np.linalg.eigh((sample - mean).T @ (sample - mean))[1][:, ::-1]
    return (vectors - mean) @ directions[:, :width]


def _gradient(
    output: np.ndarray, vectors: np.ndarray, kinds: np.ndarray, opposites: Opposites
) -> np.ndarray:
    """The output has the statements that the teacher labelled, and then those of `opposites`."""
    raw, logits = output[:, :VECTOR_WIDTH], output[: len(kinds), VECTOR_WIDTH:]
    length = np.linalg.norm(raw, axis=1, keepdims=True) + 1e-6
    unit = raw / length
    # The cosine distance matters less where there is no theme.
    weight = 1 - 0.7 * kinds[:, VERDICT:].sum(axis=1, keepdims=True)
    d_unit = np.vstack([-weight * vectors, _OPPOSING * opposites.gradient(unit[len(kinds) :])])
    gradient = np.zeros_like(output)
    gradient[:, :VECTOR_WIDTH] = (d_unit - unit * (unit * d_unit).sum(1, keepdims=True)) / length
    gradient[: len(kinds), VECTOR_WIDTH:] = _KIND_WEIGHT * (softmax(logits.T).T - kinds)
    return gradient / len(kinds)


def distil(labels: dict[str, Any], lang: str, epochs: int) -> dict[str, Any]:
    rng = np.random.default_rng(0)
    thinc.fix_random_seed(0)
    parts = labels["texts"]
    vocabulary = Vocabulary(parts["words"])
    rows = _read(vocabulary, [text for part in parts.values() for text in part], lang)
    trades = theme_texts.trades(lang)
    opposed = [Opposites.of(trade) for trade in trades if trade.has_opposites]
    texts = [text for opposites in opposed for own in opposites.texts for text in own]
    rows_of = dict(zip(texts, _read(vocabulary, texts, lang), strict=True))
    part = np.repeat(list(parts), list(map(len, parts.values())))
    taught, kinds = labels["vectors"].astype(np.float32), labels["kinds"].astype(np.float32)
    in_theme = (kinds[:, :VERDICT].sum(axis=1) > 0.5) & np.isin(part, ["written", "real"])
    vectors = unit_rows(_principal(taught, taught[in_theme], VECTOR_WIDTH))
    repeats = np.array([_REPEATS[name] * (len(r) > 0) for name, r in zip(part, rows, strict=True)])
    examples = np.arange(len(rows)).repeat(repeats)

    # A word starts from the teacher's vector for it alone, so rare words need few examples.
    alone = taught[part == "words"] - taught[part == "words"].mean(axis=0)
    start = _principal(alone + taught[in_theme].mean(axis=0), taught[in_theme], SIZES[0])
    table = np.vstack([np.zeros((FIRST_WORD, SIZES[0])), start / start.std() / 2]).astype("f")
    squares = np.zeros(len(table), np.float32)
    network = build_network(*SIZES)
    network.initialize(thinc.Ragged(table[:4], np.array([4], np.int32)))
    # It starts as the mean of its words.
    network.layers[-1].get_param("W")[: SIZES[0], : SIZES[0]] = np.eye(SIZES[0])
    optimiser = thinc.Adam(_LEARN_RATE, use_averages=False)
    n_batches = len(examples) // _BATCH + 1
    for epoch in tqdm(range(epochs), "Distilling"):
        agreement = 0.0
        for step, batch in enumerate(np.array_split(rng.permutation(examples), n_batches)):
            opposites = opposed[step % len(opposed)]
            read = [*(rows[i] for i in batch), *map(rows_of.__getitem__, opposites.draw(rng))]
            ids = np.concatenate(read)
            ids[rng.random(len(ids)) < _WORD_DROPOUT] = UNKNOWN
            lengths = np.array(list(map(len, read)), np.int32)
            output, backprop = network.begin_update(thinc.Ragged(table[ids], lengths))
            d_words = backprop(_gradient(output, vectors[batch], kinds[batch], opposites)).data
            remaining = 1 - (epoch + step / n_batches) / epochs
            optimiser.learn_rate = _LEARN_RATE * remaining
            network.finish_update(optimiser)
            # RMSProp on the batch's own rows: a dense update would take most of the time.
            seen, inverse = np.unique(ids, return_inverse=True)
            d_table = np.zeros((len(seen), SIZES[0]), np.float32)
            network.ops.scatter_add(d_table, inverse.astype(np.int32), d_words)
            size = (d_table**2).mean(axis=1)
            squares[seen] = np.where(squares[seen] > 0, 0.95 * squares[seen] + 0.05 * size, size)
            rate = _WORD_LEARN_RATE * remaining / (np.sqrt(squares[seen]) + 1e-9)
            table[seen] -= rate[:, None] * d_table
            agreement += (unit_rows(output[: len(batch), :VECTOR_WIDTH]) * vectors[batch]).sum()
        tqdm.write(f"Mean cosine with the teacher: {agreement / len(examples):.3f}")
    names = sorted({name for trade in trades for name in trade.themes})
    return pack_encoder(vocabulary.words, table, network, SIZES, names)


def main(work: Work, lang: str = "en", epochs: int = 10, out: Path | None = None) -> None:
    state = distil(srsly.read_msgpack(work / f"theme_labels_{lang}.msgpack"), lang, epochs)
    out = out or weights.bundled_path("themes", lang)
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_bytes(weights.pack("themes", lang, {"encoder": state, "themes": None}))


if __name__ == "__main__":
    run(main)
