"""Train the network that reads a review's words in context, beside the linear polarity weights."""

import random
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np
import srsly
from spacy.language import Language

import spacy_seqsent
from spacy_seqsent.features.emphasis import clause_starts
from spacy_seqsent.features.own_words import polarity_words
from spacy_seqsent.linear.index import KeyIndex
from spacy_seqsent.linear.soft_labels import Gold
from spacy_seqsent.networks.layers import Embedding, Noise, random_dense
from spacy_seqsent.pipes.base import steps_of
from spacy_seqsent.polarity.annotations import gold_scopes
from spacy_seqsent.polarity.network.architecture import (
    build_polarity_network,
    random_weights,
    saved_weights,
)
from spacy_seqsent.polarity.network.training import (
    LabelledSpans,
    join,
    rating_gold,
    span_batch,
    train_network,
)
from spacy_seqsent.syntax.analysis import Analysis
from spacy_seqsent.syntax.merged import read_words
from spacy_seqsent.syntax.tokens import batches

from ..command import Data, Work, run
from ..corpora.triplets import DMASTE_SOURCES, as_typed, read_triplets
from .polarity_compositions import UNSETTLED, joined_clauses, turned_reviews
from .polarity_texts import NEGATIVE, POSITIVE, Text, opinion_lexicon
from .polarity_vectors import pretrained_vectors
from .polarity_weights import LINEAR_WEIGHTS, training_texts

NETWORK_FILE = "polarity_network.msgpack"
# The settings were chosen on the development sets of scripts.evaluation.reviews, on FABSA and OATS,
# on the hard cases, and on the written text that is kept from training.
VECTOR_WIDTH, WIDTH, SUMMARY_WIDTH = 60, 48, 12
EPOCHS, LEARN_RATE, DROPOUT, BATCH_TOKENS = 24, 7e-3, 0.14, 2500
# A rarer word has only its pretrained vector, as do the words that training never sees.
MIN_COUNT = 50
# Its part of the logits.
SAY = 0.6
RATING_IMPORTANCE = 2.0
N_JOINED, N_TURNED = 30_000, 16_000
# How much the clauses of a text count together, when only the linear weights have labelled them.
TAUGHT_CLAUSES = 0.5
# How often a text of each source is read in an epoch. Those that are not named are read once.
USES = {
    "cebab": 0.2,
    "complaint": 0.5,
    "composed": 0.3,
    "dynasent": 1.5,
    "framed": 0.3,
    "frames": 0.35,
    "imdb_counterfactual": 0.3,
    "joined": 0.3,
    "lexicon": 0.7,
    "minibar": 1.5,
    "nhs_fft": 0.3,
    "passages": 0.5,
    "praise": 0.7,
    "pros_cons": 0.2,
    "rated": 2.0,
    "reviews": 2.0,
    "sentence_polarity": 0.5,
    "sentences": 1.6,
    "subjectivity": 0.1,
    "teacher:dmaste": 0.5,
    "teacher:halves": 0.7,
    "teacher:words": 0.3,
    "topics": 3.0,
    "triplets": 0.5,
    "turned": 0.15,
    "vader": 0.7,
    "wordings": 0.15,
}
# The Amazon reviews are 84% positive.
USES_BY_STARS = {1: 0.7, 2: 0.7, 3: 0.4, 4: 0.25, 5: 0.14}
_SIGNS = {"positive": POSITIVE, "negative": NEGATIVE, "neutral": (0.2, 0.6, 0.2)}


def annotated_opinions(data: Path, names: Iterable[str], parts: Sequence[str]) -> Iterator[Text]:
    """Reviews with the scope of each annotated opinion, where the opinions in it agree."""
    nlp = spacy_seqsent.load()
    for name in names:
        typed = [as_typed(nlp, d) for part in parts for d in read_triplets(nlp, data, name, part)]
        for doc in nlp.pipe(typed, disable=["seqsent"]):
            analysis = Analysis(tokens := read_words([doc]))
            steps_of(nlp)[0].predict(analysis)
            scopes, signs = gold_scopes(analysis, [doc])
            starts, ends = tokens.start_char[scopes[:, 0]], tokens.end_char[scopes[:, 1] - 1]
            spans = zip(starts.tolist(), ends.tolist(), map(_SIGNS.get, signs), strict=True)
            yield Text("triplets", name, doc.text, UNSETTLED, None, tuple(spans))


