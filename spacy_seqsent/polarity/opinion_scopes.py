"""The words that an opinion is judged on: its clause, or its part of a clause that has several."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from ..linear.presence import run_starts
from ..opinions.links import ATT
from ..syntax.analysis import Analysis, OpinionOffsets


def opinion_scopes(analysis: Analysis, opinions: Sequence[OpinionOffsets]) -> np.ndarray:
    """The start and end of each one's scope. Scopes are the same or do not overlap."""
    clause, tokens = analysis.clause, analysis.tokens
    starts, ends = np.array([opinion.opinion for opinion in opinions], np.intp).reshape(-1, 2).T
    middles = (starts + ends - 1) // 2
    cuts = np.append(run_starts(clause), True)
    is_joint = tokens.word_is("pause", "contrast", "concession", "clause_coordinator").item
    ordered = sorted(zip(middles.tolist(), clause[middles].tolist(), range(len(ends)), strict=True))
    for (_, its_clause, first), (_, next_clause, second) in pairwise(ordered):
        if its_clause == next_clause and ends[first] <= starts[second]:
            between = range(opinions[first].opinion[1], opinions[second].opinion[0] + 1)
            topic = opinions[second].topic or (-1, -1)
            # Before "and" or a comma; else where the second's topic or its own words start.
            own_start = topic[0] if topic[0] in between else between[-1]
            cuts[next(filter(is_joint, reversed(between)), own_start)] = True
            # What precedes an attribute is not about it: "never tried their famous, rich pie".
            cuts[starts[first]] |= opinions[first].relation == ATT
    edges = cuts.nonzero()[0]
    following = edges.searchsorted(middles, side="right")
    return np.column_stack([edges[following - 1], edges[following]])


def conjoined(analysis: Analysis, opinions: Sequence[OpinionOffsets]) -> list[int]:
    """The opinions that the next one follows after only "and", in one clause and on one topic."""
    tokens, clause = analysis.tokens, analysis.clause.item
    is_and = (tokens.word_is("clause_coordinator") & ~tokens.word_is("contrast")).item
    return [
        i
        for i, (first, second) in enumerate(pairwise(opinions))
        if (end := first.opinion[1]) + 1 == second.opinion[0]
        and is_and(end)
        and first.topic == second.topic
        and clause(first.opinion[0]) == clause(second.opinion[1] - 1)
    ]
