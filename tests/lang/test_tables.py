import pickle
from dataclasses import replace
from functools import cache

import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st
from spacy.cli.train import train
from spacy.tokens import Doc, DocBin

import spacy_seqsent
from spacy_seqsent.lang import get_table
from spacy_seqsent.pipes.loading import blank
from spacy_seqsent.syntax.analysis import Analysis
from spacy_seqsent.syntax.scope import negation
from spacy_seqsent.syntax.tokens import Tokens

cached_blank = cache(blank)


@pytest.mark.parametrize(
    ("field", "name", "meant"),
    [
        ("word_classes", "negater", "negator"),
        ("tag_classes", "is_nouns", "is_noun"),
        ("dep_classes", "as_subjekt", "as_subject"),
    ],
)
def test_a_table_refuses_a_misspelt_class(field, name, meant):
    with pytest.raises(ValueError, match=f"no .* class '{name}'. Did you mean '{meant}'"):
        replace(get_table("en"), **{field: {name: ["x"]}})


def test_asking_for_a_misspelt_class_is_an_error_and_for_an_unfilled_one_is_not():
    tokens = Tokens([spacy.blank("en")("not good")])
    assert tokens.word_is("negator").tolist() == [True, False]
    assert not tokens.word_is("closes_opinion").any()
    with pytest.raises(ValueError, match="no word class 'negators'"):
        tokens.word_is("negators")


def test_a_tables_words_hold_no_phrase_patterns():
    table = replace(get_table("en"), word_classes={"wish": ["[if] only"], "praise": ["spot on"]})
    assert table.words == {"spot on"}
    assert [phrase.triggers for phrase in table.phrases] == [{"if"}]


def test_words_that_only_look_british_are_read_as_they_are():
    words = ["four", "tour", "advertised", "surprise", "promise", "ecosystem"]
    assert list(map(get_table("en").read_as, words)) == words


LISTED = ["de", "es", "fr", "nl", "pt"]


def negated(lang, text):
    tokens = Tokens([blank(lang)(text)])
    return " ".join(tokens.texts_at((negation(Analysis(tokens)) >= 0).nonzero()[0]))


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("es", "No es bueno, pero es barato", "es bueno"),
        ("es", "Sin duda un poco caro", ""),
        ("pt", "Nao gostei mas chegou", "gostei"),
        ("fr", "Ce n’est pas bon mais joli", "est pas bon"),
        ("fr", "ça marche pas", "ça marche"),
        ("fr", "N'hésitez pas, un peu cher", ""),
        ("de", "Nicht gut, aber billig", "gut"),
        ("de", "Schade, gefällt mir nicht.", ", gefällt mir"),
        ("de", "nicht nur schön", ""),
        ("nl", "Mooi maar niet stevig", "stevig"),
        ("zh", "不舒服，但是特别便宜", "舒服"),
    ],
)
def test_negation(lang, text, expected):
    assert negated(lang, text) == expected


@pytest.mark.parametrize("lang", LISTED)
def test_a_users_words_are_read_as_words_that_the_features_know(lang):
    table = get_table(lang)
    for name in ("typical_praise", "typical_blame"):
        [word] = table.word_classes[name]
        assert table.stem(word) == word


def test_polarity_features_read_inflected_and_unaccented_forms_alike():
    tokens = Tokens([blank("es")("rápido rapidas RÁPIDAAA rapidísimo lento")])
    assert len(set(tokens.masked[:4])) == 1 != len(set(tokens.masked))
    assert tokens.words[0] == "rápido"


