"""The common words of reviews in each bundled language, which tell those languages apart."""

import re
from functools import cache
from pathlib import Path

LISTED = ("de", "en", "es", "fr", "nl", "pt")
WORD = re.compile(r"[^\W\d_]+")
# The rank of a word that only a language's longer list has.
_RARE = 15_000
_COMMON = 2000
# A word that this many other languages list is international, as "hotel" is.
_INTERNATIONAL = 4
# A word's rank in a language over its best rank in another. Below these it is its own, or shared.
_OWN_RATIO, _SHARED_RATIO = 0.2, 12
_OWN, _SHARED, _FOREIGN = 4, 1, -6


def path_of(code: str) -> Path:
    return Path(__file__).with_name(f"{code}.txt")


@cache
def ranks(code: str) -> dict[str, int]:
    """Each word's place by frequency. The first places count alike."""
    words = path_of(code).read_text("utf-8").split()
    return dict(zip(words, range(20, 20 + len(words)), strict=True))


@cache
def _all_ranks() -> list[tuple[str, dict[str, int]]]:
    return [(code, ranks(code)) for code in LISTED]


def ranks_of(word: str) -> dict[str, int]:
    """By the languages that list it."""
    return {code: listed[word] for code, listed in _all_ranks() if word in listed}


@cache
def _listed_elsewhere(code: str) -> frozenset[str]:
    return frozenset().union(*(ranks(other) for other in LISTED if other != code))


def nativeness(word: str, code: str, otherwise: int = 0) -> int:
    """For `LanguageTable.nativeness`. `otherwise` is the verdict of a longer list, if any."""
    word = word.rstrip("'")
    if word not in _listed_elsewhere(code):
        return otherwise or (_OWN if code in LISTED and word in ranks(code) else 0)
    found = ranks_of(word)
    own = found.pop(code, _RARE if otherwise > 0 else None)
    if own is None:
        # Every language borrows English words, and a rare word may just be missing from a list.
        return _FOREIGN // 2 if "en" in found or min(found.values()) > _COMMON else _FOREIGN
    ratio = own / min(found.values())
    if ratio < _OWN_RATIO:
        return _OWN
    is_international = len(found) >= _INTERNATIONAL and len(word) > 2
    return _SHARED if ratio < _SHARED_RATIO or is_international else _FOREIGN // 3
