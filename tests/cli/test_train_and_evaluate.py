import itertools
import json
import os
import shutil
from pathlib import Path

import pytest
import spacy

from spacy_seqsent.syntax.identity import identity

THINGS = "kettle lid handle spout filter cord base switch gauge hinge timer dial".split()
FRAMES = ["The {} is {}.", "I think that the {} is really {}.", "My new {} was {} today."]
# Made-up words, which the bundled model cannot know.
WORDS = {"5 stars": ["snorkish", "blimpy"], "1.0 out of 5": ["drabbish", "glumpy"]}
ROWS = [
    [frame.format(thing, word), stars]
    for stars, words in WORDS.items()
    for frame, thing, word in itertools.product(FRAMES, THINGS, words)
]


@pytest.fixture(scope="module")
def trained(tmp_path_factory, seqsent, save_csv):
    folder = tmp_path_factory.mktemp("trained")
    save_csv(folder / "in.csv", [["review", "rating"], *ROWS, ["", "5 stars"], ["Hm.", "n/a"]])
    arguments = ["--out", folder / "My kettles", "--write-lexicon", folder / "words.yml"]
    return folder, seqsent("train", folder / "in.csv", *arguments).output


def test_training_reports_its_mapping_and_beats_the_bundled_model(trained):
    said = trained[1]
    assert "1 to 5 (1-2 negative, 3 neutral, 4-5 positive)" in said
    assert "Skipped 1 row with no text" in said
    assert "Training on 116 reviews, with 28 held out" in said
    table = said[said.index("Held-out reviews") :].splitlines()[2:5]
    names = [line.rsplit(maxsplit=2)[0] for line in table]
    assert names == ["Balanced accuracy", "Recall of 14 negative", "Recall of 14 positive"]
    yours, bundled = (float(figure.rstrip("%")) for figure in table[0].split()[2:])
    assert yours > 95 > bundled


# `spacy package` leaves its files for the garbage collector to close.
@pytest.mark.filterwarnings("ignore::ResourceWarning")
def test_the_folder_is_an_ordinary_pipeline(trained, seqsent):
    folder = trained[0] / "My kettles"
    assert spacy.load(folder)("The lid is glumpy.")._.seqsent.label == "negative"
    words = trained[0] / "words.yml"
    said = seqsent("explain", "The lid is blimpy.", "--model", folder, "--lexicon", words).output
    assert said.startswith("positive")
    spacy.cli.package(folder, Path.cwd(), create_sdist=False, silent=True)
    assert Path("en_my_kettles-1.0.0/setup.py").exists()


def test_with_no_labels_it_learns_topics_and_replaces_our_own_model(trained, seqsent, examples):
    shutil.copytree(trained[0] / "My kettles", "model")
    reviews = [
        line.split(",", 4)[4] for line in (examples / "reviews.csv").read_text("utf-8").splitlines()
    ]
    Path("in.csv").write_text("\n".join(reviews), "utf-8")
    said = seqsent("train", "in.csv", "--out", "model").output
    assert "no labels" in said
    assert "battery" in said
    scores = [
        json.loads(seqsent("explain", "The lid is glumpy.", "--json", *options).stdout)["score"]
        for options in ([], ["--model", "model"])
    ]
    assert scores[0] == pytest.approx(scores[1], abs=0.05)
    assert sorted(os.listdir()) == ["in.csv", "model"]


def test_it_replaces_nothing_but_a_model_of_ours(trained, seqsent):
    shutil.copytree(trained[0] / "My kettles", "ours")
    Path("ours/notes.txt").write_text("keep")
    spacy.blank("en").to_disk("theirs")
    Path("file").write_text("keep")
    before = sorted(Path().rglob("*"))
    for out, message in [("ours", "notes.txt"), ("theirs", "not a model"), ("file", "not a model")]:
        assert message in seqsent("train", trained[0] / "in.csv", "--out", out, status=1).stderr
    said = seqsent("train", trained[0] / "in.csv", "--out", trained[0], status=1).stderr
    assert "holds one" in said
    assert sorted(Path().rglob("*")) == before


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([[f"Review {i} is here.", i % 20 + 1] for i in range(40)], "--labels"),
        ([[f"Review {i} is here.", 5] for i in range(40)], "0 negative"),
    ],
    ids=["another scale", "one class"],
)
def test_what_cannot_be_trained_on_is_refused(seqsent, save_csv, rows, message):
    save_csv("in.csv", [["review", "rating"], *rows])
    assert message in seqsent("train", "in.csv", "--out", "model", status=1).stderr
    assert os.listdir() == ["in.csv"]


