"""Find the reviews in nested JSON, and give each nested field a column."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from .. import names
from ..errors import InputError
from ..table import listing

#: The keys that lead to a field, or to a collection of records.
Keys = tuple[str, ...]
#: A field's keys, after those of the collection whose record holds it.
Field = tuple[Keys, Keys]

#: The field for the key under which a record stands.
KEY: Keys = ()
_DEEPEST = 8
_LOOKED_AT = 200
_REVIEWS = {"review", "feedback", "testimonial"}


def _is_keyed(value: dict[str, Any]) -> bool:
    """Whether an object holds records under their ids."""
    items = list(islice(value.items(), _LOOKED_AT))
    if not items or not all(isinstance(item, dict | list) for _, item in items):
        return False
    if all(re.search(r"\d", key) for key, _ in items):
        return True
    # Names of products serve as ids too, and then the records are alike.
    records = [item[0] if isinstance(item, list) and item else item for _, item in items if item]
    if not all(isinstance(record, dict) for record in records):
        return False
    are_alike = len({frozenset(record) for record in records}) == 1
    return len(items) > 2 and are_alike and not any(names.is_column_name(key) for key, _ in items)


def _members(value: Any, keys: Keys) -> Iterator[tuple[str | None, dict[str, Any]]] | None:
    """A collection's records, each with its key. None if the value is no collection."""
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return ((None, item) for item in value if isinstance(item, dict))
    if isinstance(value, list) and value and keys and names.name_words(keys[-1]) == {"review"}:
        return ((None, {"text": item}) for item in value)
    if isinstance(value, dict) and _is_keyed(value):
        return (
            (key, record if isinstance(record, dict) else {"text": record})
            for key, item in value.items()
            for record in (item if isinstance(item, list) else [item])
        )
    return None


def _fields(record: dict[str, Any], above: Keys = ()) -> Iterator[tuple[Keys, Any]]:
    for key, value in record.items():
        is_nested = isinstance(value, dict) and 0 < len(value) <= 100 and len(above) < _DEEPEST
        # Keys that are ids would give a column each.
        if is_nested and not _is_keyed(value) and not all(re.search(r"\d\d", k) for k in value):
            yield from _fields(value, (*above, key))
        else:
            yield (*above, key), value


def _parts(record: dict[str, Any]) -> Iterable[tuple[Keys, Any]]:
    return [(("*",), record)] if _is_keyed(record) else _fields(record)


def find_reviews(items: list[dict[str, Any]], wanted: str | None) -> Keys:
    """The keys of the collection that holds the reviews. None at all if the items are they."""
    words: Counter[Keys] = Counter()
    named: Counter[Keys] = Counter()

    def visit(record: dict[str, Any], at: Keys) -> None:
        words[at] += 0
        for keys, value in _parts(record):
            if isinstance(value, str):
                name = names.name_words(" ".join(keys))
                words[at] += (count := len(value[:2000].split()) - 1)
                if name & (names.TEXT | {"pro", "con"}) and not name & names.NOT_REVIEW:
                    named[at] += count + 1
            elif len(at) < _DEEPEST:
                for _, member in islice(_members(value, keys) or (), _LOOKED_AT):
                    visit(member, at + keys)

    for item in items:
        visit(item, ())
    paths = {_spelled(at): at for at in words}
    if wanted is not None:
        if wanted not in paths:
            raise InputError(
                f"Nothing is at {wanted!r}. Give --records one of: {listing([*paths])}."
            )
        return paths[wanted]
    own = [at for at in words if not names.name_words(" ".join(at)) & names.REPLY]
    by_name = [at for at in own if named[at] and _REVIEWS & names.name_words(" ".join(at[-2:]))]
    # An API's "message" or "type" beside the list is no review.
    by_field = [at for at in own if named[at] * 10 > max(named.values(), default=0)]
    by_field = [at for at in by_field if at or len(items) > 1] or by_field
    most = max((words[at] for at in own), default=0)
    found = by_name or by_field or [at for at in own if words[at] * 2 >= most] or [()]
    # What lies inside a review, such as the comments on it, is not the review.
    found = [at for at in found if not any(o == at[: len(o)] != at for o in found)]
    if len(found) > 1:
        lists = listing(list(map(_spelled, found)))
        raise InputError(f"The file holds several lists: {lists}. Choose with --records KEYS.")
    return found[0]


def _spelled(keys: Keys) -> str:
    return ".".join(keys) or "."


def rows_of(record: dict[str, Any], path: Keys, at: Keys = ()) -> Iterator[dict[Field, Any]]:
    """A row for each record at `path`, with the fields of the records around it."""
    if at == path:
        yield {(at, keys): value for keys, value in _fields(record)}
        return
    parts = dict(_parts(record))
    inner = next((keys for keys in parts if at + keys == path[: len(at + keys)]), None)
    if inner is None:
        return
    around = {(at, k): v for k, v in parts.items() if k != inner and _members(v, k) is None}
    for key, member in _members(parts[inner], inner) or ():
        own = around if key is None else {**around, (at + inner, KEY): key}
        for row in rows_of(member, path, at + inner):
            yield own | row


def column_names(fields: Iterable[Field], path: Keys) -> list[str]:
    """A review's fields keep their names. One from around it says whose it is."""
    fields = list(fields)
    own = {keys for at, keys in fields if at == path}

    def name(at: Keys, keys: Keys) -> str:
        keys = keys or (("key",) if ("id",) in own or at != path else ("id",))
        if at == path:
            return ".".join(keys)
        return ".".join((at[-1] if at and at[-1] != "*" else "parent", *keys))

    return [name(*field) for field in fields]
