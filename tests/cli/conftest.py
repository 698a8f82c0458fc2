import csv
from pathlib import Path

import pytest
from typer.testing import CliRunner

from spacy_seqsent.cli.app import app


@pytest.fixture(autouse=True)
def in_temporary_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session", autouse=True)
def own_settings_folder(tmp_path_factory):
    """`train` keeps a key there."""
    with pytest.MonkeyPatch.context() as patch:
        folder = tmp_path_factory.mktemp("settings")
        patch.setattr("typer.get_app_dir", lambda name: folder / name)
        yield


@pytest.fixture(scope="session")
def examples():
    return Path(__file__).parents[2] / "examples"


@pytest.fixture(scope="session")
def seqsent():
    """Run the command in this process, check its exit status, and return the result."""

    def run(*arguments, status=0, **options):
        result = CliRunner().invoke(
            app, list(map(str, arguments)), catch_exceptions=False, **options
        )
        assert result.exit_code == status, result.output
        return result

    return run


@pytest.fixture(scope="session")
def save_csv():
    def save(name, rows):
        with open(name, "w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(rows)
        return name

    return save


@pytest.fixture(scope="session")
def load_csv():
    def load(name):
        with open(name, encoding="utf-8", newline="") as file:
            return list(csv.DictReader(file))

    return load
