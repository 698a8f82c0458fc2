"""Distil the theme teacher's labels into the bundled encoder. It needs no torch."""

from typing import Any

import numpy as np
import srsly
from thinc import api as thinc
from tqdm import tqdm

from spacy_seqsent.lang import get_table
from spacy_seqsent.linear.presence import softmax
from spacy_seqsent.networks.windows import WordRuns
from spacy_seqsent.pipes import weights
from spacy_seqsent.themes.encoder import (
    FIRST_WORD,
    UNKNOWN,
    VECTOR_WIDTH,
    Vocabulary,
    build_network,
    pack_encoder,
    unit_rows,
)
from spacy_seqsent.themes.kinds import Kind, specificity

from ..command import Work, run
from . import theme_texts
from .theme_opposites import Opposites

# The widths of a word's vector, a window and the hidden layer.
_SIZES, _SMALL_SIZES = (128, 96, 192), (80, 48, 96)
# A direction is divided by this power of its spread, so that fine differences count for more.
_WHITENING = 0.4
_EPOCHS = 10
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
    variances, directions = np.linalg.eigh(np.cov(sample.T).astype(np.float32))
    scales = variances[::-1][:width] ** (-_WHITENING / 2)
    return (vectors - mean) @ (directions[:, ::-1][:, :width] * scales)


def _gradient(
    output: np.ndarray, vectors: np.ndarray, kinds: np.ndarray, opposites: Opposites
) -> np.ndarray:
    """The output has the statements that the teacher labelled, and then those of `opposites`."""
    raw, logits = output[:, :VECTOR_WIDTH], output[: len(kinds), VECTOR_WIDTH:]
    length = np.linalg.norm(raw, axis=1, keepdims=True) + 1e-6
    unit = raw / length
    # The cosine distance matters less where there is no theme.
    weight = 1 - 0.7 * kinds[:, Kind.VERDICT :].sum(axis=1, keepdims=True)
    d_unit = np.vstack([-weight * vectors, _OPPOSING * opposites.gradient(unit[len(kinds) :])])
    gradient = np.zeros_like(output)
    gradient[:, :VECTOR_WIDTH] = (d_unit - unit * (unit * d_unit).sum(1, keepdims=True)) / length
    gradient[: len(kinds), VECTOR_WIDTH:] = _KIND_WEIGHT * (softmax(logits.T).T - kinds)
    return gradient / len(kinds)


def distil(labels: dict[str, Any], lang: str, epochs: int = _EPOCHS) -> dict[str, Any]:
    rng = np.random.default_rng(0)
    thinc.fix_random_seed(0)
    parts = labels["texts"]
    sizes = _SIZES if lang == "en" else _SMALL_SIZES
    vocabulary = Vocabulary([get_table(lang).read_as(word) for word in parts["words"]])
    rows = _read(vocabulary, [text for part in parts.values() for text in part], lang)
    opposed = [Opposites.of(trade) for trade in theme_texts.trades(lang) if trade.has_opposites]
    opposed = opposed or [Opposites([], np.zeros((0, 0)), np.zeros((0, 0)))]
    texts = [text for opposites in opposed for own in opposites.texts for text in own]
    rows_of = dict(zip(texts, _read(vocabulary, texts, lang), strict=True))
    part = np.repeat(list(parts), list(map(len, parts.values())))
    taught, kinds = labels["vectors"].astype(np.float32), labels["kinds"].astype(np.float32)
    in_theme = (specificity(kinds) > 0.5) & np.isin(part, ["written", "real"])
    vectors = unit_rows(_principal(taught, taught[in_theme], VECTOR_WIDTH))
    repeats = np.array([_REPEATS[name] * (len(r) > 0) for name, r in zip(part, rows, strict=True)])
    examples = np.arange(len(rows)).repeat(repeats)

    # A word starts from the teacher's vector for it alone, so rare words need few examples.
    alone = taught[part == "words"] - taught[part == "words"].mean(axis=0)
    start = _principal(alone + taught[in_theme].mean(axis=0), taught[in_theme], sizes[0])
    table = np.vstack([np.zeros((FIRST_WORD, sizes[0])), start / start.std() / 2]).astype("f")
    squares = np.zeros(len(table), np.float32)
    network = build_network(*sizes)
    network.initialize(WordRuns(table, np.arange(4), np.array([4])))
    # It starts as the mean of its words.
    network.layers[-1].get_param("W")[: sizes[0], : sizes[0]] = np.eye(sizes[0])
    optimiser = thinc.Adam(_LEARN_RATE, use_averages=False)
    n_batches = len(examples) // _BATCH + 1
    for epoch in tqdm(range(epochs), "Distilling"):
        agreement = 0.0
        for step, batch in enumerate(np.array_split(rng.permutation(examples), n_batches)):
            opposites = opposed[step % len(opposed)]
            read = [*(rows[i] for i in batch), *map(rows_of.__getitem__, opposites.draw(rng))]
            ids = np.concatenate(read)
            ids[rng.random(len(ids)) < _WORD_DROPOUT] = UNKNOWN
            seen, inverse = np.unique(ids, return_inverse=True)
            runs = WordRuns(table[seen], inverse, np.array(list(map(len, read))))
            output, backprop = network.begin_update(runs)
            d_table = backprop(_gradient(output, vectors[batch], kinds[batch], opposites))
            remaining = 1 - (epoch + step / n_batches) / epochs
            optimiser.learn_rate = _LEARN_RATE * remaining
            network.finish_update(optimiser)
            # RMSProp on the batch's own rows: a dense update would take most of the time.
            size = (d_table**2).mean(axis=1)
            squares[seen] = np.where(squares[seen] > 0, 0.95 * squares[seen] + 0.05 * size, size)
            rate = _WORD_LEARN_RATE * remaining / (np.sqrt(squares[seen]) + 1e-9)
            table[seen] -= rate[:, None] * d_table
            agreement += (unit_rows(output[: len(batch), :VECTOR_WIDTH]) * vectors[batch]).sum()
        tqdm.write(f"Mean cosine with the teacher: {agreement / len(examples):.3f}")
    return pack_encoder(vocabulary.words, table, network, sizes, theme_texts.stock_names(lang))


def main(work: Work, lang: list[str] | None = None) -> None:
    for code in lang or ["en", *theme_texts.OTHER_LANGUAGES]:
        state = distil(srsly.read_msgpack(work / f"theme_labels_{code}.msgpack"), code)
        out = weights.bundled_path("themes", code)
        out.parent.mkdir(parents=True, exist_ok=True)
        out.write_bytes(weights.pack("themes", code, {"encoder": state, "themes": None}))


if __name__ == "__main__":
    run(main)
