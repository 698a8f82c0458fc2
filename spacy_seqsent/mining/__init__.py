"""Frequent sub-sequences: mining them, and finding them again. Arrays only, no spaCy."""

from .matcher import Matches, PatternMatcher
from .miner import DEFAULT_MAX_PATTERNS, prefixspan
from .patterns import Patterns, TooManyPatternsError

__all__ = [
    "DEFAULT_MAX_PATTERNS",
    "Matches",
    "PatternMatcher",
    "Patterns",
    "TooManyPatternsError",
    "prefixspan",
]
