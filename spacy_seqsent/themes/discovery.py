"""Finds the themes of a corpus.

The wordings that reviews share are mined from one side's statements. Each statement votes for the
wording nearest to it in meaning, and wordings that mean the same are merged into a theme. Wordings
are merged, and not statements, because they are free of the detail that blurs opposites.
"""

from collections.abc import Iterator

import numpy as np

from . import encoder as kinds
from .corpus import MIN_REVIEWS, StatementCorpus
from .encoder import unit_rows
from .grouping import merge_similar
from .matching import ThemeMatcher
from .naming import Namer
from .phrases import Phrases, phrases_of
from .theme import COMPLAINT, PRAISE, REQUEST, Theme
from .wordings import Wording, shared_wordings

# The probability from which a statement, or a wording, names something on its side.
_CLEAR = 0.5
# The least similarity of a statement to the wording that it votes for.
_VOTE = 0.5
# The least among a theme's wordings, by the number of statements. Finer themes need more evidence.
_LINKAGE = ((500, 3000), (0.48, 0.57))
# Scales the similarity of a mere noun, so that a wording which names the fault comes first.
_NOUN_WEIGHT = 0.85
_MOST_MINED, _MOST_MERGED, _MOST_THEMES, _MOST_WORDINGS = 2500, 600, 70, 12
_LEAST_GAIN = 0.002
_LEAST_SHARE = 0.001


def discover(corpus: StatementCorpus) -> list[Theme]:
    """No review in the corpus should be a copy of another."""
    if corpus.is_noise:
        return []
    named: dict[str, Theme] = {}
    for side in (-1, 1):
        for theme in _themes_of_side(corpus, side):
            named.setdefault(theme.name, theme)
    if not named:
        return []
    (others,) = corpus.classes["other_requests"]
    themes = [*named.values(), Theme(others, kind=REQUEST)]
    found = ThemeMatcher(themes, corpus.encoder, corpus.lang)(corpus.statements)
    sizes = _review_counts(found.theme, corpus.statements.review[found.statement], len(themes))
    least = max(MIN_REVIEWS, _LEAST_SHARE * len(corpus.reviews))
    return [theme for theme, size in zip(themes, sizes, strict=True) if size >= least]


def _review_counts(group: np.ndarray, review: np.ndarray, count: int) -> np.ndarray:
    return np.bincount(np.unique(group << 32 | review) >> 32, minlength=count)


def _themes_of_side(corpus: StatementCorpus, side: int) -> Iterator[Theme]:
    statements = corpus.statements
    rows = ((statements.side == side) & (statements.clarity > _CLEAR)).nonzero()[0]
    wordings, phrases, is_clear = _clear_wordings(corpus, rows, side)
    if not wordings:
        return
    vectors = unit_rows(statements.vector[rows])
    vote = _nearest(
        vectors, phrases.vectors * np.where(is_clear, 1, _NOUN_WEIGHT).astype("f")[:, None]
    )
    votes = np.bincount(vote[vote >= 0], minlength=len(wordings))
    voted = np.argsort(-votes, kind="stable")[: min(_MOST_MERGED, np.count_nonzero(votes))]
    # The last entry is for statements that voted for none.
    group = np.full(len(wordings) + 1, -1)
    linkage = float(np.interp(len(rows), *_LINKAGE))
    group[voted] = merge_similar(phrases.vectors[voted], np.sqrt(votes[voted]), linkage)
    member_of = group[vote]
    sizes = _review_counts(member_of[member_of >= 0], statements.review[rows[member_of >= 0]], 0)
    namer = Namer(corpus, side, wordings, phrases)
    for number in np.argsort(-sizes, kind="stable")[:_MOST_THEMES]:
        if sizes[number] < MIN_REVIEWS:
            return
        members, own = member_of == number, (group == number).nonzero()[0]
        if name := namer(rows[members], vectors[members], wordings[own[votes[own].argmax()]]):
            chosen = own[_covering(vectors[members] @ phrases.vectors[own].T)]
            asks = statements.request[rows[members]].mean() > 0.5
            kind = PRAISE if side > 0 else REQUEST if asks else COMPLAINT
            yield Theme(name, tuple(phrases.texts[i] for i in chosen), kind)


def _clear_wordings(
    corpus: StatementCorpus, rows: np.ndarray, side: int
) -> tuple[list[Wording], Phrases, np.ndarray]:
    """Those that name something by themselves, as "cold" does and "fries" does not."""
    mined = shared_wordings(corpus, rows.tolist())
    mined = [wording for wording in mined if corpus.own_nouns.isdisjoint(wording.words)]
    mined.sort(key=lambda wording: -wording.support * (1 + wording.is_run) - 4 * wording.whole)
    del mined[_MOST_MINED:]
    texts = [corpus.space.join(wording.words) for wording in mined]
    phrases = phrases_of(corpus.encoder, texts, corpus.lang)
    is_clear = kinds.clarity(phrases.kinds, side) > _CLEAR
    # A mere noun will do where it is asked for, or where a survey's question gives it a side.
    asking = rows[corpus.statements.request[rows] | corpus.statements.is_answer[rows]]
    asked = {w.words: w.support for w in shared_wordings(corpus, asking.tolist()) if w.is_run}
    stands_alone = [asked.get(wording.words, 0) > wording.support / 2 for wording in mined]
    names_thing = phrases.kinds[:, : kinds.VERDICT].sum(axis=1) > _CLEAR
    is_clear |= names_thing & np.array(stands_alone, bool)
    # Faults are worded in so many ways that a noun, such as "ads", may be all that they share.
    is_noun = (phrases.kinds[:, kinds.HEADING] > _CLEAR) & (side < 0)
    kept = (is_clear | is_noun).nonzero()[0]
    return [mined[i] for i in kept], phrases.take(kept), is_clear[kept]


def _nearest(vectors: np.ndarray, wordings: np.ndarray) -> np.ndarray:
    """Each vector's nearest wording, or -1 if none is near."""
    nearest = []
    for block in np.array_split(vectors, len(vectors) // 1024 + 1):
        similarity = block @ wordings.T
        nearest.append(np.where(similarity.max(axis=1) > _VOTE, similarity.argmax(axis=1), -1))
    return np.concatenate(nearest)


def _covering(similarity: np.ndarray) -> list[int]:
    """Adds, one at a time, the wording that brings most statements nearer to one."""
    chosen: list[int] = []
    nearest = np.zeros(len(similarity), np.float32)
    while len(chosen) < _MOST_WORDINGS:
        gain = np.maximum(similarity - nearest[:, None], 0).mean(axis=0)
        if gain.max() < _LEAST_GAIN:
            break
        chosen.append(int(gain.argmax()))
        nearest = np.maximum(nearest, similarity[:, chosen[-1]])
    return sorted(chosen)
