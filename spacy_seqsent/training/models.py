"""Fit a pipeline to the user's reviews, and save it without harming what is there."""

from __future__ import annotations

import json
import re
import warnings
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from spacy.language import Language

from ..batch.model import has_our_steps, load_pipeline
from ..lang.names import name_of
from ..pipes.explanation import polarity_step
from ..pipes.fitting import fit
from ..pipes.loading import add_seqsent, is_language
from ..pipes.subsequences import NoPatternsWarning
from ..tables.atomic import replacing_folder
from ..tables.errors import InputError
from . import seen
from .labelled import LabelledReview

#: The key in meta.json that marks a folder as ours, and says how the model was trained.
META_KEY = "seqsent_training"
_PIPELINE_FILES = {"config.cfg", "meta.json", "tokenizer", "vocab", seen.FILE, ".DS_Store"}


def check_model_destination(folder: Path, inputs: Iterable[Path]) -> None:
    """Only a folder that holds an earlier model of ours, and nothing else, may be replaced."""
    if not folder.exists():
        return
    for source in (path.resolve() for path in inputs if path.exists()):
        if folder.resolve() in (source, *source.parents):
            raise InputError(f"{folder} is an input, or holds one. Give --out another name.")
    if folder.is_dir() and not any(folder.iterdir()):
        return
    try:
        meta = json.loads((folder / "meta.json").read_bytes())
        ours = {*_PIPELINE_FILES, *meta["components"]} if META_KEY in meta else None
    except (OSError, ValueError, KeyError, TypeError):
        ours = None
    if ours is None:
        raise InputError(f"{folder} is not a model from `seqsent train`. Give --out another name.")
    if foreign := sorted({entry.name for entry in folder.iterdir()} - ours):
        raise InputError(
            f"{folder} also holds {foreign[0]}. Move that, or give --out another name."
        )


def starting_pipeline(base: str | None, language: str) -> Language:
    """The base, or else the language's own pipeline. It has our steps."""
    # spaCy's rules for any language serve one that it has no class for.
    nlp = load_pipeline(base, language if base or is_language(language) else "xx")
    if not has_our_steps(nlp):
        add_seqsent(nlp, {})
    return nlp


def train(nlp: Language, examples: Sequence[LabelledReview]) -> None:
    if examples[0].label is None and not polarity_step(nlp).has_weights:
        raise InputError(
            f"There are no bundled polarity weights for {name_of(nlp.lang or 'xx')}, so the file "
            "needs labels or stars. Name their column with --label COLUMN."
        )
    try:
        with warnings.catch_warnings():
            # A small file has no frequent patterns, and the model does without them.
            warnings.simplefilter("ignore", NoPatternsWarning)
            fit(nlp, ((e.text, e.label, e.stars) for e in examples))
    except ValueError as error:
        raise InputError(str(error)) from None


def save(
    nlp: Language, folder: Path, examples: Sequence[LabelledReview], facts: dict[str, Any]
) -> None:
    inherited = seen.SeenReviews(nlp.path)
    # The base's name, author and scores describe another pipeline, whose package would clash.
    name = re.sub(r"[^a-z0-9]+", "_", folder.resolve().name.lower()).strip("_") or "reviews"
    for key in ("performance", "author", "email", "url"):
        nlp.meta.pop(key, None)
    nlp.meta.update(name=name, version="1.0.0", description="Review sentiment by spacy-seqsent")
    nlp.meta[META_KEY] = facts
    with replacing_folder(folder) as draft:
        nlp.to_disk(draft)
        seen.write_seen(draft, (e.text for e in examples if e.label is not None), inherited)
