"""A file in several languages, and training in a language that has no bundled weights."""

import json
from pathlib import Path

import pytest
import spacy
import yaml

from spacy_seqsent.batch import routing

MIXED = [
    ("The battery died after a week and nobody answered my emails.", "en", "negative"),
    ("Super Hotel, tolles Bad.", "de", "positive"),
    ("Nie wieder!", "de", "negative"),
    ("No funciona nada bien, lo he devuelto", "es", "negative"),
    ("Très pratique, je recommande", "fr", "positive"),
    ("Não gostei, veio quebrado", "pt", "negative"),
    ("Heerlijk gegeten en vriendelijke bediening", "nl", "positive"),
    ("房間很乾淨，服務也不錯", "zh", "positive"),
    ("Prodotto terribile, non lo consiglio a nessuno. Super delusione", "it", ""),
    ("とても使いやすいです", "ja", ""),
    ("👍👍", "", "positive"),
]
THINGS = {
    "it": "letto bagno cibo posto tavolo prezzo servizio divano telefono pacco".split(),
    "ja": "部屋 料理 値段 音質 配送 画面 接客 品質 電池 対応".split(),
}
FRAMES = {
    "it": {
        "Il {} è davvero ottimo": 5,
        "Sono molto contento del {}, lo consiglio": 4,
        "Il {} è proprio pessimo": 1,
        "Sono molto deluso dal {}, che peccato": 2,
    },
    "ja": {
        "{}は最高です": 5,
        "{}にとても満足しています": 4,
        "{}は最悪です": 1,
        "{}にがっかりしました": 2,
    },
}


def rated(lang):
    return [[f.format(thing), stars] for f, stars in FRAMES[lang].items() for thing in THINGS[lang]]


def test_each_row_goes_to_the_model_of_its_language(seqsent, save_csv, load_csv):
    save_csv("in.csv", [["review"], *([text] for text, *_ in MIXED)])
    outputs = ("--out", "a.csv", "--opinions", "b.csv", "--findings", "a.json")
    said = seqsent("analyze", "in.csv", *outputs).output
    found = [(x["review"], x["seqsent_language"], x["seqsent_label"]) for x in load_csv("a.csv")]
    assert found == MIXED
    assert "Scored: 2 German, 1 English" in said
    assert "Unscored: 1 Italian, 1 Japanese" in said
    assert {row["row"] for row in load_csv("b.csv")} <= {"1", "11"}
    languages = json.loads(Path("a.json").read_bytes())["languages"]
    assert languages[0] == {"language": "de", "name": "German", "reviews": 2, "unscored": 0}


def test_only_the_languages_in_use_are_loaded(seqsent, save_csv):
    save_csv("in.csv", [["review"], ["Muy bueno, me encanta"], ["No me gusta nada"]])
    seqsent("analyze", "in.csv", "--out", "a.csv")
    [router] = routing._loaded.values()
    assert list(router._bundled) == ["es"]


def test_the_other_rows_and_a_language_column_settle_a_shared_word(seqsent, save_csv, load_csv):
    def languages(rows, *options):
        save_csv("in.csv", rows)
        seqsent("analyze", "in.csv", "--out", "a.csv", "--no-themes", "--text", "review", *options)
        return [row["seqsent_language"] for row in load_csv("a.csv")]

    assert languages([["review"], ["Top"], ["Das Zimmer war nicht sauber"]]) == ["de", "de"]
    english = "It was not what they had promised"
    stated = [["review", "Locale"], ["Top", "nl_BE"], ["Top", "English"], [english, "fr-FR"]]
    assert languages(stated) == ["nl", "en", "en"]
    assert languages(stated, "--language", "fr") == ["fr"] * 3
    assert (
        "no column"
        in seqsent("analyze", "in.csv", "--out", "a.csv", "--language", "Lokale", status=1).stderr
    )


