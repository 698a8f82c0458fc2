"""The pretrained models that the bundled weights learn from, each pinned to one revision."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import srsly
from tqdm import tqdm

from ..precision import fastest_dtype

ROBERTA = "FacebookAI/roberta-base"
RATING_BERT = "nlptown/bert-base-multilingual-uncased-sentiment"
E5 = "intfloat/e5-small-v2"
MPNET = "sentence-transformers/all-mpnet-base-v2"
MINILM = "sentence-transformers/all-MiniLM-L12-v2"
MULTILINGUAL_MINILM = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
REVISIONS = {
    MINILM: "a50ef00143b4d5391434df20ae11632588ac25be",
    MULTILINGUAL_MINILM: "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    ROBERTA: "e2da8e2f811d1448a5b465c236feacd80ffbac7b",
    RATING_BERT: "8f6f4e3a8f70be4b65d3a4a8762b6d781cda240d",
    E5: "ffb93f3bd4047442299a41ebb6fa998a38507c52",
    MPNET: "e8c3b32edf5434bc2275fc9bab85f82640a19130",
}
_PIECES_AT_ONCE, _TEXTS_PER_SAVE = 3072, 2000


def load_teacher(kind: Any, name: str, **options: Any) -> Any:
    """`kind` is a class of transformers, such as AutoModel or AutoTokenizer."""
    return kind.from_pretrained(name, revision=REVISIONS[name], **options)


def length_batches(ids: Sequence[Sequence[int]], size: int) -> Iterator[list[int]]:
    """Indices of texts of like length, so that little is spent on padding."""
    order = sorted(range(len(ids)), key=lambda i: len(ids[i]))
    return (order[start : start + size] for start in range(0, len(order), size))


class Classifier:
    """A transformer that gives each text a probability for each of its labels."""

    def __init__(self, name: str, max_pieces: int) -> None:
        """`name` is a pinned teacher's, or the folder of one that was tuned here."""
        from transformers import AutoModelForSequenceClassification, AutoTokenizer

        revision = REVISIONS.get(name)
        self.max_pieces = max_pieces
        self.tokenizer = AutoTokenizer.from_pretrained(name, revision=revision)
        self.model = AutoModelForSequenceClassification.from_pretrained(
            name, revision=revision, attn_implementation="eager", dtype=fastest_dtype()
        )

    def __call__(self, texts: Sequence[str]) -> np.ndarray:
        import torch

        ids = self.tokenizer(list(texts), truncation=True, max_length=self.max_pieces)["input_ids"]
        probabilities = np.zeros((len(ids), self.model.config.num_labels))
        for batch in length_batches(ids, _PIECES_AT_ONCE // self.max_pieces):
            inputs = self.tokenizer.pad({"input_ids": [ids[i] for i in batch]}, return_tensors="pt")
            with torch.inference_mode():
                probabilities[batch] = self.model(**inputs).logits.float().softmax(-1).numpy()
        return probabilities


def label_into(path: Path, rows: Sequence[Sequence[str]], teacher: Classifier) -> None:
    """Each row ends in its text, and is saved with its label. An interrupted run goes on."""
    done = {row[-2] for row in srsly.read_jsonl(path)} if path.exists() else set()
    rows = [row for row in rows if row[-1] not in done]
    for start in tqdm(range(0, len(rows), _TEXTS_PER_SAVE)):
        chunk = rows[start : start + _TEXTS_PER_SAVE]
        labels = teacher([row[-1] for row in chunk]).round(4).tolist()
        labelled = [(*row, label) for row, label in zip(chunk, labels, strict=True)]
        srsly.write_jsonl(path, labelled, append=True, append_new_line=False)
