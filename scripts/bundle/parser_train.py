"""Train the bundled tagger and parser on the teacher's parses (see parser_teach)."""

import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import spacy
import torch
from spacy.tokens import Doc, DocBin

from spacy_seqsent.parser import spelling
from spacy_seqsent.pipes import weights

from ..command import Data, Out, Work, run
from ..precision import mixed_precision
from .parser_corpus import Treebank
from .parser_student import Student
from .parser_vectors import pretrained_vectors

BUNDLED_PATH = weights.bundled_path("parser", "en")
BATCH_TOKENS = 2000
# A rarer word has only its pretrained vector, as do the words that training never sees.
MIN_WORD_COUNT = 8
MIN_AFFIX_WORDS = 6
WORD_DROPOUT = 0.3
LOSS_WEIGHTS = (0.5, 1.0, 0.7, 1.0)


class Features:
    """The names of the embeddings. Row 0 is for an unknown one."""

    def __init__(self, treebank: Treebank, words: list[str], vectors: np.ndarray) -> None:
        named = [spelling.features(word) for word in treebank.words]
        self.counts = np.bincount(treebank.casings[1], minlength=len(named))
        affixes = Counter(name for i in self.counts.nonzero()[0] for name in named[i][1:-1])
        learned = {name for name, count in affixes.items() if count >= MIN_AFFIX_WORDS}
        learned.update(names[-1] for names in named)
        learned.update(named[i][0] for i in (self.counts >= MIN_WORD_COUNT).nonzero()[0])
        self.n_learned = len(learned) + 1
        self.names = ["", *sorted(learned), *sorted(set(words) - learned)]
        row_of = {name: row for row, name in enumerate(self.names)}
        self.rows = np.array([[row_of.get(name, 0) for name in names] for names in named])
        self.pretrained = np.zeros((len(self.names), vectors.shape[1]), np.float32)
        self.pretrained[[row_of[word] for word in words]] = vectors
        row_counts = np.bincount(self.rows[:, 0], self.counts)
        self._hiding = WORD_DROPOUT / (WORD_DROPOUT + row_counts[self.rows[:, 0]] ** 0.75)

    def noisy_rows(self, words: np.ndarray, rng: np.random.Generator) -> np.ndarray:
        """Rare words are often hidden, so that unknown ones are read from affixes and context."""
        rows = self.rows[words]
        rows[rng.random(len(words)) < self._hiding[words], 0] = 0
        return rows


def read_parses(paths: list[Path]) -> Iterator[Doc]:
    vocab = spacy.blank("en").vocab
    for path in paths:
        yield from DocBin().from_disk(path).get_docs(vocab)


def make_optimisers(student: Student, rate: float) -> list[torch.optim.Optimizer]:
    """Muon for the matrices: it gets much further than Adam in the same few epochs."""
    matrices, others = [], []
    for name, parameter in student.named_parameters():
        is_matrix = "weight" in name and not name.startswith("learned")
        (matrices if is_matrix else others).append(parameter)
    return [
        torch.optim.Muon(matrices, rate, weight_decay=0.03, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(others, rate, betas=(0.9, 0.99), weight_decay=0.03, fused=True),
    ]


def train(
    treebank: Treebank, features: Features, epochs: int, rate: float = 0.012, **shape: Any
) -> Student:
    torch.manual_seed(0)
    rng = np.random.default_rng(0)
    student = Student(
        features.pretrained, features.n_learned, len(treebank.tags), len(treebank.deps), **shape
    )
    optimisers = make_optimisers(student, rate)
    total, seen, began = epochs * len(treebank.head), 0, time.process_time()
    for epoch in range(epochs):
        sums = torch.zeros(len(LOSS_WEIGHTS))
        for batch in treebank.batches(BATCH_TOKENS, rng):
            seen += batch.word.size
            schedule = min(seen / (50 * BATCH_TOKENS), 1, 1.3 * (1 - seen / total))
            # The few segments of a rare length make a small batch, and a noisy step.
            schedule *= min(1, batch.word.size / BATCH_TOKENS) ** 0.5
            with mixed_precision():
                losses = student.losses(features.noisy_rows(batch.word.ravel(), rng), batch)
            (losses @ torch.tensor(LOSS_WEIGHTS) / BATCH_TOKENS).backward()
            for optimiser in optimisers:
                optimiser.param_groups[0]["lr"] = rate * schedule
                optimiser.step()
                optimiser.zero_grad()
            sums += losses.detach()
        means = (sums / len(treebank.head)).numpy().round(4)
        print(f"epoch {epoch + 1}: losses {means}, {time.process_time() - began:.0f} s", flush=True)
    return student


def save(student: Student, treebank: Treebank, features: Features, path: Path) -> None:
    state = {
        "features": features.names,
        "tags": treebank.tags,
        "deps": treebank.deps,
        **student.export(),
    }
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(weights.pack("parser", "en", state))


def main(data: Data, work: Work, epochs: int = 16, out: Out = BUNDLED_PATH) -> None:
    # The first shard is held out, for choosing settings.
    _, *shards = sorted((work / "teacher_parses").glob("*.spacy"))
    treebank = Treebank(read_parses(shards))
    features = Features(treebank, *pretrained_vectors(data, work))
    save(train(treebank, features, epochs), treebank, features, out)


if __name__ == "__main__":
    run(main)
