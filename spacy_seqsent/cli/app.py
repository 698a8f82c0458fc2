"""The commands and their options. Each imports its work when it runs, so that --help is quick."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from ..batch.process import tune_process
from ..tables.errors import InputError
from .terminal import say

app = typer.Typer(
    help="What reviews say, about what, and why.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


def _as_typed(argument: str) -> str:
    """In an ASCII locale, Python leaves the UTF-8 that the terminal sent undecoded."""
    return argument.encode(errors="surrogateescape").decode(errors="replace")


def _option(text: str, metavar: str | None = None, panel: str | None = None) -> object:
    parser = _as_typed if metavar in ("COLUMN", "SHEET", "MAP", "LABEL") else None
    return typer.Option(
        help=text, metavar=metavar, parser=parser, rich_help_panel=panel, show_default=False
    )


_INPUT, _MODEL, _SCALE = "Reading the file", "Model", "Large files"

File = Annotated[
    Path,
    typer.Argument(
        help="CSV, TSV, XLSX, JSON, JSON Lines, Parquet, a folder, or - for standard input.",
        metavar="FILE",
        show_default=False,
    ),
]
Text = Annotated[str | None, _option("The column with the reviews.", "COLUMN", _INPUT)]
Sheet = Annotated[str | None, _option("The sheet of a workbook.", "SHEET", _INPUT)]
Encoding = Annotated[str | None, _option("Such as utf-8 or cp1251.", "NAME", _INPUT)]
Label = Annotated[str | None, _option("The column with labels or stars.", "COLUMN", _INPUT)]
Labels = Annotated[
    str | None,
    _option('What its values mean: "negative=1-4,neutral=5-6,positive=7-10".', "MAP", _INPUT),
]
ModelName = Annotated[
    str | None,
    _option("A model's folder or an installed pipeline, for the bundled one.", "NAME", _MODEL),
]
Topics = Annotated[
    Path | None, _option("A topic map in YAML, as in `service: waiter, staff`.", "FILE", _MODEL)
]
Lexicon = Annotated[
    Path | None, _option("Word lists in YAML, as in `negative: tinny, laggy`.", "FILE", _MODEL)
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]


@contextmanager
def _plain_errors() -> Iterator[None]:
    """Show what the user can put right as a message, with no traceback."""
    try:
        yield
    except (InputError, OSError) as error:
        if isinstance(error, BrokenPipeError):
            raise
        say(f"Error: {error}", "red", stderr=True)
        raise typer.Exit(1) from None
    except KeyboardInterrupt:
        say("Interrupted. No output was replaced.", stderr=True)
        raise typer.Exit(130) from None


@app.command()
def explain(
    text: Annotated[str, typer.Argument(help="A review, or - for standard input.")],
    model: ModelName = None,
    topics: Topics = None,
    lexicon: Lexicon = None,
    label: Annotated[str | None, _option("Explain this label against its rival.", "LABEL")] = None,
    json: Json = False,
) -> None:
    """Show one review's label, clauses, opinions and weighted words."""
    from .explain import explain_text
    from .models import choose_model

    with _plain_errors():
        explain_text(
            _as_typed(text), choose_model(model, topics, lexicon), label=label, as_json=json
        )


@app.command()
def analyze(
    file: File = Path("-"),
    out: Annotated[
        Path | None, _option("The input's rows with our columns. Its name sets the format.", "FILE")
    ] = None,
    report: Annotated[Path | None, _option("An HTML page of pros and cons.", "FILE")] = None,
    opinions: Annotated[Path | None, _option("A table with one row per opinion.", "FILE")] = None,
    by: Annotated[
        list[str] | None, _option("Compare by this column. Repeatable.", "COLUMN")
    ] = None,
    text: Text = None,
    rating: Annotated[str | None, _option("The column with the stars.", "COLUMN", _INPUT)] = None,
    date: Annotated[str | None, _option("The column with the dates.", "COLUMN", _INPUT)] = None,
    day_first: Annotated[
        bool | None,
        typer.Option(
            "--day-first/--month-first",
            help="How to read 01/02/2024, where the file does not tell.",
            rich_help_panel=_INPUT,
            show_default=False,
        ),
    ] = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
    model: ModelName = None,
    topics: Topics = None,
    lexicon: Lexicon = None,
    workers: Annotated[
        int | None,
        typer.Option(
            min=1, metavar="N", help="Processes. All cores, if that gains.", rich_help_panel=_SCALE
        ),
    ] = None,
    scheduler: Annotated[str | None, _option("A Dask scheduler.", "ADDRESS", _SCALE)] = None,
) -> None:
    """Score a file of reviews, and report what people praise and blame."""
    from .analyze import Targets, analyze_file
    from .models import choose_model
    from .source import Source

    with _plain_errors():
        targets = Targets(out, opinions, report)
        targets.check(path for path in (file, topics, lexicon) if path is not None)
        analyze_file(
            Source(file, text, sheet, encoding, rating=rating, date=date, day_first=day_first),
            targets,
            choose_model(model, topics, lexicon, for_report=report is not None),
            by=by or [],
            workers=workers,
            scheduler=scheduler,
        )


@app.command()
def train(
    file: File,
    out: Annotated[Path, _option("The folder to save the model in.", "FOLDER")],
    base: Annotated[
        str | None, _option("The spaCy pipeline to build on, as for another language.", "PIPELINE")
    ] = None,
    write_lexicon: Annotated[
        Path | None, _option("Also write the learned words, to edit for --lexicon.", "FILE")
    ] = None,
    text: Text = None,
    label: Label = None,
    labels: Labels = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
) -> None:
    """Train a model on your stars or labels, and learn your topic words."""
    from .source import Source
    from .train import train_model

    with _plain_errors():
        source = Source(file, text, sheet, encoding, label=label, labels=labels)
        train_model(source, out, base=base, lexicon=write_lexicon)


@app.command()
def evaluate(
    file: File,
    model: ModelName = None,
    errors: Annotated[int, typer.Option(min=0, metavar="N", help="How many errors to show.")] = 10,
    json: Json = False,
    text: Text = None,
    label: Label = None,
    labels: Labels = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
) -> None:
    """Score a model on your labelled file, and show its worst errors."""
    from ..batch.model import Model
    from .evaluate import evaluate_file
    from .source import Source

    with _plain_errors():
        source = Source(file, text, sheet, encoding, label=label, labels=labels, quiet=json)
        evaluate_file(source, Model.named(model), errors=errors, as_json=json)


def main() -> None:
    tune_process()
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(errors="replace")  # type: ignore[union-attr]
    # A plain `kill` cleans up as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # Given the arguments, Click leaves the * and % of a review alone on Windows.
    app(sys.argv[1:], prog_name="seqsent")
