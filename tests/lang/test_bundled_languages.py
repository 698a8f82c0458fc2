import pickle

import pytest
import spacy

import spacy_seqsent
from spacy_seqsent.pipes.weights import bundled_languages, bundled_path

# Praise, the same denied, blame, and the same denied.
TEXTS = {
    "de": ["Das ist bequem.", "Das ist nicht bequem.", "Viele Probleme.", "Keine Probleme."],
    "es": ["Es cómodo.", "No es cómodo.", "Muchos problemas.", "Sin problemas."],
    "fr": ["C'est fiable.", "Ce n'est pas fiable.", "Des problèmes.", "Aucun problème."],
    "nl": ["Het is handig.", "Het is niet handig.", "Veel problemen.", "Geen problemen."],
    "pt": ["É confortável.", "Não é confortável.", "Muitos problemas.", "Sem problemas."],
    "zh": ["很舒服。", "不是很舒服。", "問題很多。", "沒有問題。"],
}
LABELS = ["positive", "negative", "negative", "positive"]


def with_pipe(nlp):
    nlp.add_pipe("seqsent")
    return nlp


def test_these_are_the_bundled_languages_and_they_are_small():
    assert bundled_languages("polarity") == sorted([*TEXTS, "en"])
    assert all(bundled_path("polarity", lang).stat().st_size < 900_000 for lang in TEXTS)


@pytest.mark.parametrize("lang", TEXTS)
def test_negation_turns_praise_and_blame(lang):
    for nlp in (spacy_seqsent.load(lang), with_pipe(spacy.blank(lang))):
        assert [doc._.seqsent.label for doc in nlp.pipe(TEXTS[lang])] == LABELS


@pytest.mark.parametrize("lang", TEXTS)
def test_a_score_is_the_sum_of_its_evidence(lang, tmp_path):
    spacy_seqsent.load(lang).to_disk(tmp_path)
    nlp = pickle.loads(pickle.dumps(spacy.load(tmp_path)))
    found = spacy_seqsent.explain(nlp, TEXTS[lang][1])
    assert found.bias + sum(term.weight for term in found.evidence) == pytest.approx(found.margin)
    assert any(term.feature.endswith("(negated)") for term in found.evidence)
    assert found.doc._.seqsent.stars < 3 < nlp(TEXTS[lang][0])._.seqsent.stars


@pytest.mark.parametrize("lang", [*TEXTS, "en"])
def test_a_pipeline_leaves_other_languages_unscored(lang):
    others = {code: " ".join(texts) for code, texts in TEXTS.items()}
    others |= {"en": "It is not what I had hoped for.", "de": "Super Hotel, tolles Bad."}
    labels = spacy_seqsent.predict(spacy_seqsent.load(lang, parser=False), others.values()).labels
    assert [code for code, label in zip(others, labels, strict=True) if label] == [lang]


def test_origins_move_no_score():
    texts = [f"El camarero {origin} fue lento." for origin in ("chino", "alemán", "marroquí")]
    assert len(set(spacy_seqsent.predict(spacy_seqsent.load("es"), texts).scores)) == 1
