"""Write files and folders so that the final name never holds half a result."""

from __future__ import annotations

import os
import shutil
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from .errors import InputError

STDIN = Path("-")


def beside(path: Path, purpose: str) -> Path:
    """A hidden name on the same disk. It is fixed, so a rerun clears what a killed run left."""
    path = Path(os.path.realpath(path))
    return path.with_name(f".{path.name}.seqsent-{purpose}")


def check_destinations(outputs: Sequence[Path], inputs: Iterable[Path]) -> None:
    """Refuse, before any work, outputs that would destroy an input or each other."""
    inputs = list(inputs)
    sources = [source for source in inputs if source.exists()]
    for i, output in enumerate(outputs):
        if STDIN in inputs and _is_standard_input(output):
            raise InputError(f"{output} is an input. Write to another name.")
        for source in sources:
            if _same(output, source):
                raise InputError(f"{output} is an input. Write to another name.")
            # There, the next run would read the result as one more part or review.
            if source.is_dir() and source.resolve() in output.resolve().parents:
                raise InputError(f"{output} is inside the input {source}. Write it elsewhere.")
        if any(_same(output, other) for other in outputs[:i]):
            raise InputError(f"Two outputs are both {output}. Give each its own name.")
        if output.exists() and not output.is_file():
            raise InputError(f"{output} is a folder or a device. Give the name of a file.")
        if output.exists() and not _is_writable(output):
            raise InputError(
                f"{output} is read-only, or open in another program. Close it, or use another name."
            )
    for output in outputs:
        output.parent.mkdir(parents=True, exist_ok=True)


def _is_standard_input(file: Path) -> bool:
    try:
        return os.path.samestat(os.fstat(sys.stdin.fileno()), file.stat())
    except OSError:
        return False


def _is_writable(file: Path) -> bool:
    """Windows locks a file that a spreadsheet has open, which os.access does not see."""
    try:
        file.open("ab").close()
    except PermissionError:
        return False
    return True


def _same(one: Path, other: Path) -> bool:
    if one.exists() and other.exists():
        return one.samefile(other)
    return one.resolve() == other.resolve()


@contextmanager
def claimed(path: Path, purpose: str = "lock") -> Iterator[None]:
    """Two runs that write one name would share its draft, and its journal."""
    file = beside(path, purpose)
    try:
        lock = FileLock(file).acquire(blocking=False)
    except Timeout:
        raise InputError(f"Another run is writing {path}. Wait, or use another name.") from None
    with lock:
        try:
            yield
        finally:
            with suppress(OSError):
                file.unlink()


@contextmanager
def replacing_files(paths: Sequence[Path]) -> Iterator[dict[Path, Path]]:
    """Yield a draft's name for each path. Only when all are written do they take their places."""
    drafts = {path: beside(path, "partial") for path in paths}
    with ExitStack() as stack:
        for path, draft in drafts.items():
            stack.enter_context(claimed(path))
            stack.callback(draft.unlink, missing_ok=True)
            draft.unlink(missing_ok=True)
            draft.touch(exist_ok=False)
            if path.exists():
                # A private result stays private.
                draft.chmod(path.stat().st_mode)
        yield drafts
        for draft in drafts.values():
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
        for path, draft in drafts.items():
            os.replace(draft, os.path.realpath(path))


@contextmanager
def replacing_folder(path: Path) -> Iterator[Path]:
    path = Path(os.path.realpath(path))
    draft, old = beside(path, "partial"), beside(path, "old")
    path.parent.mkdir(parents=True, exist_ok=True)
    with claimed(path):
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir()
        try:
            yield draft
            if path.exists():
                shutil.rmtree(old, ignore_errors=True)
                path.rename(old)
            draft.rename(path)
        finally:
            if old.exists() and not path.exists():
                old.rename(path)
            shutil.rmtree(draft, ignore_errors=True)
            shutil.rmtree(old, ignore_errors=True)
