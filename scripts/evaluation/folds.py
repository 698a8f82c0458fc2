"""Cross-validate a training config on parsed folds, fitting everything on the training folds.

Config overrides follow as for `spacy train`: --components.seqsent.polarity.min_count 3
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from pathlib import Path
from typing import Any

import numpy as np
import spacy
import typer
from spacy.cli._util import parse_config_overrides
from spacy.language import Language
from spacy.tokens import Doc, DocBin

from spacy_seqsent.pipes.base import Step, fit_steps, steps_of
from spacy_seqsent.pipes.corpus import label_of, read_corpus
from spacy_seqsent.syntax.analysis import Analysis, Corpus

from ..command import Metrics, Parsed, run, write_metrics


def untrained(config: Path, overrides: Mapping[str, Any] = {}, lang: str = "en") -> Language:
    """A blank pipeline with only the config's seqsent pipes: the folds are parsed already."""
    settings = spacy.util.load_config(config, interpolate=True)
    # spaCy's own overrides can neither add a section nor, in older releases, replace one.
    for dotted, value in overrides.items():
        if dotted.split(".")[:2] not in (["components", name] for name in settings["components"]):
            raise SystemExit(f"The override {dotted} names no component of {config}.")
        *sections, key = dotted.split(".")
        reduce(lambda block, name: block.setdefault(name, {}), sections, settings)[key] = value
    nlp = spacy.blank(lang)
    for name in settings["nlp"]["pipeline"]:
        block = dict(settings["components"][name])
        if (factory := block.pop("factory", "")).startswith("seqsent"):
            nlp.add_pipe(factory, name, config=block)
    return nlp


def corpus_of(docs: Sequence[Doc]) -> Corpus:
    """Every feature may be kept, as in the papers: these models are never saved."""
    return replace(read_corpus(lambda: ((doc, label_of(doc)) for doc in docs)), is_private=False)


def read_docs(parsed: Path, lang: str = "en") -> list[list[Doc]]:
    """The Docs of each fold that scripts.steps.parse wrote, in the order of the folds."""
    vocab = spacy.blank(lang).vocab
    paths = sorted(parsed.glob("*/fold-*.spacy"), key=lambda path: path.name)
    if len(paths) < 2:
        raise SystemExit(f"{parsed} holds no parsed folds. Run `spacy project run parse` first.")
    return [list(DocBin().from_disk(path).get_docs(vocab)) for path in paths]


def read_folds(parsed: Path) -> list[Corpus]:
    return [corpus_of(docs) for docs in read_docs(parsed)]


def joined(folds: Sequence[Corpus], is_private: bool = False) -> Corpus:
    """One corpus of the folds' tokens, with nothing that a step found in them before."""
    return Corpus(
        [Analysis(analysis.tokens) for fold in folds for analysis in fold.batches],
        [label for fold in folds for label in fold.labels],
        lambda: (doc for fold in folds for doc in fold.read_docs()),
        is_private=is_private,
    )


def splits(folds: Sequence[Corpus], is_private: bool = False) -> Iterator[tuple[Corpus, Corpus]]:
    """With `is_private`, the training part keeps only what a saved model may hold."""
    for held_out, fold in enumerate(folds):
        yield joined([*folds[:held_out], *folds[held_out + 1 :]], is_private), joined([fold])


def fit_and_apply(steps: Sequence[Step], train: Corpus, test: Corpus) -> None:
    """Fit the steps on `train`, and leave what they find on both corpora for a later step."""
    fit_steps(steps, train, steps)
    for analysis in train.batches:
        steps[-1].predict(analysis)
    for analysis in test.batches:
        for step in steps:
            step.predict(analysis)


def accuracy(polarity: Step, train: Corpus, test: Corpus) -> float:
    """The percentage of `test` that the step gets right once it is fitted on `train`."""
    polarity.fit(train)
    predicted = []
    for analysis in test.batches:
        polarity.predict(analysis)
        assert analysis.scores is not None
        predicted += [analysis.scores.labels[i] for i in analysis.scores.docs.argmax(axis=1)]
    return 100 * float(np.mean(np.array(predicted) == np.array(test.labels)))


def cross_validate(
    earlier: Sequence[Step],
    variants: Mapping[str, Step],
    pairs: Iterable[tuple[Corpus, Corpus]],
) -> dict[str, list[float]]:
    """Each polarity step's accuracy on each split. They share the fit of the earlier steps."""
    results: dict[str, list[float]] = {name: [] for name in variants}
    for number, (train, test) in enumerate(pairs, start=1):
        fit_and_apply(earlier, train, test)
        for name, polarity in variants.items():
            results[name].append(round(accuracy(polarity, train, test), 2))
            print(f"split {number}, {name}: {results[name][-1]:.1f}", flush=True)
    return results


def main(config: Path, parsed: Parsed, context: typer.Context, out: Metrics = None) -> None:
    *earlier, polarity = steps_of(untrained(config, parse_config_overrides(context.args)))
    name = config.stem
    scores = cross_validate(earlier, {name: polarity}, splits(read_folds(parsed), is_private=True))[
        name
    ]
    print(f"mean of {len(scores)} folds: {np.mean(scores):.2f}")
    write_metrics(out, {"accuracy": round(float(np.mean(scores)), 2), "folds": scores})


if __name__ == "__main__":
    run(main, allow_extra_args=True, ignore_unknown_options=True)
