"""Joins labelled sentences into longer texts, in which each keeps its own label.

From these the network learns that a clause is not coloured by its neighbour, and which part of a
mixed text settles it.
"""

import random
import re
from collections.abc import Iterator, Sequence

from .polarity_texts import Target, Text

# Each frame, and which of its two parts has the last word, if either has.
_CONTRASTS = [
    ("{}, but {}", 1),
    ("{} but {}", 1),
    ("{}, yet {}", 1),
    ("{}; however, {}", 1),
    ("Although {}, {}", 1),
    ("Even though {}, {}", 1),
    ("{}, although {}", None),
    ("{}, while {}", None),
    ("{} and {}", None),
    ("{}, {}", None),
]
_ADDITIONS = ["{} and {}", "{}, and {}", "{}, {}", "{}; {}", "{} - {}"]
_TURNS = ["But", "However,", "Then", "That said,", "Still,", "Even so,", "In the end"]
_SENTENCE_END = re.compile(r"(?<=[a-z][.!?]) (?=[A-Z])")
_MAX_WORDS = 14
UNSETTLED = (0.0, 0.0, 0.0)


def _side(target: Target) -> int:
    return round(target[2] - target[0])


def _continuing(text: str) -> str:
    return text if text.startswith(("I ", "I'")) else text[0].lower() + text[1:]


def joined_clauses(rows: Sequence[Text], count: int, rng: random.Random) -> Iterator[Text]:
    """Sentences of two clauses. One with no side of its own has the target `UNSETTLED`."""
    short = [
        row._replace(text=row.text.rstrip(".!"))
        for row in rows
        if 2 < len(row.text.split()) <= _MAX_WORDS and not set(row.text[:-1]) & set(".!?:;,")
    ]
    for _ in range(count if len(short) > 1 else 0):
        parts = rng.sample(short, 2)
        first, second = (_side(part.target) for part in parts)
        if first * second < 0:
            frame, last_word = rng.choice(_CONTRASTS)
        else:
            frame, last_word = rng.choice(_ADDITIONS), int(not first)
        opening, joint, _ = frame.split("{}")
        text, spans = opening, []
        for part, after in zip(parts, (joint, rng.choice(".. ").strip()), strict=True):
            words = _continuing(part.text) if text else part.text
            spans.append((len(text), len(text) + len(words), part.target))
            text += words + after
        target = UNSETTLED if last_word is None else parts[last_word].target
        yield Text("joined", "frames", text, target, None, tuple(spans))


def turned_reviews(
    openings: Sequence[Text], reviews: Sequence[Text], count: int, rng: random.Random
) -> Iterator[Text]:
    """The last sentences of a review, after one or two that lean the other way."""
    by_side = {side: [row for row in openings if _side(row.target) == side] for side in (-1, 1)}
    rated = [row for row in reviews if _side(row.target)]
    for review in rng.choices(rated, k=count) if rated else ():
        sentences = _SENTENCE_END.split(review.text)
        ending = " ".join(sentences[-rng.choice([2, 2, 3]) :])
        if rng.random() < 0.3:
            ending = f"{rng.choice(_TURNS)} {_continuing(ending)}"
        text, spans = "", []
        for row in rng.choices(by_side[-_side(review.target)], k=rng.choice([1, 2, 2])):
            sentence = f"{row.text[0].upper()}{row.text[1:].rstrip('.!')}."
            spans.append((len(text), len(text) + len(sentence), row.target))
            text += f"{sentence} "
        yield Text("turned", "frames", text + ending, review.target, None, tuple(spans))