def test_universal_dependencies_give_clauses_and_the_three_relations():
    nlp = spacy.blank("it")
    nlp.add_pipe("seqsent_clauses")
    lexicon = {"positive": ["adoro", "bella"], "negative": ["sporca"]}
    nlp.add_pipe("seqsent_opinions", config={"method": "paper", "lexicon": lexicon})
    rows = """Adoro VERB 0 ROOT|la DET 3 det|mia DET 3 det:poss|vista NOUN 0 obj|bella ADJ 3 amod
    |ma CCONJ 9 cc|la DET 7 det|camera NOUN 9 nsubj:outer|è AUX 9 cop|sporca ADJ 0 conj"""
    words, pos, heads, deps = map(list, zip(*map(str.split, rows.split("|")), strict=True))
    tree = {"heads": list(map(int, heads)), "deps": deps}
    view = nlp(Doc(nlp.vocab, words, tags=["S"] * 10, pos=pos, **tree))._.seqsent
    assert [clause[0].text for clause in view.clauses] == ["Adoro", "ma"]
    assert str(view.opinions) == (
        "[(vista, Adoro, VOB, positive), (vista, bella, ATT, positive), "
        "(camera, sporca, SBV, negative)]"
    )


@settings(max_examples=60)
@given(text=st.text("很不好乾淨 \n\t!。aé1.😀กี่\u0301"), lang=st.sampled_from(["zh", "th"]))
def test_the_character_tokenizer_keeps_every_character(text, lang):
    assert cached_blank(lang)(text).text == text


def test_the_character_tokenizer_joins_listed_words_in_either_script():
    nlp = pickle.loads(pickle.dumps(blank("zh")))
    assert [token.text for token in nlp("房間乾淨但是WiFi 5很慢")] == (
        "房間 乾淨 但是 WiFi 5 很慢".split()
    )


@pytest.mark.parametrize(
    ("lang", "good", "bad", "things"),
    [
        ("it", "{} è ottimo", "{} è pessimo", "letto bagno cibo posto tavolo prezzo"),
        ("ko", "{} 정말 좋아요", "{} 너무 나빠요", "배송 가격 품질 색상 포장 크기"),
        ("ja", "{}は最高です", "{}は最悪です", "部屋 料理 値段 音質 配送 画面"),
        ("th", "{}ดีมาก", "{}แย่มาก", "ห้อง อาหาร ราคา บริการ สินค้า เสียง"),
    ],
)
@pytest.mark.filterwarnings("ignore:.*found no patterns")
def test_any_language_trains_and_is_saved(lang, good, bad, things, tmp_path):
    *seen, new = things.split()
    sides = {good: "positive", bad: "negative"}
    nlp = spacy_seqsent.load(lang)
    spacy_seqsent.fit(nlp, [(f.format(thing), y) for f, y in sides.items() for thing in seen])
    nlp.to_disk(tmp_path)
    loaded = spacy.load(tmp_path)
    assert {f: loaded(f.format(new))._.seqsent.label for f in sides} == sides
    assert loaded("This is not what we had in mind")._.seqsent.label is None


def test_an_unknown_language_is_named():
    with pytest.raises(ValueError, match="no language 'klingon'"):
        spacy_seqsent.load("klingon")


@pytest.mark.filterwarnings("ignore:.*found no patterns")
def test_spacy_train_needs_no_table(tmp_path):
    nlp = spacy.blank("pl")
    nlp.add_pipe("seqsent", config={"weights": None})
    nlp.config.to_disk(tmp_path / "config.cfg")
    docs = DocBin()
    for thing in "pokój hotel obiad telefon sklep kurier".split():
        for word, label in (("świetny", "positive"), ("okropny", "negative")):
            doc = nlp.make_doc(f"Ten {thing} jest {word}")
            doc.cats = {"positive": 0.0, "negative": 0.0, label: 1.0}
            docs.add(doc)
    docs.to_disk(corpus := str(tmp_path / "docs.spacy"))
    settings = {"paths.train": corpus, "paths.dev": corpus, "training.max_steps": 1}
    train(tmp_path / "config.cfg", tmp_path, overrides=settings)
    assert spacy.load(tmp_path / "model-last")("Film jest okropny")._.seqsent.label == "negative"