@pytest.mark.parametrize("lang", ["it", "ja"])
def test_train_picks_the_language_itself(seqsent, save_csv, load_csv, lang):
    save_csv("in.csv", [["review", "rating"], *rated(lang), [MIXED[0][0], 1]])
    said = seqsent("train", "in.csv", "--out", "model").output
    assert "Skipped 1 row in other languages: 1 English" in said
    assert spacy.load("model").lang == lang
    seqsent("analyze", "in.csv", "--out", "a.csv", "--model", "model")
    labels = [(row["seqsent_label"], int(row["rating"]) > 3) for row in load_csv("a.csv")]
    assert set(labels) == {("positive", True), ("negative", False)}


def test_train_compares_with_the_languages_bundled_model(seqsent, save_csv):
    things = "hotel baño precio servicio desayuno personal envío cable sofá libro".split()
    frames = {"El {} es muy bueno": 5, "El {} es horrible": 1}
    rows = [[f.format(thing), stars] for f, stars in frames.items() for thing in things]
    save_csv("in.csv", [["review", "rating"], *rows])
    said = seqsent("train", "in.csv", "--out", "model").output
    assert "Language: Spanish" in said and "Bundled model" in said


def test_what_another_language_cannot_be_trained_with(seqsent, save_csv):
    save_csv("in.csv", [["review", "rating"], *rated("it")])
    said = seqsent("train", "in.csv", "--out", "model", "--base", "blank:en", status=1).stderr
    assert "The base is for English" in said and "40 Italian" in said
    save_csv("in.csv", [["review"], *([text] for text, _ in rated("it"))])
    assert "--label" in seqsent("train", "in.csv", "--out", "model", status=1).stderr


def test_one_model_for_each_language(seqsent, save_csv):
    save_csv("in.csv", [["review"], ["Good."]])
    twice = ("--model", "blank:es") * 2
    assert "Two models" in seqsent("analyze", "in.csv", "--out", "a.csv", *twice, status=1).stderr


def test_explain_finds_the_language(seqsent):
    found = json.loads(seqsent("explain", "No es nada bueno", "--json").stdout)
    assert (found["language"], found["label"]) == ("es", "negative")
    assert "word: bueno (negated)" in [term["feature"] for term in found["evidence"]]
    italian = MIXED[8][0]
    assert "no model reads Italian" in seqsent("explain", italian).output
    assert json.loads(seqsent("explain", italian, "--json").stdout).keys() == found.keys()


@pytest.fixture
def bilingual(save_csv):
    english = [f"We waited {n} minutes for our food. The staff were very rude." for n in range(60)]
    chinese = [f"房间太脏了，{n}点的时候隔音很差。" for n in range(60)]
    return save_csv("in.csv", [["review"], *([text] for text in english + chinese)])


def test_themes_are_found_and_saved_for_each_language(seqsent, bilingual, load_csv):
    seqsent("analyze", bilingual, "--out", "a.csv", "--write-themes", "a.yml")
    rows = load_csv("a.csv")
    assert all(row["seqsent_themes"] for row in rows)
    assert rows[0]["seqsent_themes"].isascii() and not rows[-1]["seqsent_themes"].isascii()
    written = yaml.safe_load(Path("a.yml").read_bytes())
    assert {code for theme in written.values() for code in theme["wordings"]} == {"en", "zh"}
    seqsent("analyze", bilingual, "--out", "b.csv", "--themes", "a.yml")
    assert load_csv("b.csv") == rows


def test_a_themes_share_is_of_the_reviews_in_its_language(seqsent, bilingual):
    seqsent("analyze", bilingual, "--findings", "a.json")
    themes = json.loads(Path("a.json").read_bytes())["themes"]
    assert {(*x["languages"], x["of"]) for x in themes} == {("en", 60), ("zh", 60)}


@pytest.mark.parametrize(
    "theme",
    ["[rude staff, 房间很脏]", "{kind: complaint, wordings: {en: [rude staff], zh: [房间很脏]}}"],
)
def test_one_theme_may_be_worded_in_several_languages(seqsent, bilingual, load_csv, theme):
    Path("a.yml").write_text(f"bad stay: {theme}", "utf-8")
    seqsent("analyze", bilingual, "--out", "a.csv", "--themes", "a.yml", "--findings", "a.json")
    assert {row["seqsent_themes"] for row in load_csv("a.csv")} == {"bad stay (negative)"}
    [found] = json.loads(Path("a.json").read_bytes())["themes"]
    assert found["reviews"] == 120


