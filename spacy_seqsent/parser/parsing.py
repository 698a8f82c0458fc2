"""Tags, sentences and trees for a batch of texts, laid end to end as arrays of tokens."""

from functools import partial
from typing import NamedTuple

import numpy as np

from .network import ROOT, ParserNetwork
from .segments import bounds_of, segment_bounds, sure_starts
from .spelling import BLANK
from .trees import best_heads

UNSPECIFIED_DEP = "dep"


class Parse(NamedTuple):
    """Per token: indices into the network's `tags` and `deps`, and the position of the head."""

    tag: np.ndarray
    dep: np.ndarray
    head: np.ndarray


def parse(
    network: ParserNetwork, spellings: list[str], spelling_ids: np.ndarray, given_starts: np.ndarray
) -> Parse:
    """Token `i` is spellings[spelling_ids[i]].

    `given_starts` is 1 where a sentence must start (as each text does), -1 where none may, and
    0 where the parser decides.
    """
    vectors, kinds = network.embed(spellings)
    kinds = kinds[spelling_ids]
    blanks = kinds & BLANK
    if not np.count_nonzero(blanks):
        return _parse_words(network, vectors, spelling_ids, kinds, given_starts)

    # The network never sees blanks, so that spacing cannot change a parse.
    is_word = blanks == 0
    size, words = len(kinds), is_word.nonzero()[0]
    result = Parse(
        np.full(size, len(network.tags) - 1),
        np.full(size, network.deps.index(UNSPECIFIED_DEP)),
        _anchors(is_word, given_starts == 1),
    )
    if len(words):
        since_last_word = np.append(0, words[:-1] + 1)
        forced = np.logical_or.reduceat(given_starts[: words[-1] + 1] == 1, since_last_word)
        given = np.where(forced, 1, given_starts[words])
        found = _parse_words(network, vectors, spelling_ids[words], kinds[words], given)
        result.tag[words], result.dep[words] = found.tag, found.dep
        result.head[words] = words[found.head]
    result.dep[result.head == np.arange(size)] = network.deps.index(ROOT)
    return result


def with_pairs_joined(found: Parse, firsts: np.ndarray) -> Parse:
    """Each of these tokens is one with the next, whose parse it takes unless it governs that."""
    dropped, head = firsts.copy(), found.head.item
    for i, first in enumerate(firsts.tolist()):
        above = first + 1
        while above not in (first, head(above)):
            above = head(above)
        dropped[i] += above == first
    is_second = np.bincount(firsts + 1, minlength=len(found.head))
    joined = (1 - is_second).cumsum() - 1
    return Parse(*(np.delete(row, dropped) for row in (found.tag, found.dep, joined[found.head])))


def _parse_words(
    network: ParserNetwork,
    vectors: np.ndarray,
    ids: np.ndarray,
    kinds: np.ndarray,
    given: np.ndarray,
) -> Parse:
    is_open = given == 0
    segments = segment_bounds((given == 1) | (is_open & sure_starts(kinds)), kinds)
    outputs = network.read(vectors, ids, segments)
    starts = is_open & (outputs.start_score > 0)
    starts[segments[:-1]] = True
    heads = best_heads(partial(network.score_arcs, outputs), bounds_of(starts))
    deps = network.label_arcs(outputs, heads)

    # A given sentence that was too long for one segment has a tree for each. Join them.
    continues = given[starts] == -1
    if np.count_nonzero(continues):
        roots = (heads == np.arange(len(heads))).nonzero()[0]
        heads[roots] = np.maximum.accumulate(np.where(continues, 0, roots))
        deps[roots[continues]] = network.deps.index(UNSPECIFIED_DEP)
    return Parse(outputs.tag, deps, heads)


def _anchors(is_word: np.ndarray, starts: np.ndarray) -> np.ndarray:
    """Heads for blanks, within given sentences: the word before, or after, or the first blank."""
    position = np.arange(len(is_word))
    sentence = starts.cumsum()
    before = np.maximum.accumulate(np.where(is_word | starts, position, 0))
    after = np.minimum.accumulate(np.where(is_word, position, position[-1])[::-1])[::-1]
    takes_after = ~is_word[before] & is_word[after] & (sentence[after] == sentence)
    return np.where(takes_after, after, before)
