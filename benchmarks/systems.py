"""The systems that are compared. Each gives a text a score that is above 0 for praise."""

import random
from collections.abc import Callable
from functools import partial
from pathlib import Path

import spacy
from spacy.language import Language
from spacy.tokens import Doc

import spacy_seqsent

from .inputs import Inputs
from .processes import allow_torch
from .race import Entrant, Reader

QUICKEST, NO_PARSER = "`predict`, no parser", "`nlp`, no parser"
PREDICT, LOAD = "`predict`", "`nlp`"
VADER, TEXTCAT = "VADER", "spaCy's textcat"


def pipeline_reader(nlp: Language, read: Callable[[Doc], object]) -> Reader:
    return Reader(lambda texts: [*map(read, nlp.pipe(texts))], lambda text: read(nlp(text)))


def bundled(parser: bool = True) -> Reader:
    return pipeline_reader(spacy_seqsent.load(parser=parser), lambda doc: doc._.seqsent.score)


def predicting(parser: bool) -> Reader:
    predict = partial(spacy_seqsent.predict, spacy_seqsent.load(parser=parser))
    return Reader(lambda texts: predict(texts).scores, lambda text: predict([text]).scores)


def vader() -> Reader:
    from scripts.evaluation.polarity import vader

    score = vader()
    return Reader(score, lambda text: score([text]))


def distilbert() -> Reader:
    allow_torch()
    from scripts.evaluation.polarity import distilbert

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


def textcat(folder: Path | None = None) -> Reader:
    """Without a folder it is untrained, which makes it no faster or slower."""
    if folder is None:
        from scripts.evaluation import compare

        nlp = spacy.blank("en")
        pipe = nlp.add_pipe("textcat", config={"model": compare.TEXTCAT})
        for label in ("negative", "positive"):
            pipe.add_label(label)
        nlp.initialize()
    else:
        nlp = spacy.load(folder)
    return pipeline_reader(nlp, lambda doc: doc.cats["positive"] - doc.cats["negative"])


def trained_textcat(inputs: Inputs) -> Path:
    """Trained once, on equally many positive and negative texts of the sets that we bundle from."""
    folder = inputs.work / "textcat"
    if folder.exists():
        return folder
    from scripts.bundle.polarity_texts import LABELS, labelled_texts
    from scripts.evaluation.compare import train_textcat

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


OURS = {
    QUICKEST: Entrant(partial(predicting, False), 120_000),
    NO_PARSER: Entrant(partial(bundled, False), 120_000),
    PREDICT: Entrant(partial(predicting, True), 40_000),
    LOAD: Entrant(bundled, 40_000),
}
PEERS = {
    VADER: Entrant(vader, 120_000),
    "spacytextblob": Entrant(textblob, 20_000),
    "asent": Entrant(asent, 4_000),
    TEXTCAT: Entrant(textcat, 120_000),
    "DistilBERT SST-2": Entrant(distilbert, 1_500),
}
