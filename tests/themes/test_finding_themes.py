import random
from collections import Counter

import pytest
import spacy
import yaml

import spacy_seqsent


@pytest.fixture(scope="module", params=[True, False], ids=["parser", "no parser"])
def parser(request):
    return request.param


@pytest.fixture(scope="module")
def texts(cafe_reviews):
    return [text for _, text in cafe_reviews]


@pytest.fixture(scope="module")
def themes(texts, parser):
    return spacy_seqsent.find_themes(spacy_seqsent.load(parser=parser).pipe(texts))


def mentions(nlp, texts):
    return [
        [(m.theme, m.polarity, m.request, m.span.text) for m in doc._.seqsent.themes]
        for doc in nlp.pipe(texts)
    ]


def test_each_thing_said_is_one_theme_however_it_is_worded(
    themes, marking, cafe_reviews, texts, parser
):
    found = mentions(marking(themes, parser), texts)
    kinds, leading = {theme.name: theme.kind for theme in themes}, {}
    for about, size in Counter(about for about, _ in cafe_reviews).items():
        own = [row for row, (said, _) in zip(found, cafe_reviews, strict=True) if said == about]
        ((name, count),) = Counter(n for row in own for n in {m[0] for m in row}).most_common(1)
        assert count >= 0.7 * size, (about, name)
        leading[about] = name
    assert len(set(leading.values())) == 5
    assert {about: kinds[name] for about, name in leading.items()} == {
        **dict.fromkeys(["wait", "rude", "cold"], "complaint"),
        "friendly": "praise",
        "vegan": "request",
    }
    assert themes[0].name == leading["wait"]


def test_verdicts_and_the_business_are_no_themes(themes, marking):
    said = " ".join(text for theme in themes for text in (theme.name, *theme.wordings))
    assert not {"zorba", "worst", "hate", "never", "place", "trip", "visit"} & set(said.split())
    assert mentions(marking(themes), ["Worst place ever. Never again."]) == [[]]


def test_a_theme_has_a_short_name_and_its_evidence(themes, texts):
    assert [theme.count for theme in themes] == sorted((t.count for t in themes), reverse=True)
    for theme in themes:
        assert 2 <= len(theme.name.split()) <= 4
        assert len(set(theme.quotes)) == len(theme.quotes) > 0
        assert all(any(quote in text for text in texts) for quote in theme.quotes)
    (cold,) = (theme for theme in themes if "cold" in theme.name)
    assert "soup" in cold.topics


def test_the_saved_file_gives_the_same_mentions(themes, marking, texts, parser, tmp_path):
    themes.to_disk(tmp_path / "themes.yml")
    nlp = spacy_seqsent.load(parser=parser)
    nlp.add_pipe("seqsent_themes", config={"themes": str(tmp_path / "themes.yml")})
    found = mentions(nlp, texts)
    assert found == mentions(marking(themes, parser), texts)
    counts = Counter(name for row in found for name in {mention[0] for mention in row})
    assert counts == {theme.name: theme.count for theme in themes}


def test_renaming_merging_and_deleting_in_the_file(themes, marking, texts, tmp_path):
    themes.to_disk(path := tmp_path / "themes.yml")
    content = yaml.safe_load(path.read_text("utf-8"))
    first, second, third = [theme.name for theme in themes if theme.kind == "complaint"][:3]
    content["A"] = content.pop(first)
    content["A"]["wordings"] += content.pop(second)["wordings"]
    del content[third]
    path.write_text(yaml.safe_dump(content))
    before, after = (
        Counter(mention[0] for row in mentions(marking(given), texts) for mention in row)
        for given in (themes, path)
    )
    assert after["A"] == pytest.approx(before[first] + before[second], rel=0.1)
    assert third not in after


