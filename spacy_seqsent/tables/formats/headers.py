"""Find the header in the first rows of a grid."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import Any, NamedTuple

from .. import names
from ..table import as_text, is_blank

#: How many cells of a row are looked at, to tell what kind of row it is.
_HEAD_CELLS = 1000

_NUMBER_OR_DATE = re.compile(r"[-+]?\d[\d\s.,:/TZ+-]*")
_LABELS = {"positive", "neutral", "negative", "pos", "neu", "neg", "true", "false"}
_QUESTION_CODE = re.compile(r"[QV](?:ID)?\d+(?:[_.]\w+)*", re.IGNORECASE)
#: What SurveyMonkey writes under a question that has no parts.
_WHOLE_QUESTION = {"Response", "Open-Ended Response"}


class Header(NamedTuple):
    #: Empty if there is no header.
    names: list[str]
    #: The position of the first row of data.
    end: int
    #: How many rows the header takes.
    height: int = 1
    #: A survey's short codes, such as `Q1`, in the order of `names`.
    codes: Sequence[str] = ()


def find_header(head: list[list[Any]], expects_header: bool) -> Header:
    for at in range(min(len(head) - 1, 5)):
        if survey := _survey_header(head, at):
            return survey
    found, end = _find_one_row(head, expects_header)
    return Header([], end, 0) if found is None else Header(list(map(as_text, head[found])), end)


def is_import_row(record: Sequence[Any]) -> bool:
    """The row in which Qualtrics keeps its own names for the columns."""
    return any(re.match(r"""\{["']ImportId\b""", as_text(cell)) for cell in record[:3])


def _survey_header(head: list[list[Any]], at: int) -> Header | None:
    """Codes above questions, as Qualtrics writes them, or questions above their parts."""
    upper, lower = ([as_text(cell).strip() for cell in row] for row in head[at : at + 2])
    width = max(len(upper), len(lower))
    upper, lower = (row + [""] * (width - len(row)) for row in (upper, lower))
    below = head[at + 2 :]
    if not _WHOLE_QUESTION.isdisjoint(lower) and "" in lower and not is_value(lower[0]):
        questions: Iterable[str] = accumulate(upper, lambda before, cell: cell or before)
        parts = ("" if part in _WHOLE_QUESTION else part for part in lower)
        named = zip(upper, questions, parts, strict=True)
        return Header([f"{q} - {part}" if part else own for own, q, part in named], at + 2, 2)
    has_import_row = bool(below) and is_import_row(below[0])
    asked = [
        question
        for code, question in zip(upper, lower, strict=True)
        if _QUESTION_CODE.fullmatch(code)
    ]
    # An answer may be a question too, but then its row has a number, or an empty cell.
    is_worded = all(lower) and not any(map(is_value, lower)) and any(map(names.is_question, asked))
    if has_import_row or (
        is_worded and (has_column_of_values(below) or all("?" in q for q in asked))
    ):
        height = 2 + has_import_row
        chosen = [question or code for code, question in zip(upper, lower, strict=True)]
        return Header(chosen, at + height, height, upper)
    return None


def known_names(record: Sequence[Any]) -> int:
    """How many cells read like the name of a column of a review export."""
    return sum(names.is_column_name(as_text(cell).strip()) for cell in record[:_HEAD_CELLS])


def has_column_of_values(records: Sequence[Sequence[Any]]) -> bool:
    """Whether some column holds numbers or dates in most rows."""
    cells = (pair for record in records for pair in enumerate(record[:_HEAD_CELLS]))
    counts = Counter(i for i, cell in cells if is_value(cell))
    return max(counts.values(), default=0) > max(len(records) / 2, 1)


def _filled(record: Sequence[Any]) -> int:
    return sum(not is_blank(cell) for cell in record)


def is_value(cell: Any) -> bool:
    if isinstance(cell, str):
        return _NUMBER_OR_DATE.fullmatch(cell.strip()) is not None
    return cell is not None


def _find_one_row(head: list[list[Any]], expects_header: bool) -> tuple[int | None, int]:
    """The position of the header, if there is one, and of the first row of data."""
    lower = sorted(map(_filled, head[len(head) // 2 :]))
    usual = lower[len(lower) // 2]
    wide = [i for i, record in enumerate(head[:30]) if _filled(record) >= max(2, usual * 0.6)]
    # An index column has no name, so a header can be one name short.
    if len(head[0]) == 2 and is_blank(head[0][0]) and known_names(head[0]):
        return 0, 1
    # A note beside one review in a one-column sheet does not make the rows above it a title.
    stray = usual == 1 and wide and wide[0] > 0 and not known_names(head[wide[0]])
    if not wide or stray or (usual == 1 and names.is_text_name(_line(head[0]))):
        return _find_lone_header(head, expects_header)
    at = wide[0]
    # Export details and group names can be as wide as the header, but name fewer columns.
    for i in wide[1:8]:
        if _is_better_header(head[i], head[at], head[i + 1 :]):
            at = i
    return (at, at + 1) if _is_header(head[at], head[at + 1 :]) else (None, _top(head, at))


def _top(head: list[list[Any]], at: int) -> int:
    """Without a header, rows with empty cells above the first full one are still data."""
    while at and len(head[at - 1]) == len(head[at]) and not is_blank(head[at - 1][-1]):
        at -= 1
    return at


def _is_better_header(record: list[Any], above: list[Any], below: list[list[Any]]) -> bool:
    if known_names(above) >= 2 or _filled(record) < _filled(above) or any(map(is_value, record)):
        return False
    # A word such as "product" that comes again in its column is a value, and not a name.
    others = [row for row in below if row != record]
    if any(a == b and not is_blank(a) for row in others for a, b in zip(record, row, strict=False)):
        return False
    if known_names(record) > known_names(above):
        return known_names(record) >= min(2, _filled(record) / 2)
    gaps_above = _filled(record) > _filled(above) and len(above) >= len(record)
    return gaps_above and not known_names(above) and has_column_of_values(below)


def _is_header(record: list[Any], below: list[list[Any]]) -> bool:
    """Whether a row differs in kind from the rows below it."""
    cells = [as_text(cell).strip() for cell in record]
    if known_names(record) >= 2 or [c for c in cells if c] == list(map(str, range(_filled(cells)))):
        return True
    votes = 0
    for i, cell in enumerate(cells):
        column = [row[i] for row in below if i < len(row) and not is_blank(row[i])]
        if not cell or not column:
            continue
        if sum(map(is_value, column)) > len(column) / 2:
            votes += -1 if is_value(record[i]) else 1
        elif cell in column or {as_text(c).casefold() for c in (cell, *column)} <= _LABELS:
            votes -= 1
    return votes > 0 if votes else not any(cell.endswith((".", "!")) for cell in cells)


def _line(record: Sequence[Any]) -> str:
    return "".join(map(as_text, record)).strip()


def _find_lone_header(head: list[list[Any]], expects_header: bool) -> tuple[int | None, int]:
    """With one column, only its name tells a header from a short review."""
    for i, record in enumerate(head[:3]):
        if names.is_text_name(_line(record)):
            return i, i + 1
    # In a table, one word above the reviews is a name, and a question is the one they answer.
    if expects_header and re.fullmatch(r"\w{1,20}|[^.!]+\?", _line(head[0]), re.ASCII):
        return 0, 1
    return None, 0
