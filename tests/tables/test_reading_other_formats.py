import datetime
import gzip
import io
import json

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import xlwt
from odf import opendocument
from odf.table import Table, TableCell, TableRow
from odf.text import P

from spacy_seqsent.tables.errors import InputError
from spacy_seqsent.tables.formats import open_table

RECORDS = [
    {"id": "007", "text": "Lovely café", "stars": 5},
    {"id": "008", "text": None, "stars": 1},
]
CELLS = [list(record.values()) for record in RECORDS]
LINES = "".join(json.dumps(record) + "\n" for record in RECORDS)
JSON_SHAPES = {
    "array": json.dumps(RECORDS),
    "indented array": json.dumps(RECORDS, indent=2),
    "lines": LINES,
    "lines with gaps": "\n" + LINES.replace("\n", "\r\n \r\n"),
    "indented records": "\n".join(json.dumps(record, indent=1) for record in RECORDS),
    "an API's reply": json.dumps({"page": 1, "reviews": RECORDS}, indent=1),
    "pandas' default": json.dumps(
        {k: {"0": RECORDS[0][k], "1": RECORDS[1][k]} for k in RECORDS[0]}
    ),
    "pandas' split": json.dumps({"columns": list(RECORDS[0]), "index": [0, 1], "data": CELLS}),
    "pages": json.dumps([RECORDS[:1], RECORDS[1:]]),
    "deep in a reply": json.dumps(
        {"message": "ok", "data": {"tags": [{"n": "a"}], "items": RECORDS}}
    ),
    "lists": json.dumps({k: [r[k] for r in RECORDS] for k in RECORDS[0]}),
    "UTF-16": json.dumps(RECORDS, ensure_ascii=False).encode("utf-16"),
}


@pytest.mark.parametrize("name", ["a.json", "a.jsonl"])
@pytest.mark.parametrize("shape", JSON_SHAPES)
def test_json_in_any_usual_shape_under_either_name(read, shape, name):
    table = read(JSON_SHAPES[shape], name)
    assert (table.columns, table.cells) == (["id", "text", "stars"], CELLS)


def test_a_json_array_longer_than_one_block(read):
    records = [{"id": i, "text": f"review ], {i} " * 9} for i in range(6000)]
    assert read(json.dumps(records), "a.json").cells == [list(r.values()) for r in records]


def test_a_key_that_first_appears_late_gets_a_column(read):
    table = read(LINES * 800 + '{"text": "Late", "shop": "Leeds"}', "a.jsonl")
    assert table.cells[-1] == [None, "Late", None, "Leeds"]


def test_a_broken_json_line_is_kept_and_flagged(read):
    table = read(LINES + '{"text": "cut sh\n' + LINES, "a.jsonl")
    assert table.cells[2] == [None, None, None, '{"text": "cut sh']
    assert table.errors[2].startswith("Line 3 is not JSON")
    assert table.errors.count(None) == 4


@pytest.mark.parametrize(
    ("content", "name", "message"),
    [
        (json.dumps(RECORDS)[:-9], "a.json", "Record 2 is not JSON"),
        (json.dumps(RECORDS)[:-1], "a.json", "ends early"),
        (json.dumps(RECORDS) * 2, "a.json", "More follows"),
        (json.dumps({"new": RECORDS, "old": RECORDS}), "a.json", "several lists: 'new', 'old'"),
        ("id,text", "a.json", "not JSON"),
        ('{\n"reviews": [\n{"text": oops}]}', "a.json", "at line 3"),
        pytest.param("[" * 100_000, "a.json", "nested too deeply", id="deep"),
        ("id,text", "a.xlsx", "not a workbook"),
        ("id,text", "a.parquet", "not readable Parquet"),
    ],
)
def test_a_damaged_file_is_refused(read, content, name, message):
    with pytest.raises(InputError, match=message):
        read(content, name)


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
        sheet["A2"].number_format = "00000"
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


def test_a_sheet_keeps_what_its_cells_show(read):
    day = datetime.date(2024, 1, 31)
    rows = [["id", "date", "review"], [123, day, "=) love it"], ["007", day, "One_x000D_\nTwo"]]
    table = read(workbook(data=rows), "a.xlsx")
    assert table.cells == [["00123", day, "=) love it"], ["007", day, "One\r\nTwo"]]


def test_the_table_is_found_below_a_title_on_a_later_sheet(read):
    data = [["Reviews in May"], [], [None, "id", "text", "stars"], *([None, *row] for row in CELLS)]
    table = read(
        workbook(notes=[["Exported from the shop by hand, once a month."]], data=data), "a.xlsx"
    )
    assert (table.columns, table.cells) == (["id", "text", "stars"], CELLS)


def test_a_note_beside_one_review_hides_no_row(read):
    rows = [["Kommentar"], ["Good"], ["Late", "ask the courier"], ["Fine"], ["Poor"], ["Nice"]]
    assert [cells[0] for cells in read(workbook(data=rows), "a.xlsx").cells] == [
        r[0] for r in rows[1:]
    ]


def test_two_sheets_of_reviews_need_a_choice(read):
    content = workbook(may=[["text", "id"], ["Good", 1]], june=[["text", "id"], ["Poor", 2]])
    with pytest.raises(InputError, match=r"'may', 'june'.*--sheet"):
        read(content, "a.xlsx")
    assert read(content, "a.xlsx", sheet="june").cells == [["Poor", 2]]


