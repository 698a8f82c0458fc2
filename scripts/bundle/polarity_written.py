"""The model-written sentences, reviews and targets in polarity_text/written."""

import re
import zlib
from collections.abc import Iterator
from pathlib import Path

from ..corpora import sources
from ..corpora.targets import Targeted, from_marked
from .polarity_counterfactuals import FACT
from .polarity_texts import BY_STARS, LEANING, NEGATIVE, POSITIVE, Text

WRITTEN = Path(__file__).with_name("polarity_text") / "written"
_TARGETS = {"+": POSITIVE, "-": NEGATIVE, "0": FACT}
_PART_TARGETS = {"+": LEANING["praise"], "-": LEANING["complaint"], "0": FACT}


def is_development(text: str) -> bool:
    """One line in sixteen is kept from training, to choose settings on."""
    return zlib.crc32(text.encode()) % 16 == 0


def _labelled_lines(kind: str) -> Iterator[tuple[str, str, str]]:
    """Each line's file, label and text."""
    for path in sorted(WRITTEN.glob(f"*_{kind}.txt")):
        for line in sources.lines(path):
            if found := re.fullmatch(r"\s*([-+0-5])\s*;\s*(.+)", line):
                yield path.stem, found[1], found[2].strip()


def written_sentences() -> Iterator[Text]:
    for name, label, text in _labelled_lines("sentences"):
        yield Text("sentences", name, text, _TARGETS[label])


def written_reviews() -> Iterator[Text]:
    for name, stars, text in _labelled_lines("reviews"):
        yield Text("reviews", name, text, BY_STARS[int(stars)], int(stars))


def rated_reviews() -> Iterator[Text]:
    """Each part of these has its own side."""
    for name, stars, marked in _labelled_lines("rated"):
        text, spans = "", []
        for side, part in re.findall(r"(?:^|\| )([-+0]) ([^|]*[^|\s])", marked):
            spans.append((len(text), len(text) + len(part), _PART_TARGETS[side]))
            text += f"{part} "
        yield Text("rated", name, text.strip(), BY_STARS[int(stars)], int(stars), tuple(spans))


def written_targets() -> Iterator[Targeted]:
    for path in sorted(WRITTEN.glob("*_targets.txt")):
        yield from (from_marked(line) for line in sources.lines(path) if line[0] != "#")
