"""Turn the bytes of a file into text."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import BinaryIO, TextIO

import chardet

from ..errors import InputError

#: Also the limit of a CSV cell, and of a file that holds one review.
MAX_LINE_CHARS = 10_000_000

_HEAD_BYTES = 4_000_000


def _encoding(head: bytes) -> str:
    era = chardet.EncodingEra.MODERN_WEB
    found = chardet.detect(head, encoding_era=era, max_bytes=_HEAD_BYTES)["encoding"]
    # What follows a plain head is likeliest to be UTF-8.
    return "utf-8" if found in (None, "ascii") else str(found)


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
