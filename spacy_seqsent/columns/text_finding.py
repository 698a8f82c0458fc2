"""Tell which columns hold what people wrote."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, pairwise

from ..tables import names
from ..tables.errors import InputError
from ..tables.table import Table, as_text, listing, placeholder_name, unique_names
from .dates import is_date
from .profile import Profile, profile_of, profiles
from .ratings import is_polarity, is_rating
from .roles import Role, role_of
from .texts import TextColumn

_OPEN_QUESTION = re.compile(
    r"\b(?:why|reasons?|comments?|feedback|tell us|describe|explain|elaborate|anything else|"
    r"suggestions?|think|thoughts|experience)\b",
    re.IGNORECASE,
)
_ABOUT_THE_PERSON = re.compile(
    r"\byour (?:\w+ )?(?:name|e-?mail|address|job|role|title|occupation|company|phone)\b|"
    r"\b(?:hear about|yourself)\b|^\W*(?:which|where|when|who)\b",
    re.IGNORECASE,
)


def find_texts(
    table: Table, wanted: Mapping[str, Sequence[str]] | None = None, *, roles: bool = True
) -> list[TextColumn]:
    """`wanted` holds the names given to --text, --praise and --complaint, by those words."""
    given: dict[int, str] = {}
    for option, columns in (wanted or {}).items():
        for name in columns:
            if given.setdefault(table.position(name, f"--{option}"), option) != option:
                raise InputError(f"The column {name!r} is given two roles. Name it once.")
    positions = sorted(given or (column.position for column in _guess(table)))
    titles = [i for i in positions if len(positions) > 1 and _is_title_name(table.columns[i])]
    question = _question_column(table, positions) if roles else None
    stated: dict[str | None, Role] = {"praise": "praise", "complaint": "complaint"}
    found = []
    for i, name in zip(positions, unique_names([table.columns[i] for i in positions]), strict=True):
        role = stated.get(given.get(i)) or (role_of(table.columns[i]) if roles else None)
        found.append(TextColumn(i, name, role, i in titles, None if role else question))
    return sorted(found, key=lambda column: not column.is_title)


def unread_reviews(table: Table, texts: Sequence[TextColumn]) -> list[str]:
    """Other columns that may be part of the review, such as `side_effects_review`."""
    read = [profile_of(table, column.position).cells for column in texts]
    other = names.NOT_REVIEW | names.TITLE | names.VERSION | names.REPLY | names.ANSWER
    return [
        c.name
        for c in profiles(table)
        if c.words & names.TEXT and not c.words & other
        if c.words_per_cell >= 7 and c.cells not in read
    ]


def _guess(table: Table) -> list[Profile]:
    columns = [c for c in profiles(table) if not _is_reply(c)]
    worded = [c for c in columns if c.words_per_cell and max(c.share(is_date), _ticked(c)) < 0.5]
    asked = [c for c in worded if _is_open_question(c)]
    rest = [c for c in columns if c not in asked]
    # Beside a survey's questions, only its name shows that another column is a review.
    tiers = _body_candidates(rest, [c for c in worded if c in rest], by_name_only=bool(asked))
    body = _choose(next(filter(None, tiers), []))
    lone = columns if len(table.columns) == 1 else []
    if not (found := body + asked or [c for c in worded if role_of(c.name)] or lone):
        raise InputError(
            "No column looks like review text. The columns are "
            f"{listing(table.columns) or 'missing'}. If one is, choose it with --text COLUMN."
        )
    titles = [c for c in worded if c not in found and _is_review_title(c, table)]
    # Beside `review_title` or `summary`, a plain `title` is the product's.
    titles.sort(key=lambda c: (not c.words & names.TEXT, "title" in c.words))
    return found + titles[:1]


def _ticked(column: Profile) -> float:
    """The share of ratings. Under a text's name, "Good" and "OK" are short reviews."""
    return column.share(is_polarity if names.is_text_name(column.name) else is_rating)


def _is_reply(column: Profile) -> bool:
    return bool(column.words & names.REPLY) and not names.is_question(column.name)


def _is_closed(column: Profile) -> bool:
    """Statuses and ticked options are short and repeat, and what people write hardly does."""
    return (
        bool(column.cells)
        and column.variety <= 0.2
        and column.distinct <= 12
        and column.words_per_cell < 7
    )


