import csv
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright
from typer.testing import CliRunner

from spacy_seqsent.cli.app import app
from spacy_seqsent.report import document
from spacy_seqsent.report.reviews import Review, open_store

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("chrome")
MARKUP = "</script><img src=x onerror=alert(1)>'\"{{7*7}}<!--"

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="needs Chromium on PATH")


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    """The example reviews, with markup in a review, a topic, a group and a column's name."""
    folder = tmp_path_factory.mktemp("report")
    with (Path(__file__).parents[2] / "examples/reviews.csv").open(
        newline="", encoding="utf-8"
    ) as file:
        rows = list(csv.reader(file))
    rows[0][2] = MARKUP
    rows.append(
        ["secret-1", "2024-06-30", MARKUP, 1, f"😀 The lid {MARKUP} is bad. The lid is awful."]
    )
    rows.append(
        ["secret-2", "", "", "", "It came in May. " * 90 + "The strap is awful. " + "x" * 300]
    )
    rows.append(["An unquoted", " comma", "shifts", "secret-3", "secret-4", "Fine."])
    with (folder / "in.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(rows)
    (folder / "topics.yml").write_text('"<img src=x onerror=alert(2)>": lid')
    arguments = ["analyze", folder / "in.csv", "--report", folder / "report.html", "--by", MARKUP]
    arguments += ["--topics", folder / "topics.yml"]
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return folder / "report.html"


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def visit(browser):
    """Open a page offline. Any error, dialog or request for another file fails the test."""
    context = browser.new_context(offline=True)
    faults = []

    def visit(path):
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda message: faults.append(message.text))
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.on("request", lambda sent: sent.url == path.as_uri() or faults.append(sent.url))
        page.goto(path.as_uri())
        expect(page.locator("#found")).not_to_contain_text("Loading", timeout=60_000)
        return page

    yield visit
    context.close()
    assert faults == []


def test_every_count_opens_exactly_its_reviews(visit, report):
    page = visit(report)
    for section in ("overall", "topics", "pull", "trend", "by-0", "disagree"):
        assert page.locator(f"#{section} a[data-filter]").count()
    pairs = page.evaluate(
        """() => [...document.querySelectorAll("a[data-filter]")]
          .filter((link) => !link.textContent.includes("%"))
          .map((link) => (link.click(), [link.textContent, found.textContent]))"""
    )
    assert [count for count, _ in pairs] == [found.split()[0] for _, found in pairs]


def test_markup_stays_text_and_other_columns_stay_out(visit, report):
    page = visit(report)
    page.get_by_label("Search").fill("onerror")
    expect(page.locator("#list .text")).to_have_text(
        f"😀 The lid {MARKUP} is bad. The lid is awful."
    )
    expect(page.locator("#by-0 h2")).to_have_text(f"By {MARKUP}")
    assert page.locator("#list .topic").last.inner_text() == "lid"
    assert page.locator("img").count() == 1
    assert not page.evaluate("JSON.stringify(reviews).includes('secret')")


def test_search_filter_and_evidence(visit, report):
    page = visit(report)
    assert page.locator("#list > li").count() == 25
    page.get_by_role("button", name="Show more").click()
    assert page.locator("#list > li").count() == 45
    page.get_by_label("Search").fill("TERRIBLE battery")
    expect(page.locator("#found")).to_have_text("1 review")
    assert "terrible" in page.locator("#list .down").all_inner_texts()
    page.get_by_label("Verdict").select_option("positive")
    expect(page.locator("#found")).to_have_text("0 reviews")
    page.get_by_role("button", name="Clear").click()
    expect(page.locator("#found")).to_have_text("45 reviews")


def test_a_long_review_opens_at_the_topic(visit, report):
    page = visit(report)
    page.locator("[name=topic]").fill("Strap")
    expect(page.locator("#list .text")).to_have_text(re.compile("^….*The strap is awful"))
    page.get_by_role("button", name="Show all").click()
    assert page.locator("#list .text").inner_text().count("It came in May.") == 90


def test_by_keyboard_alone(visit, report):
    page = visit(report)
    for _ in range(30):
        page.keyboard.press("Tab")
        if page.locator("#topics a:focus").count():
            break
    count = page.locator("#topics a:focus").inner_text()
    page.keyboard.press("Enter")
    expect(page.locator("#found")).to_have_text(f"{count} reviews")
    page.keyboard.press("Tab")
    expect(page.get_by_label("Search")).to_be_focused()


def test_on_a_phone_and_without_colour(visit, report):
    page = visit(report)
    page.set_viewport_size({"width": 340, "height": 700})
    page.evaluate("document.querySelectorAll('details').forEach((part) => (part.open = true))")
    page.get_by_role("button", name="Show more").click()
    assert page.evaluate("document.documentElement.scrollWidth") <= 340
    expect(page.locator("#list .up").first).to_have_css("text-decoration-style", "solid")
    expect(page.locator("#list .down").first).to_have_css("text-decoration-style", "wavy")
    expect(page.locator(".bar .negative").first).to_have_css(
        "background-image", re.compile("repeat")
    )


def test_past_the_limit_the_list_is_a_sample_and_the_numbers_are_whole(
    visit, tmp_path, monkeypatch
):
    monkeypatch.setattr(document, "MOST_LISTED", 3000)
    with open_store() as store:
        store.extend(Review(row, f"Review {row}", "positive", 0.9) for row in range(1, 5001))
        document.write_report(tmp_path / "a.html", store, title="many")
    page = visit(tmp_path / "a.html")
    expect(page.locator("#overall")).to_contain_text("5,000 scored")
    expect(page.locator("#reviews")).to_contain_text("one review in 2")
    expect(page.locator("#found")).to_have_text("2,500 reviews")
