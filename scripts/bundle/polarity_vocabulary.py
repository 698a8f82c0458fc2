"""Which words the bundled polarity weights may use, and which of them praise or blame."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np
from spacy.lang.en.stop_words import STOP_WORDS
from spacy.strings import hash_string

from spacy_seqsent.features import Occurrences
from spacy_seqsent.features.people import anonymous_words
from spacy_seqsent.features.valence import classify
from spacy_seqsent.lang import get_table
from spacy_seqsent.lang.en import people
from spacy_seqsent.lang.en.spelling import read_word_lists
from spacy_seqsent.linear.index import KeyIndex
from spacy_seqsent.polarity.features import FeatureSpace
from spacy_seqsent.syntax.analysis import Analysis

from .polarity_texts import Text

# These are spelt with care, so a word of theirs is no slip, though the word list may lack it.
WRITTEN_SOURCES = {"sentences", "reviews", "rated", "trade_reviews", "praise", "complaint", "story"}
# Shares of the lexicon, the teacher and the corpus in a word's valence: two must agree for a class.
VALENCE_SHARES = (0.35, 0.45, 0.35)
MILD, STRONG = 0.52, 0.85


def hashes(words: Sequence[str]) -> np.ndarray:
    return np.array([hash_string(word) for word in words], np.uint64)


class EnglishVocabulary:
    """The English word list without names, origins and faiths."""

    def __init__(self, texts: Sequence[Text], lexicon: Mapping[str, float]) -> None:
        self.lexicon = lexicon
        self.taught = {
            row.text: row.target[2] - row.target[0]
            for row in texts
            if row.source == "teacher:words"
        }
        # A name is a word that is mostly capitalised inside a sentence.
        inside = Counter(
            word
            for row in texts
            if not row.text.islower()
            for word in re.findall(r"(?<=[a-z,] )[A-Za-z][a-z]+", row.text)
        )
        table = get_table("en")
        written = {
            word
            for row in texts
            if row.source in WRITTEN_SOURCES
            for word in re.findall(r"(?<= )[a-z]+\b(?!')", row.text)
        }
        common = {
            word
            for word in {*read_word_lists()["english"], *map(table.normalise, written)}
            if inside[word] > inside[word.capitalize()]
            or (word in lexicon and 3 * inside[word] >= inside[word.capitalize()])
        }
        listed = {word for word in table.words if " " not in word}
        spellings = set(map(table.read_as, common | listed))
        self.words = sorted(spellings - set(people.ORIGIN_STAND_INS.values()))
        self.index = KeyIndex(np.sort(hashes(self.words)))

    def valence_state(self, corpus_logits: np.ndarray) -> dict[str, np.ndarray]:
        """For `ValencePatterns`, given each word's log-odds of a positive text."""
        from_corpus = np.tanh(corpus_logits)
        votes = [
            (self.lexicon.get(word, 0), self.taught.get(word, vote), vote)
            for word, vote in zip(self.words, from_corpus, strict=True)
        ]
        classes = classify(np.array(votes) @ VALENCE_SHARES, MILD, STRONG)
        classes[[word in STOP_WORDS for word in self.words]] = 0
        keys = hashes(self.words)[classes > 0]
        return {"words": np.sort(keys), "classes": classes[classes > 0][keys.argsort()]}


class ImpersonalSpace(FeatureSpace):
    """Gives no column to a feature that holds a word outside the vocabulary.

    Names, origins and faiths then count for exactly nothing, so swapping them moves no score.
    """

    vocabulary: EnglishVocabulary

    def extract(self, analysis: Analysis, kind: int) -> tuple[Occurrences, np.ndarray]:
        found, keys = super().extract(analysis, kind)
        if len(self.index):
            return found, keys
        known = self.vocabulary.index.find(analysis.shared(anonymous_words)) >= 0
        # The last element answers for position -1.
        allowed = np.append(known | ~analysis.tokens.has_letters, True)
        keep = np.logical_and.reduce([allowed[slot] for slot in found.positions])
        return Occurrences(found.keys[keep], [slot[keep] for slot in found.positions]), keys[keep]
