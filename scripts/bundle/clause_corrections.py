"""Fit the corrections of the dependency splitter's SBAR rules, on en_core_web_sm's parses.

The right cuts are MCTB's gold ones outside its review domain, and those that the rules find in
en_core_web_trf's parses of reviews (see parser_teach). Saved pipelines rely on the bundled
weights, so new ones go to the work folder, for a new version of the splitter to take up.
"""

import math
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import spacy
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression
from spacy.tokens import DocBin
from spacy.util import minibatch

from spacy_seqsent.syntax.clause_corrections import BITS, features, gap_facts
from spacy_seqsent.syntax.clause_tree import read_tree
from spacy_seqsent.syntax.clauses import sbar_cuts
from spacy_seqsent.syntax.tokens import Tokens

from ..command import Data, Work, run
from ..corpora.treebank import as_sentence, read_trees, sbar_edges, words

GOLD_DOMAINS = ("dialogue", "forum", "law", "literature")
GOLD_WEIGHT = 3.0
TEACHER_SHARDS = 12
# The inverse of the penalty, given as a sample weight since scikit-learn 1.10 replaces it.
C = 0.1
# F1 peaks at a probability below one half.
THRESHOLD = 0.4
# The weights are stored as multiples of this.
STEP = 1 / 16


def sentences(data: Path, work: Path) -> Iterator[tuple[list[str], list[int], float]]:
    """Each sentence's words, the offsets of its cuts, and how much it counts."""
    for domain in GOLD_DOMAINS:
        for tree in read_trees(data, domain):
            yield words(tree), list(sbar_edges(tree)), GOLD_WEIGHT
    vocab = spacy.blank("en").vocab
    for path in sorted((work / "teacher_parses").glob("*.spacy"))[:TEACHER_SHARDS]:
        docs = list(DocBin().from_disk(path).get_docs(vocab))
        tokens = Tokens(docs)
        cuts = sbar_cuts(tokens, read_tree(tokens))[0]
        for doc, first in zip(docs, tokens.bounds, strict=False):
            for sentence in doc.sents:
                found = cuts[first + sentence.start : first + sentence.end].nonzero()[0]
                yield [token.text for token in sentence], found.tolist(), 1.0


def main(data: Data, work: Work) -> None:
    nlp = spacy.load("en_core_web_sm", exclude=["ner", "lemmatizer", "attribute_ruler"])
    parts = []
    for batch in minibatch(sentences(data, work), 1000):
        texts, edges, counts = zip(*batch, strict=True)
        tokens = Tokens(list(nlp.pipe(as_sentence(nlp.vocab, text) for text in texts)))
        tree = read_tree(tokens)
        at, facts = gap_facts(tokens, tree, sbar_cuts(tokens, tree)[0])
        # A cut at a punctuation mark belongs to the next word.
        right = [
            first + edge for first, own in zip(tokens.bounds, edges, strict=False) for edge in own
        ]
        n_words_before = np.append(0, tokens.is_word.cumsum())
        is_cut = np.isin(n_words_before[at], n_words_before[right])
        parts.append((features(facts).T.astype(np.int32), is_cut, np.array(counts)[tokens.doc[at]]))
    columns, labels, importance = map(np.concatenate, zip(*parts, strict=True))
    rows = np.arange(0, columns.size + 1, columns.shape[1])
    matrix = csr_matrix((np.ones(columns.size), columns.ravel(), rows), (len(labels), 1 << BITS))
    model = LogisticRegression(solver="liblinear", dual=True, tol=0.5, random_state=0)
    model.fit(matrix, labels, C * importance)
    weights = model.coef_[0].copy()
    # Every gap has one of the first template's two features, so they can carry the bias.
    weights[np.unique(columns[:, 0])] += model.intercept_[0] - math.log(THRESHOLD / (1 - THRESHOLD))
    steps = np.clip(np.round(weights / STEP), -127, 127).astype(np.int8)
    path = work / "clause_corrections.npz"
    np.savez_compressed(path, weights=steps)
    print(f"Fitted {len(labels):,} gaps between words, and wrote {path}")


if __name__ == "__main__":
    run(main)
