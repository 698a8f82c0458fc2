"""The statistics, on reviews whose true shares and costs are known."""

import datetime
import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from spacy_seqsent.batch.results import MentionRecord
from spacy_seqsent.columns.ratings import Scale
from spacy_seqsent.report import groups
from spacy_seqsent.report.data import to_dict
from spacy_seqsent.report.estimates import Rate, log_ratio, p_value
from spacy_seqsent.report.findings import Findings
from spacy_seqsent.report.periods import choose_unit, period_of
from spacy_seqsent.report.quotes import quote_of
from spacy_seqsent.report.store import ReviewRecord, open_store
from spacy_seqsent.themes.theme import Theme

STARS = Scale(1, 5)
THEMES = [Theme(name, (name,), "complaint") for name in "abcdefgh"]
THEMES += [Theme("price"), Theme("rest", kind="request"), Theme("timer", ("timer",), "request")]


def review(*themes, label="negative", text="The lid is bad.", polarity="negative", **fields):
    mentions = [MentionRecord(x, polarity, False, text, x, 0, len(text)) for x in themes]
    score = {"positive": 0.9, "negative": -0.9}.get(label, 0)
    return ReviewRecord(1, text, label, score, mentions, **fields)


def findings(reviews, by=(), scale=STARS, themes=THEMES, languages=None):
    with open_store(themes, scale, by, languages) as store:
        store.extend(review._replace(row=row) for row, review in enumerate(reviews, 1))
        return to_dict(Findings(store))


def month(i):
    return f"{2021 + i // 12}-{i % 12 + 1:02}-01"


def monthly(counts, size=200, **fields):
    """Each month has this many reviews with the theme "a"."""
    return [
        review(*"a"[: j < count], day=month(i), **fields)
        for i, count in enumerate(counts)
        for j in range(size)
    ]


@given(st.integers(0, 50), st.integers(1, 50))
def test_shares_have_wilsons_interval(count, others):
    expected = stats.binomtest(count, count + others).proportion_ci(method="wilson")
    assert Rate(count, count + others).estimate[1:] == pytest.approx(tuple(expected), abs=1e-6)


@given(st.tuples(*[st.integers(1, 60)] * 4))
def test_two_shares_are_compared_as_scipy_compares_them(cells):
    a, b, c, d = cells
    table, one, other = [[a, b], [c, d]], Rate(a, a + b), Rate(c, c + d)
    side = "greater" if one.share > other.share else "less"
    assert p_value(one, other) == pytest.approx(stats.fisher_exact(table, side).pvalue)
    g = stats.chi2_contingency(table, correction=False, lambda_=0).statistic
    expected = np.sign(a * d - b * c) * g / 2
    assert log_ratio(*one, *one.plus(other)) == pytest.approx(expected, abs=1e-9)


def test_a_review_counts_once_and_copies_and_unscored_rows_not_at_all():
    found = findings(
        [
            review("a", "a"),
            review(label="neutral"),
            review("a", label=None),
            review(label=None, error="failed"),
            review("a", is_copy=True),
        ]
    )
    [theme] = found["themes"]
    assert (theme["reviews"], theme["share"]["value"]) == (1, 0.5)
    assert [found[x] for x in ("rows", "reviews", "unscored", "failed", "copies")] == [
        5,
        2,
        1,
        1,
        1,
    ]


def test_a_theme_of_no_kind_has_two_sides_and_other_requests_never_lead():
    reviews = [review("price"), review("timer"), *[review("rest")] * 5]
    found = findings(reviews + [review("price", polarity="positive")] * 2)
    assert [(x["theme"], x["kind"], x["reviews"]) for x in found["themes"]] == [
        ("price", "complaint", 1),
        ("price", "praise", 2),
        ("timer", "request", 1),
        ("rest", "request", 5),
    ]
    assert "rest" not in str(found["summary"])


def test_where_no_complaint_is_a_theme_the_criticised_topics_are_listed():
    reviews = [
        review(criticisms=[(4, 14, topic)] * 2) for topic in "lid lid lid box box cord".split()
    ]
    listed = findings(reviews, themes=())["themes"]
    assert [(x["theme"], x["reviews"], x["is_topic"]) for x in listed] == [
        ("lid", 3, True),
        ("box", 2, True),
    ]
    assert [x["theme"] for x in findings([*reviews, review("a")])["themes"]] == ["a"]


def test_a_theme_that_only_keeps_company_with_another_costs_nothing():
    reviews = [review("a", "b", rating=1)] * 300 + [review("a", rating=1)] * 100
    reviews += [review("b", rating=5)] * 200 + [review("c", rating=4)] * 600
    found = findings(reviews + [review(rating=5)] * 800)
    effects = {x["theme"]: x["effect"] for x in found["themes"]}
    assert list(effects) == ["a", "c", "b"]
    assert [x["each"]["value"] for x in effects.values()] == pytest.approx([-4, -1, 0], abs=0.05)
    lost = sum(x["overall"]["value"] for x in effects.values())
    assert lost == pytest.approx(found["rating"]["mean"] - 5, abs=0.01)


