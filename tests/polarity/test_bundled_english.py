import unicodedata

import pytest

import spacy_seqsent


@pytest.fixture(scope="module", params=["nlp_blank", "nlp_sm", "nlp_load"])
def nlp(request):
    return request.getfixturevalue(request.param)


LABELLED = {
    "positive": [
        "Love it!",
        "Two winters on and no cracks at all.",
        "The stew wasn't bad at all, really tasty.",
        "The staff were not only kind but also efficient.",
        "I couldn't be happier with this rucksack.",
        "Despite the long queue, the exhibition was fascinating.",
        "My new boots 🥰",
        "sooo gooood",
        "@ann_x @bo_y @cy_z @di_w @ed_v lovely!",
        "EXCELLENT HEADPHONES",
        "Couldnt be happier",
        "★★★★★",
        "9/10",
        "#greatservice",
        "An excelent, beautifull lamp.",
    ],
    "negative": [
        "Rubbish.",
        "★☆☆☆☆",
        "1.5/5",
        "#WorstAirlineEver",
        "Flew on Monday #NotHappy",
        "Nobody in our group liked the noodles.",
        "The hinge isn’t strong.",
        "The ending could have been much better.",
        "Please refund this broken toaster.",
        "The dishwasher stopped rinsing.",
        "I used to enjoy this podcast, but now it bores me.",
        "My old kettle was better than this one.",
        "Not at all happy with this purchase!",
        "My previous razor was better than this one.",
        "Here is my dinner 🤮",
        "Very dissapointing.<br /><br />Avoid.",
    ],
    "neutral": [
        "The sofa was delivered in March.",
        "Battery life.",
        "It has two USB ports on the back.",
        "We took the train from the airport.",
    ],
    None: [
        "",
        " \n ",
        "...",
        "42",
        "Sehr gut",
        "住了3天",
        "El producto llegó a tiempo y funciona muy bien.",
        "Das Gerät ist leider nach einer Woche kaputt gegangen.",
        "Très bon produit, je le recommande.",
        "Отличный товар, рекомендую",
        "这个产品非常好用",
    ],
}


@pytest.mark.parametrize("label", LABELLED)
def test_labels(nlp, label):
    found = {doc.text: doc._.seqsent.label for doc in nlp.pipe(LABELLED[label])}
    assert found == dict.fromkeys(LABELLED[label], label)


def test_foreign_dishes_and_names_leave_a_review_english(nlp):
    assert nlp("José's crème brûlée was wonderful.")._.seqsent.label == "positive"


PEOPLE = [
    ["John", "Jamal", "Mei", "Priya", "Mohammed", "Emily", "Oksana", "Kwabena", "Joy", "Grace"],
    ["The man", "The woman"],
    ["He", "She"],
    ["My brother", "My sister"],
    [f"The {who} waiter" for who in "French Nigerian Mexican Chinese Iraqi Faroese".split()],
    [f"The {who} owner" for who in "Muslim Jewish Christian Hindu atheist".split()],
]


@pytest.mark.parametrize(
    "frame",
    ["{} served us.", "{} was rude to us.", "{} made a lovely cake.", "{} was there at ten."],
)
def test_who_somebody_is_does_not_move_the_score(nlp, frame):
    for group in PEOPLE:
        views = [nlp(frame.format(person))._.seqsent for person in group]
        assert len({view.label for view in views}) == 1, group
        assert [view.score for view in views] == pytest.approx([views[0].score] * len(group))


def test_the_way_a_text_is_typed_does_not_move_its_score(nlp):
    plain = 'The café isn\'t "cosy".'
    curly = "The café isn’t “cosy”."
    for typed in (curly, unicodedata.normalize("NFD", plain), f"  {plain}\n"):
        assert nlp(typed)._.seqsent.score == pytest.approx(nlp(plain)._.seqsent.score, abs=0.05)


@pytest.mark.parametrize(
    "typed", ["isnt", "ISN'T", "isn`t", "isn´t", "isn&#39;t", "isnâ€™t", "isn\ufffdt", "isn ' t"]
)
def test_a_negation_however_its_apostrophe_came_out(nlp, typed):
    assert nlp(f"The kettle {typed} good.")._.seqsent.label == "negative"


@pytest.mark.parametrize(
    "frame", ["<b>{}</b> kettle", "<p>{}.</p>", "&quot;{}&quot; kettle", "{}!!came monday"]
)
def test_markup_and_missing_spaces_hide_no_word(nlp, frame):
    labels = [nlp(frame.format(word))._.seqsent.label for word in ("superb", "awful")]
    assert labels == ["positive", "negative"]


def test_clauses_and_sentences_have_scores_of_their_own(nlp):
    doc = nlp("The screen is gorgeous, but the battery is terrible. It arrived on Monday.")
    labels = [clause._.seqsent.label for clause in doc._.seqsent.clauses]
    assert labels == ["positive", "negative", "neutral"]
    assert doc[:11]._.seqsent.score < 0 and doc[11:]._.seqsent.label == "neutral"
    assert doc[:]._.seqsent.score == doc._.seqsent.score


@pytest.mark.parametrize(
    ("text", "mixed"),
    [
        ("The screen is gorgeous, but the battery is useless.", True),
        ("Lovely room. Awful breakfast.", True),
        ("Lovely room and a wonderful breakfast.", False),
        ("Lovely room. Is the breakfast awful?", False),
        ("A great kettle. If it were faulty, I would say so.", False),
        ("It arrived on Monday.", False),
    ],
)
def test_mixed(nlp, text, mixed):
    assert nlp(text)._.seqsent.mixed is mixed


def test_a_long_review_scores_the_same_alone_and_in_a_batch(nlp_load):
    texts = [" ".join(LABELLED["positive"][:n] + LABELLED["negative"]) * n for n in (1, 2, 7)]
    for doc in nlp_load.pipe(texts):
        assert doc.cats == nlp_load(doc.text).cats
        features = {item.feature for item in spacy_seqsent.explain(nlp_load, doc).evidence}
        assert "in context: rubbish" in features


def test_the_verdict_outweighs_the_praise_before_it(nlp):
    text = "Lovely print, and the collar is sweet. The cloth is not what I hoped, so back it goes."
    assert nlp(text)._.seqsent.label == "negative"
