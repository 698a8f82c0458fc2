"""Languages by their ISO codes and by their names."""

import re
from functools import lru_cache

# A code, the English name, and other names that exports use.
_NAMES = """af Afrikaans; am Amharic; ar Arabic العربية; be Belarusian; bg Bulgarian; bn
Bengali; bo Tibetan; ca Catalan català; cs Czech čeština; da Danish dansk; de German deutsch deu
ger; el Greek; en English eng englisch anglais inglés; es Spanish español espanol spa; et
Estonian; fa Persian; fi Finnish suomi; fr French français francais fra fre; gl Galician; gu
Gujarati; he Hebrew iw; hi Hindi; hr Croatian; hu Hungarian magyar; hy Armenian; id Indonesian;
it Italian italiano ita; ja Japanese 日本語 jpn; ka Georgian; kk Kazakh; km Khmer; kn Kannada; ko
Korean 한국어 kor; lo Lao; lt Lithuanian; lv Latvian; mk Macedonian; ml Malayalam; mr Marathi; ms
Malay; my Burmese; nb Norwegian norsk no; ne Nepali; nl Dutch nederlands nld dut; pa Punjabi; pl
Polish polski; pt Portuguese português portugues por; ro Romanian; ru Russian русский rus; si
Sinhala; sk Slovak; sl Slovenian; sq Albanian; sr Serbian; sv Swedish svenska; sw Swahili; ta
Tamil; te Telugu; th Thai; tl Tagalog fil; tr Turkish türkçe; uk Ukrainian; ur Urdu; vi
Vietnamese; zh Chinese 中文 简体中文 繁體中文 zho chi"""
_ROWS = [row.split() for row in _NAMES.split(";")]
_ENGLISH_NAMES = {code: name for code, name, *_ in _ROWS}
_CODES = {name.lower(): row[0] for row in _ROWS for name in row}


def name_of(code: str) -> str:
    """In English. A rare language goes by its code."""
    return _ENGLISH_NAMES.get(code, code)


@lru_cache(1000)
def code_of(name: str) -> str | None:
    """From "pt-BR", "de_DE", "Deutsch", "English (US)" or "Simplified Chinese"."""
    first, *others = re.split(r"[-_ (（,;]+", name.strip().lower())
    # A code comes first, and a name may follow another word.
    words = [first, *(word for word in others if len(word) > 3)]
    return next(filter(None, map(_CODES.get, words)), None)
