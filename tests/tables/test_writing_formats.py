import csv
import datetime
import decimal
import json

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from spacy_seqsent.tables.errors import InputError
from spacy_seqsent.tables.formats import Layout, open_table, open_writer

FORMULAS = ["=1+1", "+SUM(A1)", "-2+3", "@cmd", "\t=1", " =1", "{=1}", "<r><t>x</t></r>"]


@pytest.fixture
def convert(tmp_path):
    def convert(table, name):
        path = tmp_path / name
        with open_writer(path, Layout(table, range(len(table.columns)), {}), named=path) as writer:
            writer.write(row.cells for row in table.rows())
        return path

    return convert


def texts(read, cells):
    return read(json.dumps([{"id": "007", "review": cell} for cell in cells]), "in.json")


@pytest.mark.parametrize("suffix", ["csv", "tsv", "json", "jsonl", "xlsx", "parquet"])
def test_every_format_reads_back_unaltered(read, convert, suffix):
    table = texts(read, ['Say "hi",\ttwice\nplease', "café 😀 \x1b[31m\0", "_x000A_", "1e5", "NA"])
    with open_table(convert(table, f"out.{suffix}")) as back:
        assert (back.columns, [row.cells for row in back.rows()]) == (table.columns, table.cells)


@pytest.mark.parametrize("suffix", ["csv", "jsonl", "xlsx", "parquet"])
def test_half_an_emoji_does_not_stop_the_file(read, convert, suffix):
    with open_table(convert(texts(read, ["cut \ud83d"]), f"out.{suffix}")) as back:
        assert next(back.rows()).cells == ["007", "cut \ufffd"]


@pytest.mark.parametrize(
    ("saved", "written"),
    [
        ("utf-8", "utf-8"),
        ("utf-8-sig", "utf-8-sig"),
        ("cp1252", "utf-8-sig"),
        ("utf-16", "utf-8-sig"),
    ],
)
def test_a_file_from_excel_opens_in_excel_again(read, convert, saved, written):
    content = "id,review\r\n1,The café is good\r\n"
    assert convert(read(content.encode(saved)), "out.csv").read_bytes() == content.encode(written)


def test_the_formula_guard_touches_text_and_never_numbers(read, convert):
    numbers = ["-5", "+44", "-0.25", "-1,5", "-1e-3", "-12%", -3, -0.5]
    with convert(texts(read, FORMULAS[:6] + numbers), "out.csv").open(newline="") as file:
        cells = [row["review"] for row in csv.DictReader(file)]
    assert cells == ["'" + text for text in FORMULAS[:6]] + list(map(str, numbers))


def test_a_workbook_has_no_formula_or_link(read, convert):
    cells = [*FORMULAS, "https://example.com"]
    sheet = openpyxl.load_workbook(convert(texts(read, cells), "out.xlsx")).active
    found = [(cell.value, cell.data_type, cell.hyperlink) for cell in sheet["B"][1:]]
    assert found == [(text, "s", None) for text in cells]


def test_a_workbook_has_numbers_only_where_nothing_is_lost(read, convert):
    table = read("id,stars,price,card,text\n00123,5,1.50,1234567890123456789,a\n124,4.5,2,1,b\n")
    sheet = openpyxl.load_workbook(convert(table, "out.xlsx")).active
    assert [cell.value for cell in sheet[2]] == ["00123", 5, "1.50", "1234567890123456789", "a"]


def test_a_cell_too_long_for_a_workbook_is_refused_and_not_cut(read, convert):
    with pytest.raises(InputError, match="Row 2 has 40,000 characters in 'review'"):
        convert(texts(read, ["ok", "x" * 40_000]), "out.xlsx")


def test_an_emoji_counts_twice_towards_that_limit_as_in_excel(read, convert):
    with pytest.raises(InputError, match="Row 1 has 40,000 characters"):
        convert(texts(read, ["😀" * 20_000]), "out.xlsx")


def test_parquet_keeps_its_types(tmp_path, convert):
    original = pa.table(
        {
            "id": pa.array([2**63 + 1, None], pa.uint64()),
            "at": pa.array([1_700_000_000_123_456_789, None], pa.timestamp("ns", "Europe/Paris")),
            "day": [datetime.date(2024, 1, 31), None],
            "price": [decimal.Decimal("1.50"), None],
            "shop": pa.array(["a", "a"]).dictionary_encode(),
            "tags": [["x"], []],
        }
    )
    pq.write_table(original, tmp_path / "in.parquet")
    with open_table(tmp_path / "in.parquet") as table:
        assert pq.read_table(convert(table, "out.parquet")).equals(original)


def test_mixed_json_values_become_text_in_parquet(read, convert):
    records = [{"n": 1, "mix": 1, "big": 2**60, "meta": {}}] * 2500
    table = read(json.dumps([*records, {"n": 0.5, "mix": "a", "big": 0.5}]), "in.json")
    rows = pq.read_table(convert(table, "out.parquet")).to_pylist()
    assert rows[0] == {"n": 1, "mix": "1", "big": str(2**60), "meta": "{}"}


def test_json_output_is_strict_and_keeps_columns_that_share_a_name(read, convert):
    assert (
        convert(texts(read, [float("nan")]), "a.jsonl").read_text()
        == '{"id": "007", "review": null}\n'
    )
    twice = convert(read("id,text,id\n1,Good,2\n"), "b.json")
    assert json.loads(twice.read_text()) == [{"id": "1", "text": "Good", "id.1": "2"}]
    assert json.loads(convert(read("id,text\n"), "c.json").read_text()) == []
