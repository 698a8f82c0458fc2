"""The notation in which language tables write phrases, such as "can [not] say enough".

Slots are separated by spaces, and each matches one normalised word:

    [a|b]   the trigger, which every phrase has once; only there is the phrase tried
    a|b     either word
    a|b?    up to three of these words, or none
    *er     any word with this ending; a lone * is any word
    ...     up to six words, but no punctuation
    $       punctuation, or the edge of the text
"""

import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

WORDS_BEFORE, WORDS_AFTER = 3, 9
_PHRASE = re.compile(r"(.*)\[(.+)\](.*)")
# Punctuation. The edge of a text counts as one of these.
BOUNDARY = r"\W*"
_LETTERS = r"[\w']+"


class Slot(NamedTuple):
    words: frozenset[str]
    # Regular expressions for whole words.
    wildcards: frozenset[str]
    # How many words it takes.
    fewest: int = 1
    most: int = 1


class Phrase(NamedTuple):
    before: tuple[Slot, ...]
    triggers: frozenset[str]
    after: tuple[Slot, ...]


_SPECIAL_SLOTS = {
    "...": Slot(frozenset(), frozenset([r"[\w'-]+"]), 0, 6),
    "$": Slot(frozenset(), frozenset([BOUNDARY])),
    "?": Slot(frozenset(), frozenset([r"\?+"])),
}


def triggers(*phrase_lists: Iterable[str]) -> set[str]:
    phrases = (phrase for phrases in phrase_lists for phrase in phrases)
    return {word for phrase in map(parse_phrase, phrases) for word in phrase.triggers}


def is_phrase(text: str) -> bool:
    return "[" in text and bool(_PHRASE.fullmatch(text))


@cache
def parse_phrase(phrase: str) -> Phrase:
    match = _PHRASE.fullmatch(phrase)
    if match is None:
        raise ValueError(f"The phrase {phrase!r} needs a trigger word in [brackets].")
    before, after = (tuple(map(_slot, match[side].split())) for side in (1, 3))
    return Phrase(before, frozenset(match[2].split("|")), after)


def ending_of(wildcard: str) -> str:
    """The letters that a word must end with, if any."""
    return wildcard.removeprefix(_LETTERS) if wildcard.startswith(_LETTERS) else ""


@cache
def _slot(slot: str) -> Slot:
    if slot in _SPECIAL_SLOTS:
        return _SPECIAL_SLOTS[slot]
    options = slot.rstrip("?").split("|")
    if any("*" in option[1:] for option in options):
        raise ValueError(f"In the phrase slot {slot!r}, a * can stand only at the start of a word.")
    words = frozenset(option for option in options if not option.startswith("*"))
    wildcards = frozenset(_LETTERS + re.escape(option[1:]) for option in set(options) - words)
    return Slot(words, wildcards, 0, 3) if slot.endswith("?") else Slot(words, wildcards)
