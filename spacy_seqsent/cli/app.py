"""The commands.

Each imports its work when it runs, so that --help is quick. This is the only such boundary: the
modules behind it import what they use at the top.
"""

import gc
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ..batch.process import tune_process
from ..extras import MissingExtraError
from ..tables.errors import InputError
from .options import (
    COLUMNS,
    LARGE_FILES,
    THEMES,
    ComplaintOption,
    EncodingOption,
    FileArgument,
    HeaderRowOption,
    JsonOption,
    LabelOption,
    LabelsOption,
    LanguageOption,
    LexiconOption,
    ModelOption,
    NoRolesOption,
    PraiseOption,
    RecordsOption,
    ScaleOption,
    SeparatorOption,
    SheetOption,
    TextOption,
    TopicsOption,
    as_typed,
    option,
)
from .terminal import say

if TYPE_CHECKING:
    from .source import Source

app = typer.Typer(
    help="What reviews say, about what, and why.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


@contextmanager
def _plain_errors() -> Iterator[None]:
    """Show what the user can put right as a message, with no traceback."""
    try:
        yield
    except (InputError, MissingExtraError, OSError) as error:
        if isinstance(error, BrokenPipeError):
            raise
        say(f"Error: {error}", "red", stderr=True)
        raise typer.Exit(1) from None
    except KeyboardInterrupt:
        say("Interrupted. No output was replaced.", stderr=True)
        raise typer.Exit(130) from None


def _source(file: Path, options: dict[str, Any]) -> "Source":
    """Every command understands its file in one way, from whichever of these options it has."""
    from ..tables.formats import ReadOptions
    from .source import Source

    order: Any = {True: "day", False: "month", None: None}[options.get("day_first")]
    return Source(
        file,
        ReadOptions(**{field.name: options[field.name] for field in fields(ReadOptions)}),
        texts={name: options[name] or () for name in ("text", "praise", "complaint")},
        roles=not options["no_roles"],
        rating=options.get("rating", options.get("label")),
        scale=options["scale"],
        labels=options.get("labels"),
        date=options.get("date"),
        order="year" if options.get("year_first") else order,
        language=options["language"],
        quiet=options.get("json", False),
    )


@app.command()
def explain(
    text: Annotated[str, typer.Argument(help="A review, or - for standard input.")],
    model: ModelOption = None,
    topics: TopicsOption = None,
    lexicon: LexiconOption = None,
    label: Annotated[str | None, option("Explain this label against its rival.", "LABEL")] = None,
    language: Annotated[str | None, option("The review's language, as in es.", "CODE")] = None,
    json: JsonOption = False,
) -> None:
    """Show one review's label, clauses, opinions and weighted words."""
    from .explain import explain_text
    from .models import choose_model

    with _plain_errors():
        chosen = choose_model(model, topics, lexicon)
        explain_text(as_typed(text), chosen, language=language, label=label, as_json=json)


@app.command()
def analyze(
    context: typer.Context,
    file: FileArgument = Path("-"),
    out: Annotated[
        Path | None, option("The input's rows with our columns. Its name sets the format.", "FILE")
    ] = None,
    report: Annotated[
        Path | None, option("An HTML page of what to fix, and where.", "FILE")
    ] = None,
    findings: Annotated[Path | None, option("What the report says, as JSON.", "FILE")] = None,
    opinions: Annotated[Path | None, option("A table with one row per opinion.", "FILE")] = None,
    mentions: Annotated[
        Path | None, option("A table with one row per mention of a theme.", "FILE")
    ] = None,
    themes: Annotated[
        Path | None, option("Use only the themes in this YAML file.", "FILE", THEMES)
    ] = None,
    write_themes: Annotated[
        Path | None, option("Save the themes, to edit for --themes.", "FILE", THEMES)
    ] = None,
    no_themes: Annotated[
        bool, typer.Option("--no-themes", help="Find no themes.", rich_help_panel=THEMES)
    ] = False,
    by: Annotated[list[str] | None, option("Compare by this column. Repeatable.", "COLUMN")] = None,
    text: TextOption = None,
    praise: PraiseOption = None,
    complaint: ComplaintOption = None,
    no_roles: NoRolesOption = False,
    rating: Annotated[
        str | None, option("The column with the stars, or none.", "COLUMN", COLUMNS)
    ] = None,
    scale: ScaleOption = None,
    language: LanguageOption = None,
    date: Annotated[
        str | None, option("The column with the dates, or none.", "COLUMN", COLUMNS)
    ] = None,
    day_first: Annotated[
        bool | None,
        typer.Option(
            "--day-first/--month-first",
            help="How to read 01/02/2024, where the file does not tell.",
            rich_help_panel=COLUMNS,
            show_default=False,
        ),
    ] = None,
    year_first: Annotated[
        bool,
        typer.Option("--year-first", help="Read 24-01-15 as 2024.", rich_help_panel=COLUMNS),
    ] = False,
    sheet: SheetOption = None,
    encoding: EncodingOption = None,
    separator: SeparatorOption = None,
    header_row: HeaderRowOption = None,
    records: RecordsOption = None,
    model: ModelOption = None,
    topics: TopicsOption = None,
    lexicon: LexiconOption = None,
    workers: Annotated[
        int | None,
        typer.Option(
            min=1,
            metavar="N",
            help="Processes. All cores, if that gains.",
            rich_help_panel=LARGE_FILES,
        ),
    ] = None,
    scheduler: Annotated[str | None, option("A Dask scheduler.", "ADDRESS", LARGE_FILES)] = None,
) -> None:
    """Score a file of reviews, and report what people praise and blame."""
    from .analyze import Destinations, analyze_file
    from .models import choose_model

    with _plain_errors():
        destinations = Destinations(out, opinions, mentions, report, findings, write_themes)
        destinations.check(path for path in (file, topics, lexicon, themes) if path is not None)
        if no_themes and (themes or write_themes or mentions or destinations.need_findings):
            raise InputError("--no-themes suits only --out and --opinions. The rest need themes.")
        analyze_file(
            _source(file, context.params),
            destinations,
            choose_model(
                model,
                topics,
                lexicon,
                for_report=destinations.need_findings,
                for_themes=not no_themes,
            ),
            themes=themes,
            by=by or [],
            workers=workers,
            scheduler=scheduler,
        )


@app.command()
def train(
    context: typer.Context,
    file: FileArgument,
    out: Annotated[Path, option("The folder to save the model in.", "FOLDER")],
    base: Annotated[
        str | None, option("The spaCy pipeline or the model to build on.", "PIPELINE")
    ] = None,
    write_lexicon: Annotated[
        Path | None, option("Also write the learned words, to edit for --lexicon.", "FILE")
    ] = None,
    text: TextOption = None,
    praise: PraiseOption = None,
    complaint: ComplaintOption = None,
    no_roles: NoRolesOption = False,
    label: LabelOption = None,
    scale: ScaleOption = None,
    language: LanguageOption = None,
    labels: LabelsOption = None,
    sheet: SheetOption = None,
    encoding: EncodingOption = None,
    separator: SeparatorOption = None,
    header_row: HeaderRowOption = None,
    records: RecordsOption = None,
) -> None:
    """Train a model on your stars or labels, and learn your topic words."""
    from .train import train_model

    with _plain_errors():
        train_model(_source(file, context.params), out, base=base, lexicon=write_lexicon)


@app.command()
def evaluate(
    context: typer.Context,
    file: FileArgument,
    model: ModelOption = None,
    errors: Annotated[int, typer.Option(min=0, metavar="N", help="How many errors to show.")] = 10,
    json: JsonOption = False,
    text: TextOption = None,
    praise: PraiseOption = None,
    complaint: ComplaintOption = None,
    no_roles: NoRolesOption = False,
    label: LabelOption = None,
    scale: ScaleOption = None,
    language: LanguageOption = None,
    labels: LabelsOption = None,
    sheet: SheetOption = None,
    encoding: EncodingOption = None,
    separator: SeparatorOption = None,
    header_row: HeaderRowOption = None,
    records: RecordsOption = None,
) -> None:
    """Score a model on your labelled file, and show its worst errors."""
    from ..batch.model import Model
    from .evaluate import evaluate_file

    with _plain_errors():
        source = _source(file, context.params)
        evaluate_file(source, Model.named(*model or ()), errors=errors, as_json=json)


def main() -> None:
    tune_process()
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(errors="replace")  # type: ignore[union-attr]
    # A plain `kill` cleans up as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # Given the arguments, Click leaves the * and % of a review alone on Windows.
    try:
        app(sys.argv[1:], prog_name="seqsent")
    except SystemExit as end:
        if not end.code:
            # Every file is closed, and Python would take a third of a second to free Numba.
            gc.freeze()
        raise
