"""The commands and their options.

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
from .terminal import say

if TYPE_CHECKING:
    from .source import Source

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
    parser = _as_typed if metavar in ("COLUMN", "SHEET", "MAP", "LABEL", "KEYS") else None
    return typer.Option(
        help=text, metavar=metavar, parser=parser, rich_help_panel=panel, show_default=False
    )


_INPUT, _COLUMNS, _MODEL, _SCALE = "Reading the file", "Columns", "Model", "Large files"
_THEMES = "Themes"

File = Annotated[
    Path,
    typer.Argument(
        help="CSV, TSV, a workbook, JSON, JSON Lines, Parquet, a folder, or - for standard input.",
        metavar="FILE",
        show_default=False,
    ),
]
TextOption = Annotated[
    list[str] | None, _option("A column to read. Repeatable.", "COLUMN", _COLUMNS)
]
PraiseOption = Annotated[
    list[str] | None, _option("A column that asked what was good. Repeatable.", "COLUMN", _COLUMNS)
]
ComplaintOption = Annotated[
    list[str] | None, _option("A column that asked what was bad. Repeatable.", "COLUMN", _COLUMNS)
]
NoRolesOption = Annotated[
    bool,
    typer.Option(
        "--no-roles", help="Take no praise or complaint from headers.", rich_help_panel=_COLUMNS
    ),
]
ScaleOption = Annotated[
    str | None, _option("The worst rating and the best, as in 1-10 or 5-1.", "RANGE", _COLUMNS)
]
SheetOption = Annotated[str | None, _option("The sheet of a workbook.", "SHEET", _INPUT)]
EncodingOption = Annotated[str | None, _option("Such as utf-8 or cp1251.", "NAME", _INPUT)]
SeparatorOption = Annotated[str | None, _option("One character, tab or none.", "CHARACTER", _INPUT)]
HeaderRowOption = Annotated[
    int | None,
    typer.Option(
        min=0, metavar="N", help="The row with the names, or 0 for none.", rich_help_panel=_INPUT
    ),
]
RecordsOption = Annotated[
    str | None, _option("Where a JSON file has its reviews, as in data.reviews.", "KEYS", _INPUT)
]
LabelOption = Annotated[
    str | None,
    typer.Option(
        "--label",
        "--rating",
        help="The column with labels or stars.",
        metavar="COLUMN",
        parser=_as_typed,
        rich_help_panel=_COLUMNS,
        show_default=False,
    ),
]
LabelsOption = Annotated[
    str | None,
    _option('What its values mean: "negative=1-4,neutral=5-6,positive=7-10".', "MAP", _COLUMNS),
]
ModelOption = Annotated[
    list[str] | None,
    _option("A model's folder or an installed pipeline. One for each language.", "NAME", _MODEL),
]
LanguageOption = Annotated[
    str | None,
    _option("The column that names each row's, or a code for all rows.", "COLUMN", _COLUMNS),
]
TopicsOption = Annotated[
    Path | None, _option("A topic map in YAML, as in `service: waiter, staff`.", "FILE", _MODEL)
]
LexiconOption = Annotated[
    Path | None, _option("Word lists in YAML, as in `negative: tinny, laggy`.", "FILE", _MODEL)
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]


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
    label: Annotated[str | None, _option("Explain this label against its rival.", "LABEL")] = None,
    language: Annotated[str | None, _option("The review's language, as in es.", "CODE")] = None,
    json: JsonOption = False,
) -> None:
    """Show one review's label, clauses, opinions and weighted words."""
    from .explain import explain_text
    from .models import choose_model

    with _plain_errors():
        chosen = choose_model(model, topics, lexicon)
        explain_text(_as_typed(text), chosen, language=language, label=label, as_json=json)


@app.command()
def analyze(
    context: typer.Context,
    file: File = Path("-"),
    out: Annotated[
        Path | None, _option("The input's rows with our columns. Its name sets the format.", "FILE")
    ] = None,
    report: Annotated[
        Path | None, _option("An HTML page of what to fix, and where.", "FILE")
    ] = None,
    findings: Annotated[Path | None, _option("What the report says, as JSON.", "FILE")] = None,
    opinions: Annotated[Path | None, _option("A table with one row per opinion.", "FILE")] = None,
    mentions: Annotated[
        Path | None, _option("A table with one row per mention of a theme.", "FILE")
    ] = None,
    themes: Annotated[
        Path | None, _option("Use only the themes in this YAML file.", "FILE", _THEMES)
    ] = None,
    write_themes: Annotated[
        Path | None, _option("Save the themes, to edit for --themes.", "FILE", _THEMES)
    ] = None,
    no_themes: Annotated[
        bool, typer.Option("--no-themes", help="Find no themes.", rich_help_panel=_THEMES)
    ] = False,
    by: Annotated[
        list[str] | None, _option("Compare by this column. Repeatable.", "COLUMN")
    ] = None,
    text: TextOption = None,
    praise: PraiseOption = None,
    complaint: ComplaintOption = None,
    no_roles: NoRolesOption = False,
    rating: Annotated[
        str | None, _option("The column with the stars, or none.", "COLUMN", _COLUMNS)
    ] = None,
    scale: ScaleOption = None,
    language: LanguageOption = None,
    date: Annotated[
        str | None, _option("The column with the dates, or none.", "COLUMN", _COLUMNS)
    ] = None,
    day_first: Annotated[
        bool | None,
        typer.Option(
            "--day-first/--month-first",
            help="How to read 01/02/2024, where the file does not tell.",
            rich_help_panel=_COLUMNS,
            show_default=False,
        ),
    ] = None,
    year_first: Annotated[
        bool,
        typer.Option("--year-first", help="Read 24-01-15 as 2024.", rich_help_panel=_COLUMNS),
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
            min=1, metavar="N", help="Processes. All cores, if that gains.", rich_help_panel=_SCALE
        ),
    ] = None,
    scheduler: Annotated[str | None, _option("A Dask scheduler.", "ADDRESS", _SCALE)] = None,
) -> None:
    """Score a file of reviews, and report what people praise and blame."""
    from .analyze import Targets, analyze_file
    from .models import choose_model

    with _plain_errors():
        targets = Targets(out, opinions, mentions, report, findings, write_themes)
        targets.check(path for path in (file, topics, lexicon, themes) if path is not None)
        if no_themes and (themes or write_themes or mentions or targets.need_findings):
            raise InputError("--no-themes suits only --out and --opinions. The rest need themes.")
        analyze_file(
            _source(file, context.params),
            targets,
            choose_model(
                model, topics, lexicon, for_report=targets.need_findings, for_themes=not no_themes
            ),
            themes=themes,
            by=by or [],
            workers=workers,
            scheduler=scheduler,
        )


@app.command()
def train(
    context: typer.Context,
    file: File,
    out: Annotated[Path, _option("The folder to save the model in.", "FOLDER")],
    base: Annotated[
        str | None, _option("The spaCy pipeline or the model to build on.", "PIPELINE")
    ] = None,
    write_lexicon: Annotated[
        Path | None, _option("Also write the learned words, to edit for --lexicon.", "FILE")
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
    file: File,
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
