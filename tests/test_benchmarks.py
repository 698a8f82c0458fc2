import pytest
import srsly

from benchmarks import __main__ as command
from benchmarks import page
from benchmarks.timer import take_turns


def test_the_speed_page_shows_all_of_the_saved_results_and_no_others():
    text, results = page.PAGE.read_text("utf-8"), page.read_results()
    assert page.filled(text, results) == text
    assert [name for name in page.joined_tables(results) if f"begin {name} " not in text] == []


def test_parts_share_a_table():
    results = {
        "a": {"machine": "", "tables": {"t": {"row": {"count": 12345}}}},
        "b": {"machine": "", "tables": {"t": {"row": {"rate": 12345.0}, "next": {"rate": 0.5}}}},
    }
    lines = page.filled("<!-- begin t -->\nstale\n<!-- end -->", results).splitlines()
    assert lines[4:] == ["| row | 12,345 | 12,300 |", "| next |  | 0.500 |", "", "<!-- end -->"]


def test_runs_take_turns_and_get_their_median():
    figures = iter([1, 10, 100, 20, 2, 30])
    runs = dict.fromkeys("ab", lambda _: next(figures))
    assert take_turns(runs, 3) == {"a": 2, "b": 20}


def test_a_failing_part_loses_no_other_results(tmp_path, monkeypatch):
    def measure(_, name=None, inputs=None):
        if name == "mining":
            raise RuntimeError("No Java.")
        return {name: {"row": {"column": 1.0}}}

    monkeypatch.setattr(command, "isolated", measure)
    monkeypatch.setattr(command, "set_environment", lambda: None)
    with pytest.raises(SystemExit, match="mining"):
        command.main(tmp_path, ["start", "mining", "scaling"], tmp_path, scale=0.5)
    assert list(srsly.read_json(tmp_path / "trial.json")) == ["start", "scaling"]