def _is_open_question(column: Profile) -> bool:
    if _is_closed(column):
        return False
    if role_of(column.name):
        return True
    if not names.is_question(column.name) or _ABOUT_THE_PERSON.search(column.name):
        return False
    if _OPEN_QUESTION.search(column.name):
        return column.variety > 0.5
    return column.words_per_cell >= 4 and column.variety > 0.7


def _body_candidates(
    columns: list[Profile], worded: list[Profile], *, by_name_only: bool
) -> Iterator[list[Profile]]:
    """Sets of columns that may be the review, the likeliest set first."""
    prose = [c for c in worded if c.words_per_cell >= 3]
    about = names.NOT_REVIEW | names.TITLE | names.RATING | names.DATE
    named = [c for c in columns if c.words & names.TEXT and not c.words & about]
    if by_name_only:
        named = [c for c in named if not names.is_question(c.name)]
    named = [c for c in named if names.is_text_name(c.name) or not _is_closed(c)]
    likely = [c for c in named if c in prose and not c.words & names.ANSWER]
    yield [c for c in likely if names.is_text_name(c.name)] or likely
    terse = [c for c in named if c in worded]
    yield [c for c in terse if not c.words & names.ANSWER and names.is_text_name(c.name)]
    if by_name_only:
        return
    # Where the reviews are all blank, a "response" beside them is still the shop's.
    yield [
        c for c in named if not c.cells and c.words <= {"review", "text"} and "review" in c.words
    ]
    yield terse
    yield [
        c
        for c in prose
        if c.words & names.TEXT and not c.words & (about - names.WRITER) and not _is_closed(c)
    ]
    unnamed = [c for c in prose if not c.words & names.NOT_REVIEW and _reads_as_reviews(c)]
    yield [c for c in unnamed if not c.words & names.TITLE]
    yield unnamed
    # No prose at all: the reviews are blank, numbers or single words.
    yield named
    yield [c for c in worded if c.name == placeholder_name(c.position)]


def _reads_as_reviews(column: Profile) -> bool:
    """With no name to go by: neither names, nor a few short categories, nor ticked options."""
    if column.holds_names and column.words_per_cell < 8:
        return False
    if names.is_question(column.name):
        return column.variety > 0.7 and not _ABOUT_THE_PERSON.search(column.name)
    return column.variety > 0.2 or (column.words_per_cell >= 7)


def _choose(candidates: list[Profile]) -> list[Profile]:
    """The one that holds clearly the most, or of which the others are versions."""
    weight = {c: c.words_per_cell * c.variety for c in candidates}
    rivals = [c for c in candidates if weight[c] * 2.5 >= max(weight.values())]
    for column in rivals:
        others = (c for c in rivals if c is not column)
        if all(c.cells == column.cells or _is_version(c, column) for c in others):
            return [column]
    if rivals:
        raise InputError(
            f"Several columns could hold the reviews: {listing([c.name for c in rivals])}. "
            "Name each one to read with --text COLUMN."
        )
    return []


def _is_version(column: Profile, original: Profile) -> bool:
    """Such as `cleaned_review` beside `review`."""
    return bool(column.words & names.VERSION) and not original.words & names.VERSION


def _is_title_name(name: str) -> bool:
    words = names.name_words(name)
    return bool(words & names.TITLE) and words <= names.TITLE | names.TEXT | {"label", "customer"}


def _is_review_title(column: Profile, table: Table) -> bool:
    """A product's title repeats, mostly in rows that follow each other, or is in Title Case."""
    if not _is_title_name(column.name):
        return False
    if column.words & {"review", "comment", "headline"}:
        return True
    head = [as_text(row.cells[column.position]) for row in islice(table.rows(), 200)]
    repeats = [a == b for a, b in pairwise(filter(None, head))]
    return column.variety > 0.4 and sum(repeats) <= 0.25 * len(repeats) and not column.holds_names


def _question_column(table: Table, texts: list[int]) -> int | None:
    for position, name in enumerate(table.columns):
        if len(texts) == 1 and position not in texts and "question" in names.name_words(name):
            cells = profile_of(table, position).cells
            if any(role_of(as_text(cell)) for cell in cells):
                return position
    return None
