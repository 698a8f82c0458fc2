"""Build a trained pipeline's wheel and the plugin's wheel, side by side for one `pip install`."""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from spacy.cli.package import package

# What the plugin's wheel is built from. A copy keeps stale files in build/ out of it.
PLUGIN_SOURCES = ("pyproject.toml", "setup.cfg", "README.md", "LICENSE")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pipeline", type=Path)
    parser.add_argument("--name", required=True)
    parser.add_argument("--version", required=True)
    parser.add_argument("--out", type=Path, required=True)
    args = parser.parse_args()
    with TemporaryDirectory() as temporary:
        work = Path(temporary)
        package(
            args.pipeline,
            work,
            name=args.name,
            version=args.version,
            create_sdist=False,
            create_wheel=True,
            silent=False,
        )
        shutil.copytree("spacy_seqsent", work / "plugin/spacy_seqsent")
        for name in PLUGIN_SOURCES:
            shutil.copy(name, work / "plugin")
        build = [sys.executable, "-m", "build", "--quiet", "--wheel"]
        subprocess.run(build, cwd=work / "plugin", check=True)
        args.out.mkdir(parents=True, exist_ok=True)
        wheels = [shutil.copy(wheel, args.out) for wheel in sorted(work.glob("*/dist/*.whl"))]
    print(f"Install them anywhere with: pip install {' '.join(map(str, wheels))}")


if __name__ == "__main__":
    main()