def test_a_costs_interval_holds_the_true_cost_as_often_as_it_says():
    luck, held = random.Random(0), []
    for _ in range(40):
        reviews = []
        for _ in range(400):
            themes = [x for x in "abcde" if luck.random() < 0.15]
            rating = 80 - 5 * len(themes) + luck.gauss(0, 2 + 4 * len(themes))
            reviews.append(review(*themes, rating=rating))
        each = [x["effect"]["each"] for x in findings(reviews, scale=Scale(0, 100))["themes"]]
        held += [x["low"] < -5 < x["high"] for x in each]
    assert 0.9 < np.mean(held) < 0.99


@pytest.mark.parametrize(
    ("counts", "expected"),
    [
        ([2] * 20 + [20] + [2] * 15, [("spike", 20)]),
        ([0] * 20 + [10] + [0] * 15, [("spike", 20)]),
        ([20] + [1] * 20, [("spike", 0)]),
        ([0] * 30 + [6] * 3, [("new", 30)]),
        ([4] * 30 + [20], [("rising", 30)]),
        ([20] * 10 + [6] * 10, [("falling", 10)]),
        ([10] * 10 + [0] * 10, [("gone", 10)]),
        ([2] * 8 + [30] + [2] * 8 + [14] * 5, [("spike", 8), ("rising", 17)]),
        ([2] * 6 + [20] * 30, []),
        ([3, 6, 4, 2, 7, 5] * 5, []),
    ],
)
def test_a_change_is_named_and_dated(counts, expected):
    changes = sorted(findings(monthly(counts))["changes"], key=lambda x: x["during"]["first"])
    assert [(x["direction"], x["during"]["first"]) for x in changes] == [
        (direction, month(i)) for direction, i in expected
    ]


@pytest.mark.parametrize("themes", ["", "a"])
def test_a_new_trouble_is_found_by_its_words_with_no_theme_or_inside_a_broad_one(themes):
    spam = {"text": "Spam texts.", "criticisms": [(0, 10, None)], "day": month(9)}
    [change] = findings(monthly([30] * 20) + [review(*themes, **spam)] * 8)["changes"]
    assert (change["theme"], change["word"], change["direction"]) == (None, "spam", "spike")
    assert (change["during"]["first"], change["during"]["reviews"]) == (month(9), 8)
    assert change["quotes"][0]["text"] == "Spam texts."


def test_chance_alone_is_not_reported():
    luck, alarms = random.Random(0), 0
    for _ in range(40):
        reviews = [
            review(
                *(x for i, x in enumerate("abcdefgh") if luck.random() < 0.3 / 2**i),
                label=luck.choice(["positive", "negative"]),
                text="".join(luck.choices("abcde", k=3)),
                day=month(luck.randrange(30)),
                groups=[str(int(luck.paretovariate(0.5)))],
            )
            for _ in range(1000)
        ]
        found = findings(reviews, by=["shop"])
        alarms += bool(found["changes"]) or any(x["unusual"] for x in found["by"][0]["groups"])
    assert alarms <= 2


def test_a_change_in_one_group_is_placed_and_a_change_of_mix_is_called_so():
    steady = monthly([1] * 12, groups=["north"])
    [change] = findings(steady + monthly([1] * 9 + [20] * 3, 50, groups=["south"]), ["shop"])[
        "changes"
    ]
    assert (change["mostly"], change["mix"]) == (
        {"column": "shop", "value": "south", "reviews": 60},
        None,
    )
    [change] = findings(steady + monthly([20] * 9, 50, groups=["south"]), ["shop"])["changes"]
    assert (change["direction"], change["mix"]) == ("gone", "shop")


def test_a_group_shows_what_is_unusual_in_it_and_not_its_commonest_theme():
    reviews = [
        review(*"a"[: i < 50], *"b"[: i >= 100 - rare], groups=[shop])
        for shop, rare in [("x", 1), ("y", 20), ("z", 2), ("w", 1)]
        for i in range(100)
    ]
    [shops] = findings(reviews, by=["shop"])["by"]
    unusual = [
        (g["value"], x["theme"], x["reviews"]) for g in shops["groups"] for x in g["unusual"]
    ]
    assert unusual == [("y", "b", 20)]


def test_a_group_with_long_reviews_does_not_stand_out_for_everything():
    reviews = [
        review(*(x for j, x in enumerate("abcdefgh") if (i + j) % every == 0), groups=[shop])
        for shop, every in [("terse", 6), ("wordy", 3)]
        for i in range(600)
    ]
    assert not any(x["unusual"] for x in findings(reviews, by=["shop"])["by"][0]["groups"])


