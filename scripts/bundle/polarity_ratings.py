"""Have a review-tuned BERT rate passages that hold both praise and complaint.

A passage cut from a review, or joined from two, has no stars of its own. The teacher's show which
part of a mixed text settles it.
"""

import random
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

import numpy as np
import srsly
from spacy.lang.en.stop_words import STOP_WORDS

import spacy_seqsent

from ..command import Data, Work, run
from .polarity_additions import added_texts
from .polarity_texts import BY_STARS, Text, labelled_texts, sentences_of
from .teachers import RATING_BERT, Classifier, label_into
from .word_encoding import unit_rows

RATINGS_FILE = "polarity_ratings.jsonl"
MAX_WORDS, MAX_PIECES = 60, 96
# Each round cuts the reviews anew, and joins this many pairs of them.
ROUNDS, N_JOINED = 2, 12_000
# These passages have a share of their words replaced by like ones, which the reviews seldom use.
N_REWORDED, REWORDED_SHARE, N_NEIGHBOURS = 30_000, 0.35, 10
# Passages for each review, by its stars. The teacher is at its best on goods and apps.
PASSAGES = {
    "dmaste": {1: 0.8, 2: 1.6, 3: 1.6, 4: 0.7, 5: 0.12},
    "minibar": {1: 1.0, 2: 2.0, 3: 2.0, 4: 2.0, 5: 0.7},
}
_TURN = re.compile(r"n't|\b(?:not|but|wish|though|although|however|only|too|except)\b", re.I)


def _passage(row: Text, max_words: int, rng: random.Random) -> str:
    """A run of the review's sentences. Most reach its end or its start, where verdicts stand."""
    sentences = sentences_of(row.text)
    while len(sentences) > 1 and (
        sum(len(sentence.split()) for sentence in sentences) > max_words or rng.random() < 0.25
    ):
        sentences.pop(rng.choice([0, -1]))
    return " ".join(sentences)


def _cut(reviews: Sequence[Text], rng: random.Random) -> Iterator[tuple[str, str]]:
    for row in reviews:
        for _ in range(int(PASSAGES[row.source][row.stars] + rng.random())):
            text = _passage(row, MAX_WORDS, rng)
            if row.stars < 4 or row.source == "minibar" or _TURN.search(text):
                yield row.domain, text


def _joined(reviews: Sequence[Text], rng: random.Random) -> Iterator[tuple[str, str]]:
    """One part from a review of up to three stars, and one from a better review of its domain."""
    praise, complaints = defaultdict(list), []
    for row in reviews:
        (praise[row.domain] if row.stars > 3 else complaints).append(row)
    for row in rng.choices(complaints, k=N_JOINED):
        pair = rng.sample([row, rng.choice(praise[row.domain] or [row])], 2)
        parts = (_passage(part, rng.randint(8, MAX_WORDS // 2), rng) for part in pair)
        yield row.domain, " ".join(p if p[-1] in ".!?" else f"{p}." for p in parts)


def _reworded(made: Sequence[tuple[str, str]], rng: random.Random) -> Iterator[tuple[str, str]]:
    static = spacy_seqsent.load().get_pipe("seqsent").opinions.learned.extractor.vectors
    words, vectors = static.words, unit_rows(static.table[:-1].astype(np.float32))
    row_of = {word: row for row, word in enumerate(words) if word not in STOP_WORDS}

    @cache
    def neighbours(word: str) -> list[str]:
        nearest = (vectors @ -vectors[row_of[word]]).argsort()[1 : N_NEIGHBOURS + 1]
        return [words[row] for row in nearest]

    def reword(found: re.Match[str]) -> str:
        is_replaced = found[0] in row_of and rng.random() < REWORDED_SHARE
        return rng.choice(neighbours(found[0])) if is_replaced else found[0]

    short = [row for row in made if len(row[1].split()) <= MAX_WORDS * 2 // 3]
    for domain, text in rng.choices(short, k=N_REWORDED):
        yield domain, re.sub(r"\b[a-z]{3,}\b(?!')", reword, text)


def passages(data: Path, work: Path) -> list[tuple[str, str]]:
    """(domain, text) in a fixed order."""
    texts = [*labelled_texts(data, work), *added_texts(data)[0]]
    reviews = [row for row in texts if row.source in PASSAGES and row.text.strip()]
    made = []
    for rng in map(random.Random, range(ROUNDS)):
        own = dict.fromkeys([*_cut(reviews, rng), *_joined(reviews, rng)])
        made += rng.sample(list(own), len(own))
    made = [row for row in dict.fromkeys(made) if len(row[1].split()) <= MAX_WORDS]
    return [*made, *_reworded(made, random.Random(0))]


def rated_passages(work: Path) -> Iterator[Text]:
    targets = np.array(list(BY_STARS.values()))
    for domain, text, chances in srsly.read_jsonl(work / RATINGS_FILE):
        stars = float(np.dot(chances, list(BY_STARS)))
        yield Text("passages", domain, text, tuple(chances @ targets), stars)


def main(data: Data, work: Work) -> None:
    label_into(work / RATINGS_FILE, passages(data, work), Classifier(RATING_BERT, MAX_PIECES))


if __name__ == "__main__":
    run(main)
