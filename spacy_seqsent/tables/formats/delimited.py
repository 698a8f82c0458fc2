"""CSV and TSV, and text files with one review on each line."""

from __future__ import annotations

import codecs
import csv
import io
import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from ..errors import InputError
from ..names import is_text_name
from ..table import Table, as_text, encodable
from .base import Layout, ReadOptions
from .grid import HEAD_ROWS, table_from_grid
from .headers import has_column_of_values, is_value, known_names
from .text import MAX_LINE_CHARS, encoding_of, lines_of

_SEPARATORS = {"\t": "tabs", ";": "semicolons", "|": "bars", ",": "commas"}
#: Stands in for the separator of a one-column file. It is a noncharacter, so no text has it.
_NO_SEPARATOR = "\uffff"
#: Python 3.10's csv module rejects NUL, so another noncharacter carries it through.
_NUL = "\ufffe"
_MOST_REREADS = 10
_FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")
_NUMBER = re.compile(r"\s*[-+][$€£]?[.,]?\d[\d.,]*(?:[eE][-+]?\d+)?%?\s*")


def read(path: Path, options: ReadOptions) -> Table:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE_CHARS))
    encoding = options.encoding or encoding_of(path)

    def lines() -> Iterator[str]:
        with path.open(encoding=encoding, errors="replace", newline="") as file:
            yield from lines_of(file)

    head = list(islice((line for line in lines() if line.strip()), HEAD_ROWS))
    if head and head[0].startswith("```"):
        raise InputError("The file begins with a Markdown code fence (```). Delete the fences.")
    if head and re.match(r"\s*<(?:!doctype|html|table|\?xml)", head[0], re.IGNORECASE):
        raise InputError("The file is a web page or XML. Open it, and save it as .xlsx or .csv.")
    separator = _find_separator(head) if options.separator is None else _given(options.separator)
    padded = _is_padded(head, separator)
    table = table_from_grid(
        lambda: _records(lines(), separator, padded),
        options.header_row,
        delimited=True,
        expects_header=path.suffix.lower() in (".csv", ".tsv", ".xls"),
    )
    table.from_spreadsheet = codecs.lookup(encoding).name != "utf-8"
    table.notes[:0] = [encoding, _SEPARATORS.get(separator, repr(separator))]
    if separator == _NO_SEPARATOR:
        table.notes[1] = "one review on each line"
    return table


def _given(name: str) -> str:
    separator = {"tab": "\t", "\\t": "\t", "none": _NO_SEPARATOR}.get(name.casefold(), name)
    if len(separator) != 1 or separator in '"\r\n':
        raise InputError(f"--separator cannot be {name!r}. Give one character, tab or none.")
    return separator


def _records(lines: Iterable[str], separator: str, padded: bool = False) -> Iterator[list[str]]:
    """Parse records. A line whose quotes break CSV's rules keeps them as plain characters.

    A lenient parser would drop those quotes, or swallow every row up to the next one.
    """
    source = iter(lines)
    reread: deque[str] = deque()
    taken: list[str] = []
    used = wasted = 0

    def feed() -> Iterator[str]:
        while (line := reread.popleft() if reread else next(source, None)) is not None:
            taken.append(line)
            yield line.replace("\0", _NUL)

    while True:
        try:
            for record in csv.reader(
                feed(), delimiter=separator, skipinitialspace=padded, strict=True
            ):
                if len(taken) > 1 and _are_rows(taken, separator, len(record)):
                    raise csv.Error
                if any("\0" in line for line in taken):
                    record = [cell.replace(_NUL, "\0") for cell in record]
                used += len(taken)
                taken.clear()
                yield record
            return
        except csv.Error:
            used, wasted = used + 1, wasted + len(taken)
            # Reading to the end once for each such line would take quadratic time.
            if wasted > _MOST_REREADS * (used + len(taken) + HEAD_ROWS**2):
                raise InputError(
                    f"From line {used:,} on, quotes open and never close. Export the file again."
                ) from None
            yield _split_loosely(taken[0].rstrip("\r\n"), separator)
            reread.extendleft(reversed(taken[1:]))
            taken.clear()


