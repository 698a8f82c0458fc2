"""Finished work on disk, so that an interrupted run can resume."""

from __future__ import annotations

import hashlib
import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from ..tables.atomic import beside, claimed
from ..tables.errors import InputError
from .results import Result


class Journal:
    """Results by a hash of the texts and of the model that analysed them.

    A changed input or model therefore finds nothing stale, and needs no check of its own.
    """

    def __init__(self, database: sqlite3.Connection, fingerprint: str) -> None:
        self._database = database
        self._fingerprint = fingerprint
        self._earlier = database.execute("SELECT max(rowid) FROM chunks").fetchone()[0] or 0

    def key(self, work: object) -> bytes:
        return hashlib.sha256(json.dumps([self._fingerprint, work]).encode()).digest()

    def recall(self, key: bytes) -> list[Result] | None:
        """What an earlier run found. This run's own work on equal texts is no resumption."""
        query = "SELECT results FROM chunks WHERE key = ? AND rowid <= ?"
        row = self._database.execute(query, [key, self._earlier]).fetchone()
        return None if row is None else list(map(Result.from_json, json.loads(row[0])))

    def record(self, key: bytes, results: Sequence[Result]) -> None:
        self._database.execute("REPLACE INTO chunks VALUES (?, ?)", [key, json.dumps(results)])


@contextmanager
def open_journal(output: Path, fingerprint: str) -> Iterator[Journal]:
    """It lies beside the output, is locked while open, and is deleted once the run succeeds."""
    with claimed(output, "resume-lock"), _opened(beside(output, "resume"), fingerprint) as journal:
        yield journal


@contextmanager
def _opened(path: Path, fingerprint: str) -> Iterator[Journal]:
    path.touch(mode=0o600)
    worth_keeping = True
    try:
        with closing(sqlite3.connect(path, timeout=0, isolation_level=None)) as database:
            database.executescript(
                """
                PRAGMA locking_mode = EXCLUSIVE;
                PRAGMA journal_mode = WAL;
                PRAGMA synchronous = NORMAL;
                CREATE TABLE IF NOT EXISTS chunks (key BLOB PRIMARY KEY, results TEXT);
                """
            )
            try:
                yield Journal(database, fingerprint)
            except (InputError, KeyboardInterrupt):
                worth_keeping = bool(database.execute("SELECT 1 FROM chunks").fetchone())
                raise
            worth_keeping = False
    except sqlite3.OperationalError as error:
        raise OSError(f"{error}, in {path.parent}. Is the disk full?") from None
    except sqlite3.DatabaseError as error:
        raise InputError(f"{path} is damaged ({error}). Delete it to start afresh.") from None
    finally:
        if not worth_keeping:
            path.unlink(missing_ok=True)
