"""Fine-tune the teacher of the bundled extractor, and label unannotated reviews with it.

The teacher is the extractor's own network, reading roberta-base's output in place of word vectors.
"""

from collections.abc import Iterator, Sequence

import numpy as np
import srsly
import torch
from spacy.tokens import Doc
from tqdm import tqdm
from transformers import AutoModel, AutoTokenizer

from spacy_seqsent.networks.descent import make_optimizer, schedule
from spacy_seqsent.networks.layers import Noise
from spacy_seqsent.opinions.extractor import training
from spacy_seqsent.opinions.extractor.examples import Label, annotate, gold_labels, join
from spacy_seqsent.opinions.extractor.inputs import Inputs, read_inputs
from spacy_seqsent.opinions.extractor.network import (
    CandidateArrays,
    ExtractorNetwork,
    Proposals,
    softmax,
)
from spacy_seqsent.opinions.gold import POLARITIES
from spacy_seqsent.syntax.analysis import Analysis
from spacy_seqsent.syntax.tokens import Tokens

from ..command import Data, Work, run
from ..corpora.triplets import DMASTE_SOURCES, parsed_triplets
from ..pipelines import BUNDLED, load_parser
from ..precision import fastest_dtype, mixed_precision
from .opinion_texts import SHARDS, unannotated_shard
from .teachers import ROBERTA, load_teacher

EPOCHS, WIDTH, MAX_TOKENS = 3, 128, 200
ENCODER_RATE, NETWORK_RATE = 7e-5, 1e-3
# Doubtful pairs and edges are kept with their probability, which the student learns too.
MIN_PROBABILITY, QUANTILES = 0.03, 12


