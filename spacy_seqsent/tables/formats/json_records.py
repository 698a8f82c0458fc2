"""JSON and JSON Lines. Either may have either name."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple, TextIO

from ..errors import InputError
from ..table import Row, Sampler, Table, as_text, check_width, encodable, listing, unique_names
from .base import Layout, ReadOptions
from .text import encoding_of, lines_of

UNREAD_COLUMN = "unread_line"
#: An object around the list of reviews is one record too.
MAX_RECORD_CHARS = 100_000_000

_BLOCK_CHARS = 1 << 18
_DECODER = json.JSONDecoder(strict=False)
_BETWEEN_ITEMS = re.compile(r"[\s,]*")
_ADVICE = "Correct it, or export the file again."


class _BadLine(NamedTuple):
    text: str
    error: str


def read(path: Path, options: ReadOptions) -> Table:
    encoding = options.encoding or encoding_of(path)

    def records() -> Iterator[dict[str, Any] | _BadLine]:
        with path.open(encoding=encoding, errors="replace") as file:
            for item in _items(file):
                yield item if isinstance(item, (dict, _BadLine)) else {"text": item}

    sampler = Sampler()
    keys: dict[str, Any] = {}
    for record in records():
        sampler.add(record)
        keys.update(dict.fromkeys([UNREAD_COLUMN] if isinstance(record, _BadLine) else record))
        check_width(len(keys))

    def row(record: dict[str, Any] | _BadLine) -> Row:
        if isinstance(record, _BadLine):
            return Row([record.text if k == UNREAD_COLUMN else None for k in keys], record.error)
        return Row([record.get(key) for key in keys])

    return Table(
        columns=list(keys),
        rows=lambda: map(row, records()),
        n_rows=sampler.count,
        notes=[encoding, "JSON"],
        sample=[row(record).cells for record in sampler.rows],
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
    """The reviews in one JSON object: an API's reply, pandas' columns, or a single review."""
    if not isinstance(document, dict):
        return [document]
    values = list(document.values())
    if values and all(isinstance(v, dict) and all(map(str.isdigit, v)) for v in values):
        return [{key: document[key].get(index) for key in document} for index in values[0]]
    lists = [k for k, v in document.items() if isinstance(v, list) and v and isinstance(v[0], dict)]
    if len(lists) > 1:
        raise InputError(f"The file holds several lists: {listing(lists)}. Keep only the reviews.")
    if lists:
        return list(document[lists[0]])
    if values and all(isinstance(v, list) and len(v) == len(values[0]) for v in values):
        return [dict(zip(document, cells, strict=True)) for cells in zip(*values, strict=True)]
    return [document]


class Writer:
    nested = True

    def __init__(self, path: Path, layout: Layout, suffix: str) -> None:
        lines = suffix != ".json"
        self._file = path.open("w", encoding="utf-8", newline="")
        self._keys = unique_names(layout.columns)
        self._encode = json.JSONEncoder(ensure_ascii=False, default=as_text, allow_nan=False).encode
        self._before, self._between, self._end = (
            ("", "\n", "\n") if lines else ("\n", ",\n", "\n]\n")
        )
        self._file.write("" if lines else "[")

    def write(self, rows: Iterable[Sequence[Any]]) -> None:
        for row in rows:
            record = dict(zip(self._keys, row, strict=True))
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
