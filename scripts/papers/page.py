"""Write docs/papers.md and its plots from the experiments' metrics."""

from pathlib import Path
from statistics import fmean, pstdev
from typing import Annotated, Any

import matplotlib
import srsly
import typer
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from matplotlib.figure import Figure

from ..command import run

THESIS = {
    "unigrams": 85.0,
    "bigrams": 83.2,
    "sub-sequences": 86.4,
    "unigrams + sub-sequences": 85.8,
    "selected unigrams": 86.3,
    "selected unigrams + sub-sequences": 97.69,
}
THESIS_UNIGRAMS = """worst awful waste bad nothing poor memorable unfortunately plot only boring as
mess excellent have""".split()
EDG_PAPER = {
    "IG": {"1000": 79.1, "500": 84.2, "300": 87.8, "100": 88.5, "50": 86.3},
    "MI": {"1000": 72.2, "500": 65.8, "300": 59.5, "100": 45.6, "50": 44.7},
    "EDG": {"1000": 80.1, "500": 85.2, "300": 87.0, "100": 83.7, "50": 85.3},
}


def plot_thesis(accuracy: dict[str, list[float]]) -> Figure:
    figure = Figure((7.5, 3), layout="constrained")
    axes, names = figure.subplots(), list(THESIS)
    folds = [(score, name) for name in names for score in accuracy[name]]
    axes.plot(*zip(*folds, strict=True), "|", color="C0", alpha=0.5, label="our folds")
    axes.plot([fmean(accuracy[name]) for name in names], names, "o", color="C0", label="our mean")
    axes.plot(list(THESIS.values()), names, "D", color="C1", fillstyle="none", label="thesis")
    axes.invert_yaxis()
    axes.set_xlabel("accuracy (%)")
    axes.legend(frameon=False)
    return figure


def plot_edg(tables: dict[str, Any]) -> Figure:
    figure = Figure((9, 3), layout="constrained")
    panels = figure.subplots(1, len(tables), sharey=True)
    for axes, (title, table) in zip(panels, tables.items(), strict=True):
        for (method, row), marker in zip(table.items(), "os^", strict=True):
            axes.plot(list(row), list(row.values()), marker=marker, label=method)
        axes.set(title=title, xlabel="features")
    panels[0].set_ylabel("accuracy (%)")
    panels[0].legend(frameon=False)
    return figure


def _means(table: dict[str, dict[str, list[float]]]) -> dict[str, dict[str, float]]:
    return {method: {n: fmean(runs) for n, runs in row.items()} for method, row in table.items()}


def main(metrics: Annotated[Path, typer.Option()], docs: Annotated[Path, typer.Option()]) -> None:
    thesis, leak, chinese, english = (
        srsly.read_json(metrics / f"{name}.json") for name in ("thesis", "leak", "edg-zh", "edg-en")
    )
    plots = {
        "thesis": plot_thesis(thesis["accuracy"]),
        "edg": plot_edg(
            {
                "The paper": EDG_PAPER,
                "Chinese categories": _means(chinese),
                "English polarity": _means(english),
            }
        ),
    }
    (docs / "images").mkdir(parents=True, exist_ok=True)
    # With a fixed salt and no date, the same metrics give the same files.
    with matplotlib.rc_context({"svg.hashsalt": "seqsent", "svg.fonttype": "none"}):
        for name, figure in plots.items():
            figure.savefig(docs / "images" / f"papers-{name}.svg", metadata={"Date": None})

    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(
        spread=lambda runs: f"{fmean(runs):.1f} ± {pstdev(runs):.1f}",
        one=lambda value: f"{value:.1f}",
        p=lambda value: "< 0.001" if value < 0.001 else f"{value:.3f}",
        count=lambda value: f"{value:,}",
    )
    text = environment.get_template("page.md.jinja").render(
        **thesis,
        leak=leak,
        chinese=chinese,
        english=english,
        thesis=THESIS,
        thesis_unigrams=THESIS_UNIGRAMS,
        edg_paper=EDG_PAPER,
    )
    (docs / "papers.md").write_text(text, "utf-8", newline="\n")


if __name__ == "__main__":
    run(main)
