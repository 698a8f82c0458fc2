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
from collections.abc import Iterable, Sequence

WORDS_BEFORE, WORDS_AFTER = 3, 9
_PHRASE = re.compile(r"(.*)\[(.+)\](.*)")
_SPECIAL_SLOTS = {"...": r"(?:[\w'-]+\t){0,6}", "$": r"[^\w\t\r]*\t", "?": r"\?+\t"}


def triggers(*phrase_lists: Iterable[str]) -> set[str]:
    return {word for phrases in phrase_lists for phrase in phrases for word in _split(phrase)[1]}


class Phrases:
    """Tells which of several named lists of phrases matches at a trigger. The first one wins."""

    def __init__(self, phrases_by_name: dict[str, Iterable[str]]) -> None:
        options: dict[str, dict[str, list[str]]] = {}
        for name, phrases in phrases_by_name.items():
            for before, words, after in map(_split, phrases):
                pattern = rf"{_slots(before[::-1])}[^\r]*\r{_slots(after)}"
                for word in words:
                    options.setdefault(word, {}).setdefault(name, []).append(pattern)
        self._patterns = {
            word: "|".join(f"(?P<{name}>{'|'.join(patterns)})" for name, patterns in named.items())
            for word, named in options.items()
        }
        # Compiled on first use, so that a short text does not pay for them all.
        self._compiled: dict[str, re.Pattern[str]] = {}

    def name_at(self, window: Sequence[str]) -> str | None:
        """`window` holds the trigger, with WORDS_BEFORE words before it and WORDS_AFTER after."""
        word = window[WORDS_BEFORE]
        if word not in self._compiled:
            self._compiled[word] = re.compile(self._patterns.get(word, "(?!)"))
        # Both sides read outwards from the trigger, so the pattern is anchored and quick.
        before = "\t".join(window[WORDS_BEFORE - 1 :: -1])
        after = "\t".join(window[WORDS_BEFORE + 1 :])
        match = self._compiled[word].match(f"{before}\t\r{after}\t")
        return match and match.lastgroup


def _split(phrase: str) -> tuple[list[str], list[str], list[str]]:
    match = _PHRASE.fullmatch(phrase)
    if match is None:
        raise ValueError(f"The phrase {phrase!r} needs a trigger word in [brackets].")
    return match[1].split(), match[2].split("|"), match[3].split()


def _slots(slots: list[str]) -> str:
    return "".join(_SPECIAL_SLOTS.get(slot) or _slot(slot) for slot in slots)


def _slot(slot: str) -> str:
    words = (re.escape(word).replace(r"\*", r"[\w']+") for word in slot.rstrip("?").split("|"))
    return rf"(?:(?:{'|'.join(words)})\t)" + ("{0,3}" if slot.endswith("?") else "")
