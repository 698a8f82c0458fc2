"""Chooses the wording that names a group of statements."""

from typing import NamedTuple

import numpy as np

from .corpus import StatementCorpus
from .encoder import COMPLAINT, PRAISE, REQUEST
from .wordings import Wording, WordingMiner


class Candidates(NamedTuple):
    wordings: list[Wording]
    # Each one's similarity to the group's centre, or minus infinity if it says something else.
    fit: np.ndarray
    kinds: np.ndarray


def choose_name(
    candidates: Candidates, side: int, corpus: StatementCorpus, miner: WordingMiner
) -> int | None:
    wordings, fit, kinds = candidates
    sided = kinds[:, PRAISE] if side > 0 else kinds[:, COMPLAINT] + kinds[:, REQUEST]
    best, best_score = None, -np.inf
    for i, wording in enumerate(wordings):
        size = len(wording.words)
        if not (2 <= size <= 4 if corpus.space else 3 <= size <= 7):
            continue
        if wording.support < 3 * miner.expected(wording):
            continue
        score = (
            fit[i] + 0.15 * sided[i] + 0.05 * np.log(wording.support) - 0.1 * (not wording.is_run)
        )
        if score > best_score:
            best, best_score = i, score
    return best
