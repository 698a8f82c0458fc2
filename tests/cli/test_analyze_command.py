import json
import os
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest

import spacy_seqsent
from spacy_seqsent.batch import analyser, model, routing
from spacy_seqsent.columns.texts import Text

OURS = ["seqsent_label", "seqsent_score", "seqsent_opinions", "seqsent_error", "seqsent_duplicate"]
OURS += ["seqsent_themes", "seqsent_language"]


def test_an_export_goes_through_with_no_options(seqsent, examples, load_csv):
    said = seqsent("analyze", examples / "reviews.csv", "--out", "new/result.csv").output
    for line in ("Text column: review", "Rating column: stars", "Date column: date", "0 failed"):
        assert line in said
    before, after = load_csv(examples / "reviews.csv"), load_csv("new/result.csv")
    assert list(after[0]) == [*before[0], *OURS]
    assert [{name: row[name] for name in before[0]} for row in after] == before
    docs = list(spacy_seqsent.load().pipe(row["review"] for row in before))
    assert [row["seqsent_label"] or None for row in after] == [d._.seqsent.label for d in docs]
    scores = [float(row["seqsent_score"]) for row in after]
    assert scores == pytest.approx([doc._.seqsent.score for doc in docs], abs=1e-4)
    assert "battery: terrible (negative)" in after[3]["seqsent_opinions"]
    assert os.listdir("new") == ["result.csv"]


@pytest.mark.parametrize(
    ("suffix", "load"),
    [
        ("tsv", lambda path: pd.read_csv(path, sep="\t", dtype={"id": str})),
        ("xlsx", lambda path: pd.read_excel(path, engine="openpyxl", dtype={"id": str})),
        ("json", lambda path: pd.read_json(path, dtype={"id": str})),
        ("jsonl", lambda path: pd.read_json(path, lines=True, dtype={"id": str})),
        ("parquet", pd.read_parquet),
    ],
)
def test_each_format_out_and_in_again(seqsent, examples, suffix, load):
    seqsent(
        "analyze", examples / "reviews.csv", "--out", f"a.{suffix}", "--opinions", f"o.{suffix}"
    )
    seqsent("analyze", f"a.{suffix}", "--out", f"b.{suffix}")
    first, again, opinions = (load(f"{name}.{suffix}") for name in "abo")
    assert (first.id[3], first.seqsent_label[3]) == ("00104", "negative")
    assert "battery" in str(first.seqsent_opinions[3])
    pd.testing.assert_frame_equal(first, again)
    assert ("00104", 4, "battery") in zip(opinions.id, opinions.row, opinions.topic, strict=True)


def test_opinion_offsets_point_into_the_review(seqsent, examples, load_csv):
    seqsent("analyze", examples / "reviews.csv", "--opinions", "opinions.csv")
    reviews, opinions = load_csv(examples / "reviews.csv"), load_csv("opinions.csv")
    assert len(opinions) > 40
    for found in opinions:
        text = reviews[int(found["row"]) - 1]["review"]
        assert text[int(found["opinion_start"]) : int(found["opinion_end"])] == found["opinion"]


def test_a_rating_named_like_one_of_our_columns_is_kept(seqsent, save_csv, load_csv):
    save_csv("in.csv", [["text", "score"], ["The soup is awful.", 2]])
    seqsent("analyze", "in.csv", "--opinions", "a.csv")
    [opinion] = load_csv("a.csv")
    assert (opinion["review_score"], float(opinion["score"]) < 0) == ("2", True)


def test_an_ascii_locale_changes_nothing(seqsent, save_csv):
    save_csv("in.csv", [["avis détaillé", "café"], ["The crème isn’t good.", "Zoë’s"]])
    # As a UTF-8 terminal sends them, whatever the locale of this process.
    text, by, parquet = (os.fsdecode(x.encode()) for x in ("avis détaillé", "café", "é.parquet"))
    options = ["analyze", "in.csv", "--text", text, "--by", by, "--report"]
    seqsent(*options, "a.html", "--out", "a.csv", "--opinions", f"a{parquet}")
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [sys.executable, "-m", "spacy_seqsent", *options, "b.html", "--out", "b.csv"]
    command += ["--opinions", f"b{parquet}"]
    subprocess.run(command, env=os.environ | locale, check=True, capture_output=True)
    for end in (".csv", ".html", parquet):
        assert Path(f"b{end}").read_bytes() == Path(f"a{end}").read_bytes()


def test_bytes_that_do_not_decode_are_never_lost_in_silence(seqsent):
    Path("in.csv").write_bytes("review\nThe café is good\n".encode() + b"It\x92s awful\n")
    said = seqsent("analyze", "in.csv", "--out", "a.csv", "--encoding", "utf-8").output
    assert "U+FFFD in 1 review" in said
    Path("in.csv").write_bytes(
        ("review\n" + "とても良い商品です。おすすめします。\n" * 9).encode("cp932")
    )
    seqsent("analyze", "in.csv", "--out", "a.csv")
    assert "おすすめ" in Path("a.csv").read_text("utf-8")


def test_standard_input(seqsent, load_csv):
    seqsent("analyze", "--out", "a.csv", input="I love it, really\nAwful, a waste of money\n")
    assert [row["seqsent_label"] for row in load_csv("a.csv")] == ["positive", "negative"]