def test_a_small_group_does_not_come_first_by_chance(monkeypatch):
    luck = random.Random(0)

    def product(name, size, share):
        is_bad = (luck.random() < share for _ in range(size))
        return [
            review(label="negative" if x else "positive", rating=5 - 4 * x, groups=[name])
            for x in is_bad
        ]

    reviews = [x for i in range(1200) for x in product(str(i), luck.choice([2, 3, 20]), 0.2)]
    reviews += product("worst", 40, 0.6) + product("large", 5000, 0.21)
    [products] = findings(reviews, by=["product"])["by"]
    ranked = products["groups"]
    assert (len(ranked), ranked[0]["value"]) == (1202, "worst")
    assert min(ranked, key=lambda x: x["adjusted_rating"])["value"] == "worst"
    assert any(x["negative"] == x["reviews"] for x in ranked)
    monkeypatch.setattr(groups, "MOST_GROUPS", 1000)
    assert findings(reviews, by=["product"])["by"][0]["omitted"] == 202


def test_a_period_without_reviews_keeps_its_place_and_a_stray_date_is_left_out():
    reviews = [review(day=month(i)) for i in (0, 1, 3, 4) for _ in range(50)]
    trend = findings([*reviews, review(day="1971-01-01")])["trend"]
    assert [x["reviews"] for x in trend["periods"]] == [50, 50, 0, 50, 50]


def test_rough_dates_are_never_split_into_weeks():
    days = [str(datetime.date(2024, 1, 1) + datetime.timedelta(i)) for i in range(90)] * 5
    for is_rough, unit in [(False, "week"), (True, "month")]:
        trend = findings([review(day=day, is_rough=is_rough) for day in days])["trend"]
        assert (trend["unit"], trend["rough"]) == (unit, is_rough)


@pytest.mark.parametrize(
    ("days", "unit"), [(1, None), (20, "day"), (90, "week"), (700, "month"), (7000, "year")]
)
def test_the_trend_has_few_periods(days, unit):
    dates = [datetime.date(2001, 1, 1) + datetime.timedelta(i) for i in range(days)]
    assert choose_unit(dates, 100_000, 40) == unit


@given(
    st.dates(datetime.date(1971, 1, 1), datetime.date(2099, 1, 1)),
    st.sampled_from(["day", "week", "month", "quarter", "year"]),
)
def test_periods_tile_the_calendar(day, unit):
    period = period_of(day, unit)
    following = period.last + datetime.timedelta(1)
    assert period.first <= day <= period.last
    assert period_of(following, unit).first == following


def test_a_quote_is_the_sentence_or_whole_words_of_it():
    def quote(before, after):
        return quote_of(1, f"{before}lid is bad{after}", len(before), len(before) + 10).text

    assert quote("Nice kettle. The ", " though! Bye.") == "The lid is bad though!"
    assert set(quote("lengthy " * 40, " wordy" * 40).split()) == set(
        "… lengthy lid is bad wordy".split()
    )


def test_quotes_are_clean_and_in_different_words():
    garbled = [f"The lid\ufffd\ufffds hinge number {i} is bad." for i in range(100)]
    clean = ["The lid is bad.", "Mine will not shut.", "Its hinge broke at once."]
    [theme] = findings([review("a", text=text) for text in garbled + clean * 3])["themes"]
    assert {quote["text"] for quote in theme["quotes"]} == set(clean)


def two_languages(german_counts, shop=lambda j: "any"):
    """English reviews have "a" all along. German ones rate lower, begin late and have "b"."""
    reviews = monthly([20] * 12, size=100, language="en", rating=4, groups=["London"])
    for i, count in enumerate(german_counts, 12 - len(german_counts)):
        for j in range(100):
            said = {"text": "Der Deckel klemmt.", "rating": 2, "groups": [shop(j)]}
            reviews.append(review(*"b"[: j < count], day=month(i), language="de", **said))
    return findings(reviews, ["shop"], languages={"a": ["en", None], "b": ["de"], "c": ["fr"]})


def test_a_theme_is_not_news_because_of_its_language():
    found = two_languages([30] * 4)
    assert found["changes"] == []
    assert [group["unusual"] for group in found["by"][0]["groups"]] == [[], []]
    german = next(x for x in found["themes"] if x["theme"] == "b")
    assert (german["languages"], german["reviews"], german["of"]) == (["de"], 120, 400)
    assert german["trend_of"] == [0] * 8 + [100] * 4
    assert german["effect"]["each"]["value"] == pytest.approx(0, abs=0.05)
    assert "30% of German reviews" in found["summary"][0]["text"]


def test_a_theme_is_compared_among_the_reviews_of_its_language():
    found = two_languages([10, 10, 10, 40, 40, 40], lambda j: "Wien" if j < 50 else "Bonn")
    [change] = found["changes"]
    assert (change["theme"], change["direction"]) == ("b", "rising")
    assert (change["usual"]["share"], change["during"]["share"]) == (0.1, 0.4)
    [(shop, excess)] = [(g["value"], x) for g in found["by"][0]["groups"] for x in g["unusual"]]
    assert (shop, excess["of"], excess["elsewhere"]["of"]) == ("Wien", 300, 300)
