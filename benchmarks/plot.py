"""The plot of accuracy against speed."""

from pathlib import Path
from statistics import geometric_mean

import matplotlib
from matplotlib.figure import Figure

from . import Table
from .inputs import CORPORA
from .parts.accuracy import COLUMN
from .systems import LOAD, NO_PARSER, OURS, PREDICT, QUICKEST

# Where a label stands from its point. Our points are close together.
OFFSETS = {QUICKEST: (0, 16), NO_PARSER: (0, -28), PREDICT: (0, 16), LOAD: (0, -28)}
BELOW = (0, -16)


def draw(table: Table, path: Path) -> None:
    figure = Figure((7.5, 4), layout="constrained")
    axes = figure.subplots()
    for name, row in table.items():
        if COLUMN not in row:
            continue
        point = geometric_mean(row[f"{corpus}, tokens/s"] for corpus in CORPORA), row[COLUMN]
        colour, marker = ("#0b62a4", "o") if name in OURS else ("#555555", "s")
        axes.plot(*point, marker, color=colour)
        axes.annotate(
            name.replace("`", ""),
            point,
            OFFSETS.get(name, BELOW),
            textcoords="offset points",
            ha="center",
            color=colour,
            arrowprops={"arrowstyle": "-", "color": colour, "lw": 0.6} if name in OFFSETS else None,
        )
    axes.set_xscale("log")
    axes.margins(0.15, 0.18)
    axes.xaxis.set_major_formatter("{x:,.0f}")
    axes.set(xlabel="tokens a second, on one core", ylabel="balanced accuracy, unseen domains (%)")
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(alpha=0.25)
    # Text stays text, which keeps the file small. The same results give the same file.
    settings = {"svg.fonttype": "none", "font.sans-serif": ["DejaVu Sans"], "svg.hashsalt": ""}
    with matplotlib.rc_context(settings):
        figure.savefig(path, metadata={"Date": None})
