"""Fits a polarity model to a labelled corpus: by refining a prior, or freely."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ..linear.calibration import Calibration, calibrate
from ..linear.fitting import Calibrator, Recipe
from ..linear.refinement import Refinement
from ..syntax.analysis import Corpus
from .columns import feature_matrix, learn_columns, share_rare_columns
from .corrections import corrected
from .features import FeatureSpace
from .labels import NEGATIVE, POSITIVE, sentiment_of, signed_labels
from .model import Block, PolarityModel
from .pooled.classifier import PooledSentences
from .stars import fit_stars

# In a corpus this small, a feature seen once is much of what there is to learn from.
SMALL_CORPUS = 100
# Up to here, rare features are worth learning in shared columns.
FEW_TOKENS = 100_000
# In a larger fair sample, a label that the model still disputes is seldom a correction.
LARGE_CORPUS = 2000
MAX_LABELS = 50


class _Task(NamedTuple):
    corpus: Corpus
    names: Sequence[str]
    # The Docs that have a label, and its index among the names.
    rows: np.ndarray
    labels: np.ndarray
    space: FeatureSpace
    min_count: int
    recipe: Recipe | PooledSentences


def train(
    corpus: Corpus,
    space: FeatureSpace,
    min_count: int,
    recipe: Recipe | PooledSentences,
    prior: PolarityModel | None,
) -> PolarityModel:
    names = label_names(corpus.labels)
    rows = np.array([i for i, label in enumerate(corpus.labels) if label is not None])
    labels = np.array([names.index(label) for label in corpus.labels if label is not None])
    for kind in space.kinds.values():
        kind.fit(corpus)
    min_count = max(min_count if len(rows) >= SMALL_CORPUS else 1, corpus.min_reviews)
    task = _Task(corpus, names, rows, labels, space, min_count, recipe)
    start = prior and _relabelled(prior, names)
    model = _refine(task, start) if start else _learn_freely(task, prior)
    stars = _stars(corpus, model, start or model)
    return replace(model, stars=stars, targets=(start or model).targets)


def _stars(corpus: Corpus, model: PolarityModel, start: PolarityModel) -> np.ndarray:
    stars = np.array(corpus.stars, float)
    is_rated = ~np.isnan(stars)
    if not is_rated.any() or not signed_labels(tuple(model.labels)):
        return start.stars
    return fit_stars(start.stars, model.rating_cues(corpus)[is_rated], stars[is_rated])


def _refine(task: _Task, model: PolarityModel) -> PolarityModel:
    corpus, rows, labels = task.corpus, task.rows, task.labels
    positive, negative = map(list(map(sentiment_of, task.names)).index, (POSITIVE, NEGATIVE))
    refinement = Refinement(model.doc_logits(corpus)[:, rows], labels, (positive, negative))
    if refinement.trust and (fitted := _fit_block(task, refinement.blend, shares_rare=False)):
        model = _assemble(task, *fitted, model)
    if len(rows) > LARGE_CORPUS and refinement.trust == 1:
        return model
    return corrected(model, corpus, rows, labels)


def _learn_freely(task: _Task, prior: PolarityModel | None) -> PolarityModel:
    labels = task.labels
    prior = prior and replace(prior, bias=np.zeros_like(prior.bias))
    logits = prior.doc_logits(task.corpus)[:, task.rows] if prior else np.zeros((0, len(labels)))

    def calibrator(own: np.ndarray, held_out: np.ndarray) -> Calibration:
        return calibrate(own, logits[:, held_out], labels[held_out])

    is_small = sum(batch.tokens.size for batch in task.corpus.batches) <= FEW_TOKENS
    if not (fitted := _fit_block(task, calibrator, is_small and task.corpus.is_private)):
        raise ValueError(
            "The training texts have no features to learn from. Check that they are not blank, "
            f"and that at least {task.min_count} different ones share a word."
        )
    return _assemble(task, *fitted, prior)


def _fit_block(
    task: _Task, calibrator: Calibrator, shares_rare: bool
) -> tuple[Block, Calibration] | None:
    """None if the labelled texts have no features."""
    space, batches, recipe = task.space, task.corpus.batches, task.recipe
    kinds = learn_columns(space, batches, task.min_count, task.corpus.countable)
    if shares_rare:
        own = (~share_rare_columns(space, batches, task.rows)).nonzero()[0]
        kinds = {name: own[columns] for name, columns in kinds.items()}
    if isinstance(recipe, PooledSentences):
        return recipe.fit(space, batches, task.names, task.rows, task.labels, calibrator)
    features = feature_matrix(space, batches)
    features = features[task.rows] if len(task.rows) < features.shape[0] else features
    if not features.nnz:
        return None
    columns, scale, weights, calibration = recipe.fit(features, task.labels, kinds, calibrator)
    damping, to_labels = 0.0 if recipe.normalise else None, np.eye(len(task.names))
    return Block(space.with_columns(columns), scale, damping, weights, to_labels), calibration


def _assemble(
    task: _Task, block: Block, calibration: Calibration, prior: PolarityModel | None
) -> PolarityModel:
    sharpening = calibration.sharpness * block.label_map
    blocks = [replace(block, label_map=sharpening)]
    bias = sharpening @ block.weights.bias + calibration.bias
    if prior:
        blocks += [replace(b, label_map=calibration.prior_map @ b.label_map) for b in prior.blocks]
        bias += calibration.prior_map @ prior.bias
    return PolarityModel(task.names, blocks, bias)


def _relabelled(prior: PolarityModel, names: Sequence[str]) -> PolarityModel | None:
    """The prior with these labels, if they are sentiments that it knows and include both poles."""
    wanted, known = (list(map(sentiment_of, labels)) for labels in (names, prior.labels))
    are_known = {POSITIVE, NEGATIVE} <= set(wanted) <= set(known) - {None}
    if not are_known or len(set(wanted)) < len(wanted):
        return None
    chosen = [known.index(sentiment) for sentiment in wanted]
    blocks = [replace(block, label_map=block.label_map[chosen]) for block in prior.blocks]
    return replace(prior, labels=names, blocks=blocks, bias=prior.bias[chosen])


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
