"""Each file in exports/ is a small, made-up example of a kind of real export."""

import json
import os
import shutil
from pathlib import Path

import pyarrow.parquet as pq
import pytest

from spacy_seqsent.cli import analyze

EXPORTS = Path(__file__).with_name("exports")


@pytest.fixture
def run(seqsent, monkeypatch):
    """Analyse a file. The result also has the rows written, and the reviews given to the report."""
    reviews, of_chunk = [], analyze.ReportColumns.reviews

    def record(*arguments):
        for review in of_chunk(*arguments):
            reviews.extend([] if review.is_copy else [review])
            yield review

    monkeypatch.setattr(analyze.ReportColumns, "reviews", record)

    def run(name, *options):
        reviews.clear()
        file = name if Path(name).exists() else EXPORTS / name
        result = seqsent("analyze", file, "--out", "out.json", "--report", "out.html", *options)
        result.rows, result.reviews = json.loads(Path("out.json").read_bytes()), list(reviews)
        result.labels = [(row["seqsent_label"] or "-")[:3] for row in result.rows]
        return result

    return run


def sides(result):
    return [
        (opinion["column"], opinion["topic"], opinion["polarity"])
        for row in result.rows
        for opinion in row["seqsent_opinions"]
    ]


@pytest.mark.parametrize(
    ("name", "labels"),
    [
        ("text_placeholders.csv", "pos neg pos"),
        ("text_na_cells.csv", "pos " * 4 + "- " * 8),
        ("text_non_answers.csv", "- " * 14),
        ("text_rating_only_rows.csv", "pos " * 4 + "neg " * 4 + "- " * 10),
        ("json_inside_products.json", "pos neg pos neg"),
        ("json_keyed_by_id.json", "pos " * 4 + "neg " * 4),
        ("json_nested_fields.json", "pos " * 4 + "neg " * 4),
        ("json_nested_text.json", "pos pos pos"),
        ("json_pandas_index.json", "pos neg"),
        ("layout_three_headers.csv", "pos " * 4 + "neg " * 4),
        ("layout_csv_named.xls", "pos " * 4 + "neg " * 4),
        ("layout_stray_quotes.tsv", "pos pos neg pos pos"),
        ("layout_no_header.csv", "pos neg neg"),
        ("xlsx_empty_fill.xlsx", "pos pos"),
        ("xlsx_empty_formula.xlsx", "pos - - -"),
    ],
)
def test_the_rows_and_their_labels(run, name, labels):
    result = run(name)
    assert result.labels == labels.split()
    assert "Most texts are unscored" not in result.output


@pytest.mark.parametrize(
    ("name", "praise", "complaint"),
    [
        ("text_positive_negative.csv", "Positive_Review", "Negative_Review"),
        ("text_pros_cons.csv", "pros", "cons"),
    ],
)
def test_pros_and_cons_are_both_read(run, name, praise, complaint):
    result = run(name)
    assert {(praise, "staff", "positive"), (complaint, "lift", "negative")} <= set(sides(result))
    review = result.reviews[0]
    assert review.mixed
    assert {praise, complaint} <= {column for column, _ in review.columns}
    assert {"lovely", "superb"} & {review.text[a:b] for a, b, _ in review.marks}


def test_a_surveys_questions_decide_the_side(run):
    complaints = ["bathroom", "staff", "price", "parking"]
    praises = ["pool", "breakfast", "location", "view", "staff"]
    assert sorted(sides(run("text_survey_questions.csv"))) == sorted(
        [("What could we improve?", topic, "negative") for topic in complaints]
        + [("What did you like most?", topic, "positive") for topic in praises]
    )
    plain = run("text_survey_questions.csv", "--text", "What could we improve?", "--no-roles")
    assert plain.labels[0] == "pos"