def _are_rows(lines: list[str], separator: str, width: int) -> bool:
    """Whether two stray quotes have joined these lines, each of which is a whole row."""
    if any(line.count(separator) < max(width - 1, 1) for line in lines):
        return False
    rows = [_split_loosely(line.rstrip("\r\n"), separator) for line in lines]
    if any(len(row) != width for row in rows):
        return False
    # A review's own lines often have commas, but no tabs, and no numbers in the same places.
    return separator == "\t" or any(all(map(is_value, cells)) for cells in zip(*rows, strict=True))


def _split_loosely(line: str, separator: str) -> list[str]:
    """Split one line, honouring only the quotes that enclose a whole cell."""
    sep = re.escape(separator)
    cells = re.findall(rf'{sep}(?:"((?:[^"]|"")*)"(?={sep}|$)|([^{sep}]*))', separator + line)
    return [quoted.replace('""', '"') or plain for quoted, plain in cells]


def _find_separator(head: list[str]) -> str:
    """The separator that cuts the most rows into equally many cells."""
    best, best_merit = _NO_SEPARATOR, 0.0
    for separator in _SEPARATORS:
        records = list(_records(head, separator))
        widths = Counter(len(record) for record in records if len(record) > 1)
        if not widths:
            continue
        width = max(widths, key=lambda w: (widths[w], w))
        top = next(i for i, record in enumerate(records) if len(record) > 1)
        named = any(len(r) > 1 and known_names(r) >= min(2, len(r) - 1) for r in records[:10])
        headed = named and any(known_names(r) >= 2 for r in records[:10])
        under_one_name = top > 0 and not named and is_text_name(head[0])
        tabular = headed or has_column_of_values(records)
        if under_one_name or (not tabular and _is_prose(head, separator)):
            continue
        fit = widths[width] / (len(records) - min(top, 5, len(records) // 2))
        merit = fit + 0.25 * headed
        if (fit >= 0.7 or headed or (named and top == 0)) and merit > best_merit:
            best, best_merit = separator, merit
    return best


def _is_prose(head: list[str], separator: str) -> bool:
    """Whether these are the commas of sentences, which a space follows."""
    text = "".join(head)
    spaced = text.count(separator + " ") >= 0.9 * text.count(separator)
    return separator != "\t" and spaced and not re.search(rf'" ?{re.escape(separator)}', text)


def _is_padded(head: list[str], separator: str) -> bool:
    """Whether the header puts a space after each separator."""
    lines = [line for line in head[:10] if separator in line]
    header = max(lines, key=lambda line: known_names(line.split(separator)), default="")
    return separator != "\t" and 0 < header.count(separator) == header.count(separator + " ")


class DelimitedWriter:
    nested = False

    def __init__(self, path: Path, layout: Layout, suffix: str) -> None:
        # Excel garbles UTF-8 without a byte-order mark, and many scripts trip over one.
        encoding = "utf-8-sig" if layout.source.from_spreadsheet else "utf-8"
        self._file = path.open("w", encoding=encoding, newline="")
        self._separator = "\t" if suffix == ".tsv" else ","
        self.write([layout.columns])

    def write(self, rows: Iterable[Sequence[Any]]) -> None:
        buffer = io.StringIO(newline="")
        cells = ([_guarded(cell).replace("\0", _NUL) for cell in row] for row in rows)
        csv.writer(buffer, delimiter=self._separator).writerows(cells)
        self._file.write(encodable(buffer.getvalue().replace(_NUL, "\0")))

    def finish(self) -> None:
        self._file.close()

    abandon = finish


def _guarded(cell: Any) -> str:
    """Put an apostrophe before text that a spreadsheet would run as a formula."""
    text = as_text(cell)
    is_formula = _FORMULA.match(text) and not _NUMBER.fullmatch(text)
    return "'" + text if is_formula and not isinstance(cell, (int, float)) else text
