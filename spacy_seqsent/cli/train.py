"""`seqsent train`."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Iterable
from itertools import chain
from pathlib import Path

from spacy.util import minibatch

from ..batch.analyser import Analyser
from ..batch.languages import FileLanguages
from ..batch.model import Model, opinions_step
from ..batch.routing import reads
from ..columns.direction import Agreement
from ..lang.names import name_of
from ..pipes.weights import has_bundled
from ..tables.atomic import check_destinations, replacing_files
from ..tables.errors import InputError
from ..tables.table import plural
from ..training.labelled import LabelledReview, split
from ..training.models import check_model_destination, save, starting_pipeline, train
from ..training.scoring import Evaluation, gain, score
from .evaluate import METRIC_NAMES, agreement_of, analyse_examples
from .source import Source
from .terminal import by_language, console, say, say_table

LEAST_PER_LABEL = 5
#: A file is not in a language that has under one review in this many.
_MOST_SKIPPED = 50
#: How many reviews the bundled model reads first, to see which way their labels run.
_CHECKED_REVIEWS = 600
#: On ordinary reviews, the bundled model agrees with far more labels than this.
_LEAST_USUAL_AGREEMENT = 0.65


def train_model(source: Source, out: Path, *, base: str | None, lexicon: Path | None) -> None:
    inputs = [source.path, *([Path(base)] if base else [])]
    check_model_destination(out, inputs)
    if lexicon is not None:
        check_destinations([lexicon], [*inputs, out])
    with source.open() as (table, texts):
        examples, scale = source.labelled(table, texts, required=False)
        languages = source.languages(table, texts)
        wanted = next(iter(languages.commonest), "en")
        if languages.only:
            # A language that the file is not seen to have is the user's word for all its rows.
            found = source.found_languages(table, texts)
            languages = found if found.shares.get(wanted, 0) * _MOST_SKIPPED > 1 else languages
    nlp = starting_pipeline(base, wanted)
    lang = nlp.lang if base and nlp.lang else wanted
    examples = _in_language(examples, languages, lang, has_base=bool(base))
    bundled = Model.named().with_languages(FileLanguages(only=nlp.lang))
    has_rival = has_bundled("polarity", nlp.lang or "xx")
    held_out: list[LabelledReview] = []
    agreement = Agreement()
    if examples[0].label is None:
        say("The file has no labels or stars, so only its topic and opinion words are learned.")
        say("If a column does hold labels, name it with --label COLUMN.")
    else:
        if has_rival:
            sample = random.Random(0).sample(examples, min(len(examples), _CHECKED_REVIEWS))
            agreement = agreement_of(sample, analyse_examples(bundled, sample))
        if doubt := source.doubt(scale, agreement):
            raise InputError(doubt)
        _check_labels(examples)
        examples, held_out = split(examples)
        say(f"Training on {plural(len(examples), 'review')}, with {len(held_out):,} held out")
    with console(stderr=True).status("Parsing and fitting"):
        train(nlp, examples)
    facts: dict[str, object] = {"reviews": len(examples), "held_out": len(held_out)}
    scores = {}
    if held_out:
        analyser = Analyser(nlp)
        chunks = minibatch((example.texts for example in held_out), 500)
        scores["Your model"] = score(held_out, chain.from_iterable(map(analyser, chunks)))
        facts.update(scores["Your model"].summary)
        if has_rival:
            scores["Bundled model"] = score(held_out, analyse_examples(bundled, held_out))
    # Training takes a while, and the folder may have changed meanwhile.
    check_model_destination(out, inputs)
    save(nlp, out, examples, facts)
    if topics := opinions_step(nlp).get_lexicon()["topics"]:
        say(f"Learned {plural(len(topics), 'topic word')}, such as {', '.join(topics[:10])}")
    if lexicon is not None:
        with replacing_files([lexicon]) as drafts:
            opinions_step(nlp).write_lexicon(drafts[lexicon])
    if scores:
        _show(scores, agreement)
    say(f"Wrote {out}. Use it with --model, spacy.load or `spacy package`.")


def _in_language(
    examples: list[LabelledReview], languages: FileLanguages, lang: str, *, has_base: bool
) -> list[LabelledReview]:
    """One model is for one language."""
    found = [(example, languages.of(example.texts)) for example in examples]
    kept = [example for example, code in found if code is None or reads(lang, code)]
    others = Counter(code for _, code in found if code is not None and not reads(lang, code))
    if has_base and len(kept) * _MOST_SKIPPED < len(examples):
        raise InputError(
            f"The base is for {name_of(lang)}, and the reviews are in another language: "
            f"{by_language(others.most_common())}. Leave out --base, or name one for theirs."
        )
    if lang != "en" or others:
        say(f"Language: {name_of(lang)}")
    if others:
        skipped = plural(others.total(), "row")
        say(f"Skipped {skipped} in other languages: {by_language(others.most_common())}", "yellow")
    return kept


def _check_labels(examples: list[LabelledReview]) -> None:
    counts = Counter(example.label for example in examples)
    say("Labels: " + ", ".join(f"{n:,} {label}" for label, n in counts.most_common()))
    for label in ("negative", "positive"):
        if counts[label] < LEAST_PER_LABEL:
            raise InputError(
                f"Training needs at least {LEAST_PER_LABEL} positive and as many negative "
                f"reviews, and has {counts[label]} {label}. Add more, or check --labels."
            )


def _show(scores: dict[str, Evaluation], agreement: Agreement) -> None:
    def row(name: str, figures: Iterable[float]) -> list[str]:
        return [name, *(f"{figure:.1%}" for figure in figures)]

    models = list(scores.values())
    overall = {k: row(name, (s.summary[k] for s in models)) for k, name in METRIC_NAMES.items()}
    recalls = [
        row(f"Recall of {figures.reviews:,} {label}", (s.labels[label].recall for s in models))
        for label, figures in models[0].labels.items()
    ]
    rows = [overall.pop("balanced_accuracy"), *recalls, *overall.values()]
    say_table(["Held-out reviews", *scores], rows, figures=[1, 2])
    say()
    if len(models) > 1:
        say(*_verdict(*gain(models[0], models[1]), agreement.share))


def _verdict(low: float, high: float, agreement: float | None) -> tuple[str, str]:
    """What the held-out reviews support, and the style to say it in."""
    if agreement is not None and agreement < _LEAST_USUAL_AGREEMENT:
        return (
            f"The bundled model gets {1 - agreement:.0%} of this file wrong, as in a file of "
            "corrections. Such reviews are no fair sample, so these figures show no gain on "
            "others. To compare the models, run `seqsent evaluate` on a random sample.",
            "yellow",
        )
    interval = f"{100 * low:+.1f} to {100 * high:+.1f} points of balanced accuracy, at 95%"
    if low > 0:
        return f"Your model is better on reviews that are chosen as these were ({interval}).", ""
    if high < 0:
        return f"The bundled model is better ({interval}). Check the labels, or add more.", "yellow"
    return f"These held-out reviews do not show that either model is better ({interval}).", ""
