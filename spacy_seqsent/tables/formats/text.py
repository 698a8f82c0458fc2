"""Turn the bytes of a file into text."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import BinaryIO, TextIO

import chardet

from ..errors import InputError

#: Also the limit of a CSV cell, and of a file that holds one review.
MAX_LINE_CHARS = 10_000_000

#: What Windows and spreadsheets save, for the languages that we analyse.
_ENCODINGS = "ascii utf-8 utf-8-sig utf-16 utf-16-le cp1252 gb18030 big5hkscs".split()
_HEAD_BYTES = 4_000_000
#: One stray byte makes chardet rule UTF-8 out, so its sample is one line: the first with two
#: non-ASCII bytes in a row, as every UTF-8 accent and byte-order mark has.
_SAMPLE = re.compile(rb"^.*[\x80-\xff]{2}.*", re.MULTILINE)


def _encoding(head: bytes) -> str:
    encoding = chardet.detect(
        line[0] if (line := _SAMPLE.search(head)) else head,
        max_bytes=_HEAD_BYTES,
        include_encodings=_ENCODINGS,
        no_match_encoding="utf-8",
        prefer_superset=False,
    )["encoding"]
    if encoding == "Windows-1252" and not head.decode("utf-8", "ignore").isascii():
        raise InputError(
            "The text mixes UTF-8 with another encoding. Say which to read, such as "
            "--encoding utf-8 or --encoding cp1252."
        )
    return "utf-8" if encoding in (None, "ascii") else str(encoding)


def encoding_of(path: Path) -> str:
    with path.open("rb") as file:
        return _encoding(file.read(_HEAD_BYTES))


def text_of(file: BinaryIO, encoding: str | None = None) -> str:
    """All of a file that holds one review."""
    if len(content := file.read(MAX_LINE_CHARS + 1)) > MAX_LINE_CHARS:
        raise InputError(f"The text is over {MAX_LINE_CHARS:,} bytes, the limit. Split it.")
    return content.decode(encoding or _encoding(content), "replace")


def lines_of(file: TextIO) -> Iterator[str]:
    for number, line in enumerate(iter(partial(file.readline, MAX_LINE_CHARS + 1), ""), 1):
        if len(line) > MAX_LINE_CHARS:
            raise InputError(
                f"Line {number:,} has over {MAX_LINE_CHARS:,} characters, which is the limit. "
                "Put each review on a line of its own."
            )
        yield line
