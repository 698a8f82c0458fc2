"""Follows docs/tutorial.md as a reader would, and checks the figures that it gives in words."""

import re
import shlex
import shutil
from pathlib import Path

from typer.testing import CliRunner

from spacy_seqsent.cli.app import app

ROOT = Path(__file__).parent.parent
PAGE = (ROOT / "docs/tutorial.md").read_text("utf-8")


def test_the_tutorial_leads_to_its_decision(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(ROOT / "examples", "examples")
    names, printed = {}, ""
    for language, block in re.findall(r"^```(\w+)\n(.*?)^```", PAGE, re.M | re.S):
        if language == "sh":
            result = CliRunner().invoke(app, shlex.split(block)[1:], catch_exceptions=False)
            assert result.exit_code == 0, result.output
            printed = result.output
        elif language == "yaml":
            Path("projects.yml").write_text(block, "utf-8")
        elif language == "python":
            exec(block, names)
            printed = capsys.readouterr().out
        else:
            assert [line for line in block.splitlines() if line not in printed] == []

    themes = {theme["theme"]: theme for theme in names["themes"]}
    assert themes["expensive parking"]["share"]["value"] > 0.2
    assert -1 < themes["expensive parking"]["effect"]["each"]["value"] < 0.5
    assert -5 < themes["noise"]["effect"]["each"]["value"] < -3
    assert 14 <= len(printed.splitlines()) <= 40
    assert "street" in printed and "parking" not in printed.lower()
