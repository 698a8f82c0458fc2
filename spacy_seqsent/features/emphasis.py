"""How much each clause counts towards its text's polarity, by its role and its place."""

from collections.abc import Mapping

import numpy as np

from ..linear.compiled import compiled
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
    return analysis.clause_cuts().nonzero()[0]


def clause_roles(analysis: Analysis) -> np.ndarray:
    """Per clause, one bit for each of `ROLES` that it has."""
    tokens, starts = analysis.tokens, analysis.shared(clause_starts)
    roles = np.zeros(len(starts), np.intp)
    _fill_roles(
        starts,
        tokens.sentence,
        tokens.doc,
        tokens.bounds,
        tokens.word_is("turn"),
        tokens.word_is("concession"),
        analysis.shared(mood),
        CONDITION,
        QUESTION,
        roles,
    )
    return roles


@compiled
def _fill_roles(
    starts: np.ndarray,
    sentence: np.ndarray,
    doc: np.ndarray,
    bounds: np.ndarray,
    is_turn: np.ndarray,
    concedes: np.ndarray,
    moods: np.ndarray,
    condition: int,
    question: int,
    roles: np.ndarray,
) -> None:
    """The bits are in the order of `ROLES`. Going backwards meets a sentence's last turn first."""
    stop, has_turn, last_clause = len(doc), False, 0
    for clause in range(len(starts) - 1, -1, -1):
        start = starts[clause]
        if stop == len(doc) or sentence[start] != sentence[stop]:
            has_turn, last_clause = False, clause
        role, turns, top_mood = int(has_turn), False, 0
        for i in range(start, stop):
            turns |= is_turn[i]
            role |= concedes[i] << 2
            top_mood = moods[i] if moods[i] > top_mood else top_mood
        role |= (top_mood == condition) << 3 | (top_mood == question) << 4
        first, end = bounds[doc[start]], bounds[doc[start] + 1]
        if sentence[first] < sentence[end - 1]:
            third = (start - first) * 3 // (end - first)
            role |= (sentence[start] == sentence[first]) << 5
            role |= (sentence[start] == sentence[end - 1]) << 6
            role |= (third == 0) << 7 | (third == 2) << 8
        roles[clause] = role | (start > first and stop == end) << 9
        if turns and not has_turn:
            has_turn = True
            for later in range(clause, last_clause + 1):
                roles[later] |= 1 << 1
        stop = start


_BITS = 1 << np.arange(len(ROLES))
NONCOMMITTAL = 1 << ROLES.index("condition") | 1 << ROLES.index("question")
_IS_NONCOMMITTAL = np.arange(1 << len(ROLES)) & NONCOMMITTAL != 0


def is_noncommittal(analysis: Analysis) -> np.ndarray:
    """Per clause: a question or a condition, which counts for neither side."""
    return _IS_NONCOMMITTAL.take(analysis.shared(clause_roles))


def gain_table(gains: Mapping[str, float]) -> np.ndarray:
    """For each set of roles, the product of their gains. A role that is not named has gain 1."""
    if unknown := set(gains) - set(ROLES):
        raise ValueError(
            f"The setting 'emphasis' has no role {min(unknown)!r}. It takes: {', '.join(ROLES)}."
        )
    has_role = np.arange(1 << len(ROLES))[:, None] & _BITS != 0
    return np.where(has_role, [gains.get(role, 1.0) for role in ROLES], 1.0).prod(axis=1)
