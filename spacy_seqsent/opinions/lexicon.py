"""Opinion words and topic words."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any

import numpy as np
from spacy.strings import hash_string

from ..lang import LanguageTable, WordClass
from ..linear.index import KeyIndex, mix
from ..syntax.tokens import Tokens

WEAK, MODERATE, STRONG = 0.3, 0.6, 0.8
# What "very" and "fairly" multiply a score by.
INTENSIFIED, TONED_DOWN = 1.25, 0.7
# How often opinions must be about a word for it to count as a topic word.
MIN_MENTIONS = 3
_SEED_SCORES: dict[WordClass, float | None] = {
    "not_opinion": None,
    "much": WEAK,
    "little": -WEAK,
    "neutral_opinion": 0.0,
    "praise": MODERATE,
    "blame": -MODERATE,
    "strong_praise": STRONG,
    "strong_blame": -STRONG,
}


def polarity_of(score: float) -> str:
    return "positive" if score > 0 else "negative" if score < 0 else "neutral"


@dataclass
class Lexicon:
    """Words are normalised, with spaces between the tokens of a phrase."""

    # Scores from -1 to 1. None marks a word or phrase as no opinion.
    opinions: dict[str, float | None] = field(default_factory=dict)
    # By opinion word, then by topic name: the scores that hold for that topic only.
    by_topic: dict[str, dict[str, float]] = field(default_factory=dict)
    # Topic names, the commonest first.
    topics: list[str] = field(default_factory=list)

    @staticmethod
    def layered(layers: Iterable["Lexicon"]) -> "Lexicon":
        """Where layers disagree, the later one wins."""
        merged = Lexicon()
        for layer in layers:
            for word in merged.by_topic.keys() & layer.opinions.keys():
                del merged.by_topic[word]
            merged.opinions.update(layer.opinions)
            for word, scores in layer.by_topic.items():
                merged.by_topic[word] = {**merged.by_topic.get(word, {}), **scores}
            merged.topics = list(dict.fromkeys([*layer.topics, *merged.topics]))
        return merged

    def to_state(self) -> dict[str, Any]:
        return {"opinions": self.opinions, "by_topic": self.by_topic, "topics": self.topics}

    @cached_property
    def phrases(self) -> dict[str, list[list[str]]]:
        """By first word, the longest first."""
        found: dict[str, list[list[str]]] = {}
        split = (entry.split(" ") for entry in self.opinions if " " in entry)
        for words in sorted(split, key=len, reverse=True):
            found.setdefault(words[0], []).append(words)
        return found

    @cached_property
    def _index(self) -> tuple[KeyIndex, np.ndarray]:
        words = [word for word, score in self.opinions.items() if score is not None]
        words = list({*words, *self.by_topic})
        keys = np.array(list(map(hash_string, words)), np.uint64)
        scores = np.array([self.opinions.get(word) or 0.0 for word in words])
        order = keys.argsort()
        return KeyIndex(keys[order]), np.append(scores[order], 0.0)

    @cached_property
    def _openings(self) -> KeyIndex:
        """The first two words of each phrase."""
        pairs = [words[:2] for phrases in self.phrases.values() for words in phrases]
        keys = np.array([hash_string(word) for pair in pairs for word in pair], np.uint64)
        return KeyIndex(np.unique(mix(keys[::2], keys[1::2])))

    def look_up(self, tokens: Tokens) -> tuple[np.ndarray, np.ndarray]:
        """For each token: whether an entry may start there, and the word's own score."""
        index, scores = self._index
        rows = index.find(tokens.word)
        listed = rows >= 0
        listed[:-1] |= self._openings.find(mix(tokens.word[:-1], tokens.word[1:])) >= 0
        return listed, scores[rows]


@cache
def seed_lexicon(table: LanguageTable) -> Lexicon:
    """The words of the language's table, which need no training."""
    classes = table.word_classes
    opinions = {
        word: score for name, score in _SEED_SCORES.items() for word in classes.get(name, ())
    }
    more = {
        **dict.fromkeys(classes.get("more_is_better", ()), MODERATE),
        **dict.fromkeys(classes.get("less_is_better", ()), -MODERATE),
    }
    less = {topic: -score for topic, score in more.items()}
    by_topic = {
        **dict.fromkeys(classes.get("much", ()), more),
        **dict.fromkeys(classes.get("little", ()), less),
    }
    return Lexicon(opinions, by_topic)
