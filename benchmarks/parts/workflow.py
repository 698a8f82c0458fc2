"""The steps of `spacy project run all`, in a copy of the project, on part of the reviews."""

import os
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import srsly

from .. import ROOT, Table
from ..inputs import Inputs
from ..processes import python, with_peak_memory

REVIEWS = 400
# Each of the ten folds needs both labels.
FEWEST = 40
FOLDERS = ("configs", "scripts", "spacy_seqsent")


def measure(inputs: Inputs) -> dict[str, Table]:
    # The steps call `python`, which must be this one.
    os.environ["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    table = {}
    with TemporaryDirectory() as folder:
        project = Path(folder)
        for name in FOLDERS:
            shutil.copytree(ROOT / name, project / name)
        for file in ROOT.iterdir():
            if file.is_file() and file.name != "project.lock":
                shutil.copy(file, project)
        for step in srsly.read_yaml(project / "project.yml")["workflows"]["all"]:
            command = ("-m", "spacy", "project", "run", step, project, "--vars.data", inputs.data)
            elapsed, peak = with_peak_memory(python, *command)
            table[f"`{step}`"] = {"Seconds": elapsed, "MB": peak}
            if step == "convert":
                _thin(project / "corpus/reviews.jsonl", max(FEWEST, inputs.sized(REVIEWS)))
    return {"workflow": table}


def _thin(path: Path, count: int) -> None:
    reviews = list(srsly.read_jsonl(path))
    srsly.write_jsonl(path, reviews[:: len(reviews) // count])
