"""Say how to install a library that a plain install leaves out."""

from collections.abc import Iterator
from contextlib import contextmanager


class MissingExtraError(ImportError):
    """Its message is complete, so the command shows it with no traceback."""


@contextmanager
def from_extra(extra: str, purpose: str) -> Iterator[None]:
    """Put this around the imports of the libraries that `extra` installs."""
    try:
        yield
    except ImportError as error:
        raise MissingExtraError(
            f"{purpose} needs the extra {extra!r} ({error}). Install it with: "
            f'pip install "spacy-seqsent[{extra}]"',
            name=error.name,
        ) from error
