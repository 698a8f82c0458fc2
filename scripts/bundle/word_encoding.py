"""Word vectors from a sentence encoder that reads each word alone."""

from collections.abc import Sequence

import numpy as np

from ..precision import fastest_dtype
from .teachers import load_teacher


def encode_words(teacher: str, words: Sequence[str]) -> np.ndarray:
    import torch
    from transformers import AutoModel, AutoTokenizer

    pieces = load_teacher(AutoTokenizer, teacher)(list(words))["input_ids"]
    encoder = load_teacher(AutoModel, teacher, dtype=fastest_dtype(), attn_implementation="eager")
    lengths = np.array([len(ids) for ids in pieces])
    vectors = np.zeros((len(words), encoder.config.hidden_size), np.float32)
    for length in np.unique(lengths):
        rows = (lengths == length).nonzero()[0]
        for batch in np.array_split(rows, len(rows) // 512 + 1):
            with torch.inference_mode():
                states = encoder(torch.tensor([pieces[i] for i in batch])).last_hidden_state
            vectors[batch] = states.float().mean(dim=1).numpy()
    return vectors


def unit_rows(vectors: np.ndarray) -> np.ndarray:
    return vectors / (np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-9)


def principal_columns(centred: np.ndarray, width: int) -> np.ndarray:
    """Half-way to whitening: the weak directions count for more, but not as much as the strong."""
    variances, directions = np.linalg.eigh(centred.T @ centred)
    reduced = centred @ directions[:, -width:] / variances[-width:].clip(1e-6) ** 0.25
    return reduced / reduced.std()
