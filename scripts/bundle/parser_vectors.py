"""Pretrained vectors, through which the parser knows words that its training text lacks."""

from pathlib import Path

import numpy as np
import spacy

from spacy_seqsent.parser import spelling

from .parser_texts import review_texts

WIDTH = 192


def pretrained_vectors(data: Path, work: Path) -> tuple[list[str], np.ndarray]:
    """Lower-case words, and for each a whitened vector."""
    path = work / "parser_vectors.npz"
    if not path.exists():
        words, vectors = _build(data)
        np.savez(path, words=words, vectors=vectors)
    with np.load(path) as saved:
        return saved["words"].tolist(), saved["vectors"]


def _build(data: Path) -> tuple[list[str], np.ndarray]:
    """Joins en_core_web_md's vector to the teacher's own for the word's first and last piece."""
    teacher = spacy.load("en_core_web_trf", exclude=["ner"]).get_pipe("transformer").model
    splitter = teacher.get_ref("piece_encoder").attrs["byte_bpe_processor"]
    encoder = teacher.get_ref("transformer").shims[0]._model.curated_encoder
    pieces = encoder.embeddings.inner.word_embeddings.weight.detach().numpy()
    static = spacy.load("en_core_web_md", enable=[])
    words = _vocabulary(data, static, splitter.vocab)
    split = [splitter.encode_as_ids(f" {word}") for word in words]
    parts = [
        pieces[[ids[0] for ids in split]],
        pieces[[ids[-1] for ids in split]],
        np.array([static.vocab.get_vector(word) for word in words]),
    ]
    joined = np.hstack([part / part.std(axis=0).mean() / part.shape[1] ** 0.5 for part in parts])
    joined -= joined.mean(axis=0)
    directions = np.linalg.eigh(joined.T @ joined)[1][:, -WIDTH:]
    vectors = joined @ directions
    return words, vectors / vectors.std(axis=0)


def _vocabulary(data: Path, static: spacy.Language, pieces: dict[str, int]) -> list[str]:
    # A piece that follows a space starts with "Ġ". Those in lower case are the common words.
    words = {piece[1:] for piece in pieces if piece.startswith("Ġ") and piece[1:].islower()}
    for side in ("negative", "positive"):
        path = data / f"opinion_lexicon/{side}-words.txt"
        words.update(path.read_text(encoding="latin-1").split())
    words.update(token.lower_ for doc in static.tokenizer.pipe(review_texts(data)) for token in doc)
    return sorted(
        {
            word
            for word in words
            if static.vocab.has_vector(word) and word == spelling.normalise(word)
        }
    )
