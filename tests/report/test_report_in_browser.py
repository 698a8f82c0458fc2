import base64
import io
import os
import shutil
from importlib.resources import files

import pypdf
import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.ui import Select, WebDriverWait

from spacy_seqsent.report import document
from spacy_seqsent.report.findings import Findings
from spacy_seqsent.report.store import ReviewRecord, open_store

MARKUP = "</script><img src=x onerror=alert(1)>'\"{{7*7}}<!--"
THEME = "<b>leaks</b>"
CHROMIUM_FLAGS = """--headless --disable-gpu --disable-quic --no-first-run --disable-sync
    --disable-background-networking --disable-component-update --disable-dev-shm-usage""".split()
FIREFOX_SETTINGS = {
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}


def program(*names):
    if path := next(filter(None, map(shutil.which, names)), None):
        return path
    stop = pytest.fail if os.environ.get("REQUIRE_BROWSERS") else pytest.skip
    return stop(f"needs {names[0]} on PATH")


def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = program("chromium", "chromium-browser", "chrome")
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    for flag in CHROMIUM_FLAGS + ["--no-sandbox"] * is_root:
        options.add_argument(flag)
    options.add_argument("--host-resolver-rules=MAP * ~NOTFOUND")
    options.enable_bidi = True
    return webdriver.Chrome(options, webdriver.ChromeService(program("chromedriver")))


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    for setting in FIREFOX_SETTINGS.items():
        options.set_preference(*setting)
    options.enable_bidi = True
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


