"""`seqsent train`."""

from __future__ import annotations

from collections import Counter
from itertools import chain
from pathlib import Path

from ..batch.model import Analyser, Model, opinions_step
from ..tables.atomic import check_destinations, replacing_files
from ..tables.errors import InputError
from ..tables.table import batches
from ..training.labelled import Labelled, split
from ..training.models import check_model_destination, save, train
from ..training.scoring import Scores, score
from .evaluate import METRIC_NAMES, score_model
from .source import Source
from .terminal import console, count, say, say_table

LEAST_PER_LABEL = 5


def train_model(source: Source, out: Path, *, base: str | None, lexicon: Path | None) -> None:
    inputs = [source.path, *([Path(base)] if base else [])]
    check_model_destination(out, inputs)
    if lexicon is not None:
        check_destinations([lexicon], [*inputs, out])
    with source.open() as (table, text):
        examples = source.labelled(table, text, required=False)
    held_out: list[Labelled] = []
    if examples[0].label is None:
        say("The file has no labels or stars, so only its topic and opinion words are learned.")
        say("If a column does hold labels, name it with --label COLUMN.")
    else:
        _check_labels(examples)
        examples, held_out = split(examples)
        say(f"Training on {count(len(examples), 'review')}, with {len(held_out):,} held out")
    with console(stderr=True).status("Parsing and fitting"):
        nlp = train(base, examples)
    facts: dict[str, object] = {"reviews": len(examples), "held_out": len(held_out)}
    scores = {}
    if held_out:
        analyser = Analyser(nlp)
        chunks = batches((example.text for example in held_out), 500)
        scores["Your model"] = score(held_out, chain.from_iterable(map(analyser, chunks)))
        facts.update(scores["Your model"].summary)
        if nlp.lang == "en":
            scores["Bundled model"] = score_model(Model.named(None), held_out)
    # Training takes a while, and the folder may have changed meanwhile.
    check_model_destination(out, inputs)
    save(nlp, out, examples, facts)
    if topics := opinions_step(nlp).get_lexicon()["topics"]:
        say(f"Learned {count(len(topics), 'topic word')}, such as {', '.join(topics[:10])}")
    if lexicon is not None:
        with replacing_files([lexicon]) as drafts:
            opinions_step(nlp).write_lexicon(drafts[lexicon])
    if scores:
        _show(scores)
    say(f"Wrote {out}. Use it with --model, spacy.load or `spacy package`.")


def _check_labels(examples: list[Labelled]) -> None:
    counts = Counter(example.label for example in examples)
    say("Labels: " + ", ".join(f"{n:,} {label}" for label, n in counts.most_common()))
    for label in ("negative", "positive"):
        if counts[label] < LEAST_PER_LABEL:
            raise InputError(
                f"Training needs at least {LEAST_PER_LABEL} positive and as many negative "
                f"reviews, and has {counts[label]} {label}. Add more, or check --labels."
            )


def _show(scores: dict[str, Scores]) -> None:
    say_table(
        ["Held-out reviews", *scores],
        [
            [name, *(f"{s.summary[key]:.1%}" for s in scores.values())]
            for key, name in METRIC_NAMES.items()
        ],
        figures=[1, 2],
    )
    say()
    if len(scores) > 1:
        yours, bundled = (s.summary["macro_f1"] for s in scores.values())
        if bundled > yours:
            say(
                "The bundled model has the better macro F1. More reviews may change that.", "yellow"
            )
