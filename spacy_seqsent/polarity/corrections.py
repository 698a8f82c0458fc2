"""Puts right the training reviews that a model still gets wrong, and moves few others."""

from dataclasses import replace

import numpy as np
from scipy.sparse import diags

from ..linear.presence import LinearWeights
from ..linear.refinement import fit_corrections
from ..syntax.analysis import Corpus
from .columns import feature_matrix, learn_columns, share_rare_columns
from .features import FeatureSpace
from .model import Block, PolarityModel

# Phrases only: a correction on a single word would move every review that has it.
KINDS = ("spacy_seqsent.WordTriples.v1", "spacy_seqsent.GappedPairs.v1")
_DAMPING = 1.0


def corrected(
    model: PolarityModel, corpus: Corpus, rows: np.ndarray, labels: np.ndarray
) -> PolarityModel:
    logits = model.doc_logits(corpus)[:, rows]
    wrong = rows[logits.argmax(axis=0) != labels]
    if not len(wrong):
        return model
    space = FeatureSpace.from_names(KINDS, {})
    learn_columns(space, corpus.batches, corpus.min_reviews, corpus.countable)
    is_shared = share_rare_columns(space, corpus.batches, wrong)
    features = feature_matrix(space, corpus.batches)[rows]
    if not features.nnz:
        return model
    # The commoner a phrase, the less of a correction it carries.
    counts = np.bincount(features.indices, minlength=len(is_shared))
    scale = (1 / np.where(is_shared, 1, counts.clip(1))).astype(np.float16).astype(np.float32)
    features.data *= scale[features.indices]
    squares = np.asarray(features.power(2).sum(axis=1)).ravel()
    features = diags(1 / np.sqrt(squares + _DAMPING)) @ features
    coefficients = fit_corrections(features, logits, labels, is_shared).astype(np.float16)
    weights = LinearWeights(coefficients, np.zeros(len(logits)))
    block = Block(space, scale, _DAMPING, weights, np.eye(len(logits)))
    return replace(model, blocks=[*model.blocks, block])
