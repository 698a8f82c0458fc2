"""A rough root of a word, to tell whether two phrases use the same one."""

import re
from functools import lru_cache

_ENDING = re.compile(r"(?<=\w{3})(?:ing|ed|es|ly|[aeos]s?|en)$")
_MOST_LETTERS = 6


@lru_cache(1 << 16)
def root(word: str) -> str:
    """Takes "waited" for "wait", "crashing" for "crashes", and "lenta" for "lentos"."""
    return _ENDING.sub("", word)[:_MOST_LETTERS]
