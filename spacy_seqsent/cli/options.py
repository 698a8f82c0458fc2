"""The options that several commands share, and how any option is declared."""

from pathlib import Path
from typing import Annotated

import typer


def as_typed(argument: str) -> str:
    """In an ASCII locale, Python leaves the UTF-8 that the terminal sent undecoded."""
    return argument.encode(errors="surrogateescape").decode(errors="replace")


def option(text: str, metavar: str | None = None, panel: str | None = None) -> object:
    parser = as_typed if metavar in ("COLUMN", "SHEET", "MAP", "LABEL", "KEYS") else None
    return typer.Option(
        help=text, metavar=metavar, parser=parser, rich_help_panel=panel, show_default=False
    )


# The panels of --help.
INPUT, COLUMNS, MODEL = "Reading the file", "Columns", "Model"
THEMES, LARGE_FILES = "Themes", "Large files"

FileArgument = Annotated[
    Path,
    typer.Argument(
        help="CSV, TSV, a workbook, JSON, JSON Lines, Parquet, a folder, or - for standard input.",
        metavar="FILE",
        show_default=False,
    ),
]
TextOption = Annotated[list[str] | None, option("A column to read. Repeatable.", "COLUMN", COLUMNS)]
PraiseOption = Annotated[
    list[str] | None, option("A column that asked what was good. Repeatable.", "COLUMN", COLUMNS)
]
ComplaintOption = Annotated[
    list[str] | None, option("A column that asked what was bad. Repeatable.", "COLUMN", COLUMNS)
]
NoRolesOption = Annotated[
    bool,
    typer.Option(
        "--no-roles", help="Take no praise or complaint from headers.", rich_help_panel=COLUMNS
    ),
]
ScaleOption = Annotated[
    str | None, option("The worst rating and the best, as in 1-10 or 5-1.", "RANGE", COLUMNS)
]
SheetOption = Annotated[str | None, option("The sheet of a workbook.", "SHEET", INPUT)]
EncodingOption = Annotated[str | None, option("Such as utf-8 or cp1251.", "NAME", INPUT)]
SeparatorOption = Annotated[str | None, option("One character, tab or none.", "CHARACTER", INPUT)]
HeaderRowOption = Annotated[
    int | None,
    typer.Option(
        min=0, metavar="N", help="The row with the names, or 0 for none.", rich_help_panel=INPUT
    ),
]
RecordsOption = Annotated[
    str | None, option("Where a JSON file has its reviews, as in data.reviews.", "KEYS", INPUT)
]
LabelOption = Annotated[
    str | None,
    typer.Option(
        "--label",
        "--rating",
        help="The column with labels or stars.",
        metavar="COLUMN",
        parser=as_typed,
        rich_help_panel=COLUMNS,
        show_default=False,
    ),
]
LabelsOption = Annotated[
    str | None,
    option('What its values mean: "negative=1-4,neutral=5-6,positive=7-10".', "MAP", COLUMNS),
]
ModelOption = Annotated[
    list[str] | None,
    option("A model's folder or an installed pipeline. One for each language.", "NAME", MODEL),
]
LanguageOption = Annotated[
    str | None,
    option("The column that names each row's, or a code for all rows.", "COLUMN", COLUMNS),
]
TopicsOption = Annotated[
    Path | None, option("A topic map in YAML, as in `service: waiter, staff`.", "FILE", MODEL)
]
LexiconOption = Annotated[
    Path | None, option("Word lists in YAML, as in `negative: tinny, laggy`.", "FILE", MODEL)
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]
