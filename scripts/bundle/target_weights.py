"""Train the networks of `toward`, starting from the bundled polarity network."""

import random
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
from spacy.language import Language

import spacy_seqsent
from spacy_seqsent.linear.index import KeyIndex
from spacy_seqsent.pipes import weights
from spacy_seqsent.pipes.targets import read_targets
from spacy_seqsent.polarity.labels import LABELS
from spacy_seqsent.polarity.targets.architecture import starting_weights
from spacy_seqsent.polarity.targets.inputs import Passage
from spacy_seqsent.polarity.targets.model import TargetModel

from ..command import Data, run
from ..corpora import sources
from ..corpora.targets import Targeted, from_marked, mams, spans_and_labels, triplet_topics
from ..corpora.triplets import DMASTE_SOURCES
from .polarity_additions import added_texts, stories
from .polarity_counterfactuals import FACT, fill, sentence_from
from .polarity_written import is_development, written_targets

FRAMES = Path(__file__).with_name("polarity_text") / "targets.txt"
PER_FRAME = 80
# These were chosen on the development parts of MAMS, ASTE and the written targets.
MEMBERS, TIE_WIDTH, WIDTH, EPOCHS, LEARN_RATE = 2, 24, 48, 4, 4e-3
# How often a target of each set is read in an epoch.
USES = {"mams": 1.0, "dmaste": 0.5, "frames": 0.7, "written": 1.5, "opinions": 0.7}
# The share of those readings that have no parse.
UNPARSED = 0.2
_SLOT = re.compile(r"\[([-+0])([NKP]?)\]")
_FILLERS = {
    "": "({thing}|{thing}|{device}|{part})",
    "K": "{kin}",
    "N": "(Zorbel|Quill Vantor)",
    "P": "(waiter|waiter|server|host|manager|bartender|staff|owner|chef|clerk|agent|driver)",
}


def framed() -> Iterator[Targeted]:
    rng = random.Random(0)
    for frame in sources.lines(FRAMES) * PER_FRAME:
        sentence = sentence_from(frame, rng)
        yield from_marked(_SLOT.sub(lambda m: f"[{fill(_FILLERS[m[2]], rng)}|{m[1]}]", sentence))


def sole_topics(data: Path) -> Iterator[Targeted]:
    """The topic of a sentence's only opinion has its side. A plain fact's nouns have none."""
    rng = random.Random(0)
    rows = [
        row for row in added_texts(data)[0] if row.source in ("sentences", "framed")
    ] + stories()
    for row, doc in zip(rows, spacy_seqsent.load().pipe(row.text for row in rows), strict=True):
        nouns = [token for token in doc if token.tag_.startswith("NN") and token.dep_ != "compound"]
        match doc._.seqsent.opinions:
            case [] if nouns and row.target == FACT:
                noun = rng.choice(nouns)
                yield Targeted(row.text, [(noun.idx, noun.idx + len(noun), "neutral")])
            case [only] if only.topic and only.polarity == LABELS[np.argmax(row.target)]:
                yield Targeted(
                    row.text, [(only.topic.start_char, only.topic.end_char, only.polarity)]
                )


def training_sets(data: Path) -> dict[str, list[Targeted]]:
    return {
        "mams": [*mams(data, "train"), *mams(data, "val")],
        "dmaste": [row for name in DMASTE_SOURCES for row in triplet_topics(data, name, "train")],
        "opinions": list(sole_topics(data)),
        "frames": list(framed()),
        "written": [row for row in written_targets() if not is_development(row.text)],
    }


def read_passages(
    nlp: Language, rows: Iterable[Targeted], vocabulary: KeyIndex
) -> list[tuple[Passage, int]]:
    """Each with the index of its label."""
    labelled = list(spans_and_labels(nlp, rows))
    read = read_targets(nlp, [span for span, _ in labelled], vocabulary)
    return [
        (passage, LABELS.index(label))
        for (*_, passage), (_, label) in zip(read, labelled, strict=True)
        if passage
    ]


def main(data: Data) -> None:
    rng, sets = np.random.default_rng(0), training_sets(data)
    [block] = spacy_seqsent.load().get_pipe("seqsent").polarity.learned.blocks
    network = block.network.state
    members = [
        starting_weights(network["word_layer"], TIE_WIDTH, WIDTH, rng) for _ in range(MEMBERS)
    ]
    start = TargetModel(network["words"], network["vectors"], members)
    examples = []
    for parser, share in ((True, 1 - UNPARSED), (False, UNPARSED)):
        nlp = spacy_seqsent.load(parser=parser)
        for name, rows in sets.items():
            found = read_passages(nlp, rows, start.vocabulary)
            examples += [(*example, share * USES[name]) for example in found]
    passages, labels, uses = zip(*examples, strict=True)
    gold = np.eye(len(LABELS))[list(labels)]
    model = start.trained(passages, gold, np.array(uses), epochs=EPOCHS, learn_rate=LEARN_RATE)
    # The word vectors are in the polarity weights.
    packed = weights.pack("targets", "en", {"members": model.members})
    weights.bundled_path("targets", "en").write_bytes(packed)


if __name__ == "__main__":
    run(main)
