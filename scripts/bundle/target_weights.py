"""Fit the bundled weights of `toward`, on top of the bundled polarity weights."""

import random
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
from sklearn.cluster import KMeans
from sklearn.preprocessing import normalize
from spacy.language import Language

import spacy_seqsent
from spacy_seqsent.linear.gated import fit_gated
from spacy_seqsent.linear.index import KeyIndex
from spacy_seqsent.pipes import weights
from spacy_seqsent.pipes.targets import read_targets
from spacy_seqsent.polarity.target_features import Term, Vocabulary
from spacy_seqsent.polarity.targets import LABELS, HashedTerms, TargetModel
from spacy_seqsent.syntax.privacy import frequent

from ..command import Data, Work, run
from ..corpora.targets import Targeted, from_marked, mams, spans_and_labels, triplet_topics
from ..corpora.triplets import DMASTE_SOURCES
from . import polarity_vocabulary, sources
from .polarity_counterfactuals import fill, sentence_from
from .polarity_texts import labelled_texts, opinion_lexicon

FRAMES = Path(__file__).with_name("polarity_text") / "targets.txt"
PER_FRAME, MIN_COUNT, STEPS = 80, 4, 100
N_GROUPS = (40, 250, 1500)
# These were chosen on the development parts of MAMS and ASTE.
PENALTIES = (4.0, 14.0)
IMPORTANCE = {"mams": 1.0, "dmaste": 0.5, "frames": 0.8}
# Every text is read with a parser and without one, and counts this much without.
UNPARSED = 0.4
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


def training_sets(data: Path) -> dict[str, list[Targeted]]:
    return {
        "mams": [*mams(data, "train"), *mams(data, "val")],
        "dmaste": [row for name in DMASTE_SOURCES for row in triplet_topics(data, name, "train")],
        "frames": list(framed()),
    }


def read_terms(
    nlp: Language, rows: Iterable[Targeted], vocabulary: Vocabulary, labels: list[int]
) -> Iterator[list[Term]]:
    """Appends each target's label to `labels`."""
    spans, names = zip(*spans_and_labels(nlp, rows), strict=True)
    labels += map(LABELS.index, names)
    return (terms for *_, terms in read_targets(nlp, spans, vocabulary))


def common_words(data: Path, work: Path) -> Vocabulary:
    """Grouped by the opinion extractor's word vectors."""
    known = polarity_vocabulary.Vocabulary(labelled_texts(data, work), opinion_lexicon(data))
    words = sorted({*known.words, *".,;:!?()-"})
    keys = polarity_vocabulary.hashes(words)
    vectors = spacy_seqsent.load().get_pipe("seqsent").opinions.learned.extractor.vectors
    row_of = {word: row for row, word in enumerate(vectors.words)}
    rows = np.array([*(row_of.get(words[i], -1) for i in keys.argsort()), -1])
    points = normalize(vectors.table[rows[rows >= 0]].astype(np.float32))
    groups = np.full((len(rows), len(N_GROUPS)), -1, np.int16)
    for column, size in enumerate(N_GROUPS):
        groups[rows >= 0, column] = KMeans(size, max_iter=30, random_state=0).fit_predict(points)
    return Vocabulary(KeyIndex(np.sort(keys)), groups)


def main(data: Data, work: Work) -> None:
    vocabulary, sets = common_words(data, work), training_sets(data)
    labels: list[int] = []
    importance: list[float] = []

    def every_target() -> Iterator[list[Term]]:
        for parser, share in ((True, 1), (False, UNPARSED)):
            nlp = spacy_seqsent.load(parser=parser)
            for name, rows in sets.items():
                yield from read_terms(nlp, rows, vocabulary, labels)
                importance.extend([share * IMPORTANCE[name]] * (len(labels) - len(importance)))

    hashed = HashedTerms(every_target())
    index = KeyIndex(frequent(np.concatenate([hashed.gates, hashed.values]), MIN_COUNT))
    terms = hashed.in_columns(index)
    fitted = fit_gated(terms, np.array(labels), np.array(importance), PENALTIES, STEPS)
    state = TargetModel(vocabulary, index, fitted).state()
    weights.bundled_path("targets", "en").write_bytes(weights.pack("targets", "en", state))


if __name__ == "__main__":
    run(main)
