"""Turn the bytes of a file into text."""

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
_EXAMINED_BYTES = 4_000_000


def encoding_of(path: Path) -> str:
    with path.open("rb") as file:
        found = chardet.detect(
            file.read(_EXAMINED_BYTES + 1),
            max_bytes=_EXAMINED_BYTES,
            include_encodings=_ENCODINGS,
            no_match_encoding="utf-8",
            prefer_superset=False,
        )
    return "utf-8" if found["encoding"] in (None, "ascii") else str(found["encoding"])