def test_the_file_holds_nothing_that_few_reviews_say(nlp_blank, texts, tmp_path):
    private = "Rude staff lost order 88213 for jo@example.com, so phone 555 0100 about my lupus."
    named = [f"Visit {i}: our server Gwendolyn was rude." for i in range(20)]
    themes = spacy_seqsent.find_themes(nlp_blank.pipe([*texts, *named, *[private] * 9]))
    themes.to_disk(tmp_path / "themes.yml")
    saved = (tmp_path / "themes.yml").read_text("utf-8").lower()
    assert "rude" in saved
    assert not [word for word in ("88213", "@", "555", "lupus", "gwendolyn") if word in saved]


def test_order_and_copies_change_nothing(nlp_blank, texts):
    themes = spacy_seqsent.find_themes(nlp_blank.pipe(texts))
    assert spacy_seqsent.find_themes(nlp_blank.pipe(texts[::-1] + texts[:1] * 50)) == themes


def test_fifty_reviews_give_a_few_themes(nlp_blank, texts):
    assert 3 <= len(spacy_seqsent.find_themes(nlp_blank.pipe(texts[:50]))) <= 7


@pytest.mark.parametrize("size", [0, 1, 50, 2000])
def test_noise_gives_none(nlp_blank, texts, size, marking, tmp_path):
    rng, words = random.Random(0), " ".join(texts).split()
    noise = [" ".join(rng.choices(words, k=rng.randrange(1, 20))) for _ in range(size)]
    themes = spacy_seqsent.find_themes(nlp_blank.pipe(["", "12 ?", *noise]))
    assert list(themes) == []
    themes.to_disk(tmp_path / "none.yml")
    assert mentions(marking(tmp_path / "none.yml"), texts[:1]) == [[]]


def test_opposite_complaints_stay_apart(nlp_blank, marking):
    frames = ["The jacket is too {}.", "Way too {} in the waist.", "Sadly it was too {} for me."]
    texts = [
        f"Order {i} went back. {frames[i % 3].format(size)}"
        for size in ("big", "small")
        for i in range(30)
    ]
    found = mentions(marking(spacy_seqsent.find_themes(nlp_blank.pipe(texts))), texts)
    big, small = ({m[0] for row in half for m in row} for half in (found[:30], found[30:]))
    assert len(big) == len(small) == 1
    assert "big" in big.pop() and "small" in small.pop()


def test_chinese(marking):
    said = {
        "negative": [
            "物流太慢了",
            "快递太慢",
            "等了一个星期才到货",
            "客服态度很差",
            "客服态度恶劣",
        ],
        "positive": ["价格很实惠", "价格便宜", "性价比很高"],
    }
    labelled = [
        (f"第{i}次购买，{text}。", label)
        for label, texts in said.items()
        for text in texts
        for i in range(12)
    ]
    nlp = spacy.blank("zh")
    nlp.add_pipe("seqsent", config={"weights": None})
    spacy_seqsent.fit(nlp, labelled)
    themes = spacy_seqsent.find_themes(nlp.pipe(text for text, _ in labelled))
    assert sorted(theme.kind for theme in themes) == ["complaint", "complaint", "praise"]
    nlp.add_pipe("seqsent_themes").set_themes(themes)
    slow, traditional, rude = mentions(nlp, ["快递太慢。", "物流太慢了。", "客服態度很差。"])
    assert slow[0][0] == traditional[0][0] != rude[0][0]


def test_no_themes_in_chinese_is_no_error():
    assert list(spacy_seqsent.find_themes(spacy_seqsent.load("zh").pipe(["很好。"]))) == []


def test_errors_name_their_cause(nlp_blank, reviews):
    with pytest.raises(TypeError, match=r"not str.*pipe\(texts\)"):
        spacy_seqsent.find_themes(["The soup was cold."])
    with pytest.raises(ValueError, match="polarity"):
        spacy_seqsent.find_themes([nlp_blank.make_doc("The soup was cold.")])
    nlp = spacy_seqsent.fit(spacy_seqsent.load(), [(text, label[::-1]) for text, label in reviews])
    with pytest.raises(ValueError, match=r"'positive' and 'negative'.*evitagen"):
        spacy_seqsent.find_themes([nlp("The soup was cold.")])