def test_odd_texts_are_ordinary_and_a_failed_row_is_counted(seqsent):
    texts = ["I love it.", None, "", 42, "word " * 200_001, "Terrible.\ud83d"]
    Path("in.jsonl").write_text("\n".join(json.dumps({"text": text}) for text in texts))
    said = seqsent("analyze", "in.jsonl", "--out", "out.json", "--workers", 1).output
    rows = json.loads(Path("out.json").read_bytes())
    assert [row["text"] for row in rows[:5]] == texts[:5]
    assert [rows[i]["seqsent_label"] for i in (0, 1, 2, 4, 5)] == [
        "positive",
        None,
        None,
        None,
        "negative",
    ]
    assert [bool(row["seqsent_error"]) for row in rows] == [False] * 4 + [True, False]
    assert "1 failed" in said
    assert "row 5: The text has 1,000,005 characters" in said


def test_the_users_topics_and_words(seqsent, save_csv, load_csv):
    save_csv("in.csv", [["text"], ["The waiter was rude."], ["The soup was zorpy."]])
    Path("topics.yml").write_text("service: waiter, staff")
    Path("words.yml").write_text("negative: [zorpy]")
    seqsent(
        "analyze", "in.csv", "--out", "a.csv", "--topics", "topics.yml", "--lexicon", "words.yml"
    )
    found = [row["seqsent_opinions"] for row in load_csv("a.csv")]
    assert found == ["service: rude (negative)", "soup: zorpy (negative)"]


def test_another_pipeline_gets_our_pipe(seqsent, save_csv, load_csv):
    save_csv("in.csv", [["text"], ["I love it."]])
    seqsent("analyze", "in.csv", "--out", "a.csv", "--model", "blank:en")
    assert load_csv("a.csv")[0]["seqsent_label"] == "positive"


def test_a_pipeline_that_has_met_many_words_is_replaced_with_the_same_results(monkeypatch):
    monkeypatch.setattr(analyser, "MOST_NEW_WORDS", 50)
    chosen, texts = (
        model.Model.named("blank:en"),
        [[Text("review", f"I love item{i}.")] for i in range(60)],
    )
    before = routing.analyse_chunk(chosen, texts)
    first = routing._loaded[chosen.fingerprint]
    assert routing.analyse_chunk(chosen, texts) == before
    assert routing._loaded[chosen.fingerprint] is not first


def test_dates_that_could_be_read_two_ways_are_not_guessed(seqsent, save_csv):
    save_csv("in.csv", [["date", "text"], ["01/02/2024", "Great."], ["01/03/2024", "Awful."]])
    assert "--day-first" in seqsent("analyze", "in.csv", "--report", "a.html").output
    assert "2024-" not in Path("a.html").read_text("utf-8")
    seqsent("analyze", "in.csv", "--report", "a.html", "--day-first")
    assert "2024-02-01 to 2024-03-01" in Path("a.html").read_text("utf-8")


def test_a_file_with_only_a_header(seqsent, save_csv):
    seqsent(
        "analyze", save_csv("in.csv", [["id", "review"]]), "--out", "a.csv", "--report", "a.html"
    )
    assert Path("a.csv").read_text().split() == [",".join(["id", "review", *OURS])]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--out", "in.csv"], "is an input"),
        (["--out", "link.csv"], "is an input"),
        (["--out", "a.csv", "--opinions", "./a.csv"], "Two outputs"),
        (["--out", "a.pdf"], "names no format"),
        (["--report", "a.csv"], ".html"),
        (["--findings", "a.csv"], ".json"),
        ([], "--out"),
        (["--out", "a.csv", "--encoding", "hex"], "no encoding"),
        (["--out", "a.csv", "--model", "no_such_model"], "Cannot load 'no_such_model'"),
        (["--out", "a.csv", "--topics", "in.csv"], "must map names to words"),
        (["--out", "a.csv", "--rating", "text"], "holds no ratings"),
        (["--report", "a.html", "--by", "shop"], "Give --by one of: 'text'"),
    ],
)
def test_a_refusal_names_the_cause_and_leaves_nothing(seqsent, save_csv, options, message):
    save_csv("in.csv", [["text"], ["I love it."]])
    os.link("in.csv", "link.csv")
    assert message in seqsent("analyze", "in.csv", *options, status=1).stderr
    assert Path("in.csv").read_bytes() == b"text\r\nI love it.\r\n"
    assert sorted(os.listdir()) == ["in.csv", "link.csv"]


def test_a_private_result_stays_private(seqsent, examples):
    Path("a.csv").touch(0o600)
    mode = Path("a.csv").stat().st_mode
    seqsent("analyze", examples / "reviews.csv", "--out", "a.csv")
    assert Path("a.csv").stat().st_mode == mode


def test_no_output_inside_an_input_folder(seqsent):
    Path("a.txt").write_text("I love it.")
    assert "inside the input" in seqsent("analyze", ".", "--out", "a.parquet", status=1).stderr


def test_no_escape_code_or_markup_acts_in_the_terminal(seqsent, save_csv):
    nasty = "\x1b]0;title\x07\x9b2J\u202e[/bold]"
    save_csv("in.csv", [[f"text {nasty}", "label"], [f"I love it {nasty}", 0], ["Awful.", 1]])
    for arguments in (
        ["analyze", "in.csv", "--out", "a.csv"],
        ["evaluate", "in.csv"],
        ["explain", f"I love this {nasty} phone"],
        ["explain", f"I love this {nasty} phone", "--json"],
    ):
        said = seqsent(*arguments, color=True).output
        assert "[/bold]" in said
        assert not set(said) & set("\x1b\x07\x9b\u202e")
