"""The plot of accuracy against speed."""

from pathlib import Path
from statistics import geometric_mean

import matplotlib
from matplotlib.figure import Figure

from . import Table
from .inputs import CORPORA
from .parts.accuracy import COLUMN
from .systems import NO_PARSER, OURS

# Labels stand below their points, but for those of close neighbours.
ABOVE = (NO_PARSER,)


def draw(table: Table, path: Path) -> None:
    figure = Figure((7.5, 4), layout="constrained")
    axes = figure.subplots()
    for name, row in table.items():
        if COLUMN not in row:
            continue
        point = geometric_mean(row[f"{corpus}, tokens/s"] for corpus in CORPORA), row[COLUMN]
        colour, marker = ("#0b62a4", "o") if name in OURS else ("#555555", "s")
        axes.plot(*point, marker, color=colour)
        offset = (0, 8 if name in ABOVE else -14)
        label = name.replace("`", "")
        axes.annotate(label, point, offset, textcoords="offset points", ha="center", color=colour)
    axes.set_xscale("log")
    axes.margins(0.14)
    axes.xaxis.set_major_formatter("{x:,.0f}")
    axes.set(xlabel="tokens a second, on one core", ylabel="balanced accuracy, unseen domains (%)")
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(alpha=0.25)
    # Text stays text, which keeps the file small. The same results give the same file.
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": ""}):
        figure.savefig(path, metadata={"Date": None})
