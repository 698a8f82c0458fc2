"""The systems that are compared. Each gives a text a score that is above 0 for praise."""

import random
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

import spacy
from spacy.language import Language
from spacy.tokens import Doc

import spacy_seqsent
from scripts.pipelines import load_pipeline

from .inputs import Inputs
from .processes import WITHOUT_TORCH
from .race import Entrant, Reader

LOAD, NO_PARSER, BLANK = "`load()`", "`load(parser=False)`", '`spacy.blank("en")` + `seqsent`'
VADER, DISTILBERT = "VADER", "DistilBERT SST-2"
OURS = (LOAD, NO_PARSER, BLANK, "en_core_web_sm + `seqsent`")


def systems(inputs: Inputs) -> dict[str, Entrant]:
    return {
        LOAD: Entrant(bundled, 40_000),
        NO_PARSER: Entrant(partial(bundled, parser=False), 120_000),
        BLANK: Entrant(partial(added_to, "blank:en"), 120_000),
        OURS[-1]: Entrant(partial(added_to, "en_core_web_sm"), 5_000),
        VADER: Entrant(vader, 120_000),
        "spacytextblob": Entrant(textblob, 40_000),
        "asent": Entrant(asent, 8_000),
        "spaCy's textcat": Entrant(partial(textcat, _trained_textcat(inputs)), 120_000),
        DISTILBERT: Entrant(distilbert, 4_000),
    }


def pipeline_reader(nlp: Language, read: Callable[[Doc], object]) -> Reader:
    return Reader(lambda texts: [*map(read, nlp.pipe(texts))], lambda text: read(nlp(text)))


def bundled(parser: bool = True) -> Reader:
    return pipeline_reader(spacy_seqsent.load(parser=parser), lambda doc: doc._.seqsent.score)


def added_to(base: str) -> Reader:
    return pipeline_reader(load_pipeline(base), lambda doc: doc._.seqsent.score)


def vader() -> Reader:
    from scripts.evaluate_polarity import vader

    score = vader()
    return Reader(score, lambda text: score([text]))


def distilbert() -> Reader:
    sys.path[:] = [folder for folder in sys.path if folder != WITHOUT_TORCH]
    from scripts.evaluate_polarity import distilbert

    score = distilbert()
    return Reader(score, lambda text: score([text]))


def textblob() -> Reader:
    """Its README adds it to en_core_web_sm, but it reads only the text."""
    import spacytextblob.spacytextblob  # noqa: F401  (registers its pipe)

    nlp = spacy.blank("en")
    nlp.add_pipe("spacytextblob")
    return pipeline_reader(nlp, lambda doc: doc._.blob.polarity)


def asent() -> Reader:
    import asent  # noqa: F401  (registers its pipe)

    nlp = spacy.blank("en")
    nlp.add_pipe("sentencizer")
    nlp.add_pipe("asent_en_v1")
    return pipeline_reader(nlp, lambda doc: doc._.polarity.compound)


def textcat(folder: Path) -> Reader:
    nlp = spacy.load(folder)
    return pipeline_reader(nlp, lambda doc: doc.cats["positive"] - doc.cats["negative"])


def _trained_textcat(inputs: Inputs) -> Path:
    """Trained once, on equally many positive and negative texts of the sets that we bundle from."""
    folder = inputs.work / "textcat"
    if folder.exists():
        return folder
    from scripts.bundle.polarity_texts import LABELS, labelled_texts
    from scripts.compare import train_textcat

    rows, rng = labelled_texts(inputs.data, inputs.work), random.Random(0)
    sides = {
        label: [row.text for row in rows if row.target[LABELS.index(label)] > 0.5]
        for label in ("negative", "positive")
    }
    count = min(map(len, sides.values()))
    pairs = [(text, label) for label, texts in sides.items() for text in rng.sample(texts, count)]
    rng.shuffle(pairs)
    train_textcat(list(spacy.blank("en").pipe(pairs, as_tuples=True))).to_disk(folder)
    return folder