def test_roles_from_options_and_answers_that_overrule_them(run, save_csv, load_csv):
    answers = ["Faster lifts", "Nothing, lovely staff", "The staff were wonderful.", "Waiters"]
    save_csv("in.csv", [["a", "b", "c"], *([text, "", "The bed was awful."] for text in answers)])
    Path("topics.yml").write_text("service: waiter")
    options = ["--complaint", "a", "--praise", "b", "--topics", "topics.yml", "--opinions", "o.csv"]
    assert run("in.csv", *options).labels == ["neg", "pos", "pos", "neg"]
    assert [(o["column"], o["topic"], o["polarity"]) for o in load_csv("o.csv") if o["topic"]] == [
        ("a", "lift", "negative"),
        ("a", "staff", "positive"),
        ("a", "staff", "positive"),
        ("a", "service", "negative"),
    ]
    assert {found[0] for found in sides(run("in.csv", "--text", "a", "--text", "c"))} == {"a", "c"}


def test_a_question_in_each_row_gives_that_row_its_role(run, save_csv):
    rows = [["What was good?", "The quiet garden"], ["How could we improve?", "A bigger garden"]]
    assert run(save_csv("in.csv", [["question", "answer"], *rows])).labels == ["pos", "neg"]


def test_title_and_body_are_read_together(run):
    result, body = run("text_title_and_body.csv"), run("text_title_and_body.csv", "--text", "body")
    assert result.labels[2:] == ["pos", "neg"]
    assert result.rows[1]["seqsent_score"] > body.rows[1]["seqsent_score"] + 0.3
    assert result.reviews[0].text.startswith("Going straight back\nPretty colour")
    assert result.reviews[3].text == "The zip broke on the first day."


def test_a_title_can_carry_the_verdict(run):
    assert run("text_title_and_body.csv").labels[1] == "pos"


@pytest.mark.xfail(strict=True, reason="The weights underrate this title")
def test_a_title_outweighs_a_body_that_only_praises(run):
    assert run("text_title_and_body.csv").labels[0] == "neg"


def test_copies_keep_their_rows_and_count_once(run, load_csv):
    result = run("text_duplicates.csv", "--opinions", "o.csv")
    assert [row["seqsent_duplicate"] for row in result.rows] == [None] * 9 + [9] * 19
    assert (len(result.reviews), "No theme recurs" in result.output) == (9, True)
    assert sum(o["counted"] == "True" for o in load_csv("o.csv") if o["topic"] == "doorman") == 1


def test_equal_short_texts_of_different_people_are_no_copies(run, save_csv):
    long = "The lift was out of order for all of the five days that we stayed."
    texts = ["Great", "I love this app", "The doorman was rude.", long]
    rows = [[name, text] for text in texts for name in ("Ann", "Bo", "Ann")]
    found = run(save_csv("in.csv", [["author", "review"], *rows])).rows
    assert [row["seqsent_duplicate"] for row in found] == [None] * 8 + [7, None, 10, 10]


def test_a_part_of_the_review_that_is_not_read_is_named(run, save_csv):
    header = ["benefitsReview", "commentsReview", "cleaned_review", "shop_response"]
    row = [f"This is what one of them wrote in box {i}." for i in range(4)]
    file = save_csv("in.csv", [header, row])
    assert "Not read: 'benefitsReview'. --text" in run(file).output
    assert "Not read" not in run(file, "--text", "commentsReview").output


def test_nested_fields_are_columns_and_go_back_where_they_were(run):
    assert run("json_inside_products.json").rows[0]["products.title"].startswith("Seaside Inn")
    assert run("json_keyed_by_id.json").rows[0]["id"] == "100"
    result = run("json_nested_text.json", "--text", "text.text")
    before = json.loads((EXPORTS / "json_nested_text.json").read_bytes())["reviews"]
    assert [{key: row[key] for key in before[0]} for row in result.rows] == before


