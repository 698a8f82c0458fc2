import json

import pytest

TEXT = "The screen is gorgeous, but the battery isn't great."


def test_it_shows_the_label_clauses_opinions_and_weights(seqsent):
    said = seqsent("explain", "The screen is gorgeous, and I love the battery.").output
    assert said.startswith("positive (score +")
    for part in ("Clause", "I love the battery.", "screen", "gorgeous", "bias", "margin"):
        assert part in said


def test_a_terminal_gets_colour(seqsent):
    assert "\x1b[" in seqsent("explain", TEXT, env={"FORCE_COLOR": "1", "TERM": "xterm"}).output


def test_json_adds_up(seqsent):
    found = json.loads(seqsent("explain", "-", "--json", input=TEXT).stdout)
    assert found["bias"] + sum(e["weight"] for e in found["evidence"]) == pytest.approx(
        found["margin"]
    )
    assert [(o["topic"], o["polarity"]) for o in found["opinions"]] == [
        ("screen", "positive"),
        ("battery", "negative"),
    ]
    assert [clause["score"] > 0 for clause in found["clauses"]] == [True, False]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
def test_standard_input_in_any_usual_encoding(seqsent, encoding):
    text = "The café isn’t good."
    said = seqsent("explain", "-", "--json", input=text.encode(encoding)).stdout
    assert json.loads(said)["text"] == text


def test_blank_text_and_an_unknown_label(seqsent):
    assert "Not scored" in seqsent("explain", " ").output
    assert json.loads(seqsent("explain", "", "--json").stdout)["label"] is None
    assert "no label 'glad'" in seqsent("explain", TEXT, "--label", "glad", status=1).stderr
