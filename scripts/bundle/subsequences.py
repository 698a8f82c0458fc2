"""Mine the bundled English patterns: the frequent ones that say most about a review's polarity."""

from collections.abc import Iterable

import numpy as np
import spacy
from spacy.language import Language

from spacy_seqsent.pipes import weights
from spacy_seqsent.pipes.base import fit_steps, steps_of
from spacy_seqsent.pipes.corpus import read_corpus
from spacy_seqsent.syntax.subsequences import PatternSet

from ..command import Data, Work, run
from .polarity_texts import Text, labelled_texts

N_PATTERNS = 3000
MIN_SUPPORT = 20
# These stay unseen by every bundled part, so that opinions can be evaluated on them.
HELD_OUT_DOMAINS = {"book", "grocery", "pet", "toy"}


def bundle_patterns(nlp: Language, rows: Iterable[Text], n_patterns: int, min_support: int) -> None:
    """`nlp` is a blank pipeline of the texts' language."""
    nlp.add_pipe(
        "seqsent_clauses", config={"splitter": {"@misc": "spacy_seqsent.LexicalSplitter.v1"}}
    )
    config = {"weights": None, "min_support": min_support, "max_gap": 3}
    step = nlp.add_pipe("seqsent_subsequences", config=config)
    texts = [
        (row.text, "positive" if row.target[2] > 0.5 else "negative")
        for row in rows
        if max(row.target[0], row.target[2]) > 0.5
    ]
    corpus = read_corpus(lambda: ((nlp.make_doc(text), label) for text, label in texts))
    fit_steps(steps_of(nlp), corpus, [step])

    mined = step.learned
    counts, clauses = np.zeros((2, len(mined))), np.zeros(2)
    is_positive = iter(label == "positive" for label in corpus.labels)
    for analysis in corpus.batches:
        tokens, found = analysis.tokens, mined.match(analysis)
        side = np.fromiter(is_positive, int, tokens.n_docs)[tokens.doc]
        np.add.at(counts, (side[found.positions[:, 0]], found.pattern), 1)
        clauses += np.bincount(side[analysis.starts_clause], minlength=2)
    # The log-likelihood ratio of each pattern's split between the labels. Half come from each side.
    expected = counts.sum(axis=0) * (clauses / clauses.sum())[:, None]
    strength = (counts * np.log(np.maximum(counts, 1) / expected)).sum(axis=0)
    order = np.argsort(strength * np.sign(counts[1] - expected[1]), kind="stable")
    chosen = np.unique([*order[: n_patterns // 2], *order[-n_patterns // 2 :]])
    patterns = list(mined)
    step.learned = PatternSet.from_pairs(
        (patterns[i] for i in chosen), max_gap=mined.max_gap, tag_filter=mined.tag_filter
    )
    path = weights.bundled_path(step.kind, step.lang)
    path.write_bytes(step.to_bytes())
    print(f"Kept {len(chosen):,} of {len(mined):,} patterns from {len(texts):,} texts in {path}")


def main(data: Data, work: Work) -> None:
    rows = (row for row in labelled_texts(data, work) if row.domain not in HELD_OUT_DOMAINS)
    bundle_patterns(spacy.blank("en"), rows, N_PATTERNS, MIN_SUPPORT)


if __name__ == "__main__":
    run(main)
