import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics

from spacy_seqsent.batch.results import Result
from spacy_seqsent.columns.ratings import LABELS, infer_scale, parse_labels, parse_rating
from spacy_seqsent.columns.texts import Text
from spacy_seqsent.tables.errors import InputError
from spacy_seqsent.training.labelled import LabelledReview, split
from spacy_seqsent.training.scoring import gain, score


@pytest.mark.parametrize(
    "cell", [4, 4.0, " 4 ", "４", "4,0", "4 stars", "4-Star", "4.0 out of 5 stars", "4/5", "★★★★☆"]
)
def test_four_stars(cell):
    assert parse_rating(cell) == 4


@pytest.mark.parametrize("cell", [None, [], "n/a", float("nan"), "1e999", "2024-01-04", "4 kids"])
def test_no_rating(cell):
    assert parse_rating(cell) is None


def labels_of(cells):
    scale = infer_scale(cells, "y")
    return [(scale.label(cell) or "-")[:3] for cell in cells]


def test_the_usual_scales():
    assert labels_of([1, 2, 2.5, 3, 4, "5", None]) == "neg neg neu neu pos pos -".split()
    assert labels_of(["1 star", "3 stars", "4.0 out of 5"]) == ["neg", "neu", "pos"]
    assert labels_of(["0", 1.0, "n/a"]) == ["neg", "pos", "-"]
    assert labels_of(["POS", " Negative", "neutral"]) == ["pos", "neg", "neu"]
    assert labels_of([1, 5, 10]) == labels_of(["2/10", "5/10", "4/5"]) == ["neg", "neu", "pos"]
    assert labels_of([0, 6, 7, 9]) == ["neg", "neg", "neu", "pos"]
    assert labels_of([-1, 0, 1]) == ["neg", "neu", "pos"]
    assert (
        labels_of(["Very poor", "Neither good nor poor", "Good", "Don't know"])
        == "neg neu pos -".split()
    )
    assert labels_of([*[1, 3, 5] * 5, 99])[-4:] == ["neg", "neu", "pos", "-"]


@pytest.mark.parametrize(
    "cells",
    [
        [0, 1, 2],
        [1, 2],
        [1, 2, 3],
        [59, 75, 89],
        [0.1, 0.8, 0.95],
        ["ham", "spam"],
        [],
    ],
)
def test_any_other_scale_is_not_guessed(cells):
    assert infer_scale(cells, "y") is None


def test_a_stated_scale():
    scale = parse_labels("negative=-2--1|awful, neutral=0, pos=7-10|5/5")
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
        parse_labels(mapping)


def test_copies_stay_on_one_side_and_each_label_is_held_out():
    examples = [
        LabelledReview(i, [Text("review", text)], LABELS[i % 2 * 2])
        for i in range(100)
        for text in (f"Review {i}", f"review  {i}!", f"Review {i}")
    ]
    training, held_out = split(examples)
    assert not {e.row for e in training} & {e.row for e in held_out}
    assert sorted(e.label for e in held_out) == ["negative"] * 30 + ["positive"] * 30
    assert split(examples[::-1])[1] == held_out[::-1]


def certain(label):
    return Result(label, probabilities={name: float(name == label) for name in LABELS})


@given(st.lists(st.tuples(st.sampled_from(LABELS), st.sampled_from(LABELS)), max_size=30))
def test_scores_agree_with_scikit_learn(pairs):
    true, predicted = zip(*pairs, *zip(LABELS, LABELS, strict=True), strict=True)
    found = score(
        [LabelledReview(0, [], label) for label in true], list(map(certain, predicted))
    ).summary
    assert found == pytest.approx(
        {
            "accuracy": metrics.accuracy_score(true, predicted),
            "balanced_accuracy": metrics.balanced_accuracy_score(true, predicted),
            "macro_f1": metrics.f1_score(true, predicted, average="macro"),
        }
    )


def test_two_labels_in_the_file_leave_two_to_choose_from():
    leaning = Result("neutral", probabilities={"negative": 0.1, "neutral": 0.6, "positive": 0.3})
    examples = [
        LabelledReview(1, [], "positive"),
        *(LabelledReview(i, [], "negative") for i in (2, 3, 4)),
    ]
    scores = score(examples, [leaning, Result(), leaning, certain("positive")])
    assert [(m.example.row, m.predicted) for m in scores.mistakes] == [
        (4, "positive"),
        (3, "positive"),
        (2, "unscored"),
    ]


@pytest.mark.parametrize(("negatives", "is_shown"), [(2, False), (40, True)])
def test_a_gain_needs_enough_reviews_of_the_label_that_gained(negatives, is_shown):
    labels = ["positive"] * 200 + ["negative"] * negatives
    examples = [LabelledReview(0, [], label) for label in labels]
    ours, rival = (
        score(examples, map(certain, labels)),
        score(examples, [certain("positive")] * len(labels)),
    )
    low, high = gain(ours, rival)
    assert (low > 0) == is_shown
    assert gain(rival, ours) == pytest.approx((-high, -low))
