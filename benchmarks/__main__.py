"""Run the parts, each in a process of its own, and publish their results."""

import json
import time
import traceback
from pathlib import Path
from typing import Annotated

import typer

from . import ROOT, page, parts
from .inputs import Inputs
from .processes import describe_machine, isolated, set_environment

PARTS = (*parts.DEFAULT, *parts.ON_REQUEST)


def main(
    data: Annotated[Path, typer.Option(exists=True, resolve_path=True, help="The data sets.")],
    names: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[PART]...", help=f"Of {', '.join(PARTS)}. Default: all but memory."
        ),
    ] = None,
    work: Annotated[
        Path, typer.Option(resolve_path=True, help="For caches, and for the results of trials.")
    ] = ROOT / "work",
    scale: Annotated[
        float, typer.Option(min=0.01, max=1, help="Under 1, a trial on that share of the input.")
    ] = 1,
) -> None:
    """Time spacy-seqsent and its peers, and write the results into docs/speed.md."""
    if unknown := set(names or ()) - set(PARTS):
        raise typer.BadParameter(f"{', '.join(unknown)}. The parts are {', '.join(PARTS)}.")
    set_environment()
    work.mkdir(parents=True, exist_ok=True)
    path = page.RESULTS if scale == 1 else work / "trial.json"
    results = json.loads(path.read_text("utf-8")) if path.exists() else {}
    failed = []
    for name in names or parts.DEFAULT:
        start = time.perf_counter()
        try:
            tables = isolated(parts.measure, name, Inputs(data, work, scale))
        except Exception:
            traceback.print_exc()
            failed.append(name)
            continue
        seconds = round(time.perf_counter() - start)
        results[name] = {"machine": describe_machine(), "seconds": seconds, "tables": tables}
        path.write_text(json.dumps(results, indent=1) + "\n", "utf-8")
        print(
            f"# {name}: {seconds} s", *map(page.markdown, tables.values()), sep="\n\n", flush=True
        )
    if scale == 1:
        page.publish(results)
    if failed:
        raise SystemExit(f"Failed, and any earlier results kept: {', '.join(failed)}")


if __name__ == "__main__":
    typer.run(main)
