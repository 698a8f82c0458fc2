"""The extractor's word vectors: two pretrained sets, joined and reduced."""

from collections import Counter
from pathlib import Path

import numpy as np
import spacy
import srsly

from spacy_seqsent.lang import get_table
from spacy_seqsent.opinions.extractor.vectors import STEP, WordVectors
from spacy_seqsent.opinions.lexicon import WEAK, Lexicon
from spacy_seqsent.syntax.words import get_words

from .opinion_texts import unannotated_texts

ENCODER = "intfloat/e5-small-v2"
WIDTH, COMMON_WORDS = 96, 26_000


def word_vectors(data: Path, work: Path, lexicon: Lexicon) -> WordVectors:
    path = work / "opinion_vectors.msgpack"
    if not path.exists():
        srsly.write_msgpack(path, _build(data, work, lexicon).to_state())
    return WordVectors.from_state(srsly.read_msgpack(path))


def _build(data: Path, work: Path, lexicon: Lexicon) -> WordVectors:
    static = spacy.load("en_core_web_md", enable=[])
    words = _vocabulary(static, unannotated_texts(data, work), lexicon)
    parts = [np.array([static.vocab.get_vector(word) for word in words]), _encode(words)]
    joined = np.hstack([_unit_rows(_unit_rows(part) - _unit_rows(part).mean(0)) for part in parts])
    variances, directions = np.linalg.eigh(joined.T @ joined)
    # Half-way to whitening: the weak directions count for more, but not as much as the strong.
    reduced = joined @ directions[:, 2 - WIDTH :] / variances[2 - WIDTH :] ** 0.25
    # Antonyms have like vectors, so two columns estimate a word's polarity and whether it has one.
    scores = np.array([lexicon.opinions.get(word) or 0.0 for word in words])
    is_opinion = abs(scores) > WEAK
    subjectivity = joined @ _ridge(joined, is_opinion - is_opinion.mean())
    valence = joined @ _ridge(joined[is_opinion], np.sign(scores[is_opinion]))
    estimates = [2 * column / column.std() for column in (subjectivity, valence)]
    table = np.column_stack([reduced / reduced.std(), *estimates])
    return WordVectors(words, np.rint(np.vstack([table, np.zeros(WIDTH)]) / STEP).astype(np.int8))


def _vocabulary(static: spacy.Language, texts: list[str], lexicon: Lexicon) -> list[str]:
    # The vectors' keys are in order of frequency.
    known = (static.vocab.strings[key] for key in static.vocab.vectors.key2row)
    common = [word for word in known if word.isascii() and word.isalpha() and word.islower()]
    counts = Counter(token.lower_ for doc in static.tokenizer.pipe(texts) for token in doc)
    words = {*common[:COMMON_WORDS], *(word for word, count in counts.items() if count > 1)}
    words.update(lexicon.opinions)
    normalise = get_words(get_table("en")).normalise
    return sorted(
        word
        for word in words
        if static.vocab.has_vector(word) and normalise(word).split() == [word]
    )


def _encode(words: list[str]) -> np.ndarray:
    import torch
    from transformers import AutoModel, AutoTokenizer

    pieces = AutoTokenizer.from_pretrained(ENCODER)(words)["input_ids"]
    encoder = AutoModel.from_pretrained(ENCODER, dtype="bfloat16", attn_implementation="eager")
    lengths = np.array([len(ids) for ids in pieces])
    vectors = np.zeros((len(words), encoder.config.hidden_size), np.float32)
    for length in np.unique(lengths):
        rows = (lengths == length).nonzero()[0]
        for batch in np.array_split(rows, len(rows) // 512 + 1):
            with torch.inference_mode():
                states = encoder(torch.tensor([pieces[i] for i in batch])).last_hidden_state
            vectors[batch] = states.float().mean(dim=1).numpy()
    return vectors


def _unit_rows(vectors: np.ndarray) -> np.ndarray:
    return vectors / (np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-9)


def _ridge(inputs: np.ndarray, targets: np.ndarray) -> np.ndarray:
    return np.linalg.solve(inputs.T @ inputs + 3 * np.eye(inputs.shape[1]), inputs.T @ targets)