@pytest.mark.parametrize(
    ("name", "options", "scale", "ratings"),
    [
        ("layout_three_headers.csv", ["--text", "Q2"], "0 to 10", [10, 9, 8, 7]),
        ("layout_total.csv", [], "1 to 5", [5, 4, 5, 2, 5, 4, None]),
        ("layout_total_hides_rating.csv", [], "1 to 5", [5, 4, 5, 2]),
        ("rating_not_class.csv", [], "1 to 10", [9, 9, 9, 9, 2]),
        ("rating_not_flag.csv", [], "1 to 5", [5, 4, 5, 2]),
        ("rating_ten_points.csv", [], "1 to 10", [10, 9, 8, 7]),
        ("rating_recommended.csv", [], "words", [1, 1, 1, 1, 0]),
        ("rating_with_words.csv", [], "1 to 5", [5, 4, 5, 2]),
        ("rating_spelled_out.json", [], "words for 1 to 5", [5, 5, 5]),
        ("rating_two_scales.csv", [], "1 to 10", [10, 8, 10, 4]),
        ("rating_zero_is_unrated.csv", [], "1 to 5", [None, 4, 5, 2]),
        ("rating_zero_is_unrated.csv", ["--scale", "0-5"], "0 to 5", [0, 4, 5, 2]),
        ("rating_four_points.csv", [], "1 to 4", [4, 3, 4, 2]),
        ("rating_four_points.csv", ["--scale", "5-1"], "1 to 5", [2, 3, 2, 4]),
    ],
)
def test_every_command_reads_ratings_by_one_rule(run, seqsent, name, options, scale, ratings):
    result = run(name, *options)
    assert [review.rating for review in result.reviews][: len(ratings)] == ratings
    assert f"Scale: {scale}" in result.output
    lines = [line for line in result.output.splitlines() if line.startswith(("Rating", "Scale"))]
    said = seqsent("evaluate", EXPORTS / name, *options).output
    assert "\n".join(lines).replace("Rating column", "Label column") in said


def test_a_total_is_unscored_and_a_price_is_no_rating(run):
    assert run("layout_total.csv").labels[-1] == "-"
    assert "Rating column" not in run("rating_not_price.csv").output
    assert "Rating column" not in run("rating_ten_points.csv", "--rating", "none").output


@pytest.mark.parametrize(
    ("name", "days"),
    [
        ("date_of_birth.csv", [None, None]),
        ("date_ordinal.csv", ["2024-01-04", "2024-03-15", "2024-03-15"]),
        ("date_year_first.csv", ["2024-01-15", "2024-02-20", "2024-03-05"]),
    ],
)
def test_dates(run, name, days):
    assert [review.day for review in run(name).reviews] == days


def test_relative_dates_count_back_from_the_day_of_the_export(run):
    os.utime(shutil.copy(EXPORTS / "date_relative.csv", "in.csv"), (1718452800, 1718452800))
    assert [review.day[:7] for review in run("in.csv").reviews] == ["2024-03", "2023-06"]


@pytest.mark.parametrize("encoding", ["1251", "1252", "big5"])
def test_encodings(run, encoding):
    name = f"encoding_{encoding}.csv"
    lines = (EXPORTS / name).read_text(encoding).splitlines()[1:]
    cells = [[v for k, v in row.items() if "seqsent" not in k] for row in run(name).rows]
    assert list(map(",".join, cells)) == lines


def test_parquet(run, seqsent):
    seqsent("analyze", EXPORTS / "parquet_categories", "--out", "out.parquet")
    assert pq.read_table("out.parquet").num_rows == 300
    assert run("parquet_period.parquet").rows[0]["m"] == "2024-01"
    said = seqsent("analyze", EXPORTS / "parquet_delta", "--out", "a.csv", status=1).stderr
    assert "deleted rows" in said


def test_a_bare_answer_has_the_topic_name_that_a_sentence_has(run, save_csv):
    answers = ["Employees", "The employees were rude.", "Restrooms", "Noise"]
    save_csv("in.csv", [["What could we improve?"], *([answer] for answer in answers)])
    topics = [topic for _, topic, _ in sides(run("in.csv"))]
    assert topics == ["staff", "staff", "bathroom", "noise"]
