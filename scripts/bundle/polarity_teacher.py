"""Fine-tune roberta-base as the three-class teacher of the bundled polarity weights."""

import random
from collections.abc import Iterator, Sequence

import torch
from tqdm import tqdm
from transformers import AutoModelForSequenceClassification, AutoTokenizer
from transformers.optimization import get_linear_schedule_with_warmup

from ..command import Data, Work, run
from .polarity_texts import LABELS, Text, labelled_texts

ENCODER = "FacebookAI/roberta-base"
FROZEN_LAYERS = 4
MAX_WORDS = 32
# Texts to draw per source. DynaSent and VADER alone have people's labels for neutral sentences.
SAMPLE = {
    "dynasent": 8640,
    "vader": 4500,
    "sentence_polarity": 1500,
    "pros_cons": 1500,
    "subjectivity": 400,
    "cebab": 800,
    "dmaste": 2400,
}


def length_batches(ids: Sequence[Sequence[int]], size: int) -> Iterator[list[int]]:
    """Indices of texts of like length, so that little is spent on padding."""
    order = sorted(range(len(ids)), key=lambda i: len(ids[i]))
    return (order[start : start + size] for start in range(0, len(order), size))


def sample_texts(texts: list[Text], rng: random.Random) -> list[Text]:
    rng.shuffle(texts)
    short = [row for row in texts if len(row.text.split()) <= MAX_WORDS]
    chosen = []
    for source, count in SAMPLE.items():
        rows = [row for row in short if row.source == source]
        if source == "dmaste":
            rows = [row for row in rows if row.stars < 3][: count // 2] + [
                row for row in rows if row.stars == 5
            ]
        chosen += rows[:count]
    return chosen


def main(data: Data, work: Work) -> None:
    rng = random.Random(0)
    torch.manual_seed(0)
    rows = sample_texts(labelled_texts(data, work), rng)
    tokenizer = AutoTokenizer.from_pretrained(ENCODER)
    # On a processor, drawing dropout masks costs a third of each step, and one epoch needs none.
    model = AutoModelForSequenceClassification.from_pretrained(
        ENCODER,
        id2label=dict(enumerate(LABELS)),
        hidden_dropout_prob=0.0,
        attention_probs_dropout_prob=0.0,
    )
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
        with torch.autocast("cpu", torch.bfloat16):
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
    model.save_pretrained(work / "polarity_teacher")
    tokenizer.save_pretrained(work / "polarity_teacher")


if __name__ == "__main__":
    run(main)
