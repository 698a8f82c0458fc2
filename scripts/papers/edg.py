"""The EDG paper's Table 2: IG, MI and EDG selection with k nearest neighbours."""

from collections.abc import Iterator, Sequence
from typing import Annotated

import typer
from sklearn.model_selection import train_test_split
from spacy.tokens import Doc

from spacy_seqsent.pipes.corpus import label_of
from spacy_seqsent.syntax.analysis import Corpus

from ..command import Out, Parsed, run, write_metrics
from ..evaluation.folds import corpus_of, cross_validate, read_docs
from .common import kinds, make_pipe

N_TRAIN, N_TEST = 872, 430
COUNTS = (1000, 500, 300, 100, 50)
METHODS = {
    "IG": ("Unigrams", "InformationGainSelector"),
    "MI": ("Unigrams", "MutualInformationSelector"),
    "EDG": ("TopicRelated", "EdgSelector"),
}


def samples(docs: Sequence[Doc], n_seeds: int) -> Iterator[tuple[Corpus, Corpus]]:
    """The paper's sizes, or its proportions where there are fewer Docs."""
    scale = min(1, len(docs) / (N_TRAIN + N_TEST))
    for seed in range(n_seeds):
        train, test = train_test_split(
            docs,
            train_size=int(N_TRAIN * scale),
            test_size=int(N_TEST * scale),
            stratify=[label_of(doc) for doc in docs],
            random_state=seed,
        )
        yield corpus_of(train), corpus_of(test)


def main(parsed: Parsed, lang: Annotated[str, typer.Option()], out: Out, seeds: int = 5) -> None:
    docs = [doc for fold in read_docs(parsed, lang) for doc in fold]
    variants = {
        f"{method} {count}": make_pipe(
            "edg",
            {"features": kinds(kind), "selector": {"@misc": kinds(selector)[0], "count": count}},
            lang,
        ).polarity
        for method, (kind, selector) in METHODS.items()
        for count in COUNTS
    }
    pipe = make_pipe("edg", lang=lang)
    scores = cross_validate([pipe.clauses, pipe.opinions], variants, samples(docs, seeds))
    table = {method: {str(n): scores[f"{method} {n}"] for n in COUNTS} for method in METHODS}
    write_metrics(out, table)


if __name__ == "__main__":
    run(main)
