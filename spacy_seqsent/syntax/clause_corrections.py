"""A linear model that overrules the SBAR rules where a small parser usually misleads them.

The features are part of `spacy_seqsent.DependencySplitter.v1`, so other features need a `.v2`.
"""

from functools import cache
from pathlib import Path

import numpy as np

from ..linear.index import mix
from .clause_tree import ClauseTree
from .tokens import Tokens

BITS = 17
# Each feature joins a few facts about a gap between two words. Most are an attribute of a token.
_ATTRIBUTES = ("word", "tag", "dep", "form")
_PLACES = ("before", "at", "after", "head", "opens", "governor", "closes", "opener")
_FACTS = [f"{place}.{attribute}" for attribute in _ATTRIBUTES for place in _PLACES]
_FACTS += ["cut", "mark", "n_verbs", "none"]
_TEMPLATES = """
    cut  cut,mark  cut,at.word  cut,before.word  at.word,after.word  before.word,at.word
    at.word,at.dep  at.word,after.tag  before.word,at.tag  before.tag,at.tag,after.tag
    before.tag,at.tag,mark  cut,opens.dep,opens.form  cut,opens.dep,opens.tag
    opens.dep,opens.form,governor.dep  opens.dep,opens.form,governor.word
    opens.dep,governor.tag,at.tag  cut,closes.dep,closes.form  closes.dep,closes.tag,mark
    at.word,opens.dep,opens.form  before.word,opens.dep,opens.form  at.word,closes.dep
    cut,opens.dep,closes.dep  cut,mark,opens.dep,at.tag  cut,at.dep,head.dep,head.form
    at.word,head.dep,head.form  opener.word,n_verbs,mark  opener.tag,n_verbs,at.dep
    opener.tag,n_verbs,at.tag,mark  cut,at.word,n_verbs
""".split()
_ROWS = np.array([[*map(_FACTS.index, t.split(",")), -1, -1, -1][:4] for t in _TEMPLATES]).T.copy()
# A feature is a chain of `mix`, with each pair of neighbouring multiplications done as one.
_ZERO, _ONE = np.zeros(1, np.uint64), np.ones(1, np.uint64)
_ONCE, _TWICE = mix(_ZERO, _ONE), mix(_ONE, _ZERO)
_SALTS = (mix(np.arange(1, len(_TEMPLATES) + 1, dtype=np.uint64), _ONE) * _ONCE)[:, None]
_SHIFT = np.uint64(64 - BITS)
# This many gaps' features stay in the processor's cache.
_BLOCK = 1024


@cache
def bundled_weights(lang: str) -> np.ndarray | None:
    path = Path(__file__).parents[1] / "models" / lang / "clause_corrections_v1.npz"
    if not path.exists():
        return None
    with np.load(path) as saved:
        return saved["weights"]


def correct(
    tokens: Tokens, tree: ClauseTree, cuts: np.ndarray, weights: np.ndarray | None
) -> np.ndarray:
    """The cuts after correction by these weights, else by the language's bundled ones, if any."""
    weights = bundled_weights(tokens.table.code) if weights is None else weights
    if weights is None:
        return cuts
    words, facts = gap_facts(tokens, tree, cuts)
    corrected = np.zeros(len(cuts), bool)
    for start in range(0, len(words), _BLOCK):
        block = slice(start, start + _BLOCK)
        # Integer weights, so that the sum is exact in any batch.
        corrected[words[block]] = weights.take(features(facts[:, block])).sum(0, np.int16) > 0
    return corrected


def features(facts: np.ndarray) -> np.ndarray:
    """Indices into the weights: (templates, gaps)."""
    first, *others = facts[_ROWS]
    keys = first ^ _SALTS
    for values in others:
        keys *= _TWICE
        keys ^= values
    keys *= _ONCE
    keys >>= _SHIFT
    return keys.view(np.int64)


def gap_facts(tokens: Tokens, tree: ClauseTree, cuts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The word after each gap inside a sentence, and what is known there: (facts, gaps)."""
    head, position, sentence = tokens.head, tokens.position, tokens.sentence
    words = tokens.is_word.nonzero()[0]
    gaps = (sentence[words[1:]] == sentence[words[:-1]]).nonzero()[0]
    before, at = words[gaps], words[1:][gaps]
    after = at + (sentence.take(at + 1, mode="clip") == sentence[at])
    opens, closes = (
        _widest(tokens, tree.first, words)[at],
        _widest(tokens, tree.last, words)[before],
    )
    # The word that opened the clause so far, and how many finite verbs have come since.
    starts = tokens.starts_sentence
    can_open = cuts | starts | tokens.dep_is("clause_marker") | tokens.tag_is("clause_wh")
    opener = np.maximum.accumulate(position * can_open)[before]
    n_verbs, n_cuts = tokens.tag_is("clause_finite").cumsum(), cuts.cumsum()
    form = 4 * (position < head) + 2 * tree.is_finite + tree.has_subject

    attributes = np.array([tokens.word, tokens.tag, tokens.dep, form], np.uint64)
    places = np.concatenate([before, at, after, head[at], opens, head[opens], closes, opener])
    facts = np.empty((len(_FACTS), len(at)), np.uint64)
    attributes.take(places, 1, facts[:-4].reshape(len(attributes), len(places)), mode="clip")
    facts[-4] = n_cuts[at] > n_cuts[before]
    facts[-3] = tokens.word[at - 1] * (at - before > 1)
    facts[-2] = 2 * np.minimum(n_verbs[before] - n_verbs[opener], 2) + starts[opener]
    facts[-1] = 0
    return at, facts


def _widest(tokens: Tokens, edge: np.ndarray, words: np.ndarray) -> np.ndarray:
    """For each word, the head of the widest subtree that has it as this edge."""
    heads, edges, widest = tokens.head[words], edge[words], tokens.position.copy()
    tops = (edge[heads] != edges) | (heads == words)
    widest[edges[tops]] = words[tops]
    return widest
