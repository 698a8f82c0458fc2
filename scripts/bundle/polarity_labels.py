"""Have the teacher label single words, parts of sentences, and review sentences."""

import random
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

import srsly

from ..command import Data, Work, run
from .polarity_additions import added_texts
from .polarity_texts import Text, labelled_texts, opinion_lexicon, sentences_of
from .polarity_vocabulary import EnglishVocabulary
from .teachers import Classifier, label_into

LABELS_FILE = "polarity_labels.jsonl"
MAX_WORDS, MAX_PIECES, N_SENTENCES = 28, 48, 54_000
# The share of sentences to take, and that of Amazon's by stars: praise is plentiful and alike.
SHARE_BY_SOURCE = {
    "dmaste": 1.0,
    "cebab": 0.3,
    "imdb_counterfactual": 0.15,
    "minibar": 1.0,
    "nhs_fft": 0.6,
    "reviews": 4.0,
    "trade_reviews": 4.0,
}
SHARE_BY_STARS = {1: 1.0, 2: 1.0, 3: 0.8, 4: 0.35, 5: 0.2}
NEGATED_SHARE = 0.25

_STRONG_PRAISE = re.compile(r"great|love|perfect|excellent|good|nice|easy|recommend", re.I)
_TURN = re.compile(r"n't|\b(?:not?|never|but|if|than|wish|until|though|would|could)\b", re.I)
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
    """(source, domain, text) in a fixed order: words, halves, then a sample of sentences."""
    rng = random.Random(0)
    texts, pool = [*labelled_texts(data, work), *added_texts(data)[0]], {}
    for row in texts:
        share = SHARE_BY_SOURCE.get(row.source, 0)
        share *= SHARE_BY_STARS[row.stars] if row.source == "dmaste" else 1
        for sentence in sentences_of(row.text) if share else ():
            length = len(sentence.split())
            # Short sentences teach the most for their cost, and plain praise the least.
            chance = share * min(1.6, 12 / (length or 1)) * (0.3 if _is_plain(sentence) else 1)
            if 0 < length <= MAX_WORDS and rng.random() < chance:
                negate = length <= 10 and rng.random() < NEGATED_SHARE
                for text in [sentence, *(_negated(sentence) if negate else ())]:
                    pool[text] = (row.source, row.domain, text)
    sentences = list(pool.values())
    rng.shuffle(sentences)
    words = EnglishVocabulary(texts, opinion_lexicon(data)).words
    return [
        *(("words", "words", word) for word in words if word.isalpha()),
        *(("halves", "frames", half) for half in dict.fromkeys(_halves(texts, rng))),
        *sentences[:N_SENTENCES],
    ]


def _halves(texts: Sequence[Text], rng: random.Random) -> Iterator[str]:
    """Of the written sentences. Their labels show which of a sentence's words hold its verdict."""
    for row in texts:
        words = row.text.split()
        if row.source == "sentences" and len(words) > 5:
            for cut in rng.sample(range(2, len(words) - 1), 2):
                yield from (" ".join(half) for half in (words[:cut], words[cut:]) if len(half) > 2)


def _is_plain(sentence: str) -> bool:
    return bool(_STRONG_PRAISE.search(sentence)) and not _TURN.search(sentence)


def teacher_texts(work: Path) -> list[Text]:
    return [Text(*row) for row in srsly.read_jsonl(work / LABELS_FILE)]


def main(data: Data, work: Work) -> None:
    teacher = Classifier(str(work / "polarity_teacher"), MAX_PIECES)
    label_into(work / LABELS_FILE, unlabelled_texts(data, work), teacher)


if __name__ == "__main__":
    run(main)
