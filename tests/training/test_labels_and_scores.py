import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics

from spacy_seqsent.batch.results import Result
from spacy_seqsent.columns.ratings import LABELS, infer_scale, parse_rating, parse_scale
from spacy_seqsent.tables.errors import InputError
from spacy_seqsent.training.labelled import Labelled, split
from spacy_seqsent.training.scoring import score


@pytest.mark.parametrize(
    "cell", [4, 4.0, " 4 ", "４", "4,0", "4 stars", "4-Star", "4.0 out of 5 stars", "4/5", "★★★★☆"]
)
def test_four_stars(cell):
    assert parse_rating(cell) == 4


@pytest.mark.parametrize("cell", [None, "", "n/a", float("nan"), "1e999", "2024-01-04", "4 kids"])
def test_no_rating(cell):
    assert parse_rating(cell) is None


def labels_of(cells):
    scale = infer_scale(cells, "y", named_as_stars=False)
    return [(scale.label(cell) or "-")[:3] for cell in cells]


def test_the_usual_scales():
    assert labels_of([1, 2, 2.5, 3, 4, "5", None]) == "neg neg neu neu pos pos -".split()
    assert labels_of(["1 star", "3 stars", "4.0 out of 5"]) == ["neg", "neu", "pos"]
    assert labels_of(["0", 1.0, "n/a"]) == ["neg", "pos", "-"]
    assert labels_of(["POS", " Negative", "neutral"]) == ["pos", "neg", "neu"]


@pytest.mark.parametrize(
    "cells",
    [
        [1, 5, 10],
        [0, 1, 2],
        [1, 2],
        [1, 2, 3],
        [-1, 1],
        [0, 3, 5],
        ["2/10", "5/10"],
        ["ham", "spam"],
        [],
    ],
)
def test_any_other_scale_asks_for_the_option(cells):
    with pytest.raises(InputError, match="--labels"):
        labels_of(cells)


def test_a_stated_scale():
    scale = parse_scale("negative=-2--1|awful, neutral=0, pos=7-10|5/5")
    cells = [-2, "Awful", 0, "8", 5, 6]
    assert list(map(scale.label, cells)) == [
        "negative",
        "negative",
        "neutral",
        "positive",
        "positive",
        None,
    ]


@pytest.mark.parametrize("mapping", ["bad=1", "negative", "negative=1-5,positive=5-9"])
def test_a_faulty_scale_is_refused(mapping):
    with pytest.raises(InputError, match="--labels"):
        parse_scale(mapping)


def test_copies_stay_on_one_side_and_each_label_is_held_out():
    examples = [
        Labelled(i, text, LABELS[i % 2 * 2])
        for i in range(100)
        for text in (f"Review {i}", f"review  {i}!", f"Review {i}")
    ]
    training, held_out = split(examples)
    assert not {e.row for e in training} & {e.row for e in held_out}
    assert sorted(e.label for e in held_out) == ["negative"] * 30 + ["positive"] * 30
    assert set(split(examples[::-1])[1]) == set(held_out)


def certain(label):
    return Result(label, probabilities={name: float(name == label) for name in LABELS})


@given(st.lists(st.tuples(st.sampled_from(LABELS), st.sampled_from(LABELS)), max_size=30))
def test_scores_agree_with_scikit_learn(pairs):
    true, predicted = zip(*pairs, *zip(LABELS, LABELS, strict=True), strict=True)
    found = score([Labelled(0, "", label) for label in true], list(map(certain, predicted))).summary
    assert found == pytest.approx(
        {
            "accuracy": metrics.accuracy_score(true, predicted),
            "balanced_accuracy": metrics.balanced_accuracy_score(true, predicted),
            "macro_f1": metrics.f1_score(true, predicted, average="macro"),
        }
    )


def test_two_labels_in_the_file_leave_two_to_choose_from():
    leaning = Result("neutral", probabilities={"negative": 0.1, "neutral": 0.6, "positive": 0.3})
    examples = [Labelled(1, "", "positive"), *(Labelled(i, "", "negative") for i in (2, 3, 4))]
    scores = score(examples, [leaning, Result(), leaning, certain("positive")])
    assert [(m.example.row, m.predicted) for m in scores.mistakes] == [
        (4, "positive"),
        (3, "positive"),
        (2, "unscored"),
    ]