def read_texts(nlp: Language, texts: Sequence[Text]) -> LabelledSpans:
    """With each word as its key. The pipeline labels the clauses of a text that has no spans."""
    rows, parts = iter(texts), []
    for docs in batches(nlp.pipe((row.text for row in texts), disable=["seqsent"])):
        analysis = Analysis(tokens := read_words(docs))
        clauses, *_, polarity = steps_of(nlp)
        for step in (clauses, polarity):
            step.predict(analysis)
        edges = np.append(analysis.shared(clause_starts), tokens.size)
        first_clause = edges.searchsorted(tokens.bounds).tolist()
        targets, stars, spans = [], [], []
        for doc, row in zip(range(len(docs)), rows):  # noqa: B905
            targets.append(row.target)
            stars.append(row.stars)
            first, end = tokens.bounds[doc : doc + 2]
            for *offsets, target in row.spans:
                start, stop = first + tokens.start_char[first:end].searchsorted(offsets)
                spans += [(start, stop, *target, 1)] if start < stop else []
            own = range(*first_clause[doc : doc + 2])
            for i in own if len(own) > 1 and not row.spans else ():
                share = TAUGHT_CLAUSES / len(own) ** 0.5
                spans.append((edges[i], edges[i + 1], *analysis.scores.clauses[i], share))
        table, by_text = np.reshape(spans, (-1, 6)), np.array(targets)
        # The model adds its bias to the network's logits too.
        bias = polarity.learned.bias
        parts.append(
            LabelledSpans(
                span_batch(analysis, analysis.shared(polarity_words), table[:, :2]),
                Gold(by_text, by_text.any(axis=1), 0 * by_text + bias),
                rating_gold(stars, RATING_IMPORTANCE),
                Gold(table[:, 2:5], table[:, 5], 0 * table[:, 2:5] + bias),
            )
        )
    return join(parts)


def network_texts(data: Path, work: Path) -> list[Text]:
    # The network learns a review's parts in their places.
    texts = [
        row for row in training_texts(data, work, opinion_lexicon(data)) if row.source != "parts"
    ]
    statements = [
        row for row in texts if row.source in ("sentences", "praise", "complaint", "story")
    ]
    # An opening describes, so it must not be a verdict itself.
    openings = [row for row in texts if row.source in ("praise", "complaint")]
    reviews = [row for row in texts if row.source in ("reviews", "trade_reviews")]
    return [
        *texts,
        *joined_clauses(statements, N_JOINED, random.Random(0)),
        *turned_reviews(openings, reviews, N_TURNED, random.Random(0)),
        *annotated_opinions(data, DMASTE_SOURCES, ("train", "test")),
    ]


def uses_of(row: Text) -> float:
    return USES_BY_STARS[row.stars] if row.source == "dmaste" else USES.get(row.source, 1)


def main(data: Data, work: Work) -> None:
    config = {"polarity": {"weights": str(work / LINEAR_WEIGHTS)}}
    nlp, texts = spacy_seqsent.load(parser=False, config=config), network_texts(data, work)
    corpus = read_texts(nlp, texts)
    keys, pretrained = pretrained_vectors(data, work, texts)
    rows = KeyIndex(keys).find(corpus.inputs.words) + 1
    corpus = corpus._replace(inputs=corpus.inputs._replace(words=rows))

    rng = np.random.default_rng(0)
    learns = (np.bincount(rows, minlength=len(pretrained)) >= MIN_COUNT) | ~pretrained.any(axis=1)
    projection = random_dense(pretrained.shape[1], VECTOR_WIDTH, rng)[:-1]
    network = build_polarity_network(
        Embedding(pretrained, projection, learns.nonzero()[0]),
        random_weights(VECTOR_WIDTH, WIDTH, SUMMARY_WIDTH, rng),
        Noise(rng, DROPOUT),
    )
    uses = np.array(list(map(uses_of, texts)))
    train_network(
        network,
        corpus,
        uses,
        epochs=EPOCHS,
        learn_rate=LEARN_RATE,
        batch_tokens=BATCH_TOKENS,
        rng=rng,
    )
    state = {"words": keys, "say": SAY, **saved_weights(network, len(pretrained))}
    srsly.write_msgpack(work / NETWORK_FILE, state)


if __name__ == "__main__":
    run(main)
