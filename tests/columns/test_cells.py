import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_seqsent.columns.answers import is_non_answer
from spacy_seqsent.columns.dates import parse_date, possible_orders
from spacy_seqsent.columns.ratings import LABELS, parse_scale
from spacy_seqsent.columns.roles import role_of
from spacy_seqsent.columns.texts import Text, joined, starts


@pytest.mark.parametrize(
    "text",
    [
        "",
        " N/A ",
        "...",
        "Nothing really.",
        "No, nothing",
        "Did not answer",
        "None that I can think of",
        "Can’t think of anything",
        "[removed]",
        "No comments, thanks",
        *"Nein, nichts|k.A.|Weiß nicht|Nada más, gracias|No sé|R.A.S.|Rien à signaler".split("|"),
        *"n.v.t.|Geen opmerkingen|Não|sem comentarios|无。|沒有意見".split("|"),
    ],
)
def test_non_answers(text):
    assert is_non_answer(text)


@pytest.mark.parametrize(
    "text",
    [
        "No parking",
        "Nothing works",
        "Not good",
        "No thanks to the staff",
        "👍",
        ":)",
        "Nothing special",
        "No complaints",
        *"Nichts funktioniert|Nada mal|Nul|Rien à dire|Geen aanrader|Não gostei".split("|"),
        "没有问题",
    ],
)
def test_answers(text):
    assert not is_non_answer(text)


@pytest.mark.parametrize(
    ("role", "headers"),
    [
        ("praise", ["Pros", "Positive_Review", "What do you like best?", "What did we do well?"]),
        ("complaint", ["cons", "What didn't you like?", "What did you like least?"]),
        ("complaint", ["What would you like us to improve?", "Areas for improvement"]),
        ("complaint", ["What could we do better?", "what_do_you_dislike"]),
        (None, ["What did you like or dislike?", "Any comments or suggestions?", "review"]),
        (None, ["Why did you give that score?", "Would you like us to call?", "pros_and_cons"]),
    ],
)
def test_roles(role, headers):
    assert list(map(role_of, headers)) == [role] * len(headers)


@given(st.lists(st.text(max_size=9), max_size=4))
def test_each_text_is_at_its_start_in_the_joined_text(cells):
    texts = [Text(str(i), cell) for i, cell in enumerate(cells)]
    assert [joined(texts)[starts(texts)[t.column] :][: len(t.text)] for t in texts] == cells


@given(st.integers(0, 5), st.integers(1, 20))
def test_any_scale_rises_from_negative_to_positive_and_mirrors(low, span):
    scale, turned = parse_scale(f"{low}-{low + span}"), parse_scale(f"{low + span}-{low}")
    numbers = range(low, low + span + 1)
    places = [LABELS.index(scale.label(n)) for n in numbers]
    assert (places[0], places[-1], sorted(places)) == (0, 2, places)
    assert [turned.label(n) for n in reversed(numbers)] == [LABELS[place] for place in places]


@pytest.mark.parametrize(
    ("cells", "orders"),
    [
        (["01/02/2024", "13/02/2024"], ["day"]),
        (["01/02/2024", "02/13/2024"], ["month"]),
        (["01/02/2024", "03/02/2024"], ["day", "month"]),
        (["15/01/24", "20/02/24"], ["day"]),
        (["23-12-02", "24-01-15", "24-02-28"], ["year"]),
        (["24-01-15"], ["day", "year"]),
    ],
)
def test_the_column_tells_what_comes_first(cells, orders):
    assert possible_orders(cells) == orders


def test_a_stated_order():
    days = [parse_date("03/02/04", order).isoformat() for order in ("day", "month", "year")]
    assert days == ["2004-02-03", "2004-03-02", "2003-02-04"]
    assert parse_date("2 weeks ago", exported=datetime.date(2024, 1, 31)).day == 17
