"""The parser's network in torch, for training. `export` gives what the NumPy one runs on."""

from typing import Any

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from .parser_corpus import IGNORED, Batch

MAX_DISTANCE = 20


class Student(nn.Module):
    def __init__(
        self,
        pretrained: np.ndarray,
        n_learned: int,
        n_tags: int,
        n_deps: int,
        *,
        width: int = 64,
        hidden: tuple[int, ...] = (64, 64),
        arc_width: int = 48,
        label_width: int = 48,
        dropout: float = 0.15,
    ) -> None:
        """`pretrained` has a row for each feature. The first `n_learned` also learn one."""
        super().__init__()
        self.pretrained = torch.from_numpy(pretrained)
        self.adapter = nn.Sequential(
            nn.Linear(pretrained.shape[1], 128, bias=False),
            nn.GELU(),
            nn.Linear(128, width, bias=False),
        )
        self.learned = nn.Embedding(n_learned, width, padding_idx=0)
        nn.init.zeros_(self.learned.weight)
        inputs = (width, *(2 * size for size in hidden))
        self.layers = nn.ModuleList(
            nn.LSTM(n_in, size, bidirectional=True)
            for n_in, size in zip(inputs, hidden, strict=False)
        )
        # Per word: its tags, sentence start, root, then as a child and as a head: arc and label.
        self.sizes = [n_tags, 1, 1, arc_width, arc_width, label_width, label_width]
        self.output = nn.Linear(inputs[-1], sum(self.sizes))
        self.arc_distance = nn.Parameter(torch.zeros(2 * MAX_DISTANCE + 1))
        self.label_distance = nn.Parameter(torch.zeros(2 * MAX_DISTANCE + 1, label_width))
        self.label = nn.Linear(label_width, n_deps)
        self.dropout = dropout

    def embed(self, rows: torch.Tensor) -> torch.Tensor:
        """A word's vector from the rows of its features, of which the word itself is first."""
        learned = self.learned(rows.where(rows < self.learned.num_embeddings, 0))
        return learned.sum(dim=1) + self.adapter(self.pretrained[rows[:, 0]])

    def losses(self, rows: np.ndarray, batch: Batch) -> torch.Tensor:
        """Summed losses for tags, heads, labels and sentence starts. `rows` is per token."""
        n_segments, length = batch.word.shape
        states = self.embed(torch.from_numpy(rows)).view(n_segments, length, -1).transpose(0, 1)
        for layer in self.layers:
            states = layer(self._drop(states))[0]
        outputs = self.output(self._drop(states).transpose(0, 1)).float()
        tags, starts, root, child, head, child_label, head_label = outputs.split(self.sizes, -1)

        columns = torch.arange(length)
        arcs = (
            child @ head.transpose(1, 2) + self.arc_distance[_distance(columns[:, None], columns)]
        )
        arcs = torch.where(columns[:, None] == columns, root, arcs)
        gold_head = torch.from_numpy(batch.head)
        chosen = gold_head.clamp(min=0)
        pair = child_label + head_label.gather(1, chosen[..., None].expand_as(head_label))
        pair = pair + functional.embedding(_distance(columns, chosen), self.label_distance)
        gold_starts = torch.from_numpy(batch.starts_sentence[:, 1:]).float()
        return torch.stack(
            [
                _cross_entropy(tags, batch.tag),
                _cross_entropy(arcs, batch.head),
                _cross_entropy(self.label(pair.relu()), batch.dep),
                functional.binary_cross_entropy_with_logits(
                    starts[:, 1:, 0], gold_starts, reduction="sum"
                ),
            ]
        )

    @torch.no_grad()
    def export(self) -> dict[str, Any]:
        embeddings = self.embed(torch.arange(len(self.pretrained))[:, None])
        scales = embeddings.abs().amax(dim=1, keepdim=True).clamp(min=1e-3) / 127
        arrays = {
            "embedding_scales": scales,
            "output": torch.vstack([self.output.weight.T, self.output.bias]),
            "arc_distance": self.arc_distance,
            "label_distance": self.label_distance,
            "label": torch.vstack([self.label.weight.T, self.label.bias]),
        }
        return {
            "embeddings": (embeddings / scales).round().to(torch.int8).numpy(),
            "layers": [export_layer(layer).half().numpy() for layer in self.layers],
            "output_sizes": self.sizes,
            **{name: array.detach().numpy().copy() for name, array in arrays.items()},
        }

    def _drop(self, states: torch.Tensor) -> torch.Tensor:
        if not self.training:
            return states
        # One mask for all of a segment's words: drawing one for each would take longer.
        return states * functional.dropout(states.new_ones(states.shape[1:]), self.dropout)


def _distance(child: torch.Tensor, head: torch.Tensor) -> torch.Tensor:
    return (head - child).clamp(-MAX_DISTANCE, MAX_DISTANCE) + MAX_DISTANCE


def _cross_entropy(scores: torch.Tensor, gold: np.ndarray) -> torch.Tensor:
    return functional.cross_entropy(
        scores.flatten(0, 1).float(),
        torch.from_numpy(gold).flatten(),
        ignore_index=IGNORED,
        reduction="sum",
    )


def export_layer(layer: nn.LSTM) -> torch.Tensor:
    """Shape (gate, direction, input + state + bias, state), with the gates as i, f, o, g."""
    directions = [
        torch.column_stack([input_weight, state_weight, input_bias + state_bias])
        for input_weight, state_weight, input_bias, state_bias in layer.all_weights
    ]
    gates = torch.stack(directions).unflatten(1, (4, -1))[:, [0, 1, 3, 2]]
    return gates.permute(1, 0, 3, 2).contiguous()
