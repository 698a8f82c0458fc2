"""Turn the bytes of a file into text."""

import re
from pathlib import Path

import chardet

#: What Windows and spreadsheets save, for the languages that we analyse.
_ENCODINGS = (
    "ascii",
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "cp1252",
    "gb18030",
    "big5hkscs",
)
_HEAD_BYTES = 4_000_000
#: chardet rules UTF-8 out for one stray byte, so it gets no more than it needs to decide.
_ENOUGH = re.compile(rb"(?:[\0-\x7f]*[\x80-\xff]){16}")


def encoding_of(path: Path) -> str:
    with path.open("rb") as file:
        head = file.read(_HEAD_BYTES + 1)
    found = chardet.detect(
        head,
        max_bytes=enough.end() if (enough := _ENOUGH.match(head)) else _HEAD_BYTES,
        include_encodings=_ENCODINGS,
        no_match_encoding="utf-8",
        prefer_superset=False,
    )
    return "utf-8" if found["encoding"] in (None, "ascii") else str(found["encoding"])
