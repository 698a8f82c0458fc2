"""Fills the sentence frames, giving model-labelled counterfactual training text."""

import random
import re
from collections.abc import Iterator

from . import polarity_frames as frames
from .polarity_slots import SLOTS
from .polarity_texts import NEGATIVE, POSITIVE, Text

PER_FRAME = 150
FACT = (0.03, 0.93, 0.04)
_CHOICE = re.compile(r"\(([^()]*\|[^()]*)\)")
_SLOT = re.compile(r"\{(\w+)\}")


def fill(frame: str, rng: random.Random) -> str:
    while _CHOICE.search(frame):
        frame = _CHOICE.sub(lambda found: rng.choice(found[1].split("|")), frame)
    return _SLOT.sub(lambda found: fill(rng.choice(SLOTS[found[1]]), rng), frame)


def sentence_from(frame: str, rng: random.Random) -> str:
    text = re.sub(r" (?=[.,?!']|$)", "", " ".join(fill(frame, rng).split()))
    text = text.removesuffix(".") if rng.random() < 0.15 else text
    return text[0].upper() + text[1:]


def counterfactual_texts() -> Iterator[Text]:
    rng = random.Random(0)
    sides = [
        (frames.POSITIVE, POSITIVE),
        (frames.NEGATIVE, NEGATIVE),
        (frames.NEUTRAL, FACT),
    ]
    for lines, target in sides:
        for frame in lines.strip().splitlines():
            for _ in range(PER_FRAME):
                yield Text("frames", "frames", sentence_from(frame, rng), target)


def bare_topics() -> Iterator[Text]:
    """Batteries come up mostly in complaints, yet "Battery life." says nothing."""
    topics = {topic for slot in ("thing", "device", "part", "topic") for topic in SLOTS[slot]}
    for topic in sorted(topic for topic in topics if not _SLOT.search(topic)):
        for end in ("", "."):
            yield Text("topics", "frames", topic.capitalize() + end, FACT)
