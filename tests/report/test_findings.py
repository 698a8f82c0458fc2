"""The findings of real runs, from the command and in Python."""

import datetime
import html
import re
from collections import Counter
from statistics import fmean
from urllib.parse import parse_qsl

import pytest

import spacy_seqsent


@pytest.fixture(scope="module")
def nlp():
    return spacy_seqsent.load()


def test_the_example_shows_what_was_put_into_it(shop):
    found = shop.findings
    for direction, word, month in [
        ("rising", "late|slow|deliver", 9),
        ("spike", "charge", 6),
        ("gone", "damage|arrived", 5),
    ]:
        starts = [
            datetime.date.fromisoformat(x["during"]["first"])
            for x in found["changes"]
            if x["direction"] == direction and re.search(word, x["theme"] or x["word"] or "")
        ]
        assert any(abs(start - datetime.date(2024, month, 1)).days <= 14 for start in starts)
    unusual = {g["value"]: str(g["unusual"]) for g in found["by"][0]["groups"]}
    for product, word in [("Kettle", "leak"), ("Blender", "loud|nois"), ("Air fryer", "clean")]:
        assert re.search(word, unusual[product])
    headings = ["Fix first", "Over time", "By product", "Keep", "Asked for"]
    assert [x["heading"] for x in found["summary"]] == headings


def test_the_pages_numbers_are_those_of_the_tables(shop):
    """Each link's address says which reviews it counts. They are counted again from the tables."""
    page = shop.page.read_text("utf-8")
    names = dict(re.findall(r'<option value="(\d+)">(.*?)</option>', page))
    said = {(int(x["row"]), x["theme"]) for x in shop.mentions if x["counted"].lower() == "true"}
    rows = [(i, x) for i, x in enumerate(shop.rows, 1) if not x["seqsent_duplicate"]]
    checked = Counter()
    links = re.findall(r'<a [^>]*href="#reviews\?([^"]*)"[^>]*>(?:<title>)?([^<]+)<', page)
    for query, text in links:
        wanted = dict(parse_qsl(html.unescape(query)))
        among = [
            (i, x)
            for i, x in rows
            if x["seqsent_label"]
            and wanted.get("from", "") <= x["date"] <= wanted.get("to", "9")
            and (x["product"] == wanted.get("by0", x["product"])) != ("others" in wanted)
        ]
        label = wanted.get("label")
        if "theme" in wanted:
            count = sum((i, html.unescape(names[wanted["theme"]])) in said for i, _ in among)
        else:
            count = sum(label in (x["seqsent_label"], "scored") for _, x in among)
        if label == "rated":
            assert text == f"{fmean(int(x['stars']) for _, x in among):.2f}"
        elif "row" in wanted or label in ("mixed", "against1", "against-1"):
            continue
        elif match := re.search(r": ([\d,]+) of ([\d,]+) review", text):
            assert match.groups() == (f"{count:,}", f"{len(among):,}")
            checked["column"] += 1
        elif match := re.search(r"([\d.]+)%$", text):
            digits = len(match[1].partition(".")[2])
            assert match[1] == f"{count / len(among):.{digits}%}"[:-1]
            checked["share"] += 1
        elif match := re.fullmatch(r"\(?([\d,]+)\)?( reviews?)?", text):
            assert match[1] == f"{count:,}"
            checked["count"] += 1
    assert min(checked[kind] for kind in ("column", "share", "count")) > 30


def test_python_gives_what_the_command_gives(shop, nlp):
    def column(name):
        return [row[name] for row in shop.rows]

    found = spacy_seqsent.summarize(
        nlp.pipe(column("review")),
        ratings=map(int, column("stars")),
        dates=map(datetime.date.fromisoformat, column("date")),
        by={"product": column("product")},
    )
    assert found == shop.findings


def test_own_themes_a_reversed_scale_copies_and_blanks(nlp):
    long = "The delivery was two weeks late and nobody told me why it was."
    docs = list(nlp.pipe([long, long, "", "The delivery was very fast."]))
    found = spacy_seqsent.summarize(
        docs, ratings=[5, 5, None, 2], scale=(5, 1), themes={"delivery": []}
    )
    assert [found[name] for name in ("reviews", "copies", "unscored")] == [2, 1, 1]
    assert found["rating"] == {"mean": 2.5, "reviews": 2, "low": 1, "high": 5}
    assert [(x["kind"], x["reviews"]) for x in found["themes"]] == [("complaint", 1), ("praise", 1)]
    assert spacy_seqsent.summarize([])["summary"] == []


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"ratings": [1]}, "ratings needs one value for each of the 2"),
        ({"by": {"shop": "ab"}}, r"by\['shop'\] needs one value"),
        ({"ratings": [7, 9], "scale": (1, 5)}, "fit no scale"),
        ({"dates": ["01/02/2024", "01/03/2024"]}, "which number is the day"),
        ({"dates": ["soon", "later"]}, "No date can be read"),
    ],
)
def test_a_refusal_names_the_cause(nlp, options, message):
    with pytest.raises(ValueError, match=message):
        spacy_seqsent.summarize(nlp.pipe(["Good.", "Bad."]), **options)


def test_texts_are_not_taken_for_docs():
    with pytest.raises(TypeError, match="takes Docs"):
        spacy_seqsent.summarize(["Good."])


def test_a_file_with_nothing_scored_says_so(analyze):
    rows = [["date", "stars", "shop", "review"], ["2024-01-01", 5, "a", ""]]
    page = analyze(rows, "--text", "review", "--by", "shop").page.read_text("utf-8")
    summary = page[page.index('id="summary"') : page.index('id="reviews"')]
    assert "No review was scored" in summary
    assert "%" not in summary


@pytest.mark.parametrize(
    ("ratings", "shown"), [((2, 9), "5.50</a></b> of 10"), (("no", "yes"), "50%</a></b> rate it")]
)
def test_the_page_has_the_files_own_scale(analyze, ratings, shown):
    rows = [["rating", "review"], [ratings[0], "Awful."], [ratings[1], "Great."]]
    assert shown in analyze(rows).page.read_text("utf-8")
