"""Fine-tune roberta-base as the three-class teacher of the bundled polarity weights."""

import random
from collections.abc import Mapping, Sequence
from itertools import cycle, islice
from typing import Any

import torch
from tqdm import tqdm
from transformers import AutoModelForSequenceClassification, AutoTokenizer
from transformers.optimization import get_linear_schedule_with_warmup

from ..command import Data, Work, run
from ..precision import mixed_precision
from .polarity_additions import added_texts, stories
from .polarity_counterfactuals import counterfactual_texts
from .polarity_texts import LABELS, Text, labelled_texts
from .teachers import ROBERTA, length_batches, load_teacher

FROZEN_LAYERS = 4
MAX_WORDS = 32
# The texts to draw per source in each stage, by the folder that the stage is saved in. People's
# labels come first. The written sentences, which say less outright, have the last word.
STAGES = {
    "polarity_teacher_start": {
        "dynasent": 7000,
        "vader": 2000,
        "sentence_polarity": 600,
        "pros_cons": 800,
        "subjectivity": 200,
        "dmaste": 1000,
        "minibar": 600,
        "frames": 600,
        "framed": 600,
        "praise": 700,
        "complaint": 700,
        "story": 700,
    },
    "polarity_teacher": {"sentences": 10_000, "dynasent": 1600, "vader": 400, "story": 400},
}


def sample_texts(texts: list[Text], counts: Mapping[str, int], rng: random.Random) -> list[Text]:
    """A text is drawn twice if its source has too few."""
    rng.shuffle(texts)
    short = [row for row in texts if len(row.text.split()) <= MAX_WORDS]
    chosen = []
    for source, count in counts.items():
        rows = [row for row in short if row.source == source]
        if source == "dmaste":
            rows = [row for row in rows if row.stars < 3][: count // 2] + [
                row for row in rows if row.stars == 5
            ]
        chosen += islice(cycle(rows), min(count, 2 * len(rows)))
    return chosen


def fine_tune(model: Any, tokenizer: Any, rows: Sequence[Text], rng: random.Random) -> None:
    for part in (model.roberta.embeddings, *model.roberta.encoder.layer[:FROZEN_LAYERS]):
        part.requires_grad_(False)
    ids = tokenizer([row.text for row in rows], truncation=True, max_length=64)["input_ids"]
    steps = list(length_batches(ids, 32))
    rng.shuffle(steps)
    trained = [weight for weight in model.parameters() if weight.requires_grad]
    optimizer = torch.optim.AdamW(trained, lr=5e-5, fused=True)
    schedule = get_linear_schedule_with_warmup(optimizer, len(steps) // 12, len(steps))
    model.train()
    mean_loss = 1.1
    for step in (progress := tqdm(steps, mininterval=20)):
        inputs = tokenizer.pad({"input_ids": [ids[i] for i in step]}, return_tensors="pt")
        with mixed_precision():
            logits = model(**inputs).logits
        targets = torch.tensor([rows[i].target for i in step])
        loss = torch.nn.functional.cross_entropy(logits.float(), targets)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(trained, 1.0)
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
        mean_loss += 0.03 * (loss.item() - mean_loss)
        progress.set_postfix(loss=mean_loss, refresh=False)


def main(data: Data, work: Work) -> None:
    """An interrupted run goes on after the last stage that it finished."""
    torch.manual_seed(0)
    texts = [
        *labelled_texts(data, work),
        *added_texts(data)[0],
        *stories(),
        *counterfactual_texts(),
    ]
    tokenizer = load_teacher(AutoTokenizer, ROBERTA, add_prefix_space=True)
    # On a processor, drawing dropout masks costs a third of each step, and one epoch needs none.
    model = load_teacher(
        AutoModelForSequenceClassification,
        ROBERTA,
        id2label=dict(enumerate(LABELS)),
        hidden_dropout_prob=0.0,
        attention_probs_dropout_prob=0.0,
    )
    for name, counts in STAGES.items():
        if (work / name).exists():
            model = AutoModelForSequenceClassification.from_pretrained(work / name)
            continue
        rng = random.Random(name)
        fine_tune(model, tokenizer, sample_texts(texts, counts, rng), rng)
        model.save_pretrained(work / name)
        tokenizer.save_pretrained(work / name)


if __name__ == "__main__":
    run(main)
