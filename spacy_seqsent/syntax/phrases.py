"""Finds a language table's phrases in a batch."""

from collections import defaultdict
from functools import cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from ..lang import LanguageTable, WordClass
from ..lang.phrases import BOUNDARY, WORDS_AFTER, WORDS_BEFORE, Phrase, Slot, parse_phrase
from ..linear.compiled import compiled
from .tokens import Tokens
from .words import get_words

# The columns of `_Rules.slots` and of `_Rules.phrases`.
_FEWEST, _MOST, _WILDCARDS, _TAKES_EDGE = range(4)
_CLASS, _BEFORE, _AFTER, _END = range(4)


class _Rules(NamedTuple):
    """Phrases as arrays. Words are the entries of the language's `WordTable`."""

    # The phrases that a word triggers are the rows from first[word] up to first[word + 1].
    first: np.ndarray
    # A phrase's class, and where in `steps` each side starts and the last ends.
    phrases: np.ndarray
    # Rows of `slots`, read outwards from the trigger.
    steps: np.ndarray
    slots: np.ndarray
    # Shape (slots, words).
    lists_word: np.ndarray


@cache
def _rules(table: LanguageTable, classes: tuple[WordClass, ...]) -> _Rules:
    words = get_words(table)
    slots: dict[Slot, int] = {}
    steps: list[int] = []
    triggered = defaultdict(list)
    for number, name in enumerate(classes):
        phrase: Phrase
        for phrase in map(parse_phrase, table.word_classes.get(name, ())):
            row = [number, len(steps)]
            for side in (phrase.before[::-1], phrase.after):
                steps += [slots.setdefault(slot, len(slots)) for slot in side]
                row.append(len(steps))
            for word in phrase.triggers:
                triggered[words.entries[word]].append(row)
    rows = [triggered.get(entry, ()) for entry in range(len(words.entries) + 1)]
    settings = [
        (slot.fewest, slot.most, words.wildcard_bits(slot.wildcards), BOUNDARY in slot.wildcards)
        for slot in slots
    ]
    return _Rules(
        np.array([0, *accumulate(map(len, rows))]),
        np.array([row for own in rows for row in own], int).reshape(-1, 4),
        np.array(steps, int),
        np.array(settings, int).reshape(-1, 4),
        np.array([words.membership(slot.words) for slot in slots], bool).reshape(-1, len(rows)),
    )


def phrase_classes(
    tokens: Tokens, triggers: np.ndarray, *classes: WordClass, among: np.ndarray | None = None
) -> np.ndarray:
    """For each trigger position, the first of these word classes with a phrase that matches, as
    an index into them. It is -1 for none.

    With `among`, only the tokens at those positions are read, and they include the triggers.
    """
    found = np.empty(len(triggers), np.intp)
    words = tokens.entry, tokens.wildcards, tokens.doc
    if among is not None:
        triggers = among.searchsorted(triggers)
        words = words[0].take(among), words[1].take(among), words[2].take(among)
    _match(triggers, *words, WORDS_BEFORE, WORDS_AFTER, *_rules(tokens.table, classes), found)
    return found


@compiled
def _match(
    triggers: np.ndarray,
    entry: np.ndarray,
    wildcards: np.ndarray,
    doc: np.ndarray,
    words_before: int,
    words_after: int,
    first: np.ndarray,
    phrases: np.ndarray,
    steps: np.ndarray,
    slots: np.ndarray,
    lists_word: np.ndarray,
    found: np.ndarray,
) -> None:
    for i in range(len(triggers)):
        trigger = triggers[i]
        found[i] = -1
        for phrase in range(first[entry[trigger]], first[entry[trigger] + 1]):
            # Bit n says that the slots so far can take just n words.
            lengths = 1
            for step in range(phrases[phrase, _BEFORE], phrases[phrase, _END]):
                slot, is_after = steps[step], step >= phrases[phrase, _AFTER]
                if step == phrases[phrase, _AFTER]:
                    lengths = 1
                latest, lengths = lengths, 0 if slots[slot, _FEWEST] else lengths
                for _ in range(slots[slot, _MOST]):
                    earlier, latest, n = latest, 0, 0
                    while earlier >> n and n < (words_after if is_after else words_before):
                        at = trigger + n + 1 if is_after else trigger - n - 1
                        if 0 <= at < len(doc) and doc[at] == doc[trigger]:
                            fits = wildcards[at] & slots[slot, _WILDCARDS] != 0
                            fits |= lists_word[slot, entry[at]]
                        else:
                            fits = slots[slot, _TAKES_EDGE] != 0
                        latest |= (earlier >> n & fits) << n + 1
                        n += 1
                    lengths |= latest
                if not lengths:
                    break
            if lengths:
                found[i] = phrases[phrase, _CLASS]
                break
