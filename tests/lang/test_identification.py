import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_seqsent.lang.identification import estimate_shares, identify
from spacy_seqsent.lang.names import code_of

MOSTLY_ENGLISH = {"en": 0.8}


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("It’s great", "en"),
        ("LOVE IT", "en"),
        ("Laggy", "en"),
        ("PÉSIMO SERVICIO", "es"),
        ("Déçu", "fr"),
        ("Sehr gut, siehe https://example.com/the/best/and/this/that", "de"),
        ("muito bom", "pt"),
        ("werkt niet", "nl"),
        ("iPhone很好用", "zh"),
        ("最高です", "ja"),
        ("Отличное приложение", "ru"),
        ("좋아요", "ko"),
        ("جيد", "ar"),
        ("Bardzo dobry produkt, polecam", "pl"),
        ("10/10 👍", None),
    ],
)
def test_short_reviews(text, language):
    assert identify(text, MOSTLY_ENGLISH) == language


def test_the_file_tells_chinese_from_japanese_without_kana():
    assert [identify("最高", {code: 1}) for code in ("zh", "ja")] == ["zh", "ja"]


def test_shares_add_unclear_reviews_to_the_clear_ones():
    texts = ["Je ne recommande pas cette application"] * 3 + ["Super", "Top", "!!!"]
    assert estimate_shares((text, None) for text in texts)["fr"] > 0.95


@settings(max_examples=100)
@given(st.text(st.characters(), max_size=30))
def test_any_text_has_a_code_or_none(text):
    found = identify(text, MOSTLY_ENGLISH, "de")
    assert found is None or found.isalpha()


def test_a_language_as_exports_name_it():
    names = ["pt-BR", "de_DE", " Deutsch", "English (US)", "zh-Hant", "unknown", ""]
    assert code_of("Simplified Chinese") == code_of("中文（简体）") == "zh"
    assert list(map(code_of, names)) == ["pt", "de", "de", "en", "zh", None, None]
