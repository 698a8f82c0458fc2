"""What every script shares: its command line, and the writing of its metrics."""

import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Annotated, Any

import srsly
import typer

Data = Annotated[Path, typer.Option(help="The folder of the data sets.")]
Work = Annotated[Path, typer.Option(help="A folder for what one step leaves to the next.")]
Cache = Annotated[Path | None, typer.Option(help="A folder that keeps the parses.")]
Parsed = Annotated[Path, typer.Option(help="The output of scripts.steps.parse.")]
Out = Annotated[Path, typer.Option(help="Where to write the result.")]
Metrics = Annotated[Path | None, typer.Option(help="A JSON file for the scores.")]


def run(main: Callable[..., None], **context_settings: Any) -> None:
    """Call `main` with the command line. Its module's docstring is the help."""
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    app.command(help=sys.modules[main.__module__].__doc__, context_settings=context_settings)(main)
    # On Windows, `spacy project run` leaves project.yml's quotes on the arguments. So every
    # step with a quoted argument is one of our scripts.
    app([a[1:-1] if a.startswith('"') and a.endswith('"') else a for a in sys.argv[1:]])


def write_metrics(path: Path | None, metrics: Mapping[str, Any]) -> None:
    if path is not None:
        path.parent.mkdir(parents=True, exist_ok=True)
        srsly.write_json(path, dict(metrics))
