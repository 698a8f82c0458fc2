"""Build a trained pipeline's wheel and the plugin's wheel, side by side for one `pip install`."""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer
from spacy.cli.package import package

from ..command import Out, run

# What the plugin's wheel is built from. A copy keeps stale files in build/ out of it.
PLUGIN_SOURCES = ("pyproject.toml", "setup.cfg", "README.md", "LICENSE")


def main(
    pipeline: Path,
    name: Annotated[str, typer.Option()],
    version: Annotated[str, typer.Option()],
    out: Out,
) -> None:
    with TemporaryDirectory() as temporary:
        work = Path(temporary)
        package(
            pipeline,
            work,
            name=name,
            version=version,
            create_sdist=False,
            create_wheel=True,
            silent=False,
        )
        shutil.copytree("spacy_seqsent", work / "plugin/spacy_seqsent")
        for source in PLUGIN_SOURCES:
            shutil.copy(source, work / "plugin")
        build = [sys.executable, "-m", "build", "--quiet", "--wheel"]
        subprocess.run(build, cwd=work / "plugin", check=True)
        out.mkdir(parents=True, exist_ok=True)
        wheels = [shutil.copy(wheel, out) for wheel in sorted(work.glob("*/dist/*.whl"))]
    print(f"Install them anywhere with: pip install {' '.join(map(str, wheels))}")


if __name__ == "__main__":
    run(main)
