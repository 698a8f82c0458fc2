"""The table of any spaCy language, to which a language with word lists adds its own."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from types import ModuleType

from spacy.lang.en.stop_words import STOP_WORDS as ENGLISH_STOP_WORDS
from spacy.util import get_lang_class

from . import (
    UNSPACED,
    LanguageTable,
    WordClass,
    WordClasses,
    emoji,
    merge_classes,
    universal,
    vocabulary,
)
from .phrases import triggers

# spaCy's code for text in any language.
ANY_LANGUAGE = "xx"
# A script is the language's own if this share of its stop words use it.
_SCRIPT_SHARE = 0.05
_JAPANESE_SCRIPTS = ("CJK", "HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA", "IDEOGRAPHIC")
_STRETCH = re.compile(r"(\w)\1{2,}")
_ACCENTS = re.compile("[\u0300-\u036f]")
_MIN_STEM = 4
# What polarity features read for a word that says who somebody is. It is too short to have parts.
PERSON = "§"


def make_table(code: str) -> LanguageTable:
    return LanguageTable(
        code=code,
        tags=universal.TAGS,
        deps=universal.DEPS,
        word_classes=universal.WORD_CLASSES,
        tag_classes=universal.TAG_CLASSES,
        dep_classes=universal.DEP_CLASSES,
        normalise=str,
        nativeness=_by_script(code),
        stand_ins=emoji.STAND_INS,
        unspaced=code in UNSPACED,
        universal=True,
    )


def with_words(code: str, grammar: ModuleType, *others: ModuleType) -> LanguageTable:
    """From a language's modules, each of which has `WORD_CLASSES`.

    The grammar's `ENDINGS` are the inflections that polarity features leave off, written without
    accents, and its `PEOPLE` are words that they read as `PERSON`. Its `VARIANTS` are the ways in
    which people shorten or misspell the listed words.
    """
    parts: list[WordClasses] = [module.WORD_CLASSES for module in (grammar, *others)]
    classes = merge_classes(universal.WORD_CLASSES, *parts)
    negations: tuple[WordClass, ...] = ("negating_phrase", "trailing_negation")
    moods: tuple[WordClass, ...] = ("wish", "condition", "question", "asks")
    classes["negation_trigger"] = triggers(*(classes.get(name, ()) for name in negations))
    classes["mood_trigger"] = triggers(*(classes.get(name, ()) for name in moods))
    classes["pattern_function_word"] = classes["filler"]
    spellings = {**_unaccented(classes["negator"]), **grammar.VARIANTS}
    longest_first = sorted(grammar.ENDINGS.split(), key=len, reverse=True)

    def plain_stem(word: str) -> str:
        if not word[0].isalpha():
            return word
        word = without_accents(_STRETCH.sub(r"\1", word)).replace("ß", "ss")
        fitting = (end for end in longest_first if word.endswith(end))
        ending = next((end for end in fitting if len(word) - len(end) >= _MIN_STEM), "")
        return word.removesuffix(ending)

    people_stems = set(map(plain_stem, grammar.PEOPLE.split()))

    def stem(word: str) -> str:
        found = plain_stem(word)
        return PERSON if found in people_stems else found

    def nativeness(word: str) -> int:
        is_latin = not word[0].isalpha() or _script(word) == "LATIN"
        return vocabulary.nativeness(word, code) if is_latin else -6

    return replace(
        make_table(code),
        nativeness=nativeness,
        word_classes=classes,
        normalise=lambda word: spellings.get(word, word),
        stem=stem,
    )


def inflected(stems: str, *endings: str) -> list[str]:
    return [stem + ending for stem in stems.split() for ending in endings]


def rules(text: str) -> dict[str, str]:
    """From a list such as "q>que tb>también"."""
    return dict(rule.split(">") for rule in text.split())


def without_accents(word: str) -> str:
    return word if word.isascii() else _ACCENTS.sub("", unicodedata.normalize("NFD", word))


def _unaccented(words: Iterable[str]) -> dict[str, str]:
    return {without_accents(word): word for word in words if not word.isascii()}


def _script(word: str) -> str:
    script = unicodedata.name(word[0], "?").split()[0]
    return "CJK" if script in _JAPANESE_SCRIPTS else script


def _by_script(code: str) -> Callable[[str], int]:
    """Knows only the language's script and stop words, and those of English."""
    stop_words = {word for word in get_lang_class(code).Defaults.stop_words if word.isalpha()}
    if code == ANY_LANGUAGE or not stop_words:
        return lambda word: 1
    counts = Counter(map(_script, stop_words))
    scripts = {script for script, n in counts.items() if n >= _SCRIPT_SHARE * len(stop_words)}

    def nativeness(word: str) -> int:
        if word in stop_words:
            return 3
        if not word[0].isalpha():
            return 0
        if word in ENGLISH_STOP_WORDS and len(word) > 1:
            return -3
        return 1 if _script(word) in scripts else -1

    return nativeness
