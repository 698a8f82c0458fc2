"""When two texts are the same review."""

import hashlib
import re
import unicodedata

# Chinese has no spaces, and its words are about two characters long.
WORD = re.compile(r"[\u3400-\u9fff]{1,2}|[^\W\d_]+(?:['’][^\W\d_]+)?")
_LONG_WORDS, _READ_CHARS = 10, 500


def is_long(text: str) -> bool:
    """Whether it is too long for two people to have written it alike."""
    return len(WORD.findall(text, 0, _READ_CHARS)) >= _LONG_WORDS


def identity(text: str) -> str:
    """A short hash, the same for texts that differ only in case, spacing or punctuation."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    return hashlib.sha256((re.sub(r"\W+", "", folded) or folded.strip()).encode()).hexdigest()[:16]
