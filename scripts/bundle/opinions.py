"""Train the bundled extractor on DMASTE's source domains and on its teacher's labels."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import spacy
import srsly
from spacy.language import Language
from spacy.tokens import Doc

from spacy_seqsent.lang import get_table
from spacy_seqsent.networks.layers import Noise
from spacy_seqsent.opinions.extractor import training
from spacy_seqsent.opinions.extractor.fitting import annotated
from spacy_seqsent.opinions.extractor.model import Extractor
from spacy_seqsent.opinions.gold import gold_opinions
from spacy_seqsent.opinions.lexicon import Lexicon, seed_lexicon
from spacy_seqsent.pipes import weights
from spacy_seqsent.pipes.opinions import OpinionModel
from spacy_seqsent.syntax.analysis import OpinionOffsets

from ..command import Data, Work, run
from ..corpora.triplets import DMASTE_SOURCES, parsed_triplets
from ..evaluation.opinions import make_step
from ..pipelines import BUNDLED, load_parser
from .opinion_lexicon import general_lexicon
from .opinion_texts import SHARDS, unannotated_shard
from .opinion_vectors import word_vectors

Example = tuple[Doc, list[OpinionOffsets], list[float]]
EPOCHS, LEARN_RATE, DROPOUT, BATCH_TOKENS = 10, 3e-3, 0.1, 1000
# Chosen on the dev parts of DMASTE.
THRESHOLD, THRESHOLD_WITH_RULES = 0.35, 0.15


def gold_examples(nlp: Language, data: Path, work: Path, *, typed: bool) -> Iterator[Example]:
    for name in DMASTE_SOURCES:
        for part in ("train", "test"):
            for doc in parsed_triplets(nlp, data, work, name, part, typed=typed):
                pairs = gold_opinions(doc)
                yield doc, pairs, [1.0] * len(pairs)


def teacher_examples(nlp: Language, data: Path, work: Path, shard: int) -> Iterator[Example]:
    labels = srsly.read_msgpack(work / "opinion_labels" / f"{shard}.msgpack")
    for doc, rows in zip(unannotated_shard(nlp, data, work, shard), labels, strict=True):
        starts = doc.to_array("IDX").astype(int)

        def edges(offsets: list[int], starts: np.ndarray = starts) -> tuple[int, int]:
            return int(starts.searchsorted(offsets[0], "right")) - 1, int(
                starts.searchsorted(offsets[1])
            )

        pairs = [
            OpinionOffsets(
                topic and edges(topic), edges(opinion), None, polarity, 0.0, None, None, None
            )
            for topic, opinion, polarity, _ in rows
        ]
        yield doc, pairs, [row[-1] for row in rows]


def all_examples(nlp: Language, data: Path, work: Path, *, typed: bool) -> Iterator[Example]:
    yield from gold_examples(nlp, data, work, typed=typed)
    for shard in range(SHARDS):
        yield from teacher_examples(nlp, data, work, shard)


def main(data: Data, work: Work) -> None:
    rng = np.random.default_rng(0)
    general = general_lexicon(data)
    lexicon = Lexicon.layered([general, seed_lexicon(get_table("en"))])
    extractor = Extractor.untrained(word_vectors(data, work, lexicon), rng)
    # Every text is seen with both parsers' mistakes, and DMASTE with both kinds of tokens.
    docs = [
        doc
        for name, typed in (("en_core_web_sm", False), (BUNDLED, True))
        for doc in annotated(
            extractor, lexicon, all_examples(load_parser(name), data, work, typed=typed)
        )
    ]
    training.train(
        extractor,
        docs,
        epochs=EPOCHS,
        learn_rate=LEARN_RATE,
        noise=Noise(rng, DROPOUT),
        batch_tokens=BATCH_TOKENS,
    )
    extractor.threshold, extractor.threshold_with_rules = THRESHOLD, THRESHOLD_WITH_RULES
    extractor.has_own_signs = False
    step = make_step(spacy.blank("en"), weights=None)
    step.learned = OpinionModel(general, extractor=extractor)
    weights.bundled_path(step.kind, "en").write_bytes(step.to_bytes())


if __name__ == "__main__":
    run(main)
