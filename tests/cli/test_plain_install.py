"""What works without the extras, and how the rest says what to install."""

import subprocess
import sys
from configparser import ConfigParser
from pathlib import Path

import openpyxl
import pytest

import spacy_seqsent

LEFT_OUT = ["pyarrow", "pandas", "matplotlib", "torch", "distributed"]
ADVICE = 'pip install "spacy-seqsent[parquet]"'


@pytest.fixture
def without_extras(monkeypatch):
    for name in [*LEFT_OUT, *(name for name in sys.modules if name.startswith("pyarrow."))]:
        monkeypatch.setitem(sys.modules, name, None)
    monkeypatch.delitem(sys.modules, "spacy_seqsent.tables.formats.parquet", raising=False)
    monkeypatch.delattr("spacy_seqsent.tables.formats.parquet", raising=False)


def test_a_csv_file_and_a_workbook_become_reports(examples):
    script = f"""
import sys
from importlib.machinery import PathFinder

class PlainInstall(PathFinder):
    @classmethod
    def find_spec(cls, name, path=None, target=None):
        return None if name in {LEFT_OUT} else super().find_spec(name, path, target)

sys.meta_path[sys.meta_path.index(PathFinder)] = PlainInstall
from spacy_seqsent.cli.app import app
for file, out, report in [sys.argv[1], "a.xlsx", "a.html"], ["a.xlsx", "b.xlsx", "b.html"]:
    assert not app(["analyze", file, "--out", out, "--report", report], standalone_mode=False)
"""
    subprocess.run([sys.executable, "-c", script, examples / "reviews.csv"], check=True)
    header, *rows = openpyxl.load_workbook("b.xlsx").active.values
    assert {"positive", "negative"} <= {row[header.index("seqsent_label")] for row in rows}
    assert all("</html>" in Path(name).read_text("utf-8") for name in ("a.html", "b.html"))


@pytest.mark.parametrize("option", ["--out", "--opinions", "--mentions"])
def test_parquet_output_is_refused_before_the_input_is_read(seqsent, without_extras, option):
    result = seqsent("analyze", "missing.csv", option, "result.parquet", status=1)
    assert ADVICE in result.stderr
    assert not list(Path().iterdir())


@pytest.mark.parametrize("name", ["parquet_period.parquet", "parquet_categories"])
def test_parquet_input_says_what_to_install(seqsent, without_extras, name):
    file = Path(__file__).with_name("exports") / name
    result = seqsent("analyze", file, "--out", "result.csv", status=1)
    assert name in result.stderr and ADVICE in result.stderr
    assert not list(Path().iterdir())


def test_to_frame_says_what_to_install_before_it_reads_a_doc(without_extras, nlp_blank):
    docs = nlp_blank.pipe(["It works."])
    with pytest.raises(ImportError, match=r"spacy-seqsent\[pandas\]"):
        spacy_seqsent.to_frame(docs)
    assert len(list(docs)) == 1


def test_the_advice_names_extras_that_bring_these_libraries():
    setup = ConfigParser()
    setup.read(Path(__file__).parents[2] / "setup.cfg", "utf-8")
    extras = setup["options.extras_require"]
    assert "pyarrow" in extras["parquet"] and "pandas" in extras["pandas"]
    assert [name for name in LEFT_OUT if name in setup["options"]["install_requires"]] == []
