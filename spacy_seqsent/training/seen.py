"""Which reviews a model was trained on, so that `evaluate` can leave them out.

Anyone could test a guess against a plain hash of a review. These hashes are keyed, and the key
stays in the user's own settings folder, so the model's folder tells nothing about any text.
"""

from __future__ import annotations

import hmac
import os
import secrets
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import typer

from ..syntax.identity import identity

FILE = "trained_on.txt"
#: The first line names the key. A file without it holds each review's plain `identity`.
_HEADING = "key:"


def _key(*, create: bool = False) -> bytes | None:
    file = Path(typer.get_app_dir("seqsent"), "key")
    with suppress(OSError):
        if create and not file.exists():
            file.parent.mkdir(parents=True, exist_ok=True)
            with open(os.open(file, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb") as new:
                new.write(secrets.token_hex(32).encode())
    with suppress(OSError):
        return file.read_bytes() or None
    return None


def _keyed(key: bytes, text: str) -> str:
    return hmac.new(key, text.encode(), "sha256").hexdigest()[:16]


class SeenReviews:
    """The record in a model's folder."""

    def __init__(self, folder: Path | None) -> None:
        file = folder and folder / FILE
        self.lines = file.read_text("ascii").split() if file and file.exists() else []
        self._hashes = set(self.lines)
        self.is_keyed = bool(self.lines) and self.lines[0].startswith(_HEADING)
        self._key = _key() if self.is_keyed else None

    @property
    def is_readable(self) -> bool:
        """False for a model that was trained by another user, or on another machine."""
        return not self.is_keyed or bool(self._key and self.lines[0] == _heading(self._key))

    def __contains__(self, text: str) -> bool:
        return (_keyed(self._key, identity(text)) if self._key else identity(text)) in self._hashes


def _heading(key: bytes) -> str:
    return _HEADING + _keyed(key, _HEADING)


def write_seen(folder: Path, texts: Iterable[str], base: SeenReviews) -> None:
    """With no `texts`, the polarity weights are still the base's, and so is the record."""
    identities = set(map(identity, texts))
    lines = base.lines
    if identities or (lines and not base.is_keyed):
        # Where no key can be kept, nobody can read the record, and it still says that there is one.
        key = _key(create=True) or secrets.token_bytes(32)
        lines = [_heading(key), *sorted(_keyed(key, found) for found in identities or lines)]
    (folder / FILE).write_text("\n".join(lines), "ascii")
