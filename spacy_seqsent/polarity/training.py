"""Fits a polarity model to a labelled corpus."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy.sparse import csr_matrix, vstack

from ..linear.fitting import Recipe
from ..linear.index import KeyIndex, mix
from ..linear.presence import run_starts
from ..syntax.analysis import Analysis, Corpus, in_turn
from .features import FeatureSpace
from .model import Block, PolarityModel

# In a corpus this small, a feature seen once is much of what there is to learn from.
SMALL_CORPUS = 100
MAX_LABELS = 50


def train(
    corpus: Corpus, space: FeatureSpace, min_count: int, recipe: Recipe, prior: PolarityModel | None
) -> PolarityModel:
    names = label_names(corpus.labels)
    rows = np.array([i for i, label in enumerate(corpus.labels) if label is not None])
    labels = np.array([names.index(label) for label in corpus.labels if label is not None])
    for kind in space.kinds.values():
        kind.fit(corpus)
    kinds = learn_columns(space, corpus.batches, min_count if len(rows) >= SMALL_CORPUS else 1)
    features = feature_matrix(space, corpus.batches)
    if len(rows) < features.shape[0]:
        features = features[rows]
    if not features.nnz:
        raise ValueError(
            "The training texts have no features to learn from. Check that they are not blank, "
            "or lower the setting 'min_count'."
        )
    prior_logits = np.zeros((0, len(rows)))
    if prior is not None:
        prior_logits = np.hstack([_logits(prior, batch) for batch in corpus])[:, rows]
    columns, scale, weights, calibration = recipe.fit(features, labels, kinds, prior_logits)
    space.index = KeyIndex(space.index.keys[columns])
    sharpening = calibration.sharpness * np.eye(len(names))
    blocks = [Block(space, scale, 0.0 if recipe.normalise else None, weights, sharpening)]
    blocks += [
        replace(block, label_map=calibration.prior_map @ block.label_map)
        for block in (prior.blocks if prior else ())
    ]
    return PolarityModel(names, blocks, sharpening @ weights.bias + calibration.bias)


def label_names(labels: Sequence[str | None]) -> list[str]:
    counts = Counter(label for label in labels if label is not None)
    if len(counts) < 2:
        found = f"only the label {next(iter(counts))!r}" if counts else "no labels"
        raise ValueError(
            f"The training corpus has {found}, and a classifier needs at least two classes. Add "
            "examples of another, such as {'positive': 0.0, 'negative': 1.0} in doc.cats."
        )
    if len(counts) > MAX_LABELS:
        raise ValueError(
            f"The training corpus has {len(counts):,} different labels, and the limit is "
            f"{MAX_LABELS}. Check that they are classes and not texts or ids."
        )
    spellings: dict[str, str] = {}
    for label in sorted(counts):
        if (other := spellings.setdefault(label.strip().casefold(), label)) != label:
            raise ValueError(
                f"The labels {other!r} and {label!r} differ only in case or spacing. Spell each "
                "class one way."
            )
    return sorted(counts)


def learn_columns(
    space: FeatureSpace, batches: Sequence[Analysis], min_count: int
) -> dict[str, np.ndarray]:
    """Give the space each feature that `min_count` texts hold. Returns each kind's columns."""
    parts: list[list[np.ndarray]] = [[] for _ in space.kinds]
    for analysis in in_turn(batches):
        for kind, part in enumerate(parts):
            part.append(_once_per_text(space, analysis, kind))
    frequent = {}
    for name in (kind.name for kind in space.kinds.values()):
        keys = np.concatenate(parts.pop(0))
        keys.sort()
        starts = run_starts(keys)
        starts[max(len(keys) - min_count + 1, 0) :] = False
        firsts = starts.nonzero()[0]
        distinct = keys[firsts]
        frequent[name] = distinct[keys[firsts + min_count - 1] == distinct]
    keys = np.sort(np.concatenate(list(frequent.values())))
    space.index = KeyIndex(keys[run_starts(keys)])
    return {name: space.index.find(keys) for name, keys in frequent.items()}


def _once_per_text(space: FeatureSpace, analysis: Analysis, kind: int) -> np.ndarray:
    found, keys = space.extract(analysis, kind)
    cells = mix(keys, analysis.tokens.doc.take(found.positions[0]).astype(np.uint64))
    order = cells.argsort()
    return keys.take(order[run_starts(cells.take(order))])


def feature_matrix(space: FeatureSpace, batches: Sequence[Analysis]) -> csr_matrix:
    parts = []
    for analysis in in_turn(batches):
        rows, columns, values, n_rows = space.find(analysis).by_doc
        shape = (n_rows, len(space.index))
        parts.append(csr_matrix((values.astype(np.float32), (rows, columns)), shape))
    return vstack(parts, format="csr")


def _logits(model: PolarityModel, analysis: Analysis) -> np.ndarray:
    """Per Doc, without the bias."""
    parts = [block.logits(block.space.find(analysis)) for block in model.blocks]
    return np.sum(parts, axis=0)[:, : analysis.tokens.n_docs]
