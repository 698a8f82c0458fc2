"""When two texts are the same review."""

import hashlib
import re
import unicodedata


def identity(text: str) -> str:
    """A short hash, the same for texts that differ only in case, spacing or punctuation."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    return hashlib.sha256((re.sub(r"\W+", "", folded) or folded.strip()).encode()).hexdigest()[:16]
