"""Fits how much each sentence counts towards its text, with the sentences' logits held fixed."""

from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_matrix
from scipy.special import log_softmax

from ...linear.soft_labels import Gold, fit_softmax
from ..verdict import salience_gradient, shares, with_margin
from .matrix import SentenceMatrix

# A cue is in every sentence, so its weight must move more slowly than a word's.
_CUE_SCALE = 0.1
_PENALTY, _STEPS = 4.0, 30
# A feature in fewer sentences says nothing of how much they count.
_MIN_COUNT = 20


class Salience(NamedTuple):
    # The weights of the features, and of `with_margin`.
    words: np.ndarray
    cues: np.ndarray
    # What they give each training sentence.
    by_sentence: np.ndarray


def learn_salience(
    matrix: SentenceMatrix, sentences: csr_matrix, gold: Gold, penalty: float, margin: np.ndarray
) -> Salience:
    """Each half of the texts is scored by weights that the other taught, as new texts will be."""
    doc = matrix.doc
    texts = matrix.by_text(sentences, shares(np.zeros(len(doc)), doc))
    logits, offsets = np.zeros((len(doc), len(margin))), gold.offsets.copy()
    half = np.random.default_rng(0).permutation(matrix.n_docs) % 2 == 0
    for held_out in (half, ~half):
        others = gold._replace(importance=gold.importance * ~held_out)
        coefficients, bias = fit_softmax(texts, others, penalty)
        logits[held_out[doc]] = (sentences @ coefficients.T)[held_out[doc]]
        offsets[held_out] += bias
    cues = with_margin(matrix.cues, logits @ margin).T
    rows = (np.bincount(doc)[doc] > 1) & (gold.importance[doc] > 0)
    common = sentences[rows].getnnz(axis=0) >= _MIN_COUNT
    on_words = np.zeros(sentences.shape[1], np.float32)
    on_words[common], on_cues = _fit(
        sentences[rows][:, common],
        cues[rows],
        logits[rows],
        doc[rows],
        gold._replace(offsets=offsets),
    )
    return Salience(on_words, on_cues, sentences @ on_words + cues @ on_cues)


def _fit(
    features: csr_matrix, cues: np.ndarray, logits: np.ndarray, doc: np.ndarray, gold: Gold
) -> tuple[np.ndarray, np.ndarray]:
    """The weights of the features and of the cues. Only `gold` is by text, not by sentence."""

    def split(flat: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        return flat[: features.shape[1]], _CUE_SCALE * flat[features.shape[1] :]

    def objective(flat: np.ndarray) -> tuple[float, np.ndarray]:
        on_features, on_cues = split(flat)
        salience = features @ on_features.astype(features.dtype) + cues @ on_cues
        share = shares(salience, doc)
        pooled = [np.bincount(doc, line * share, len(gold.importance)) for line in logits.T]
        logs = log_softmax(np.transpose(pooled) + gold.offsets, axis=1)
        loss = -gold.importance @ (logs * gold.probabilities).sum(axis=1)
        error = (np.exp(logs) - gold.probabilities) * gold.importance[:, None]
        slope = salience_gradient((error[doc] * logits).sum(axis=1), salience, doc)
        d_features = slope.astype(features.dtype) @ features + _PENALTY * on_features
        d_cues = slope @ cues + _PENALTY * on_cues
        loss += _PENALTY * (on_features @ on_features + on_cues @ on_cues) / 2
        return loss, np.append(d_features, _CUE_SCALE * d_cues)

    start = np.zeros(features.shape[1] + cues.shape[1])
    best = minimize(objective, start, jac=True, method="L-BFGS-B", options={"maxiter": _STEPS})
    return split(best.x)
