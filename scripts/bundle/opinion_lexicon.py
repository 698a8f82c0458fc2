"""The bundled general lexicon: Hu and Liu's words, with VADER's strengths."""

from pathlib import Path

from spacy_seqsent.lang import get_table
from spacy_seqsent.opinions.lexicon import MODERATE, STRONG, Lexicon
from spacy_seqsent.syntax.words import get_words

from ..corpora import sources

# On VADER's scale, from -4 to 4.
_STRONG_FROM = 2.5


def general_lexicon(data: Path) -> Lexicon:
    normalise = get_words(get_table("en")).normalise
    vader = sources.vader_lexicon(data)
    opinions: dict[str, float | None] = {}
    for name, sign in (("positive", 1), ("negative", -1)):
        for word in sources.hu_liu_words(data, name):
            # A misspelling that the speller repairs must not speak for the word that it becomes.
            if normalise(word) == word:
                strength = STRONG if sign * vader.get(word, 0) >= _STRONG_FROM else MODERATE
                opinions[word.replace("-", " - ")] = sign * strength
    return Lexicon(dict(sorted(opinions.items())))