@pytest.mark.parametrize("name", ["input", "misnamed.csv"])
def test_the_content_tells_the_format(read, name):
    pq.write_table(pa.Table.from_pylist(RECORDS), parquet := io.BytesIO())
    sheet = workbook(data=[list(RECORDS[0]), *CELLS])
    for content in (LINES, json.dumps(RECORDS, indent=2), parquet.getvalue(), sheet):
        assert read(content, name).cells == CELLS


@pytest.mark.parametrize(
    ("limit", "content", "name"),
    [
        ("MAX_COPIED_BYTES", gzip.compress(LINES.encode()), "a.jsonl.gz"),
        ("text.MAX_LINE_CHARS", LINES, "a.jsonl"),
        ("text.MAX_LINE_CHARS", "review\nA review of some length\n", "a.csv"),
        ("json_records.MAX_RECORD_CHARS", json.dumps({"reviews": RECORDS * 9000}), "a.json"),
        ("sheets.MAX_UNPACKED_BYTES", workbook(data=CELLS), "a.xlsx"),
    ],
    ids=["gzip", "JSON line", "CSV line", "JSON record", "workbook"],
)
def test_past_a_limit_the_file_is_refused(read, monkeypatch, limit, content, name):
    monkeypatch.setattr(f"spacy_seqsent.tables.formats.{limit}", 20)
    with pytest.raises(InputError, match="limit"):
        read(content, name)


def test_parquet_parts_come_in_order_and_keep_their_partition_keys(tmp_path):
    for store, part in [("007", 10), ("007", 2), ("010", 0)]:
        (folder := tmp_path / f"store={store}").mkdir(exist_ok=True)
        pq.write_table(pa.table({"text": [f"part {part}"]}), folder / f"part.{part}.parquet")
    (tmp_path / "_SUCCESS").touch()
    with open_table(tmp_path) as table:
        assert table.columns == ["text", "store"]
        cells = [row.cells for row in table.rows()]
    assert cells == [["part 2", "007"], ["part 10", "007"], ["part 0", "010"]]


def test_a_folder_of_text_files(tmp_path):
    for name, text in {
        "pos/10.txt": "Très bon",
        "pos/9.TXT": "",
        "neg/1.txt": "Bad\n",
        ".x/1.txt": "x",
    }.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(text.encode())
    with open_table(tmp_path) as table:
        cells = [row.cells for row in table.rows()]
    assert cells == [
        ["neg/1.txt", "neg", "Bad\n"],
        ["pos/9.TXT", "pos", ""],
        ["pos/10.txt", "pos", "Très bon"],
    ]


def test_a_folder_past_its_limits(tmp_path, monkeypatch):
    (tmp_path / "1.txt").write_text("Good")
    (tmp_path / "2.txt").write_text("Far too long")
    monkeypatch.setattr("spacy_seqsent.tables.formats.text.MAX_LINE_CHARS", 10)
    with open_table(tmp_path) as table:
        assert [bool(row.error) for row in table.rows()] == [False, True]
    monkeypatch.setattr("spacy_seqsent.tables.formats.folder.MAX_FILES", 1)
    with pytest.raises(InputError, match="limit"), open_table(tmp_path):
        pass


def test_reviews_inside_products_keep_their_fields_and_their_comments(read):
    review = {
        "text": "It boils fast",
        "by": {"name": "Ann"},
        "comments": [{"text": "So true, it does"}],
    }
    products = [
        {"content": "A kettle of steel", "reviews": [review, {"text": "Slow", "by": None}]}
    ] * 2
    table = read("\n".join(map(json.dumps, products)), "a.jsonl")
    assert table.columns == ["parent.content", "text", "by.name", "comments"]
    assert (table.n_rows, table.cells[1]) == (4, ["A kettle of steel", "Slow", None, None])
    assert read(json.dumps(products), "a.json", records=".").n_rows == 2


def test_one_of_several_lists_can_be_chosen(read):
    content = json.dumps({"new": RECORDS, "old": RECORDS[:1]})
    assert read(content, "a.json", records="old").cells == CELLS[:1]


def test_old_excel_and_open_document_workbooks(read):
    rows = [["id", "text", "stars"], ["007", "Lovely café", 5], ["008", "Poor", 1]]
    old, document = xlwt.Workbook(), opendocument.OpenDocumentSpreadsheet()
    sheet = old.add_sheet("data")
    document.spreadsheet.addElement(table := Table(name="data"))
    for i, row in enumerate(rows):
        table.addElement(cells := TableRow())
        for j, value in enumerate(row):
            sheet.write(i, j, value)
            kind = (
                {"valuetype": "float", "value": value}
                if value in (1, 5)
                else {"valuetype": "string"}
            )
            cells.addElement(cell := TableCell(**kind))
            cell.addElement(P(text=str(value)))
    for book, name in ((old, "a.xls"), (document, "a.ods")):
        book.save(buffer := io.BytesIO())
        found = read(buffer.getvalue(), name)
        assert [found.columns, *found.cells] == rows


def test_texts_under_their_ids(read):
    assert read('{"7": "Good", "8": "Poor"}', "a.json").cells == [["7", "Good"], ["8", "Poor"]]
