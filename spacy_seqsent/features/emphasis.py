"""How much each clause counts towards its text's polarity, by its role and its place."""

from collections.abc import Mapping

import numpy as np

from ..linear.presence import run_starts
from ..syntax.analysis import Analysis
from ..syntax.scope import CONDITION, QUESTION, mood

ROLES = (
    "before_contrast",
    "after_contrast",
    "concession",
    "condition",
    "question",
    "first_sentence",
    "last_sentence",
    "first_third",
    "last_third",
    "last_clause",
)


def clause_starts(analysis: Analysis) -> np.ndarray:
    return run_starts(analysis.clause).nonzero()[0]


def clause_roles(analysis: Analysis) -> np.ndarray:
    """Per clause, one bit for each of `ROLES` that it has."""
    tokens, starts = analysis.tokens, analysis.shared(clause_starts)
    sentence, doc = tokens.sentence.take(starts), tokens.doc.take(starts)
    order = np.arange(len(starts))
    turns = analysis.clause[tokens.word_is("turn")]
    last_turn = np.full(len(starts), -1)
    last_turn[sentence[turns]] = turns
    last_turn = last_turn.take(sentence)
    concedes = np.zeros(len(starts), bool)
    concedes[analysis.clause[tokens.word_is("concession")]] = True
    moods = np.maximum.reduceat(analysis.shared(mood), starts)
    first, end = tokens.bounds.take(doc), tokens.bounds[1:].take(doc)
    thirds = (starts - first) * 3 // (end - first)
    opening, closing = tokens.sentence.take(first), tokens.sentence.take(end - 1)
    several = opening < closing
    roles = [
        order < last_turn,
        (order >= last_turn) & (last_turn >= 0),
        concedes,
        moods == CONDITION,
        moods == QUESTION,
        several & (sentence == opening),
        several & (sentence == closing),
        several & (thirds == 0),
        several & (thirds == 2),
        (starts > first) & (order == analysis.clause.take(end - 1)),
    ]
    return _BITS @ np.array(roles)


_BITS = 1 << np.arange(len(ROLES))
NONCOMMITTAL = 1 << ROLES.index("condition") | 1 << ROLES.index("question")


def gain_table(gains: Mapping[str, float]) -> np.ndarray:
    """For each set of roles, the product of their gains. A role that is not named has gain 1."""
    if unknown := set(gains) - set(ROLES):
        raise ValueError(
            f"The setting 'emphasis' has no role {min(unknown)!r}. It takes: {', '.join(ROLES)}."
        )
    has_role = np.arange(1 << len(ROLES))[:, None] & _BITS != 0
    return np.where(has_role, [gains.get(role, 1.0) for role in ROLES], 1.0).prod(axis=1)