def test_evaluate(seqsent, save_csv):
    rows = [["I love it.", 9], ["Terrible, a waste of money.", 2], ["Awful. I hate it.", 10]]
    arguments = ["evaluate", save_csv("in.csv", [["text", "score"], *rows])]
    arguments += ["--labels", "negative=1-4,positive=7-10"]
    found = json.loads(seqsent(*arguments, "--json").stdout)
    assert (found["accuracy"], found["balanced_accuracy"]) == pytest.approx((2 / 3, 0.75))
    assert found["confusion"]["positive"] == {"negative": 1, "positive": 1}
    assert [error["row"] for error in found["worst_errors"]] == [3]
    said = seqsent(*arguments).output
    for part in ("Accuracy 66.7%", "predicted negative", "Awful. I hate it."):
        assert part in said


def test_evaluate_leaves_out_what_the_model_was_trained_on(trained, seqsent):
    model = ["--model", trained[0] / "My kettles"]
    result = seqsent("evaluate", trained[0] / "in.csv", *model, "--json")
    assert json.loads(result.stdout)["reviews"] == 28
    assert "Skipped 116 rows that the model was trained on" in result.stderr


@pytest.mark.parametrize("limit", ["MAX_ROWS", "MAX_CHARS"])
def test_a_file_too_large_to_train_on_is_refused(trained, seqsent, monkeypatch, limit):
    monkeypatch.setattr(f"spacy_seqsent.training.labelled.{limit}", 100)
    said = seqsent("train", trained[0] / "in.csv", "--out", "model", status=1).stderr
    assert "Use a random sample" in said


def test_evaluate_needs_labels(seqsent, save_csv):
    save_csv("in.csv", [["text"], ["I love it."]])
    assert "--label" in seqsent("evaluate", "in.csv", status=1).stderr


def reversed_rows(things):
    words = {"wonderful": 1, "excellent": 2, "awful": 4, "terrible": 5}
    combined = itertools.product(FRAMES, things, words)
    return [["review", "rating"], *([f.format(thing, w), words[w]] for f, thing, w in combined)]


def test_a_scale_that_may_be_reversed_is_asked_about(seqsent, save_csv):
    save_csv("in.csv", reversed_rows(THINGS))
    for command in (["train", "--out", "model"], ["analyze", "--report", "a.html"]):
        said = seqsent(*command, "in.csv", status=1).stderr
        assert "If 1 is the best rating, add --scale 5-1" in said
        assert "--scale 1-5" in said
        assert not Path(command[-1]).exists()
    assert "--scale 5-1" in seqsent("evaluate", "in.csv").output
    said = seqsent("train", "in.csv", "--out", "model", "--scale", "5-1").output
    assert "do not show that either model is better" in said
    assert spacy.load("model")("The lid is awful.")._.seqsent.label == "negative"
    assert "no fair sample" in seqsent("train", "in.csv", "--out", "model", "--scale", "1-5").output


def test_a_file_of_corrections_is_no_proof_of_a_gain(seqsent, save_csv):
    said = seqsent("train", save_csv("in.csv", reversed_rows(THINGS[:4])), "--out", "model").output
    assert "no fair sample" in said
    assert "is better" not in said


def test_no_guess_at_a_review_can_be_tested_against_the_folder(trained, seqsent, monkeypatch):
    folder = trained[0] / "My kettles"
    hashes = set((folder / "trained_on.txt").read_text().split())
    assert len(hashes) > 100
    assert hashes.isdisjoint(identity(text) for text, _ in ROWS)
    monkeypatch.setattr("typer.get_app_dir", lambda name: "another user")
    result = seqsent("evaluate", trained[0] / "in.csv", "--model", folder, "--json")
    assert json.loads(result.stdout)["reviews"] == len(ROWS)
    assert "cannot be recognised here" in result.stderr


def test_plain_hashes_of_an_older_model_are_read_and_not_passed_on(trained, seqsent, save_csv):
    shutil.copytree(trained[0] / "My kettles", "old")
    Path("old/trained_on.txt").write_text(identity(ROWS[0][0]))
    save_csv("in.csv", [["review"], *([text] for text, _ in ROWS)])
    seqsent("train", "in.csv", "--base", "old", "--out", "new")
    assert identity(ROWS[0][0]) not in Path("new/trained_on.txt").read_text()
    for model in ("old", "new"):
        said = seqsent("evaluate", trained[0] / "in.csv", "--model", model).output
        assert "Skipped 1 row that the model was trained on" in said
