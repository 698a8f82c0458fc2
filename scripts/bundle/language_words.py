"""List the common words of reviews in each bundled language that has spaces."""

from collections import Counter
from collections.abc import Iterable

from spacy_seqsent.lang.en.spelling import read_word_lists
from spacy_seqsent.lang.generic import without_accents
from spacy_seqsent.lang.vocabulary import LISTED, WORD, path_of

from ..command import Data, run
from . import language_texts

MOST_WORDS, MOST_ENGLISH_WORDS, MIN_COUNT = 12_000, 15_000, 2
# Written text is idiomatic, and translations leave names and English words as they were.
WRITTEN_WEIGHT = 6
# How much rarer a word is without its accents.
UNACCENTED = 5
# A word that the translations into this many languages share is a name, or was not translated.
UNTRANSLATED = 3


def _counts(texts: Iterable[str]) -> Counter[str]:
    return Counter(word for text in texts for word in set(WORD.findall(text.lower())))


def _english() -> list[str]:
    """The English list lacks apps and travel, so each word takes its better place of two."""
    written = _counts(row.text for row in language_texts.written("en"))
    places = {word: place for place, word in enumerate(read_word_lists()["english"])}
    for place, word in enumerate(sorted(written, key=lambda word: (-written[word], word))):
        places[word] = min(place, places.get(word, place))
    return sorted(places, key=lambda word: (places[word], word))[:MOST_ENGLISH_WORDS]


def _write(code: str, words: list[str]) -> None:
    path_of(code).write_text("".join(f"{word}\n" for word in words), "utf-8", newline="")
    print(f"Listed {len(words):,} words in {path_of(code)}")


def main(data: Data) -> None:
    languages = [code for code in LISTED if code != "en"]
    translated = {
        code: _counts(row.text for row in language_texts.translated(data, code))
        for code in languages
    }
    shared = Counter(word for counts in translated.values() for word in counts)
    for code in languages:
        written = _counts(
            [*(row.text for row in language_texts.written(code)), *language_texts.lexicon(code)]
        )
        counts = {
            word: WRITTEN_WEIGHT * written[word] + translated[code][word]
            for word in {*written, *translated[code]}
            if word in written or shared[word] < UNTRANSLATED
        }
        bare = {
            without_accents(word): count // UNACCENTED for word, count in sorted(counts.items())
        }
        counts = bare | counts
        common = sorted(counts, key=lambda word: (-counts[word], word))[:MOST_WORDS]
        _write(code, [word for word in common if counts[word] >= MIN_COUNT])
    _write("en", _english())


if __name__ == "__main__":
    run(main)
