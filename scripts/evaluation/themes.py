"""Score found and given themes against people's categories, and test their stability."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Annotated

import numpy as np
import typer
from scipy.optimize import linear_sum_assignment
from spacy.language import Language
from spacy.tokens import Doc

import spacy_seqsent

from ..bundle.theme_texts import app_reviews
from ..command import Data, Metrics, run, write_metrics
from ..corpora import themes as theme_corpora
from ..pipelines import BUNDLED, Pipeline, load_pipeline

Labels = Sequence[set[tuple[str, str]]]

LEFT_OUT_APP = "Huawei Health"
_GROUPS, _LEAST_PURITY, _EXAMPLES, _TOP = 30, 0.3, 5, 10


def micro_f1(predicted: Sequence[set], gold: Sequence[set]) -> float:
    right = sum(len(own & true) for own, true in zip(predicted, gold, strict=True))
    return 200 * right / max(sum(map(len, predicted)) + sum(map(len, gold)), 1)


def apply(nlp: Language, themes: object, docs: list[Doc]) -> list[list]:
    """Each Doc's mentions."""
    pipe = nlp.create_pipe("seqsent_themes")
    pipe.set_themes(themes)
    return [doc._.seqsent.themes for doc in pipe.pipe(docs)]


def _labels(mentions: list[list]) -> Labels:
    return [{(mention.theme, mention.polarity) for mention in own} for own in mentions]


def found_f1(groups: Labels, gold: Labels) -> float:
    """Even rows map each of the largest groups to a category, and odd rows are scored."""
    sizes = Counter(group for own in groups for group in sorted(own))
    categories = {}
    for group, _ in sizes.most_common(_GROUPS):
        rows = [true for own, true in zip(groups[::2], gold[::2], strict=True) if group in own]
        counts = Counter(name for true in rows for name in sorted({name for name, _ in true}))
        for name, count in counts.most_common(1):
            if count >= _LEAST_PURITY * len(rows):
                categories[group] = name, group[1]
    mapped = [{categories[group] for group in own if group in categories} for own in groups]
    return micro_f1(mapped[1::2], gold[1::2])


def _examples(texts: Sequence[str], gold: Labels, names: list[str]) -> Mapping[str, list[str]]:
    """Whole texts from the even rows, at random, with those of one category first."""
    rows = random.Random(0).sample(range(0, len(texts), 2), (len(texts) + 1) // 2)
    rows.sort(key=lambda row: len(gold[row]) > 1)
    return {
        name: [texts[row] for row in rows if name in dict(gold[row])][:_EXAMPLES] for name in names
    }


def score_categories(nlp: Language, rows: list[theme_corpora.Categorised]) -> dict[str, float]:
    texts, gold = zip(*rows, strict=True)
    docs = list(nlp.pipe(texts))
    names = sorted({name for labels in gold for name, _ in labels})
    with_examples = _labels(apply(nlp, _examples(texts, gold, names), docs[1::2]))
    return {
        "found": found_f1(_labels(apply(nlp, spacy_seqsent.find_themes(docs), docs)), gold),
        "named": micro_f1(_labels(apply(nlp, {name: [] for name in names}, docs)), gold),
        "five examples": micro_f1(with_examples, gold[1::2]),
    }


def found_again(nlp: Language, texts: list[str]) -> int:
    """How many of one half's top themes pair off with one of the other half's.

    Both sets are applied to all the reviews. A pair must have half of its mentions in common,
    by the Dice coefficient.
    """
    docs = list(nlp.pipe(texts))
    spans = []
    for half, most in ((docs[::2], _TOP), (docs[1::2], None)):
        themes = spacy_seqsent.find_themes(half)
        by_name: dict[str, set] = {theme.name: set() for theme in themes}
        for row, mentions in enumerate(apply(nlp, themes, docs)):
            for mention in mentions:
                by_name[mention.theme].add((row, mention.span.start))
        spans.append(list(by_name.values())[:most])
    dice = np.array([[2 * len(a & b) / (len(a) + len(b)) for b in spans[1]] for a in spans[0]])
    return int((dice[linear_sum_assignment(dice, maximize=True)] >= 0.5).sum())


def request_f1(nlp: Language, reviews: list[tuple[str, bool]]) -> float:
    """A review asks for something if any of its mentions is a request."""
    docs = list(nlp.pipe(text for text, _ in reviews))
    mentions = apply(nlp, spacy_seqsent.find_themes(docs), docs)
    predicted = [{True} & {mention.request for mention in own} for own in mentions]
    return micro_f1(predicted, [{True} & {asks} for _, asks in reviews])


def main(
    data: Data,
    pipeline: Pipeline = BUNDLED,
    part: Annotated[str, typer.Option(help="'test', or 'dev' for the development sets.")] = "test",
    out: Metrics = None,
) -> None:
    nlp = load_pipeline(pipeline)
    corpora = theme_corpora.categorised(data, part)
    results = {name: score_categories(nlp, rows) for name, rows in corpora.items()}
    measures = next(iter(results.values()))
    results["mean"] = {key: fmean(scores[key] for scores in results.values()) for key in measures}
    if part == "test":
        exports = theme_corpora.exports(data)
        results["top ten found again"] = {k: found_again(nlp, v) for k, v in exports.items()}
        results["requests"] = {LEFT_OUT_APP: request_f1(nlp, app_reviews(data, LEFT_OUT_APP))}
    for name, scores in results.items():
        print(f"{name:20}", *(f"{key} {value:.1f}" for key, value in scores.items()), sep="  ")
    write_metrics(out, results)


if __name__ == "__main__":
    run(main)