class Teacher:
    def __init__(self, rng: np.random.Generator) -> None:
        self.tokenizer = load_teacher(AutoTokenizer, ROBERTA)
        self.encoder = load_teacher(
            AutoModel,
            ROBERTA,
            add_pooling_layer=False,
            attn_implementation="eager",
            hidden_dropout_prob=0.0,
            attention_probs_dropout_prob=0.0,
        )
        self.network = ExtractorNetwork(self.encoder.config.hidden_size, WIDTH, rng)

    def vectors(self, docs: Sequence[Doc]) -> torch.Tensor:
        """For each token the mean of its first and last word piece, then a row for padding."""
        texts = [f" {doc.text}" for doc in docs]
        pieces = self.tokenizer(
            texts, padding=True, truncation=True, return_offsets_mapping=True, return_tensors="pt"
        )
        ends = pieces.pop("offset_mapping")[:, :, 1].cummax(dim=1).values.numpy()
        rows = []
        for i, doc in enumerate(docs):
            start, length = doc.to_array(["IDX", "LENGTH"]).astype(int).T
            found = ends[i].searchsorted([start + 1, start + length], side="right")
            rows.append(np.minimum(found, ends.shape[1] - 1).T + i * ends.shape[1])
        with mixed_precision():
            states = self.encoder(**pieces).last_hidden_state.flatten(0, 1)
        vectors = states[torch.from_numpy(np.concatenate(rows))].float().mean(dim=1)
        return torch.nn.functional.pad(vectors, (0, 0, 0, 1))

    def fit(self, docs: list[Doc], rng: np.random.Generator) -> None:
        annotated = [
            annotate(inputs_of([doc]), tokens.start_char, tokens.end_char, gold_labels(doc))
            for doc in docs
            for tokens in [Tokens([doc])]
        ]
        training.learn_all_features(self.network, annotated)
        layers = self.encoder.encoder.layer
        for part in (self.encoder.embeddings, *layers[: len(layers) // 3]):
            part.requires_grad_(False)
        # Autocast would convert the frozen weights again at every step.
        for module in self.encoder.modules():
            if isinstance(module, torch.nn.Linear) and not module.weight.requires_grad:
                module.to(fastest_dtype())
        trained = [weight for weight in self.encoder.parameters() if weight.requires_grad]
        optimizer, network_optimizer = (
            torch.optim.AdamW(trained, fused=True),
            make_optimizer(),
        )
        steps = [batch for _ in range(EPOCHS) for batch in length_batches(docs, 700, rng)]
        for i, batch in enumerate(tqdm(steps, mininterval=60)):
            vectors = self.vectors([docs[j] for j in batch])
            gold = join([annotated[j] for j in batch])
            gradient = training.backpropagate(
                self.network, gold, vectors.detach().numpy(), Noise(rng, 0.1)
            )
            vectors.backward(torch.from_numpy(gradient))
            torch.nn.utils.clip_grad_norm_(trained, 1.0)
            share = schedule((i + 0.5) / len(steps))
            optimizer.param_groups[0]["lr"] = ENCODER_RATE * share
            optimizer.step()
            optimizer.zero_grad()
            training.step(self.network, network_optimizer, NETWORK_RATE * share)

    @torch.inference_mode()
    def label(self, docs: list[Doc]) -> tuple[list[list[Label]], list[np.ndarray]]:
        """Each Doc's labels, and its tokens' states."""
        labels: list[list[Label]] = [[] for _ in docs]
        states_of: dict[int, np.ndarray] = {}
        for batch in length_batches(docs, 2500, np.random.default_rng(0)):
            chosen = [docs[i] for i in batch]
            tokens, inputs = Tokens(chosen), inputs_of(chosen)
            states, _ = self.network.encode(inputs, self.vectors(chosen).numpy())
            by_doc = np.split(states[:-1].astype(np.float16), tokens.bounds[1:-1])
            states_of.update(zip(batch, by_doc, strict=True))
            proposals = self.network.propose(inputs, states, MIN_PROBABILITY)
            found = CandidateArrays.join(list(map(possible_spans, proposals)))
            starts = tokens.start_char[found.spans[..., 0]]
            ends = tokens.end_char[found.spans[..., 1] - 1]
            offsets = np.stack([starts, ends], axis=-1).tolist()
            for row, (topic, opinion) in enumerate(found.anchors):
                labels[batch[tokens.doc[opinion]]].append(
                    Label(
                        None if topic == opinion else offsets[row][0],
                        offsets[row][1],
                        POLARITIES[found.polarity[row]],
                        float(found.probability[row]),
                    )
                )
        return labels, [states_of[i] for i in range(len(docs))]


def possible_spans(pairs: Proposals) -> CandidateArrays:
    """Shares each pair's probability among the spans at even quantiles of its edges."""
    quantiles = (np.arange(QUANTILES) + 0.5) / QUANTILES
    below = softmax(pairs.extents).cumsum(axis=-1)
    extents = (below < quantiles.reshape(-1, 1, 1, 1, 1)).sum(axis=-1)
    spans = pairs.spans(extents)
    is_implied = pairs.anchors[:, 0] == pairs.anchors[:, 1]
    spans[:, is_implied, 0] = spans[:, is_implied, 1]
    pair = np.tile(np.arange(len(pairs.anchors)), QUANTILES)
    rows, counts = np.unique(
        np.column_stack([pair, spans.reshape(-1, 4)]), axis=0, return_counts=True
    )
    pair, spans = rows[:, 0], rows[:, 1:].reshape(-1, 2, 2)
    probability = pairs.probability[pair] * counts / QUANTILES
    return CandidateArrays(pairs.anchors[pair], spans, pairs.polarity[pair], probability)


def inputs_of(docs: Sequence[Doc]) -> Inputs:
    tokens = Tokens(docs)
    return read_inputs(Analysis(tokens), np.zeros(tokens.size), spelling=False)


def length_batches(docs: list[Doc], size: int, rng: np.random.Generator) -> Iterator[list[int]]:
    """Indices of Docs of like length, so that little is spent on padding."""
    lengths = np.array([len(doc) for doc in docs])
    order = (lengths + 4 * rng.random(len(docs))).argsort()
    batches = np.split(order, np.diff(lengths[order].cumsum() // size).nonzero()[0] + 1)
    return (batches[i].tolist() for i in rng.permutation(len(batches)))


def main(data: Data, work: Work) -> None:
    rng = np.random.default_rng(0)
    torch.manual_seed(0)
    nlp = load_parser(BUNDLED)
    teacher, saved = Teacher(rng), work / "opinion_teacher"
    if not saved.exists():
        docs = [
            doc
            for name in DMASTE_SOURCES
            for part in ("train", "test")
            for doc in parsed_triplets(nlp, data, work, name, part, typed=True)
            if len(doc) <= MAX_TOKENS
        ]
        teacher.fit(docs, rng)
        teacher.encoder.save_pretrained(saved)
        srsly.write_msgpack(saved / "network.msgpack", teacher.network.to_state())
    teacher.encoder = AutoModel.from_pretrained(
        saved, add_pooling_layer=False, dtype=fastest_dtype()
    )
    teacher.network = ExtractorNetwork.from_state(srsly.read_msgpack(saved / "network.msgpack"))
    for shard in tqdm(range(SHARDS)):
        path = work / "opinion_labels" / f"{shard}.msgpack"
        if not path.exists():
            path.parent.mkdir(exist_ok=True)
            docs = unannotated_shard(nlp, data, work, shard)
            srsly.write_msgpack(path, teacher.label(docs))


if __name__ == "__main__":
    run(main)
