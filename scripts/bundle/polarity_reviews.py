"""Teach the sentence weights to read whole reviews: more trades, the verdict, and the stars."""

import random
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import srsly
from scipy.sparse import csr_matrix

import spacy_seqsent
from spacy_seqsent.linear.index import KeyIndex
from spacy_seqsent.linear.presence import LinearWeights
from spacy_seqsent.linear.selection import naive_bayes_scale
from spacy_seqsent.pipes import weights
from spacy_seqsent.polarity.columns import learn_columns
from spacy_seqsent.polarity.features import FeatureSpace
from spacy_seqsent.polarity.model import Block, PolarityModel
from spacy_seqsent.polarity.network.reading import PolarityNetwork
from spacy_seqsent.polarity.stars import fit_stars
from spacy_seqsent.polarity.verdict import Verdict, sentence_cues, shares, with_margin
from spacy_seqsent.syntax.analysis import in_turn

from ..command import Data, Work, run
from .polarity_additions import IMPORTANCE, added_texts, every_wording, stories
from .polarity_counterfactuals import bare_topics, counterfactual_texts
from .polarity_descent import fit_soft
from .polarity_matrix import Features
from .polarity_network import NETWORK_FILE
from .polarity_salience import Salience
from .polarity_texts import LABELS, Text, labelled_texts, opinion_lexicon
from .polarity_vocabulary import EnglishVocabulary, ImpersonalSpace
from .polarity_weights import SCALE_POWER, SENTENCE_WEIGHTS, analyse, importance_of, save

# These were chosen on the development sets of scripts.evaluation.reviews.
MIN_COUNT, MIN_SALIENT_COUNT, PENALTY, RATE = 3, 20, 1.0, 0.3
# The weights must fit in the wheel.
MAX_FEATURES = 300_000
# The stars are fitted on app reviews. Other sites' ratings follow the mean of the clauses more, and
# the other cues less.
CLAUSE_MEAN_WEIGHT, STAR_SCALE = 2.0, 0.85
# The share of each source's texts that is read again, so that nothing is forgotten.
REHEARSED = {
    "cebab": 1,
    "dynasent": 1,
    "vader": 1,
    "dmaste": 1,
    "imdb_counterfactual": 0.3,
    "subjectivity": 1,
}
_CLAUSE_MEAN_CUE = 5
_MARGIN = np.array([-1.0, 0.0, 1.0])


def rehearsal(labelled: Sequence[Text], rng: random.Random) -> list[Text]:
    texts = [row for row in labelled if rng.random() < REHEARSED.get(row.source, 0)]
    return [*texts, *counterfactual_texts(), *bare_topics()]


def refine(
    start: PolarityModel, old: list[Text], added: list[Text], vocabulary: EnglishVocabulary
) -> PolarityModel:
    [block] = start.blocks
    assert isinstance(block.weights, LinearWeights) and block.damping is not None
    texts, new_analyses = [*old, *added], analyse(added, 0.5)
    analyses = [*analyse(old, 0.3), *new_analyses]
    targets = np.array([row.target for row in texts], np.float32)
    importance = np.float32([IMPORTANCE.get(r.source) or importance_of(r, ()) for r in texts])

    space = ImpersonalSpace(block.space.kinds, block.space.emphasis)
    space.vocabulary = vocabulary
    learn_columns(space, new_analyses, MIN_COUNT)
    space.index = KeyIndex(np.union1d(space.index.keys, block.space.index.keys))
    features, kept = Features(space, analyses), space.index.find(block.space.index.keys)
    scale = naive_bayes_scale(features.by_text, targets * importance[:, None], SCALE_POWER)
    # Of the new features, those stay that are commonest and lean most.
    worth = scale * (features.by_text.T @ importance) ** 0.5
    worth[kept] = np.inf
    scale *= worth >= np.sort(worth)[-MAX_FEATURES:][0]
    scale[kept] = block.scale
    scale = scale.astype(np.float16).astype(np.float32)
    coefficients = np.zeros((len(LABELS) + 1, len(scale)), np.float32)
    coefficients[:-1, kept] = block.weights.coefficients

    sentences = features.by_sentence(scale, block.damping)
    doc = features.doc[features.sentence.searchsorted(np.arange(sentences.shape[0]))]
    logits = sentences @ coefficients[:-1].T
    cues = with_margin(np.hstack(list(map(sentence_cues, in_turn(analyses)))), logits @ _MARGIN).T
    rows = np.bincount(doc)[doc] > 1
    common = np.bincount(sentences[rows].indices, minlength=len(scale)) >= MIN_SALIENT_COUNT
    by_sentence = sentences[rows][:, common].astype(float), cues[rows], logits[rows], doc[rows]
    salience = Salience(*by_sentence, start.bias, targets, importance, PENALTY)
    coefficients[-1, common], cue_weights = salience.fit()

    share = shares(sentences @ coefficients[-1] + cues @ cue_weights, doc).astype(np.float32)
    pooled = csr_matrix((share, (doc, np.arange(len(doc)))), (len(texts), len(doc))) @ sentences
    offsets = pooled @ coefficients[:-1].T + start.bias
    change, bias = fit_soft(
        pooled, targets, importance, penalty=PENALTY, offsets=offsets, rate=RATE
    )
    coefficients[:-1] += change
    bias += start.bias

    plain = FeatureSpace(space.kinds, space.emphasis)
    plain.index = KeyIndex(space.index.keys[scale > 0])
    # The last line of the weights is the words' part of a sentence's salience.
    lines = np.eye(len(LABELS) + 1)
    linear = LinearWeights(coefficients[:, scale > 0].astype(np.float16), np.append(bias, 0))
    verdict = Verdict(lines[-1], np.append(_MARGIN, 0), cue_weights)
    refined = Block(plain, scale[scale > 0], block.damping, linear, lines[:-1], True, verdict)
    return PolarityModel(LABELS, [refined], bias)


def main(data: Data, work: Work) -> None:
    rng, config = random.Random(0), {"polarity": {"weights": str(work / SENTENCE_WEIGHTS)}}
    start = spacy_seqsent.load(config=config).get_pipe("seqsent").polarity.learned
    labelled, (added, held_out) = labelled_texts(data, work), added_texts(data)
    vocabulary = EnglishVocabulary([*labelled, *added], opinion_lexicon(data))
    old = rehearsal(labelled, rng)
    added += every_wording(data, rng) + stories()
    for texts in (old, added):
        rng.shuffle(texts)
    model = refine(start, old, added, vocabulary)
    network = PolarityNetwork(srsly.read_msgpack(work / NETWORK_FILE))
    model = replace(model, blocks=[replace(model.blocks[0], network=network)])

    cues = model.rating_cues(analyse(held_out, 1))
    stars = fit_stars(model.stars, cues, np.array([row.stars for row in held_out]))
    stars = STAR_SCALE * stars + CLAUSE_MEAN_WEIGHT * np.eye(len(stars))[_CLAUSE_MEAN_CUE]
    save(replace(model, stars=stars), weights.bundled_path("polarity", "en"))


if __name__ == "__main__":
    run(main)
