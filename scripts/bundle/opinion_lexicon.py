"""The bundled general lexicon: Hu and Liu's words, with VADER's strengths."""

from pathlib import Path

from spacy_seqsent.lang import get_table
from spacy_seqsent.opinions.lexicon import PLAIN, STRONG, Lexicon
from spacy_seqsent.syntax.words import get_words

# On VADER's scale, from -4 to 4.
_STRONG_FROM = 2.5


def general_lexicon(data: Path) -> Lexicon:
    normalise = get_words(get_table("en")).normalise
    rows = (data / "vader/vader_lexicon.txt").read_text(encoding="utf-8").splitlines()
    vader = {word: float(mean) for word, mean, *_ in (row.split("\t") for row in rows)}
    opinions: dict[str, float | None] = {}
    for name, sign in (("positive", 1), ("negative", -1)):
        lines = (data / f"opinion_lexicon/{name}-words.txt").read_text("latin-1").splitlines()
        for word in lines:
            # A misspelling that the speller repairs must not speak for the word that it becomes.
            if word and not word.startswith(";") and normalise(word) == word:
                strength = STRONG if sign * vader.get(word, 0) >= _STRONG_FROM else PLAIN
                opinions[word.replace("-", " - ")] = sign * strength
    return Lexicon(dict(sorted(opinions.items())))
