import datetime
import json

import pytest

from spacy_seqsent.columns import finding as columns
from spacy_seqsent.columns.dates import parse_date
from spacy_seqsent.columns.text_finding import find_texts
from spacy_seqsent.tables.errors import InputError
from spacy_seqsent.tables.formats import open_table

BODY = [f"The kettle number {i} boils fast and the lid closes well" for i in range(6)]
TITLE = [f"A good kettle, take {i}" for i in range(6)]
PRODUCT = ["Steel cordless kettle with a blue light and a very long name indeed, two litres"] * 6
STARS = [5, 4, 1, 2, 5, 3]
DAYS = [f"2024-01-0{i + 1}" for i in range(6)]


@pytest.fixture
def table(tmp_path):
    def table(cells):
        (path := tmp_path / "a.json").write_text(json.dumps(cells))
        with open_table(path) as opened:
            return opened

    return table


def texts(table, **wanted):
    return "+".join(column.name for column in find_texts(table, wanted))


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ({"Summary": TITLE, "Text": BODY}, "Summary+Text"),
        (
            {"review_title": TITLE, "review_body": BODY, "review_id": list("abcdef")},
            "review_title+review_body",
        ),
        ({"title": TITLE, "what they wrote": BODY}, "title+what they wrote"),
        ({"name": PRODUCT, "reviews.text": TITLE, "description": BODY}, "reviews.text"),
        ({"content": TITLE, "replyContent": BODY}, "content"),
        ({"a": PRODUCT, "b": BODY, "c": [f"https://a.example/b/c/d/{i}" for i in range(6)]}, "b"),
        ({"feedback": [1, 0] * 3, "verified_reviews": BODY}, "verified_reviews"),
        ({"comment": ["Good", "Bad", "", None, 42, "Ok"], "product_name": PRODUCT}, "comment"),
        (
            {"title": TITLE, "description": BODY, "review_status": ["published"] * 6},
            "title+description",
        ),
        ({"review": TITLE, "response": BODY}, "review"),
        ({"question": PRODUCT, "response": TITLE}, "response"),
        ({"title": PRODUCT, "review": BODY}, "review"),
        ({"title": [f"The Long Winter {i}" for i in range(6)], "review": BODY}, "review"),
        ({"job_title": TITLE, "pros": BODY, "cons": BODY, "likes": STARS}, "pros+cons"),
        ({"review": [None] * 6, "response": BODY, "owner_comment": BODY}, "review"),
        ({"review": BODY, "cleaned_review": [text.lower() for text in BODY]}, "review"),
        ({"What is your job?": TITLE, "Why?": BODY, "Did you like it?": ["Yes"] * 6}, "Why?"),
        (
            {
                "reviewText": TITLE,
                "reviewPhotos": [f"https://a.example/b/c {i} " * 9 for i in range(6)],
            },
            "reviewText",
        ),
        (
            {"reviewText": BODY, "markdownContent": [f"# Review: {text}" for text in BODY]},
            "reviewText",
        ),
        (
            {"Love Comment": BODY, "Hate Comment": BODY, "Title": TITLE},
            "Title+Love Comment+Hate Comment",
        ),
        ({"id": STARS, "comment": ["Good", "OK", "Excellent"] * 2, "shop": PRODUCT}, "comment"),
        ({"headline": TITLE, "stars": STARS}, "headline"),
        ({"评论": ["房间很干净，服务很好"] * 6, "城市": ["北京"] * 6}, "评论"),
    ],
)
def test_the_text_column(table, cells, expected):
    assert texts(table(cells)) == expected


def test_a_real_choice_lists_the_candidates_and_the_option(table):
    both = table({"stars": STARS, "One": BODY, "Two": BODY[::-1]})
    with pytest.raises(InputError, match=r"'One', 'Two'.*--text"):
        texts(both)
    assert texts(both, text=[" two"]) == "Two"
    with pytest.raises(InputError, match=r"no column 'Con'. Give --text one of: 'stars'"):
        texts(both, text=["Con"])


@pytest.mark.parametrize(
    "cells",
    [
        {"stars": STARS, "date": DAYS},
        {
            "home": [f"Coconut Grove, Florida {i}" for i in range(6)],
            "year": ["in the last year"] * 6,
        },
        {"Do you support these?": BODY[:2] * 3, "age": STARS},
        {"developer_reply": BODY, "stars": STARS},
    ],
)
def test_a_file_with_no_text(table, cells):
    with pytest.raises(InputError, match="No column looks like review text"):
        texts(table(cells))


def test_text_that_begins_after_thousands_of_blanks(table):
    assert texts(table({"stars": [5] * 3054, "words": [""] * 3000 + BODY * 9})) == "words"


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ({"helpful_score": STARS, "overall": STARS, "votes": STARS}, ["overall"]),
        ({"food_rating": STARS, "Rating": STARS, "rating_count": STARS}, ["Rating"]),
        ({"verdict": [f"{n}.0 out of 5 stars" for n in STARS]}, ["verdict"]),
        ({"food_rating": STARS, "room_rating": STARS}, ["food_rating", "room_rating"]),
        ({"quantity": STARS, "seqsent_score": STARS}, []),
        ({"score": [int(n) * 70 for n in STARS]}, []),
    ],
)
def test_rating_columns(table, cells, expected):
    assert [list(cells)[i] for i in columns.rating_candidates(table(cells))] == expected


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ({"rating": STARS, "sentiment": ["pos", "neg"] * 3}, ["sentiment"]),
        ({"rating": STARS, "feedback": [1, 0] * 3}, ["rating"]),
        ({"overallRating": STARS, "ratingLabel": ["Superb", "So-so"] * 3}, ["overallRating"]),
        ({"y": [1, 0] * 3}, ["y"]),
        ({"id": [1, 2, 3, 4, 5, 6]}, []),
        ({"verified": [True, False] * 3, "shop": ["a", "b"] * 3}, []),
    ],
)
def test_label_columns(table, cells, expected):
    found = table({"text": BODY, **cells})
    assert [found.columns[i] for i in columns.label_candidates(found, [0])] == expected


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ({"order_date": DAYS, "review_date": DAYS, "repliedAt": DAYS}, ["review_date"]),
        ({"when": DAYS, "id": [45_000 + i for i in range(6)]}, ["when"]),
        ({"Time": [1_700_000_000 + i for i in range(6)]}, ["Time"]),
        ({"time_on_page": STARS, "version": ["1.2.30"] * 6}, []),
    ],
)
def test_date_columns(table, cells, expected):
    assert [list(cells)[i] for i in columns.date_candidates(table(cells))] == expected


@pytest.mark.parametrize(
    "cell",
    [
        *["2024-01-31", "2024-01-31T23:30:00-08:00", "2024/1/31", "2024年1月31日", "20240131"],
        *[
            "31/01/2024",
            "1/31/24 9:05",
            "31.01.2024",
            "31-Jan-24",
            "31st January 2024",
            "01 31, 2024",
        ],
        *["Reviewed in Canada on January 31, 2024", "Wed Jan 31 10:00:00 +0000 2024"],
        *[45322, 1706700000, 1706700000000, datetime.datetime(2024, 1, 31, 5)],
    ],
)
def test_dates(cell):
    assert parse_date(cell) == datetime.date(2024, 1, 31)


@pytest.mark.parametrize(
    "cell", [None, "", "5", "may", "2024-13-01", "0001-01-01", "0_45000", "inf", "nan"]
)
def test_not_dates(cell):
    assert parse_date(cell) is None
