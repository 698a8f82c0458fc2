"""Train the network that reads a review's words in context, beside the linear polarity weights."""

import random
from collections.abc import Iterator, Sequence

import numpy as np
import spacy
import srsly
import torch
from torch import nn
from tqdm import tqdm

import spacy_seqsent
from spacy_seqsent.features.people import anonymous_words
from spacy_seqsent.linear.index import KeyIndex
from spacy_seqsent.parser.recurrent import EXACT_STEP
from spacy_seqsent.polarity.context import MAX_SEGMENT, VECTOR_STEP
from spacy_seqsent.syntax.analysis import Analysis
from spacy_seqsent.syntax.merged import read_words
from spacy_seqsent.syntax.privacy import frequent
from spacy_seqsent.syntax.tokens import batches

from ..command import Data, Work, run
from .parser_student import export_layer
from .polarity_additions import IMPORTANCE, added_texts
from .polarity_counterfactuals import counterfactual_texts
from .polarity_texts import LABELS, Text, labelled_texts, opinion_lexicon
from .polarity_vocabulary import Vocabulary, hashes
from .polarity_weights import importance_of

CONTEXT_FILE = "polarity_context.msgpack"
WIDTH, DROPOUT, WORD_DROPOUT = 48, 0.25, 0.04
EPOCHS, BATCH, RATE, MIN_COUNT = 5, 96, 4e-3, 5
# Its part of a text's logits.
SAY = 0.5
# Of a text longer than one segment, training reads this many tokens of the start, and the end.
_OPENING = 60


class Reader(nn.Module):
    def __init__(self, pretrained: np.ndarray) -> None:
        super().__init__()
        self.pretrained = torch.from_numpy(pretrained)
        self.projection = nn.Linear(pretrained.shape[1], WIDTH)
        self.own = nn.Embedding(len(pretrained), WIDTH, sparse=True)
        nn.init.normal_(self.own.weight, std=0.02)
        self.lstm = nn.LSTM(WIDTH, WIDTH, batch_first=True, bidirectional=True)
        self.output = nn.Linear(2 * WIDTH, len(LABELS) + 1)
        self.dropout = nn.Dropout(DROPOUT)

    def embed(self, ids: torch.Tensor) -> torch.Tensor:
        return self.own(ids) + self.projection(self.pretrained[ids])

    def forward(self, ids: torch.Tensor) -> torch.Tensor:
        outputs = self.output(self.dropout(self.lstm(self.dropout(self.embed(ids)))[0]))
        return (outputs[..., -1:].softmax(dim=1) * outputs[..., :-1]).sum(dim=1)

    @torch.no_grad()
    def state(self, words: np.ndarray) -> dict[str, object]:
        def rounded(weights: torch.Tensor) -> np.ndarray:
            return ((weights.clip(-4, 4) / EXACT_STEP).round() * EXACT_STEP).half().numpy()

        vectors = (self.embed(torch.arange(len(self.pretrained))) / VECTOR_STEP).round()
        return {
            "words": words,
            "vectors": vectors.clip(-127, 127).to(torch.int8).numpy(),
            "layer": rounded(export_layer(self.lstm)),
            "output": rounded(torch.cat([self.output.weight.T, self.output.bias[None]])),
            "say": SAY,
        }


def read_keys(texts: Sequence[Text], vocabulary: Vocabulary) -> Iterator[np.ndarray]:
    """Each text's words, with 0 for a name or another word outside the vocabulary."""
    for docs in batches(spacy.blank("en").pipe(row.text for row in texts)):
        tokens = read_words(docs)
        keys = anonymous_words(Analysis(tokens))
        keys = keys * ((vocabulary.index.find(keys) >= 0) | ~tokens.has_letters)
        for own in np.split(keys, tokens.bounds[1:-1]):
            yield np.delete(own, slice(_OPENING, max(len(own) - MAX_SEGMENT + _OPENING, 0)))


def pretrained_vectors(words: KeyIndex) -> np.ndarray:
    """The opinion extractor's, with a last row for unknown words."""
    vectors = spacy_seqsent.load().get_pipe("seqsent").opinions.learned.extractor.vectors
    rows = words.find(hashes(vectors.words))
    table = np.zeros((len(words) + 1, vectors.width), np.float32)
    table[rows[rows >= 0]] = vectors.table[:-1][rows >= 0] / 4
    return table


def even_batches(lengths: np.ndarray, rng: random.Random) -> list[np.ndarray]:
    """Texts of one length each, so that nothing is padded."""
    found = []
    for length in sorted(set(lengths.tolist()) - {0}):
        rows = (lengths == length).nonzero()[0].tolist()
        rng.shuffle(rows)
        found += np.array_split(rows, -(-len(rows) // BATCH))
    rng.shuffle(found)
    return found


def main(data: Data, work: Work, epochs: int = EPOCHS) -> None:
    torch.manual_seed(0)
    rng = random.Random(0)
    labelled, (added, _) = labelled_texts(data, work), added_texts(data)
    vocabulary = Vocabulary([*labelled, *added], opinion_lexicon(data))
    texts = [*labelled, *added, *rng.sample(list(counterfactual_texts()), 10_000)]
    keys = list(read_keys(texts, vocabulary))
    common = frequent(np.concatenate(keys), MIN_COUNT)
    words = KeyIndex(common[common != 0])
    ids = [words.find(own) % (len(words) + 1) for own in keys]
    targets = torch.tensor([row.target for row in texts])
    importance = torch.tensor([IMPORTANCE.get(r.source) or importance_of(r, ()) for r in texts])

    reader = Reader(pretrained_vectors(words))
    dense = [weight for weight in reader.parameters() if weight is not reader.own.weight]
    optimisers = torch.optim.Adam(dense), torch.optim.SparseAdam([reader.own.weight])
    lengths = np.array(list(map(len, ids)))
    steps = [rows for _ in range(epochs) for rows in even_batches(lengths, rng)]
    for step, rows in enumerate(tqdm(steps, mininterval=10)):
        batch = torch.from_numpy(np.array([ids[row] for row in rows]))
        batch[torch.rand(batch.shape) < WORD_DROPOUT] = len(words)
        losses = -(reader(batch).log_softmax(dim=1) * targets[rows]).sum(dim=1)
        (losses @ importance[rows] / BATCH).backward()
        nn.utils.clip_grad_norm_(dense, 2)
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = RATE * (1 - step / len(steps))
            optimiser.step()
            optimiser.zero_grad()
    srsly.write_msgpack(work / CONTEXT_FILE, reader.state(words.keys))


if __name__ == "__main__":
    run(main)
