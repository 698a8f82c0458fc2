"""Train the bundled extractor on DMASTE's source domains and on its teacher's labels."""

from pathlib import Path

import numpy as np
import spacy
import srsly
from spacy.language import Language
from spacy.tokens import Doc

from spacy_seqsent.lang import get_table
from spacy_seqsent.networks.layers import Noise
from spacy_seqsent.opinions.extractor import training
from spacy_seqsent.opinions.extractor.examples import Annotated, Label, annotated, gold_labels
from spacy_seqsent.opinions.extractor.model import Extractor
from spacy_seqsent.opinions.lexicon import Lexicon, seed_lexicon
from spacy_seqsent.pipes import weights
from spacy_seqsent.pipes.opinions import OpinionModel

from ..command import Data, Work, run
from ..corpora.triplets import DMASTE_SOURCES, parsed_triplets
from ..evaluation.opinions import make_step
from ..pipelines import BUNDLED, load_parser
from .opinion_hints import Hints
from .opinion_lexicon import general_lexicon
from .opinion_texts import SHARDS, unannotated_shard
from .opinion_vectors import word_vectors

Example = tuple[Doc, list[Label]]
EPOCHS, LEARN_RATE, DROPOUT, BATCH_TOKENS = 14, 5e-3, 0.1, 1500
TOKEN_FEATURES, OTHER_PARSER_EVERY = 8000, 6
# Chosen on the dev parts of DMASTE.
THRESHOLD, THRESHOLD_WITH_RULES, EDGE_WEIGHT = 0.32, 0.12, 0.3


def gold_examples(nlp: Language, data: Path, work: Path, *, typed: bool) -> list[Example]:
    return [
        (doc, gold_labels(doc))
        for name in DMASTE_SOURCES
        for part in ("train", "test")
        for doc in parsed_triplets(nlp, data, work, name, part, typed=typed)
    ]


def teacher_examples(
    nlp: Language, data: Path, work: Path, shard: int
) -> tuple[list[Example], list[np.ndarray]]:
    """With the teacher's states for each."""
    labels, states = srsly.read_msgpack(work / "opinion_labels" / f"{shard}.msgpack")
    docs = unannotated_shard(nlp, data, work, shard)
    return [
        (doc, [Label(*row) for row in rows]) for doc, rows in zip(docs, labels, strict=True)
    ], states


def read_corpus(
    extractor: Extractor, lexicon: Lexicon, data: Path, work: Path
) -> tuple[list[Annotated], list[np.ndarray | None]]:
    """The Docs have both parsers' mistakes, and DMASTE comes with both kinds of tokens."""
    bundled, other = load_parser(BUNDLED), load_parser("en_core_web_sm")
    docs = [
        *annotated(extractor, lexicon, gold_examples(bundled, data, work, typed=False)),
        *annotated(extractor, lexicon, gold_examples(other, data, work, typed=True)),
    ]
    targets: list[np.ndarray | None] = [None] * len(docs)
    for shard in range(SHARDS):
        nlp = bundled if (shard + 1) % OTHER_PARSER_EVERY else other
        examples, states = teacher_examples(nlp, data, work, shard)
        docs += annotated(extractor, lexicon, examples)
        targets += states
    return docs, targets


def main(data: Data, work: Work) -> None:
    rng = np.random.default_rng(0)
    general = general_lexicon(data)
    lexicon = Lexicon.layered([general, seed_lexicon(get_table("en"))])
    extractor = Extractor.untrained(word_vectors(data, work, lexicon), rng)
    docs, targets = read_corpus(extractor, lexicon, data, work)
    training.learn_all_features(extractor.network, docs, max_token_features=TOKEN_FEATURES)
    training.train(
        extractor,
        docs,
        epochs=EPOCHS,
        learn_rate=LEARN_RATE,
        noise=Noise(rng, DROPOUT),
        batch_tokens=BATCH_TOKENS,
        state_loss=Hints(targets, np.array([len(doc.inputs) for doc in docs]), rng),
    )
    extractor.edge_weight = EDGE_WEIGHT
    extractor.threshold, extractor.threshold_with_rules = THRESHOLD, THRESHOLD_WITH_RULES
    extractor.has_own_signs = False
    step = make_step(spacy.blank("en"), weights=None)
    step.learned = OpinionModel(general, extractor=extractor)
    weights.bundled_path(step.kind, "en").write_bytes(step.to_bytes())


if __name__ == "__main__":
    run(main)
