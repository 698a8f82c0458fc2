"""Tell which column says what language a review is in."""

from ..lang.names import code_of
from ..tables.table import Table, as_text
from .profile import profiles

_NAMES = frozenset("language lang locale idioma lengua langue sprache taal língua 语言".split())


def language_column(table: Table) -> int | None:
    found = (
        column.position
        for column in profiles(table)
        if column.words & _NAMES and column.share(lambda cell: code_of(as_text(cell))) > 0.5
    )
    return next(found, None)
