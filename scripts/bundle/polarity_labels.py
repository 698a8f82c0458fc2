"""Have the teacher label single words, review sentences and negated copies of them."""

import random
import re
from collections.abc import Iterator
from pathlib import Path

import srsly
from tqdm import tqdm

from spacy_seqsent.lang.en.spelling import read_word_lists

from ..command import Data, Work, run
from .polarity_texts import Text, labelled_texts

LABELS_FILE = "polarity_labels.jsonl"
MAX_WORDS = 28
CHUNK = 4096
# The share of sentences to take, by a review's stars: praise is plentiful and alike.
SHARE_BY_STARS = {1: 1.0, 2: 1.0, 3: 0.9, 4: 0.4, 5: 0.17, None: 0.25}
NEGATED_SHARE = 0.25

_SENTENCE_END = re.compile(r"(?<=[a-z)\"][.!?])\s+|(?<=[.!?]{2})\s+|<br />")
_NEGATIONS = [
    (re.compile(r"\b(is|was|are|were|did|does|do|would|could|has|have)(?:n't| not)\b"), r"\1"),
    (re.compile(r"\b(is|was|are|were|would)\b"), r"\1n't"),
    (re.compile(r"\b(I|[Ww]e) (love|like|enjoy|recommend|hate|regret|mind)\b"), r"\1 don't \2"),
]


def _negated(sentence: str) -> Iterator[str]:
    for pattern, replacement in _NEGATIONS:
        if pattern.search(sentence):
            yield pattern.sub(replacement, sentence, count=1)
            return


def unlabelled_texts(data: Path, work: Path) -> list[tuple[str, str, str]]:
    """(source, domain, text) in a fixed order: the words, then a fair sample at any length."""
    rng = random.Random(0)
    pool = {}
    for row in labelled_texts(data, work):
        if row.source not in ("dmaste", "cebab", "imdb_counterfactual"):
            continue
        share = SHARE_BY_STARS[row.stars] * (0.5 if row.source == "cebab" else 1)
        for sentence in map(str.strip, _SENTENCE_END.split(row.text)):
            length = len(sentence.split())
            # Short sentences teach the most for their cost.
            if 0 < length <= MAX_WORDS and rng.random() < share * min(1.6, 12 / length):
                negate = length <= 10 and rng.random() < NEGATED_SHARE
                for text in [sentence, *(_negated(sentence) if negate else ())]:
                    pool[text] = (row.source, row.domain, text)
    sentences = list(pool.values())
    rng.shuffle(sentences)
    words = [("words", "words", f"{word.capitalize()}.") for word in read_word_lists()["english"]]
    return words + sentences


def teacher_texts(work: Path) -> list[Text]:
    return [Text(*row) for row in srsly.read_jsonl(work / LABELS_FILE)]


def main(data: Data, work: Work) -> None:
    """An interrupted run goes on where it stopped."""
    import torch
    from transformers import AutoModelForSequenceClassification, AutoTokenizer

    from .polarity_teacher import length_batches

    path = work / LABELS_FILE
    done = {row.text for row in teacher_texts(work)} if path.exists() else set()
    rows = [row for row in unlabelled_texts(data, work) if row[2] not in done]
    tokenizer = AutoTokenizer.from_pretrained(work / "polarity_teacher")
    model = AutoModelForSequenceClassification.from_pretrained(work / "polarity_teacher")
    model.to(torch.bfloat16).eval()
    for start in tqdm(range(0, len(rows), CHUNK)):
        chunk = rows[start : start + CHUNK]
        ids = tokenizer([text for *_, text in chunk], truncation=True, max_length=48)["input_ids"]
        labelled = []
        for batch in length_batches(ids, 64):
            inputs = tokenizer.pad({"input_ids": [ids[i] for i in batch]}, return_tensors="pt")
            with torch.inference_mode():
                targets = model(**inputs).logits.double().softmax(-1).round(decimals=4).tolist()
            labelled += [(*chunk[i], target) for i, target in zip(batch, targets, strict=True)]
        srsly.write_jsonl(path, labelled, append=True, append_new_line=False)


if __name__ == "__main__":
    run(main)
