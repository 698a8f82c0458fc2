"""Gives each opinion the polarity that the model finds in its scope."""

from collections.abc import Sequence

import numpy as np

from ..linear.presence import softmax
from ..opinions.lexicon import TONED_DOWN, polarity_of
from ..opinions.scoring import Edges
from ..syntax.analysis import Analysis, OpinionOffsets, OwnWord
from ..syntax.scope import negation
from ..syntax.tokens import Tokens
from .labels import signed_labels
from .language import is_foreign
from .model import PolarityModel
from .opinion_scopes import conjoined, opinion_scopes

# Under this score the model has not chosen a side, and an opinion's own words decide.
_UNDECIDED = 0.05
# "Okay" stays neutral, and a wish stays a complaint, up to this score.
_FAINT = 0.8
# Under this score, "thin" is not set against the "crispy" that "and" joins it to.
_UNSURE = 0.5


def can_sign(model: PolarityModel) -> bool:
    """A model whose features read the opinions' signs cannot also set them."""
    reads_signs = any(block.space.reads_findings for block in model.blocks)
    return signed_labels(tuple(model.labels)) is not None and not reads_signs


def signed_opinions(
    model: PolarityModel, analysis: Analysis, learned: Sequence[OwnWord] = ()
) -> list[OpinionOffsets]:
    """`analysis.scores` are the model's. An opinion that has a clause to itself has its score.

    The user's words keep their sign, as do the `learned` ones, of which the model knows nothing.
    A text in another language has no opinions.
    """
    opinions = analysis.opinions
    assert opinions and analysis.scores is not None
    if not analysis.scores.scorable.all():
        foreign, doc = is_foreign(analysis.tokens), analysis.tokens.doc
        opinions = [opinion for opinion in opinions if not foreign[doc[opinion.opinion[0]]]]
    if not (opinions and can_sign(model)):
        return opinions
    high, low = map(model.labels.index, signed_labels(tuple(model.labels)) or ())
    scopes = opinion_scopes(analysis, opinions)
    probabilities = _probabilities(model, analysis, scopes)
    margins = probabilities[:, high] - probabilities[:, low]
    if joint := _joint_scopes(conjoined(analysis, opinions), scopes, margins):
        probabilities[list(joint)] = _probabilities(model, analysis, np.array([*joint.values()]))
    scores = (probabilities[:, high] - probabilities[:, low]).round(3).tolist()
    is_settled = _settled(analysis, [*analysis.own_words, *learned]).item
    is_toned_down = _toned_down(analysis.tokens).item
    signed = []
    is_neutral = (~np.isin(probabilities.argmax(axis=1), (high, low))).tolist()
    for opinion, score, neutral in zip(opinions, scores, is_neutral, strict=True):
        if any(map(is_settled, range(*opinion.opinion))):
            score = opinion.score
        elif neutral and opinion.negation and opinion.score:
            # "We did not take pictures" is a denied fact, and no complaint.
            continue
        elif abs(score) < (_UNDECIDED if opinion.score else _FAINT) or (
            opinion.mood == "wish" and 0 < score < _FAINT
        ):
            score = _UNDECIDED * ((opinion.score > 0) - (opinion.score < 0))
        elif not opinion.negation and any(map(is_toned_down, range(*opinion.opinion))):
            # The model is as sure of "fairly good" as of "good", which is the stronger praise.
            score = round(score * TONED_DOWN, 3)
        signed.append(opinion._replace(polarity=polarity_of(score), score=score))
    return signed


def _probabilities(model: PolarityModel, analysis: Analysis, scopes: np.ndarray) -> np.ndarray:
    assert analysis.scores is not None
    (starts, ends), clause = scopes.T, analysis.clause
    probabilities = analysis.scores.clauses[clause[starts]]
    is_part = np.bincount(clause)[clause[starts]] > ends - starts
    if is_part.any():
        probabilities[is_part] = softmax(
            model.span_logits(analysis, starts[is_part], ends[is_part])
        ).T
    return probabilities


def _joint_scopes(firsts: list[int], scopes: np.ndarray, scores: np.ndarray) -> dict[int, Edges]:
    """For each unsure opinion of a conjoined pair, the scope of both. These do not overlap."""
    joint, end = {}, 0
    for first in firsts:
        weaker, stronger = sorted((first, first + 1), key=lambda i: abs(scores[i]))
        agreement = scores[weaker] * np.sign(scores[stronger])
        if -_UNSURE < agreement < _UNDECIDED and scopes[first, 0] >= end:
            end = scopes[first + 1, 1]
            joint[weaker] = scopes[first, 0], end
    return joint


def _toned_down(tokens: Tokens) -> np.ndarray:
    """The qualities that a word such as "fairly" grades."""
    graded = tokens.tag_is("is_adjective", "is_adverb", "is_participle") & ~tokens.starts_sentence
    return graded & np.roll(tokens.word_is("downtoner"), 1)


def _settled(analysis: Analysis, words: Sequence[OwnWord]) -> np.ndarray:
    """These words, and "better" in "better than this", which has two sides."""
    tokens = analysis.tokens
    settled = np.zeros(tokens.size, bool)
    settled[:-2] = tokens.word_is("comparison")[1:-1] & tokens.word_is("this_one")[2:]
    settled &= analysis.shared(negation) < 0
    for start, end, _ in words:
        settled[start:end] = True
    return settled