def test_themes_for_no_language_are_refused(seqsent, bilingual):
    Path("a.yml").write_text("wait: {wordings: {elvish: [slow]}}")
    said = seqsent("analyze", bilingual, "--out", "a.csv", "--themes", "a.yml", status=1).stderr
    assert "'elvish', which is no language" in said


def test_a_language_column_that_misleads(seqsent, save_csv, load_csv):
    english = [
        "It was not what they had promised",
        "The staff were rude and it was cold",
        "Perfect",
    ]
    rows = [[text, "CA", i] for i, text in enumerate(english)]
    rows += [["房间很干净", "en", 3], ["Отлично", "en", 4], ["Excellent", "UK", 5]]
    save_csv("in.csv", [["review", "locale", "id"], *rows])
    command = ("analyze", "in.csv", "--out", "a.csv", "--no-themes")
    seqsent(*command)
    assert [x["seqsent_language"] for x in load_csv("a.csv")] == "en en en zh ru en".split()
    seqsent(*command, "--language", "id")
    assert {x["seqsent_language"] for x in load_csv("a.csv")} == {"id"}
    save_csv("in.csv", [["review", "country"], ["Good", "US"]])
    assert "names no language" in seqsent(*command, "--language", "country", status=1).stderr


def test_each_text_of_a_row_is_read_in_its_own_language(seqsent, save_csv, load_csv):
    title = "This was my stay at the hotel"
    german = "Das Zimmer war schmutzig und das Personal unfreundlich. Nie wieder!"
    rows = [[title, german], ["The staff were very rude", "Es war ein Hotel in der Stadt."]]
    save_csv("in.csv", [["a", "b"], *rows])
    seqsent("analyze", "in.csv", "--out", "a.csv", "--report", "a.html", "--text=a", "--text=b")
    first, second = load_csv("a.csv")
    assert (first["seqsent_language"], first["seqsent_label"]) == ("de", "negative")
    assert (second["seqsent_language"], second["seqsent_label"]) == ("de", "negative")
    assert second["seqsent_opinions"] == "staff: very rude (negative)"


def test_having_nothing_to_complain_of_in_another_language(seqsent, save_csv, load_csv):
    answers = ["Nada", "Nada, todo bien", "Nada, pero el baño estaba sucio", "El ruido de la calle"]
    save_csv("in.csv", [["cons"], *([text] for text in answers)])
    seqsent("analyze", "in.csv", "--out", "a.csv", "--no-themes")
    labels = [row["seqsent_label"] for row in load_csv("a.csv")]
    assert labels == ["", "positive", "negative", "negative"]


def test_train_in_a_chosen_language_skips_the_others(seqsent, save_csv):
    english = [[f"It was not what they had promised on day {i}", 1] for i in range(50)]
    save_csv("in.csv", [["review", "rating"], *english, *rated("it")])
    said = seqsent("train", "in.csv", "--out", "model", "--language", "it").output
    assert "Skipped 50 rows in other languages: 50 English" in said
    save_csv("in.csv", [["review", "rating"], *rated("it")])
    said = seqsent("train", "in.csv", "--out", "model", "--language", "lij").output
    assert "Skipped" not in said and spacy.load("model").lang == "lij"


def test_an_empty_table_of_opinions_is_explained(seqsent, save_csv):
    save_csv("in.csv", [["review"], ["El baño estaba muy sucio"], ["The staff were very rude"]])
    said = seqsent("analyze", "in.csv", "--opinions", "a.csv", "--no-themes").output
    assert "No opinion was found in: 1 Spanish." in said


def test_emoji_in_a_chinese_file(seqsent, save_csv, load_csv):
    save_csv("in.csv", [["review"], ["房间很干净，服务也不错"], ["👍"], ["😡😡"], ["房间👎"]])
    seqsent("analyze", "in.csv", "--out", "a.csv", "--no-themes")
    assert [x["seqsent_label"] for x in load_csv("a.csv")] == ["positive"] * 2 + ["negative"] * 2
