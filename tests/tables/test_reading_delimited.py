import csv
import gzip
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_seqsent.tables.errors import InputError

HEADER = ["id", "rating", "review"]
ROWS = [
    ["00123", "5", "The café is lovely, and it’s cheap"],
    ["00124", "1", 'They said "soon".\nIt never came; awful'],
    ["00125", "3", ""],
    ["00126", "4", "42"],
]


def written(rows, **dialect):
    buffer = io.StringIO(newline="")
    csv.writer(buffer, **dialect).writerows(rows)
    return buffer.getvalue()


CLEAN = written([HEADER, *ROWS])
AS_PEOPLE_SAVE_IT = {
    "semicolons": written([HEADER, *ROWS], delimiter=";"),
    "tabs": written([HEADER, *ROWS], delimiter="\t"),
    "bars": written([HEADER, *ROWS], delimiter="|"),
    "all quoted": written([HEADER, *ROWS], quoting=csv.QUOTE_ALL),
    "old Mac line ends": CLEAN.replace("\r\n", "\r"),
    "a title": "Customer reviews, March\n\n" + CLEAN,
    "a padded title": "Reviews of the shop,,\n,,\n" + CLEAN,
    "export details": "Exported by,Shop tool\nDate,2024-03-01\n\n" + CLEAN,
    "group names": "Order,,Feedback\n" + CLEAN,
    "a separator line": "sep=;\n" + written([HEADER, *ROWS], delimiter=";"),
    "empty rows": written([HEADER, [], ROWS[0], ["", "", ""], *ROWS[1:], ["  "], []]),
    "a trailing separator": written([[*row, ""] for row in [HEADER, *ROWS]]),
    "a byte-order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "Windows-1252": CLEAN.encode("cp1252"),
}


@pytest.mark.parametrize("variant", AS_PEOPLE_SAVE_IT)
def test_a_file_as_people_save_it_reads_like_a_clean_one(read, variant):
    table = read(AS_PEOPLE_SAVE_IT[variant])
    assert (table.columns, table.cells) == (HEADER, ROWS)


def test_compressed(read):
    assert read(gzip.compress(CLEAN.encode()), "reviews.csv.gz").cells == ROWS


def test_chinese_windows(read):
    reviews = ["房间很干净，服务也很好。", "早餐太差了，不会再来。", "位置不错，但是隔音不好。"]
    table = read("\n".join(["review", *reviews]).encode("gbk"))
    assert table.cells == [[review] for review in reviews]


def test_stray_bytes_lose_no_row(read):
    table = read(CLEAN.encode() + b"00127,2,bad \x81\xff bytes\r\n00128,5,fine\r\n")
    assert [cells[0] for cells in table.cells] == [f"0012{i}" for i in range(3, 9)]


@pytest.mark.parametrize("stray_row", [0, 1, 3])
def test_a_file_that_mixes_encodings_keeps_its_rows(read, stray_row):
    lines = ["Très bon café".encode()] * 3
    lines.insert(stray_row, b"It\x92s fine")
    assert read(b"\n".join([b"review", *lines])).n_rows == 4


def test_accents_after_megabytes_of_ascii(read):
    table = read("review\n" + f"{'plain words ' * 100}\n" * 3500 + "café\n")
    assert table.cells[-1] == ["café"]


def test_a_stated_encoding_is_used(read):
    assert read("review\nотлично\n".encode("cp1251"), encoding="cp1251").cells == [["отлично"]]


def test_an_index_column_with_no_name(read):
    table = read(",text\n0,Good value\n1,Poor value\n")
    assert (table.columns, table.cells) == (
        ["", "text"],
        [["0", "Good value"], ["1", "Poor value"]],
    )


def test_a_space_after_each_separator(read):
    table = read('id, review\n1, "Good, cheap"\n2, Bad\n')
    assert (table.columns, table.cells) == (["id", "review"], [["1", "Good, cheap"], ["2", "Bad"]])


@pytest.mark.parametrize("first", ["Loved it.", "Great product", "Good, cheap review text"])
def test_without_a_header_the_first_row_is_data(read, first):
    table = read(f"{first}\t1\nSlow, and rude too.\t0\nFine.\t1\n", "reviews.txt")
    assert table.columns == ["column_1", "column_2"]
    assert table.cells[0] == [first, "1"]


@pytest.mark.parametrize("header", ["", "review\n", "Our reviews in May\n\nReview text\n"])
def test_commas_in_one_review_a_line_are_not_separators(read, header):
    lines = ["Great product, fast delivery", "Bad, really", "Nice, thanks"]
    assert read(header + "\n".join(lines), "reviews.txt").cells == [[line] for line in lines]


def test_a_quoted_blank_in_one_column_is_a_row(read):
    assert read('text\nGood\n""\n\nBad\n').cells == [["Good"], [""], ["Bad"]]


