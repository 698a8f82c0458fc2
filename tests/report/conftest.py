import csv
import json
from pathlib import Path
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from spacy_seqsent.cli.app import app


@pytest.fixture(scope="session")
def analyze(tmp_path_factory):
    """Run the command on a file or on rows. Gives the page's path, the findings and both tables."""

    def read(path):
        with path.open(encoding="utf-8", newline="") as file:
            return list(csv.DictReader(file))

    def run(source, *options, themes=None):
        folder = tmp_path_factory.mktemp("report")
        if not isinstance(source, Path):
            with (folder / "in.csv").open("w", newline="", encoding="utf-8") as file:
                csv.writer(file).writerows(source)
            source = folder / "in.csv"
        if themes:
            (folder / "themes.yml").write_text(json.dumps(themes))
            options = (*options, "--themes", folder / "themes.yml")
        names = {"report": "a.html", "findings": "a.json", "out": "a.csv", "mentions": "b.csv"}
        outputs = [x for option, name in names.items() for x in (f"--{option}", folder / name)]
        arguments = ["analyze", source, *outputs, *options]
        result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return SimpleNamespace(
            page=folder / "a.html",
            findings=json.loads((folder / "a.json").read_bytes()),
            rows=read(folder / "a.csv"),
            mentions=read(folder / "b.csv"),
        )

    return run


@pytest.fixture(scope="session")
def shop(analyze):
    """The README's example."""
    return analyze(Path(__file__).parents[2] / "examples/kitchen_shop.csv", "--by", "product")
