"""Score a pipeline's clause cuts against the gold SBAR edges of MCTB.

Tokens and sentences are the treebank's. Punctuation and sentence edges are ignored.
"""

import argparse
from collections.abc import Collection, Sequence
from pathlib import Path

import numpy as np
import spacy
from nltk import Tree
from spacy.language import Language
from spacy.scorer import PRFScore

import spacy_seqsent

from .treebank import PUNCTUATION_TAGS, as_sentence, read_trees, sbar_edges, words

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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--pipeline", default="en_core_web_sm", help="or seqsent: the bundled one")
    parser.add_argument("--splitter", choices=SPLITTERS, default="dependency")
    parser.add_argument("--domains", nargs="+", default=["review"])
    args = parser.parse_args()
    nlp = spacy_seqsent.load() if args.pipeline == "seqsent" else spacy.load(args.pipeline)
    for name in nlp.pipe_names:
        if name == "ner" or nlp.get_pipe_meta(name).factory == "seqsent":
            nlp.remove_pipe(name)
    splitter = SPLITTERS[args.splitter]
    nlp.add_pipe("seqsent_clauses", config={"splitter": splitter, "coordination": False})
    for domain in args.domains:
        score = score_cuts(nlp, list(read_trees(args.data, domain)))
        print(f"{domain}: P {score.precision:.1%}, R {score.recall:.1%}, F1 {score.fscore:.1%}")


if __name__ == "__main__":
    main()
