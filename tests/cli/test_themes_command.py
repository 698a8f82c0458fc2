import json
from collections import Counter
from pathlib import Path

import pandas as pd
import pytest

import spacy_seqsent
from spacy_seqsent.batch import analyser
from spacy_seqsent.themes import sampling
from tests.themes.conftest import cafe_reviews  # noqa: F401


@pytest.fixture
def texts(cafe_reviews, save_csv):  # noqa: F811
    texts = [text for _, text in cafe_reviews]
    save_csv("in.csv", [["id", "review"], *enumerate([*texts, texts[0], ""])])
    return texts


def test_themes_are_found_by_default_and_equal_those_in_python(seqsent, texts, nlp_load, load_csv):
    said = seqsent("analyze", "in.csv", "--out", "out.jsonl", "--mentions", "m.csv").output
    themes = spacy_seqsent.find_themes(nlp_load.pipe(texts))
    mentions = load_csv("m.csv")
    counted = {(m["theme"], m["row"]) for m in mentions if m["counted"].lower() == "true"}
    assert Counter(name for name, _ in counted) == {theme.name: theme.count for theme in themes}
    assert f"Complaints: {themes[0].name} ({themes[0].count})" in said
    assert "Praise: " in said and "Requests: " in said
    for m in mentions:
        assert [*texts, texts[0]][int(m["id"])][int(m["start"]) : int(m["end"])] == m["quote"]
    rows = [
        json.loads(line)["seqsent_themes"] for line in Path("out.jsonl").read_text().splitlines()
    ]
    assert [record["quote"] for row in rows for record in row] == [m["quote"] for m in mentions]
    assert set(rows[0][0]) == {"theme", "polarity", "request", "quote", "column"}
    assert (rows[-2], rows[-1]) == (rows[0], [])


def test_written_themes_give_the_same_result(seqsent, texts):
    seqsent("analyze", "in.csv", "--out", "a.parquet", "--write-themes", "themes.yml")
    seqsent("analyze", "in.csv", "--out", "b.parquet", "--themes", "themes.yml")
    first, second = pd.read_parquet("a.parquet"), pd.read_parquet("b.parquet")
    assert first["seqsent_themes"].map(len).sum() > 150
    assert first.to_json() == second.to_json()


def test_rows_outside_the_sample_are_marked_and_none_is_read_twice(
    seqsent, texts, load_csv, monkeypatch
):
    read, analyse = [], analyser.Analyser.__call__
    monkeypatch.setattr(sampling, "MOST_REVIEWS", 100)
    monkeypatch.setattr(
        analyser.Analyser,
        "__call__",
        lambda self, rows, *rest: read.extend(rows) or analyse(self, rows, *rest),
    )
    seqsent("analyze", "in.csv", "--out", "out.csv")
    assert sum(bool(row["seqsent_themes"]) for row in load_csv("out.csv")) > 150
    assert len(texts) <= len(read) <= len(texts) + 1


def test_only_the_given_themes_are_used_and_a_question_sets_their_side(seqsent, save_csv, load_csv):
    Path("themes.yml").write_text("cleanliness: []\nparking: []")
    header = ["What did you like?", "What could we improve?"]
    save_csv("in.csv", [header, ["Free parking", "Cleaner bathrooms"], ["The pool", "Parking"]])
    seqsent("analyze", "in.csv", "--mentions", "m.csv", "--themes", "themes.yml")
    assert [(m["theme"], m["polarity"], m["quote"], m["column"]) for m in load_csv("m.csv")] == [
        ("parking", "positive", "Free parking", header[0]),
        ("cleanliness", "negative", "Cleaner bathrooms", header[1]),
        ("parking", "negative", "Parking", header[1]),
    ]


def test_a_model_with_themes_keeps_them(seqsent, texts, load_csv):
    nlp = spacy_seqsent.load()
    nlp.add_pipe("seqsent_themes", config={"themes": {"waiting time": []}})
    nlp.to_disk("model")
    seqsent("analyze", "in.csv", "--out", "out.csv", "--model", "model")
    assert "waiting time (negative)" in {row["seqsent_themes"] for row in load_csv("out.csv")}


def test_without_themes(seqsent, texts, load_csv):
    assert "Complaints" not in seqsent("analyze", "in.csv", "--out", "o.csv", "--no-themes").output
    assert {row["seqsent_themes"] for row in load_csv("o.csv")} == {""}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--themes", "none.yml"], "no themes file"),
        (["--themes", "t.yml", "--write-themes", "t.yml"], "is an input"),
        (["--write-themes", "t.csv"], "end t.csv in .yml"),
        (["--no-themes", "--mentions", "m.csv"], "need themes"),
    ],
)
def test_faulty_options(seqsent, texts, options, cause):
    Path("t.yml").write_text("price: []")
    assert cause in seqsent("analyze", "in.csv", "--out", "o.csv", *options, status=1).stderr
    assert not Path("o.csv").exists()


def test_requests_with_no_theme_are_not_called_others(seqsent, save_csv):
    wishes = ["add a vegan menu", "open on Sundays", "install a bike rack", "sell gift cards"]
    texts = [f"The food was cold. Please {wish}." for wish in wishes]
    save_csv("in.csv", [["review"], *([text] for text in texts)])
    said = seqsent("analyze", "in.csv", "--report", "out.html").output
    assert "Requests: in 4 reviews, but none recurs enough to name" in said
    assert "No request recurs enough to be a theme" in Path("out.html").read_text("utf-8")
