"""Print to the terminal. A user's text is never markup here, and never an escape code."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Sequence
from typing import Any

from rich import box, progress
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ..lang.names import name_of

STYLES = {"positive": "blue", "negative": "dark_orange3"}

# Control characters, the marks that reverse a line, and halves of surrogate pairs.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def console(*, stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, highlight=False, emoji=False)


def safe(text: object, style: str = "") -> Text:
    """As many characters as went in, so that offsets still hold."""
    return Text(_UNSAFE.sub(lambda m: " " if m[0] in "\t\r\n" else "\ufffd", str(text)), style)


def say(text: object = "", style: str = "", *, stderr: bool = False) -> None:
    console(stderr=stderr).print(safe(text, style), soft_wrap=True)


def say_json(value: Any) -> None:
    print(json.dumps(value, indent=2))


def say_table(
    heads: Sequence[str], rows: Iterable[Sequence[object]], *, figures: Iterable[int] = ()
) -> None:
    """`figures` are the positions of the columns to align on the right."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    right = set(figures)
    for i, head in enumerate(heads):
        table.add_column(safe(head), justify="right" if i in right else "left", overflow="fold")
    for row in rows:
        table.add_row(*(cell if isinstance(cell, Text) else safe(cell) for cell in row))
    console().print("", table)


def progress_bar() -> progress.Progress:
    """On standard error, and only where that is a terminal."""
    screen = console(stderr=True)
    return progress.Progress(
        progress.TextColumn("{task.description}"),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeElapsedColumn(),
        progress.TimeRemainingColumn(),
        console=screen,
        transient=True,
        refresh_per_second=4,
        disable=not screen.is_terminal,
    )


def by_language(counts: Sequence[tuple[str | None, int]]) -> str:
    """Such as "120 Italian, 3 with too few known words". Give the commonest first."""
    unknown = "with too few known words"
    parts = [f"{n:,} {name_of(code) if code else unknown}" for code, n in counts[:8]]
    if rest := sum(n for _, n in counts[8:]):
        parts.append(f"{rest:,} others")
    return ", ".join(parts)
