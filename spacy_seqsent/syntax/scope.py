"""Negation and mood: which tokens are denied, wished for, supposed or asked about.

A scope runs from its cue to the next pause. Where there is a parse, it then keeps only the tokens
that the cue governs.
"""

import numpy as np

from ..lang import WordClass
from ..linear.compiled import compiled
from .analysis import Analysis
from .phrases import phrase_classes
from .tokens import Tokens, membership

STATEMENT, WISH, CONDITION, QUESTION = range(4)
MOOD_NAMES = (None, "wish", "condition", "question")

# In tokens. Without a parse nothing else keeps a cue from distant words.
_NEGATION_REACH = {True: 12, False: 6}
_MOOD_REACH = 25
# Words this close to a cue are in its scope whatever the parser made of them.
_ADJACENT = 2
_MAX_DEPTH = 6
_NEGATIONS: tuple[WordClass, ...] = (
    "denying_answer",
    "trailing_negation",
    "false_negation",
    "negating_phrase",
)
_DENYING_ANSWER, _TRAILING, _FALSE, _NEGATING = range(4)
# The first four are in the order of the moods. The last follows its question, as "?" does.
_MOODS: tuple[WordClass, ...] = ("statement", "wish", "condition", "question", "asks")
_ASKS = 4


def negation(analysis: Analysis) -> np.ndarray:
    """For each token, the position of the cue that negates it, or -1."""
    tokens = analysis.tokens
    negated_by = np.full(tokens.size, -1)
    cues = tokens.word_is("negation_trigger").nonzero()[0]
    if not len(cues):
        return negated_by
    kinds = phrase_classes(tokens, cues, *_NEGATIONS)
    stops = tokens.word_is("pause", "contrast", "ends_negation") | tokens.starts_sentence
    n_backwards = _negate(cues, kinds, stops, _NEGATION_REACH[tokens.parsed], negated_by)
    if tokens.parsed:
        _keep_governed(tokens, negated_by)
    if n_backwards:
        pauses, looks_back = stops.nonzero()[0], (kinds == _DENYING_ANSWER) | (kinds == _TRAILING)
        for cue, kind in zip(cues[looks_back].tolist(), kinds[looks_back].tolist(), strict=True):
            end = cue - (kind == _DENYING_ANSWER)
            start = pauses.item(max(int(pauses.searchsorted(end)) - 1, 0))
            negated_by[max(start, end - _MOOD_REACH) : end] = cue
    return negated_by


@compiled
def _negate(
    cues: np.ndarray, kinds: np.ndarray, stops: np.ndarray, reach: int, negated_by: np.ndarray
) -> int:
    """Marks the scopes that follow their cues. Returns how many cues look back instead."""
    n_backwards = 0
    for i in range(len(cues)):
        at = cues[i] + 1
        n_backwards += 0 <= kinds[i] < _FALSE
        while kinds[i] >= _FALSE and at < len(stops) and at <= cues[i] + reach and not stops[at]:
            # A false cue also ends the scope of an earlier one: "never fails to impress".
            negated_by[at] = cues[i] if kinds[i] == _NEGATING else -1
            at += 1
    return n_backwards


def mood(analysis: Analysis) -> np.ndarray:
    """For each token: STATEMENT, WISH, CONDITION or QUESTION."""
    tokens = analysis.tokens
    moods = np.zeros(tokens.size, np.int8)
    cues = tokens.word_is("mood_trigger").nonzero()[0]
    if not len(cues):
        return moods
    kinds = phrase_classes(tokens, cues, *_MOODS)
    marked = (kinds > STATEMENT).nonzero()[0]
    if not len(marked):
        return moods
    cues, kinds, stops = cues[marked], kinds[marked], np.ones(tokens.size + 1, bool)
    np.logical_or(tokens.word_is("pause", "contrast"), tokens.starts_sentence, out=stops[:-1])
    pauses = stops.nonzero()[0]
    ends = np.minimum(pauses[pauses.searchsorted(cues, side="right")], cues + _MOOD_REACH)
    for cue, kind, end in zip(cues.tolist(), kinds.tolist(), ends.tolist(), strict=True):
        if kind == _ASKS:
            moods[_question_start(tokens, cue, pauses) : cue + 1] = QUESTION
        elif kind != CONDITION:
            moods[cue:end] = kind
        # The condition of a wish is what is wished for: "would be nice if it were quieter".
        elif moods[cue] != WISH:
            moods[cue : _end_of_condition(tokens, cue, end)] = CONDITION
    return moods


def _keep_governed(tokens: Tokens, negated_by: np.ndarray) -> None:
    scoped = (negated_by >= 0).nonzero()[0]
    cues, head = negated_by[scoped], tokens.head
    target = np.where(tokens.dep_is("marks_its_head")[cues], head[cues], cues)
    # A negated degree denies what it grades: "not at all happy".
    gradable = tokens.tag_is("is_adjective", "is_adverb", "is_participle", "is_noun")
    for _ in range(_ADJACENT):
        grades = tokens.dep_is("as_adverb")[target] & gradable[head[target]]
        target = np.where(grades & (head[target] > target), head[target], target)
    # A negated subject denies its predicate: "none of us enjoyed it".
    target = np.where(tokens.dep_is("negatable_subject")[target], head[target], target)
    # "The gorgeous garden" is taken for granted, unless it is what the sentence asserts.
    is_given = np.zeros(tokens.size, bool)
    is_given[head[tokens.word_is("definite")]] = True
    is_given &= tokens.dep_is("can_be_given")
    is_given[head[tokens.tag_is("superlative")]] = False
    passes = tokens.dep_is("passes_negation") & ~is_given[head]
    # "Don't think it's good" denies the complement; "didn't know it's good" does not.
    passes |= tokens.dep_is("complement_clause") & tokens.word_is("raises_negation")[head]
    parent = np.where(passes, head, tokens.position)
    governed = (scoped - cues <= _ADJACENT) | (scoped == target)
    node = scoped
    for _ in range(_MAX_DEPTH):
        node = parent[node]
        governed |= node == target
    negated_by[scoped[~governed]] = -1


def _end_of_condition(tokens: Tokens, cue: int, end: int) -> int:
    """Cuts off a main clause that follows with no comma: "if you like spice this is great"."""
    if not tokens.parsed:
        return end
    head = tokens.head.item
    main_verb = head(head(cue))
    if not cue < head(cue) < main_verb < end:
        return end
    return next(i for i in range(head(cue) + 1, end) if main_verb in (i, head(i)))


def _question_start(tokens: Tokens, mark: int, pauses: np.ndarray) -> int:
    """Only the last part of "Great phone, but why so slow?" asks; all of "Is it, then, good?"."""
    first, earliest = tokens.sentence_starts.item(tokens.sentence.item(mark)), mark - _MOOD_REACH
    opens = membership(tokens.table, "word", ("opens_question",)).item(tokens.entry.item(first))
    if first == mark or (opens and first >= earliest):
        return first
    return max(pauses.item(pauses.searchsorted(mark) - 1), earliest)
