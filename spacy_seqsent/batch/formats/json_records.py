"""JSON and JSON Lines. Either may have either name."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TextIO

from ..errors import InputError
from ..table import Row, Sampler, Table, as_text, encodable, listing, unique_names
from .base import Layout, ReadOptions
from .text import encoding_of

UNREAD_COLUMN = "unread_line"
MAX_RECORD_CHARS = 20_000_000
MAX_COLUMNS = 10_000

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
        if len(keys) > MAX_COLUMNS:
            raise InputError(f"The records have over {MAX_COLUMNS:,} keys. Give a list of reviews.")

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
    try:
        return iter(_unwrap(_DECODER.decode(file.read())))
    except json.JSONDecodeError as error:
        if error.msg != "Extra data":
            raise InputError(f"Line {error.lineno} is not JSON: {error.msg}. {_ADVICE}") from None
    file.seek(0)
    return _array_items(file, bracketed=False)


def _line_items(file: TextIO) -> Iterator[Any]:
    for number, line in enumerate(file, 1):
        if line.strip():
            try:
                yield _DECODER.decode(line.rstrip().removesuffix(","))
            except json.JSONDecodeError as error:
                yield _BadLine(line.rstrip("\n"), f"Line {number} is not JSON: {error.msg}.")


def _array_items(file: TextIO, *, bracketed: bool = True) -> Iterator[Any]:
    """Decode one item at a time, so that a long array takes no more memory than a short one."""
    text, count = file.read(_BLOCK_CHARS), 0
    at = text.index("[") + 1 if bracketed else 0
    while True:
        at = _BETWEEN_ITEMS.match(text, at).end()  # type: ignore[union-attr]
        if bracketed and text.startswith("]", at):
            if (text[at + 1 :] + file.read(_BLOCK_CHARS)).strip():
                raise InputError(f"More follows the JSON array. Keep one array. {_ADVICE}")
            return
        try:
            item, at = _DECODER.raw_decode(text, at)
        except json.JSONDecodeError as error:
            more = file.read(max(_BLOCK_CHARS, len(text) - at))
            if not (more or bracketed or text[at:]):
                return
            if not more or len(text) - at > MAX_RECORD_CHARS:
                cause = error.msg if text[at:] else "the file ends early"
                raise InputError(f"Record {count + 1} is not JSON: {cause}. {_ADVICE}") from None
            text, at = text[at:] + more, 0
        else:
            count += 1
            yield item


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


class JsonWriter:
    nested = True

    def __init__(self, path: Path, layout: Layout, *, lines: bool) -> None:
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
