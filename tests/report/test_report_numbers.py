import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from spacy_seqsent.report.estimates import Moments, difference, share
from spacy_seqsent.report.highlight import pieces, quote_pieces
from spacy_seqsent.report.periods import choose_unit, period_of
from spacy_seqsent.report.reviews import COMPLAINT, PRAISE, Remark, Review, open_store
from spacy_seqsent.report.summary import Summary


def review(label, *stances, **fields):
    remarks = [Remark(topic, side, side, topic, (0, 3), (4, 7)) for topic, side in stances]
    score = {"positive": 0.9, "negative": -0.9}.get(label, 0)
    return Review(1, "lid bad", label, score, remarks, **fields)


def summarise(reviews, by=()):
    with open_store(by) as store:
        store.extend(review._replace(row=row) for row, review in enumerate(reviews, 1))
        return Summary(store)


@given(st.integers(0, 50), st.integers(1, 50))
def test_shares_have_wilsons_interval(count, others):
    expected = stats.binomtest(count, count + others).proportion_ci(method="wilson")
    assert share(count, count + others)[1:] == pytest.approx(tuple(expected), abs=1e-6)


def test_differences_have_welchs_interval():
    samples = [1, 2, 2, 5, 1], [5, 4, 5, 5, 3, 4, 5]
    moments = [Moments(len(s), sum(s), sum(x * x for x in s)) for s in samples]
    expected = stats.ttest_ind(*samples, equal_var=False).confidence_interval()
    assert difference(*moments)[1:] == pytest.approx(tuple(expected))


def test_a_review_counts_once_and_questions_and_unscored_rows_not_at_all():
    summary = summarise(
        [
            review("negative", ("lid", COMPLAINT), ("lid", COMPLAINT), ("lid", PRAISE)),
            review("neutral", ("lid", 0)),
            review(None, ("lid", COMPLAINT)),
            review(None, error="failed"),
        ]
    )
    [lid] = summary.stances[COMPLAINT]
    assert (lid.count, lid.opposed, lid.share.value) == (1, 1, 0.5)
    assert (summary.rows, summary.overall.scored, summary.unscored, summary.failed) == (4, 2, 1, 1)


def test_what_to_fix_first_weighs_how_many_by_how_much():
    reviews = [review("negative", ("leak", COMPLAINT), rating=1)] * 6
    reviews += [review("positive", ("box", COMPLAINT), rating=4)] * 10
    reviews += [review("negative", ("rare", COMPLAINT), rating=1)] * 2
    reviews += [review("positive", rating=5)] * 82
    summary = summarise(reviews)
    assert [stance.topic for stance in summary.stances[COMPLAINT]] == ["box", "leak", "rare"]
    leak, box = summary.pulls(COMPLAINT)
    assert (leak.topic, box.topic) == ("leak", "box")
    assert leak.pull.value == pytest.approx(1 - 452 / 94)
    assert leak.stake == pytest.approx(452 / 94 - 4.58)


def test_groups_and_days_are_tallied_and_a_stray_rating_is_left_out():
    reviews = [
        review("negative", ("lid", COMPLAINT), rating=2, day="2024-01-01", groups=["a"])
    ] * 20
    reviews += [review("positive", ("box", COMPLAINT), rating=5, day="2024-01-02", groups=["a"])]
    reviews += [review("positive", rating=0, groups=["b"])]
    reviews += [review("positive", groups=[f"rare {i}"]) for i in range(40)]
    summary = summarise(reviews, by=["shop"])
    [shops] = summary.comparisons
    assert (len(shops.groups), shops.omitted) == (30, 12)
    assert shops.groups["a"].labels == {"negative": 20, "positive": 1}
    assert shops.groups["a"].commonest == {COMPLAINT: ("lid", 20)}
    assert summary.overall.ratings.mean == shops.groups["a"].ratings.mean == 45 / 21
    assert [(period.name, tally.scored) for period, tally in summary.trend.items()] == [
        ("1 Jan 2024", 20),
        ("2 Jan 2024", 1),
    ]


@pytest.mark.parametrize(("low", "middle", "high"), [(2, 3, 4), (1, 5, 10), (0, None, 1)])
def test_text_against_stars_on_any_scale(low, middle, high):
    labels, ratings = ("positive", "negative", "neutral"), (low, middle, high)
    summary = summarise([review(label, rating=rating) for label in labels for rating in ratings])
    assert (summary.disagreements[PRAISE], summary.disagreements[COMPLAINT]) == (1, 1)


@pytest.mark.parametrize(
    ("days", "unit"), [(1, None), (20, "day"), (90, "week"), (700, "month"), (7000, "year")]
)
def test_the_trend_has_few_periods(days, unit):
    dates = [datetime.date(2001, 1, 1) + datetime.timedelta(i) for i in range(days)]
    assert choose_unit(dates, 100_000) == unit


@given(
    st.dates(datetime.date(1971, 1, 1), datetime.date(2099, 1, 1)),
    st.sampled_from(["day", "week", "month", "quarter", "year"]),
)
def test_periods_tile_the_calendar(day, unit):
    period = period_of(day, unit)
    following = period.last + datetime.timedelta(1)
    assert period.first <= day <= period.last
    assert period_of(following, unit).first == following


@given(
    st.text(min_size=9, max_size=20),
    st.lists(st.tuples(st.integers(0, 5), st.integers(1, 4), st.sampled_from("ab"))),
)
def test_pieces_keep_the_text_and_style_each_character(text, spans):
    found = pieces(text, [(start, start + length, style) for start, length, style in spans])
    assert "".join(piece for piece, _ in found) == text
    styles = [set(style.split()) for piece, style in found for _ in piece]
    assert styles == [{s for at, n, s in spans if at <= i < at + n} for i in range(len(text))]


def test_a_quote_is_the_sentence_or_whole_words_of_it():
    def quote(before, after):
        at = len(before)
        remark = Remark("lid", COMPLAINT, -1, "", (at, at + 3), (at + 7, at + 10))
        return "".join(text for text, _ in quote_pieces(f"{before}lid is bad{after}", remark))

    assert quote("Nice kettle. The ", " though! Bye.") == "The lid is bad though!"
    assert set(quote("lengthy " * 40, " wordy" * 40).split()) == set(
        "… lengthy lid is bad wordy".split()
    )
