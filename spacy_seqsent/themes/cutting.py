"""Cuts text into statements: stretches that say one thing each.

Clauses are the wrong size for that. "It would be nice if it had a lid" is two clauses and one
statement, and "the room was clean and quiet" is one clause and two.
"""

import numpy as np

from ..linear.presence import run_starts
from ..syntax.tokens import Tokens

# In tokens. A longer stretch is a run-on sentence, and is cut at weaker signs too.
_RUN_ON, _SHORTEST_PART = 16, 4
_LONGEST = 32


def statement_starts(tokens: Tokens) -> np.ndarray:
    """True at the first token of each statement. It reads words only, and needs no parse."""
    if not tokens.size:
        return np.zeros(0, bool)
    cuts = tokens.word_is("clause_contrast", "statement_opener")
    cuts[1:] |= tokens.word_is("clause_punctuation", "statement_separator")[:-1]
    cuts[:-1] |= tokens.word_is("clause_coordinator")[:-1] & tokens.word_is("statement_subject")[1:]
    starts = _joining_empty(tokens, cuts | tokens.starts_sentence)

    offset, length = _places(starts)
    weak = tokens.word_is("clause_subordinator", "clause_weak_subordinator")
    weak[1:] |= tokens.word_is("statement_subject")[1:] & ~weak[:-1]
    weak &= (length > _RUN_ON) & (offset >= 2 * _SHORTEST_PART) & (length - offset > _SHORTEST_PART)
    places = weak.nonzero()[0]
    # At most one cut in each stretch of that length.
    stretch = places - offset[places] % (2 * _SHORTEST_PART)
    starts[places[run_starts(stretch)]] = True
    return starts | (_places(starts)[0] % _LONGEST == 0)


def _joining_empty(tokens: Tokens, starts: np.ndarray) -> np.ndarray:
    """A stretch with no content word, such as "and it", joins the next in its sentence."""
    firsts = starts.nonzero()[0]
    is_empty = ~np.logical_or.reduceat(is_content(tokens), firsts)
    starts[firsts[1:][is_empty[:-1]]] = False
    return starts | tokens.starts_sentence


def is_content(tokens: Tokens) -> np.ndarray:
    return tokens.has_letters & ~tokens.word_is(
        "filler", "clause_connective", "clause_subordinator", "clause_coordinator"
    )


def _places(starts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For each token: how far into its stretch it is, and the length of that stretch."""
    firsts = starts.nonzero()[0]
    lengths = np.diff(firsts, append=len(starts))
    return np.arange(len(starts)) - firsts.repeat(lengths), lengths.repeat(lengths)