@pytest.mark.parametrize(
    ("lang", "dear", "rude", "verdict"),
    [
        (
            "es",
            "Es demasiado caro.|El precio es muy alto.",
            "El personal es grosero.",
            "Nunca más.",
        ),
        ("fr", "C'est trop cher.|Le prix est trop élevé.", "L'accueil est impoli.", "Plus jamais."),
        ("de", "Viel zu teuer.|Der Preis ist zu hoch.", "Unfreundliches Personal.", "Nie wieder."),
        ("pt", "É muito caro.|O preço é alto demais.", "Funcionários grosseiros.", "Nunca mais."),
        ("nl", "Veel te duur.|De prijs is te hoog.", "Onvriendelijk personeel.", "Nooit meer."),
    ],
)
def test_other_languages(lang, dear, rude, verdict):
    texts = [f"{text} {verdict}" for text in [*dear.split("|"), rude] for _ in range(10)]
    themes = spacy_seqsent.find_themes(spacy_seqsent.load(lang).pipe(texts))
    assert [(theme.kind, theme.count) for theme in themes] == [("complaint", 20), ("complaint", 10)]


def test_a_german_name_stays_out_although_nouns_have_capitals_too():
    texts = ["Keine Antwort von Michael.", "Die Lieferung war zu langsam."] * 10
    themes = spacy_seqsent.find_themes(spacy_seqsent.load("de").pipe(texts))
    said = " ".join(text for theme in themes for text in (theme.name, *theme.wordings))
    assert "Lieferung" in said and "Antwort" in said and "michael" not in said.lower()


def test_a_complaint_that_nobody_words_alike_gets_a_stock_name(nlp_blank):
    texts = [
        "The prices are far too high.",
        "Such high prices for so little.",
        "I find their prices much higher than elsewhere, and the tax is high.",
        "Prices keep going up.",
    ]
    (theme,) = spacy_seqsent.find_themes(nlp_blank.pipe(texts))
    assert (theme.name, theme.kind) == ("high prices", "complaint")


@pytest.mark.parametrize(
    ("ending", "count"), [("!!! ... !!! ...", 40), ("and so we sent it back again", 2)]
)
def test_only_a_text_of_ten_words_has_copies(nlp_blank, ending, count):
    texts = [f"The {dish}, sadly, was cold {ending}" for dish in ("soup", "food")] * 20
    texts += ["Cold food.", "The food was cold.", "My food was cold."]
    assert spacy_seqsent.find_themes(nlp_blank.pipe(texts))[0].count == count + 3


def test_lost_apostrophes_give_the_same_themes(nlp_blank):
    said = [
        "The app won't sync.",
        "I can't log in.",
        "It's too slow.",
        "The hotel's pool is dirty.",
    ]
    texts = [f"This was day {i}. {said[i % 4]}" for i in range(40)]
    typed = [text.replace("'", " ") for text in texts]
    found = [spacy_seqsent.find_themes(nlp_blank.pipe(own)) for own in (texts, typed)]
    clean, retyped = ([(t.name, t.wordings, t.count) for t in themes] for themes in found)
    assert retyped == clean and any("'" in name for name, *_ in clean)


def test_a_name_does_not_ask_to_allow_what_reviews_only_speak_of(nlp_blank):
    said = """I needed better insurance for my pets. I need cover for my pet. Sadly I lost my pet.
    Everyone needs insurance for pets. I want a plan for pets. We need help with our dog"""
    texts = [f"Awful. {text.strip()}. Day {i}." for i, text in enumerate(said.split(".") * 4)]
    texts += [f"They allow {i} days." for i in range(4)]
    assert "allow pets" not in [t.name for t in spacy_seqsent.find_themes(nlp_blank.pipe(texts))]