def test_stray_quotes_swallow_no_rows_and_stay_in_the_text(read):
    texts = ['"Never closed', "Plain", '"Great" value', 'A 5" screen', '"Open again', "Last"]
    table = read("review\tstars\n" + "".join(f"{text}\t3\n" for text in texts), "reviews.tsv")
    assert table.cells == [[text, "3"] for text in texts]


def test_a_row_with_too_many_cells_is_kept_and_flagged(read):
    table = read("id,review,stars\n1,Good,5\n2,Bad, very bad,1\n3,Short\n4,Fine,4\n")
    assert table.cells[1:3] == [["2", "Bad", " very bad", "1"], ["3", "Short", None, None]]
    assert [bool(error) for error in table.errors] == [False, True, False, False]


def test_a_very_long_cell(read):
    assert len(read(f"id,review\n1,{'long ' * 100_000}\n").cells[0][1]) == 500_000


@pytest.mark.parametrize(
    ("content", "name", "options", "message"),
    [
        ("", "a.csv", {}, "empty"),
        ("```csv\nreview\nGood\n```", "a.csv", {}, "code fence"),
        ("<html><table>", "a.xls", {}, "web page"),
        (gzip.compress(b"review\nGood")[:12] + b"\xff" * 9, "a.csv.gz", {}, "damaged"),
        ("a," * 10_001, "a.csv", {}, "over 10,000 columns"),
        ("id,text\n" + '1","a\n' * 5000, "a.csv", {}, "quotes open and never close"),
        (gzip.compress(b"review\nGood")[:-6], "a.csv.gz", {}, "ended before"),
    ],
    ids=["empty", "fence", "xls", "damaged", "wide", "open quotes", "cut short"],
)
def test_errors_name_the_file_and_the_cause(read, content, name, options, message):
    with pytest.raises(InputError, match=f"{name}: .*{message}"):
        read(content, name, **options)


cell = st.text(st.sampled_from('ab 1,;|\t"\n\r\0é'), max_size=12)


@given(
    rows=st.lists(st.tuples(cell, cell), min_size=1, max_size=8), separator=st.sampled_from(",;\t")
)
def test_any_cells_survive(read, rows, separator):
    rows = [[f"00{i}", *cells] for i, cells in enumerate(rows)]
    content = written(
        [HEADER, *([c.replace("\0", "~") for c in row] for row in rows)], delimiter=separator
    )
    assert read(content.replace("~", "\0"), encoding="utf-8").cells == rows


@pytest.mark.parametrize("header", ["", "text,emotion\n", "Kommentar,Stimmung\n"])
def test_short_reviews_that_read_like_names_are_data(read, header):
    rows = [["Good product", "positive"], ["Bad", "negative"], ["Nice review", "positive"]]
    assert read(header + written(rows)).cells == rows


@pytest.mark.parametrize("name", ["Kommentar", "What did you think?", "review"])
def test_one_column_under_any_name(read, name):
    table = read(f"{name}\nGood value for money\nIt broke after a week\n")
    assert (table.columns, table.n_rows) == ([name], 2)


def test_one_named_column_with_tight_commas(read):
    assert read("review\ngood,cheap\nbad,slow\n").cells == [["good,cheap"], ["bad,slow"]]


@pytest.mark.parametrize(("above", "separator"), [("Bewertung;;Inhalt\n", ";"), ("", "; ")])
def test_a_header_in_another_language(read, above, separator):
    rows = [["Nr", "Sterne", "Kommentar"], ["1", "5", "Very good"], ["2", "1", "Very bad"]]
    table = read(above + "\n".join(map(separator.join, rows)))
    assert [table.columns, *table.cells] == rows


def test_a_stated_separator_and_header_row(read):
    table = read("id~review\n\nNo~Words\n1~Good, cheap\n", separator="~", header_row=3)
    assert (table.columns, table.cells) == (["No", "Words"], [["1", "Good, cheap"]])
    assert read(CLEAN, header_row=0).cells == [HEADER, *ROWS]
    assert read("review\na;b\n", separator="none").cells == [["a;b"]]
    for options in ({"separator": "ab"}, {"header_row": 9}):
        with pytest.raises(InputError, match=r"--(separator|header-row)"):
            read(CLEAN, **options)


@pytest.mark.parametrize(
    ("header", "columns"),
    [
        ("V1,Q1,Q2,Q3\nID,Food,Staff,Why?\n", ["ID", "Food", "Staff", "Why?"]),
        (
            "ID,Rate these,,Why?\n,Food,Staff,Open-Ended Response\n",
            ["ID", "Rate these - Food", "Rate these - Staff", "Why?"],
        ),
    ],
)
def test_a_surveys_two_header_rows(read, header, columns):
    table = read(header + "1,5,4,Lovely\n2,1,2,Awful\n")
    assert (table.columns, table.n_rows) == (columns, 2)


def test_an_average_is_a_total_and_an_average_review_is_not(read):
    table = read("review,stars\nGood,4\nAverage,3\nTotal rubbish,1\nTotal,8\nAverage,2.67\n")
    assert [row.is_total for row in table.rows()] == [False, False, False, True, True]