class Page:
    def __init__(self, driver):
        self.driver, self.run, self.errors = driver, driver.execute_script, []
        driver.script.add_javascript_error_handler(lambda error: self.errors.append(error.text))

    def open(self, path, width=1280):
        self.driver.get("about:blank")
        self.driver.browsing_context.set_viewport(
            context=self.driver.current_window_handle, viewport={"width": width, "height": 800}
        )
        self.driver.get(path.as_uri())
        self.wait_for_reviews()

    def until(self, condition):
        WebDriverWait(self.driver, 20, poll_frequency=0.02).until(lambda _: condition())

    def wait_for_reviews(self):
        self.until(lambda: "Loading" not in self.text("#found"))

    def expect_reviews(self, count):
        self.until(lambda: self.text("#found").startswith(f"{count} review"))

    def one(self, selector):
        return self.driver.find_element("css selector", selector)

    def texts(self, selector):
        code = "return [...document.querySelectorAll(arguments[0])].map((x) => x.textContent)"
        return self.run(code, selector)

    def text(self, selector):
        return self.texts(selector)[0]

    def click(self, selector):
        self.run("arguments[0].scrollIntoView({block: 'center'})", self.one(selector))
        ActionChains(self.driver, duration=0).click(self.one(selector)).perform()

    def press(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def choose(self, selector, name):
        Select(self.one(selector)).select_by_visible_text(name)

    def search(self, words):
        self.click("#clear")
        self.one("[name=search]").send_keys(words)
        typed = "return new URLSearchParams(location.hash.slice(9)).get('search')"
        self.until(lambda: self.run(typed) == words)

    @property
    def focused(self):
        return self.driver.switch_to.active_element


@pytest.fixture(scope="module", params=[chromium, firefox])
def browser(request):
    with request.param() as driver:
        yield Page(driver)


@pytest.fixture
def page(browser):
    """An error in the page's script, or a request for another file, fails the test."""
    browser.errors.clear()
    yield browser
    assert browser.run("return performance.getEntriesByType('resource').length") == 0
    assert browser.errors == []


@pytest.fixture(scope="module")
def odd(analyze):
    """Markup in a review, a theme, a group and a column's name, and words to search for."""
    texts = [
        f"😀😀 A lovely colour. {MARKUP} is its name. It leaks from the bottom.",
        "It came in May. " * 90 + "Water leaks everywhere. " + "It is blue. " * 60,
        "I saw a rat in the café.",
        "I would rather rate it highly.",
        "I don't like the ice cream.",
        "I don’t want cream on ice.",
        "这个水壶漏水。",
    ]
    rows = [["id", "date", MARKUP, "title", "review"]]
    rows += [["secret", "3 months ago", MARKUP, "Note", text] for text in texts]
    rows.append(["An unquoted", " comma", "shifts", "secret", "secret", "Fine."])
    options = ["--by", MARKUP, "--text", "title", "--text", "review"]
    return analyze(rows, *options, themes={THEME: ["it leaks", "water leaks"]}).page


def write_page(path, reviews, by=()):
    with open_store(by=by) as store:
        store.extend(reviews)
        document.write_report(path, Findings(store), store, title="many")
    return path


def test_every_count_and_column_opens_exactly_its_reviews(page, shop):
    page.open(shop.page)
    # Browsers limit how fast history may grow, so this shows each filter without following it.
    pairs = page.run(
        """return [...document.querySelectorAll('a[href^="#reviews?"]')].flatMap((link) => {
          const text = link.title?.includes(" of ") ? `: ${link.title}` : link.textContent;
          const count = /^\\(?([\\d,]+)\\)?(?: reviews?)?$|: ([\\d,]+) of \\d/.exec(text.trim());
          if (!count) return [];
          showFilter(link.getAttribute("href"));
          return [[link.closest("section").id, count[1] ?? count[2], found.textContent]];
        })"""
    )
    assert {section for section, *_ in pairs} == {
        "summary",
        "fix",
        "changes",
        "by-0",
        "keep",
        "asked",
    }
    assert [count for _, count, _ in pairs] == [found.split()[0] for *_, found in pairs]


def test_groups_are_compared_on_the_reviews_in_a_themes_language(page, analyze):
    rows = [["The staff were very rude", "Bern"], ["We had a lovely time there", "Leeds"]]
    rows += [["Das Zimmer war sehr schmutzig", "Bern"], ["Es hat uns gut gefallen", "Bern"]]
    themes = {"dirty": {"kind": "complaint", "wordings": {"de": ["Zimmer war schmutzig"]}}}
    page.open(analyze([["review", "town"], *rows], "--by", "town", themes=themes).page)
    page.choose("#by-0 [name=subject]", "dirty")
    assert page.texts("#by-0 tbody :is(th, .count, .compared)") == ["Bern", "2", "50%"]
    page.click("#by-0 tbody .count a")
    page.until(lambda: page.text("#found") == "2 reviews in German")


def test_the_chosen_complaint_is_marked_in_every_review_and_nothing_else_is(page, shop):
    page.open(shop.page)
    page.click("#fix .share b a")
    theme = shop.findings["themes"][0]
    page.expect_reviews(theme["reviews"])
    page.run("while (!more.hidden) showMore()")
    mentions = [x["quote"] for x in shop.mentions if x["theme"] == theme["theme"]]
    assert sorted(page.texts("#list .text *")) == sorted(mentions)
    assert sorted(page.texts("#list mark.complaint")) == sorted(mentions)
    page.click("#fix blockquote a")
    page.expect_reviews(1)
    assert theme["quotes"][0]["text"] in page.text("#list .text")


def test_back_reload_and_a_new_tab_keep_the_filter(page, shop):
    page.open(shop.page)
    page.search("kettle")
    page.choose("[name=label]", "Negative")
    page.until(lambda: "negative" in page.driver.current_url)
    searched, link = page.text("#found"), page.one("#keep .share b a")
    page.click("#keep .share b a")
    page.until(lambda: page.text("#found") != searched)
    opened = page.text("#found")
    assert page.focused.get_attribute("id") == "reviews"
    page.click("#back")
    page.until(lambda: page.text("#found") == searched)
    assert page.one("[name=search]").get_property("value") == "kettle"
    assert page.focused == link
    in_view = "const y = arguments[0].getBoundingClientRect().top; return y > 0 && y < innerHeight"
    page.until(lambda: page.run(in_view, link))
    address = link.get_property("href")
    page.driver.refresh()
    page.wait_for_reviews()
    assert page.text("#found") == searched
    page.driver.get("about:blank")
    page.driver.get(address)
    page.wait_for_reviews()
    assert page.text("#found") == opened
    assert page.run(in_view, page.one("#found"))


def test_search_finds_whole_words_and_phrases_and_marks_them(page, odd):
    page.open(odd)
    for words, hits in {
        "rat": ["rat"],
        "rat*": ["rat", "rather", "rate"],
        "don’t": ["don't", "don’t"],
        "DONT": ["don't", "don’t"],
        '"ice cream"': ["ice cream"],
        "“ice cream”": ["ice cream"],
        "ice cream": ["ice", "cream", "cream", "ice"],
        "cafe": ["café"],
        "漏水": ["漏水"],
        "alert(1": ["alert(1"],
    }.items():
        page.search(words)
        assert page.texts("#list .hit") == hits


def test_markup_stays_text_and_other_columns_stay_out(page, odd):
    page.open(odd)
    page.click("#by-0 tbody a")
    page.search("onerror")
    assert MARKUP in page.text("#list .text")
    assert page.texts("#list .column") == ["title", "review"]
    assert "about 20" in page.text("#list .note")
    assert page.text("#list mark.complaint:last-of-type") == "It leaks from the bottom"
    assert page.text("#by-0 h2").endswith(MARKUP)
    assert page.text("#fix h3") == THEME
    assert page.texts("img") == []
    assert not page.run("return JSON.stringify(reviews).includes('secret')")


def test_a_long_review_opens_at_the_complaint(page, odd):
    page.open(odd)
    page.search("blue")
    page.choose("[name=theme]", THEME)
    page.until(lambda: THEME in page.text("#found"))
    assert page.texts("#list mark.complaint") == ["Water leaks everywhere"]
    assert page.text("#list .text").count("It came in May.") < 20
    page.click("#list button")
    assert page.text("#list .text").count("It came in May.") == 90


def test_any_of_many_groups_can_be_found_and_sorted(page, tmp_path):
    labels = {f"item {i}": ["positive"] * 8 + ["negative"] * 2 for i in range(1200)}
    labels |= {"tiny": ["negative"] * 2, "worst": ["negative"] * 30 + ["positive"] * 10}
    pairs = [(name, label) for name, own in labels.items() for label in own]
    reviews = [
        ReviewRecord(i, "Text", label, groups=[name]) for i, (name, label) in enumerate(pairs, 1)
    ]
    page.open(write_page(tmp_path / "a.html", reviews, ["product"]))
    assert page.text("#by-0 tbody th") == "worst"
    page.choose("#by-0 [name=order]", "By name")
    page.click("#by-0 > button")
    assert page.texts("#by-0 tbody th") == [f"item {i}" for i in range(112)]
    page.one("[name=find]").send_keys("1199")
    assert page.texts("#by-0 tbody tr > *") == ["item 1199", "10", "20%", ""]
    page.click("#by-0 tbody .compared a")
    page.expect_reviews(2)


def test_a_word_that_flared_up_opens_its_complaints(page, tmp_path):
    reviews = [
        ReviewRecord(i, "Good.", "positive", day=f"2024-{i % 12 + 1:02}-01") for i in range(1, 999)
    ]
    spam = {"day": "2024-05-01", "criticisms": [(6, 10, None)]}
    reviews += [ReviewRecord(1000 + i, "😀 Ugh spam.", "negative", **spam) for i in range(12)]
    page.open(write_page(tmp_path / "a.html", reviews))
    assert "Complaints with “spam”" in page.text("#changes .cards h3")
    page.click("#changes .cards p a")
    page.expect_reviews(12)
    assert page.texts("#list mark.complaint") == ["spam"] * 12


def test_groups_can_be_compared_on_a_theme(page, shop):
    page.open(shop.page)
    [blender] = [x for x in shop.findings["by"][0]["groups"] if x["value"] == "Blender"]
    unusual = blender["unusual"][0]
    page.choose("#by-0 [name=subject]", unusual["theme"])
    assert page.text("#by-0 tbody th") == "Blender"
    assert page.text("#by-0 tbody .compared") == f"{unusual['share']:.0%}"


def test_a_column_of_a_chart_opens_its_month(page, shop):
    page.open(shop.page)
    page.click("#changes .overall a:nth-child(3)")
    page.expect_reviews(shop.findings["trend"]["periods"][2]["negative"])


def test_by_keyboard_alone(page, shop):
    page.open(shop.page)
    page.run("arguments[0].focus()", page.one("#fix .effect b a"))
    page.press(Keys.TAB, Keys.ARROW_LEFT, Keys.ENTER)
    page.expect_reviews(shop.findings["themes"][0]["trend"][-2])
    page.press(Keys.TAB, Keys.ENTER)
    page.until(lambda: page.focused.get_property("textContent").startswith("Nov 2024"))


def test_on_a_phone_nothing_is_off_the_screen(page, shop, odd):
    for path in (odd, shop.page):
        page.open(path, width=340)
        page.run("document.querySelectorAll('details').forEach((part) => (part.open = true))")
        assert page.run("return document.documentElement.scrollWidth") <= 340
    name, share = (page.one(f"#by-0 tbody {cell}").rect for cell in ("th", ".compared"))
    assert abs(name["y"] - share["y"]) < 5


@pytest.mark.parametrize("width", [1280, 360])
def test_axe_finds_nothing_serious(page, shop, width):
    page.open(shop.page, width)
    page.search("late")
    page.run(files("axe_playwright_python").joinpath("axe.min.js").read_text("utf-8"))
    passed, faults = page.driver.execute_async_script(
        """document.querySelectorAll("details").forEach((part) => (part.open = true));
        axe.run({ resultTypes: ["violations"] }).then(({ passes, violations }) => arguments[0]([
          passes.length, violations.map((x) => [x.impact, x.id, x.nodes[0].html]),
        ]));"""
    )
    assert passed > 20
    assert [fault for fault in faults if fault[0] in ("serious", "critical")] == []


def test_it_prints_on_a_few_pages(page, shop):
    page.open(shop.page)
    pdf = pypdf.PdfReader(io.BytesIO(base64.b64decode(page.driver.print_page())))
    text = "".join("".join(sheet.extract_text().split()) for sheet in pdf.pages)
    assert len(pdf.pages) <= 6
    assert all(words in text for words in ("Whatreviewerssay", "Unusuallycommon", "Whattokeep"))
    assert "Showmore" not in text


def test_past_the_limit_the_list_is_a_sample_and_the_numbers_are_whole(page, tmp_path, monkeypatch):
    monkeypatch.setattr(document, "MOST_LISTED", 3000)
    reviews = (ReviewRecord(row, f"Review {row}", "positive", 0.9) for row in range(1, 5001))
    page.open(write_page(tmp_path / "a.html", reviews))
    assert "5,000 reviews" in page.text("#summary")
    assert "one review in 2" in page.text("#reviews")
    page.expect_reviews("2,500")


def test_reviews_are_filtered_by_language(page, analyze):
    texts = [
        "It broke after a day.",
        "Muy bueno, me encanta",
        "No me gusta nada",
        "Ottimo prodotto",
    ]
    page.open(analyze([["review"], *([text] for text in texts)]).page)
    assert "(1 Italian)" in " ".join(page.text(".totals").split())
    page.click(".totals a[href$='language=es']")
    page.expect_reviews(2)
    page.click("#clear")
    page.choose("[name=language]", "Italian")
    page.expect_reviews(1)
    assert page.texts("#list [lang=it]") == texts[3:]
