"""Run the parts, each in a process of its own, and publish their results."""

import time
import traceback
from pathlib import Path
from typing import Annotated

import srsly
import typer

from . import ROOT, page, parts
from .inputs import Inputs
from .processes import describe_machine, isolated, set_environment

PARTS_HELP = f"By default {', '.join(parts.DEFAULT)}. Also {', '.join(parts.ON_REQUEST)}."


def main(
    data: Annotated[Path, typer.Option(exists=True, resolve_path=True, help="The data sets.")],
    names: Annotated[list[str] | None, typer.Argument(metavar="[PART]...", help=PARTS_HELP)] = None,
    work: Annotated[
        Path, typer.Option(resolve_path=True, help="For caches, and for the results of trials.")
    ] = ROOT / "work",
    scale: Annotated[
        float, typer.Option(min=0.01, max=1, help="Under 1, a trial on that share of the input.")
    ] = 1,
) -> None:
    """Time spacy-seqsent and its peers, and write the results into docs/speed.md."""
    if unknown := set(names or ()) - {*parts.DEFAULT, *parts.ON_REQUEST}:
        raise typer.BadParameter(f"There is no part {', '.join(unknown)}. {PARTS_HELP}")
    set_environment()
    work.mkdir(parents=True, exist_ok=True)
    # So that no part waits for a compiler.
    isolated(parts.warm_up)
    failed = []
    for name in names or parts.DEFAULT:
        try:
            _run(name, Inputs(data, work, scale))
        except (Exception, SystemExit):
            traceback.print_exc()
            failed.append(name)
    if scale == 1:
        page.publish()
    if failed:
        raise SystemExit(f"These parts failed, and keep any earlier results: {', '.join(failed)}")


def _run(name: str, inputs: Inputs) -> None:
    start = time.perf_counter()
    tables = isolated(parts.measure, name, inputs)
    seconds = round(time.perf_counter() - start)
    path = page.RESULTS if inputs.scale == 1 else inputs.work / "trial.json"
    result = {"machine": describe_machine(), "seconds": seconds, "tables": tables}
    srsly.write_json(path, {**page.read_results(path), name: result})
    print(
        f"# {name}: {seconds} s", *map(page.markdown, tables.values()), "", sep="\n\n", flush=True
    )


if __name__ == "__main__":
    typer.run(main)
