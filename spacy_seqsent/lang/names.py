"""Languages by their ISO codes and by their names."""

import re
from functools import lru_cache

# A code, the English name, and other names that exports use.
_NAMES = """af Afrikaans; ar Arabic العربية; bg Bulgarian; bn Bengali; ca Catalan català; cs Czech
čeština; da Danish dansk; de German deutsch deu ger; el Greek; en English eng englisch anglais
inglés; es Spanish español espanol spa; et Estonian; fa Persian; fi Finnish suomi; fr French
français francais fra fre; gl Galician; he Hebrew iw; hi Hindi; hr Croatian; hu Hungarian magyar; id
Indonesian; it Italian italiano ita; ja Japanese 日本語 jpn; ko Korean 한국어 kor; lt Lithuanian; lv
Latvian; ms Malay; nb Norwegian norsk no; nl Dutch nederlands nld dut; pl Polish polski; pt
Portuguese português portugues por; ro Romanian; ru Russian русский rus; sk Slovak; sl Slovenian; sr
Serbian; sv Swedish svenska; ta Tamil; th Thai; tl Tagalog fil; tr Turkish türkçe; uk Ukrainian; ur
Urdu; vi Vietnamese; zh Chinese 中文 简体中文 繁體中文 zho chi"""
_ROWS = [row.split() for row in _NAMES.split(";")]
_ENGLISH_NAMES = {code: name for code, name, *_ in _ROWS}
_CODES = {name.lower(): row[0] for row in _ROWS for name in row}


def name_of(code: str) -> str:
    """In English. A rare language goes by its code."""
    return _ENGLISH_NAMES.get(code, code)


@lru_cache(1000)
def code_of(name: str) -> str | None:
    """From "pt-BR", "de_DE", "Deutsch" or "English (US)"."""
    return _CODES.get(re.split(r"[-_ (]", name.strip().lower(), maxsplit=1)[0])
