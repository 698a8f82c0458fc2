"""Score a pipeline's clause cuts against the gold SBAR edges of MCTB.

Tokens and sentences are the treebank's. Punctuation and sentence edges are ignored.
"""

from collections.abc import Collection, Sequence
from typing import Annotated

import numpy as np
import typer
from nltk import Tree
from spacy.language import Language
from spacy.scorer import PRFScore

from ..command import Data, Metrics, run, write_metrics
from ..corpora.treebank import PUNCTUATION_TAGS, as_sentence, read_trees, sbar_edges, words
from ..pipelines import BUNDLED, Pipeline, load_parser

SPLITTERS = {
    "dependency": {"@misc": "spacy_seqsent.DependencySplitter.v1"},
    "rules": {"@misc": "spacy_seqsent.DependencySplitter.v1", "corrections": False},
    "lexical": {"@misc": "spacy_seqsent.LexicalSplitter.v1"},
    "benepar": {"@misc": "spacy_seqsent.BeneparSplitter.v1"},
}


def inner_cuts(tree: Tree, edges: Collection[int]) -> set[int]:
    """Each edge as the number of words before it, so that it may fall on either side of a comma."""
    kept = [i for i, (_, tag) in enumerate(tree.pos()) if tag not in PUNCTUATION_TAGS]
    return set(np.searchsorted(kept, list(edges)).tolist()) - {0, len(kept)}


def score_cuts(nlp: Language, trees: Sequence[Tree]) -> PRFScore:
    docs = (as_sentence(nlp.vocab, words(tree)) for tree in trees)
    score = PRFScore()
    for tree, doc in zip(trees, nlp.pipe(docs), strict=True):
        found = [clause.start for clause in doc._.seqsent.clauses]
        score.score_set(inner_cuts(tree, found), inner_cuts(tree, sbar_edges(tree)))
    return score


def main(
    data: Data,
    pipeline: Pipeline = BUNDLED,
    splitter: Annotated[list[str] | None, typer.Option(help=", ".join(SPLITTERS))] = None,
    domain: Annotated[str, typer.Option(help="Tune on dialogue or forum.")] = "review",
    out: Metrics = None,
) -> None:
    nlp, trees = load_parser(pipeline), list(read_trees(data, domain))
    results = {}
    for name in splitter or ("dependency", "rules", "lexical"):
        nlp.add_pipe("seqsent_clauses", config={"splitter": SPLITTERS[name], "coordination": False})
        score = score_cuts(nlp, trees)
        nlp.remove_pipe("seqsent_clauses")
        results[name] = score.to_dict()
        print(f"{name}: P {score.precision:.1%}, R {score.recall:.1%}, F1 {score.fscore:.1%}")
    write_metrics(out, results)


if __name__ == "__main__":
    run(main)
