"""JSON and JSON Lines. Either may have either name."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple, TextIO

from ..errors import InputError
from ..table import Row, Sampler, Table, as_text, check_width, encodable, unique_names
from . import nesting
from .base import Layout, ReadOptions
from .headers import known_names
from .text import encoding_of, lines_of

UNREAD_COLUMN = "unread_line"
#: An object around the list of reviews is one record too.
MAX_RECORD_CHARS = 100_000_000

#: How many items are searched for the place of the reviews.
_HEAD_ITEMS = 200
_BLOCK_CHARS = 1 << 18
_DECODER = json.JSONDecoder(strict=False)
_BETWEEN_ITEMS = re.compile(r"[\s,]*")
_ADVICE = "Correct it, or export the file again."


class _BadLine(NamedTuple):
    text: str
    error: str


def read(path: Path, options: ReadOptions) -> Table:
    encoding = options.encoding or encoding_of(path)

    def items() -> Iterator[dict[str, Any] | _BadLine]:
        with path.open(encoding=encoding, errors="replace") as file:
            for item in _items(file):
                # A scraper may save a list for each page.
                is_page = isinstance(item, list) and all(isinstance(x, dict) for x in item)
                for one in item if is_page else [item]:
                    yield one if isinstance(one, (dict, _BadLine)) else {"text": one}

    head = [item for item in islice(items(), _HEAD_ITEMS) if isinstance(item, dict)]
    reviews = nesting.find_reviews(head, options.records)
    # The page number and status of an API's one reply are not the reviews' fields.
    is_reply = len(head) == 1 and bool(reviews)
    del head

    def records() -> Iterator[dict[nesting.Field, Any] | _BadLine]:
        for item in items():
            yield from [item] if isinstance(item, _BadLine) else nesting.rows_of(item, reviews)

    sampler = Sampler()
    unread = (reviews, (UNREAD_COLUMN,))
    is_filled: dict[nesting.Field, bool] = {}
    for record in records():
        sampler.add(record)
        for field, value in ({unread: ""} if isinstance(record, _BadLine) else record).items():
            is_filled[field] = is_filled.get(field) or value not in (None, {})
        check_width(len(is_filled))
    # Where one record has null and another has an object, the object's fields are the columns.
    nested = {(at, keys[:i]) for at, keys in is_filled for i in range(1, len(keys))}
    fields = [f for f in is_filled if (is_filled[f] or f not in nested) and (f[0] or not is_reply)]
    mixed = nested.intersection(fields)

    def row(record: dict[nesting.Field, Any] | _BadLine) -> Row:
        if isinstance(record, _BadLine):
            return Row([record.text if f == unread else None for f in fields], record.error)
        return Row([record.get(field) for field in fields])

    return Table(
        columns=nesting.column_names(fields, reviews),
        rows=lambda: map(row, records()),
        n_rows=sampler.count,
        notes=[encoding, f"JSON records at {'.'.join(reviews)}" if reviews else "JSON"],
        sample=[row(record).cells for record in sampler.rows],
        inherited=frozenset(i for i, (at, _) in enumerate(fields) if at != reviews),
        paths={
            i: keys
            for i, (at, keys) in enumerate(fields)
            if at == reviews
            and len(keys) > 1
            and mixed.isdisjoint((at, keys[:n]) for n in range(len(keys)))
        },
    )


def _items(file: TextIO) -> Iterator[Any]:
    start = file.read(_BLOCK_CHARS).lstrip()
    file.seek(0)
    if not start:
        raise InputError("The file is empty. Export it again.")
    if start[0] not in '[{"':
        raise InputError(f"The file is not JSON: it begins with {start[:20]!r}. {_ADVICE}")
    if start[0] == "[":
        return _array_items(file)
    # JSON Lines has a record at the very start of a later line, which no indented document has.
    if re.search(r'\n[{"]', start) and not re.match(r"\{\s*\n", start):
        return _line_items(file)
    values = _array_items(file, bracketed=False)
    first = list(islice(values, 2))
    return iter(_unwrap(first[0])) if len(first) == 1 else chain(first, values)


def _line_items(file: TextIO) -> Iterator[Any]:
    for number, line in enumerate(lines_of(file), 1):
        if line.strip():
            try:
                yield _DECODER.decode(line.rstrip().removesuffix(","))
            except (ValueError, RecursionError) as error:
                yield _BadLine(line.rstrip("\n"), f"Line {number} is not JSON: {_cause(error)}.")


def _array_items(file: TextIO, *, bracketed: bool = True) -> Iterator[Any]:
    """Decode one item at a time, so that a long array takes no more memory than a short one."""
    text, count, lines_read = file.read(_BLOCK_CHARS), 0, 0
    at = text.index("[") + 1 if bracketed else 0
    while True:
        at = _BETWEEN_ITEMS.match(text, at).end()  # type: ignore[union-attr]
        if bracketed and text.startswith("]", at):
            if (text[at + 1 :] + file.read(_BLOCK_CHARS)).strip():
                raise InputError(f"More follows the JSON array. Keep one array. {_ADVICE}")
            return
        try:
            item, at = _DECODER.raw_decode(text, at)
        except (ValueError, RecursionError) as error:
            if len(text) - at > MAX_RECORD_CHARS:
                raise InputError(
                    f"Record {count + 1} is broken, or has over {MAX_RECORD_CHARS:,} characters, "
                    "which is the limit. Save the reviews as an array or as JSON Lines."
                ) from None
            more = file.read(min(max(_BLOCK_CHARS, len(text) - at), MAX_RECORD_CHARS // 4))
            if not (more or bracketed or text[at:]):
                return
            if not more:
                cause = _cause(error) if text[at:] else "the file ends early"
                line = lines_read + getattr(error, "lineno", 1)
                raise InputError(
                    f"Record {count + 1} is not JSON, at line {line:,}: {cause}. {_ADVICE}"
                ) from None
            lines_read += text.count("\n", 0, at)
            text, at = text[at:] + more, 0
        else:
            count += 1
            yield item


def _cause(error: Exception) -> str:
    return getattr(error, "msg", "it is nested too deeply, or a number is too long")


def _unwrap(document: Any) -> list[Any]:
    """The rows of an object that holds a table by its columns, as pandas writes it."""
    if not isinstance(document, dict) or not document:
        return [document]
    values = list(document.values())
    if all(key.isdigit() and isinstance(text, str) for key, text in document.items()):
        return [{"id": key, "text": text} for key, text in document.items()]
    if {"columns", "data"} <= document.keys() <= {"columns", "data", "index"}:
        with suppress(TypeError, ValueError):
            columns = list(map(str, document["columns"]))
            return [dict(zip(columns, cells, strict=True)) for cells in document["data"]]
    if all(isinstance(v, dict) and v.keys() == values[0].keys() for v in values):
        index = list(values[0])
        is_flat = not any(isinstance(cell, dict) for cell in values[0].values())
        is_numbered = is_flat and all(map(str.isdigit, index))
        if is_numbered or known_names(list(document)) > known_names(index):
            rows = [{key: document[key][i] for key in document} for i in index]
            return (
                rows
                if is_numbered
                else [{"index": i} | r for i, r in zip(index, rows, strict=True)]
            )
    are_lists = all(isinstance(v, list) and len(v) == len(values[0]) for v in values)
    if are_lists and not any(isinstance(cell, dict) for v in values for cell in v[:1]):
        return [dict(zip(document, cells, strict=True)) for cells in zip(*values, strict=True)]
    return [document]


class JsonWriter:
    nested = True

    def __init__(self, path: Path, layout: Layout, suffix: str) -> None:
        lines = suffix != ".json"
        self._file = path.open("w", encoding="utf-8", newline="")
        paths = [layout.source.paths.get(i) for i in layout.copied] + [None] * len(layout.added)
        names = unique_names(layout.columns)
        # Fields that were nested go back where they were, unless a column has taken that place.
        taken = {name for name, keys in zip(names, paths, strict=True) if not keys}
        self._paths = [
            keys if keys and keys[0] not in taken else (name,)
            for name, keys in zip(names, paths, strict=True)
        ]
        self._encode = json.JSONEncoder(ensure_ascii=False, default=as_text, allow_nan=False).encode
        self._before, self._between, self._end = (
            ("", "\n", "\n") if lines else ("\n", ",\n", "\n]\n")
        )
        self._file.write("" if lines else "[")

    def write(self, rows: Iterable[Sequence[Any]]) -> None:
        for row in rows:
            record: dict[str, Any] = {}
            for keys, cell in zip(self._paths, row, strict=True):
                inner = record
                for key in keys[:-1]:
                    inner = inner.setdefault(key, {})
                inner[keys[-1]] = cell
            try:
                line = self._encode(record)
            except ValueError:
                line = self._encode(_without_nan(record))
            self._file.write(self._before + encodable(line))
            self._before = self._between

    def finish(self) -> None:
        with self._file:
            self._file.write(self._end if self._before else "")

    def abandon(self) -> None:
        self._file.close()


def _without_nan(record: dict[str, Any]) -> Any:
    """JSON has no NaN or infinity. NaN means missing, and an infinity becomes its name."""
    text = json.dumps(record, default=as_text)
    return json.loads(text, parse_constant=lambda name: None if name == "NaN" else name)
