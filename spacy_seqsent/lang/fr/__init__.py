"""French. The classes are explained by their namesakes in lang/en."""

from .. import LanguageTable, generic
from . import grammar, opinions, themes


def make_table() -> LanguageTable:
    return generic.with_words("fr", grammar, opinions, themes)
