"""The EDG paper's features: Figure 1's topic-related words, and the counts of Table 1."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

import numpy as np
from spacy.strings import hash_string
from spacy.util import registry

from ..features import FeatureKind, Occurrences
from ..features.opinion_pairs import head_of, opinions_in
from ..linear.index import KeyIndex
from ..opinions.lexicon import MIN_MENTIONS, WEAK, Lexicon, seed_lexicon
from ..syntax.analysis import Analysis, Corpus
from ..syntax.scope import negation

_SIDES = ("negative", "positive")
_TABLE_1 = (
    "NDA",
    *(f"{name} {side}" for name in ("EM", "BSL", "VOB", "SBV", "ATT") for side in _SIDES),
)
# A count becomes presence features: "at least 1", "at least 2", "at least 4" and so on.
_STEPS = 2 ** np.arange(8)
_COUNT_NAMES = {
    hash_string(f"{name} {step}"): f"{name} ≥ {step}" for name in _TABLE_1 for step in _STEPS
}
_COUNT_KEYS = np.array(list(_COUNT_NAMES), np.uint64).reshape(len(_TABLE_1), len(_STEPS))


@registry.misc("spacy_seqsent.TopicRelated.v1")
class TopicRelated(FeatureKind):
    """Figure 1: each word that VOB, SBV or ATT joins to one of the expanded topical words."""

    name = "topic-related"

    def __init__(self) -> None:
        self.restore({"topics": np.zeros(0, np.uint64)})

    def fit(self, corpus: Corpus) -> None:
        mentions = Counter(
            analysis.tokens.word.item(head_of(analysis, pair.topic))
            for analysis in corpus
            for pair in opinions_in(analysis)
            if pair.topic and pair.topic_name
        )
        topics = sorted(word for word, count in mentions.items() if count >= MIN_MENTIONS)
        self.restore({"topics": np.intersect1d(np.array(topics, np.uint64), corpus.keepable_words)})

    def state(self) -> dict[str, Any]:
        return {"topics": self._topics.keys}

    def restore(self, state: Mapping[str, Any]) -> None:
        self._topics = KeyIndex(state["topics"])

    def extract(self, analysis: Analysis) -> Occurrences:
        opinions_in(analysis)
        tokens = analysis.tokens
        is_topic = self._topics.find(tokens.word) >= 0
        child = tokens.dep_is("as_subject", "as_object", "as_attribute").nonzero()[0]
        parent = tokens.head[child]
        related = np.concatenate([parent[is_topic[child]], child[is_topic[parent]]])
        return Occurrences(tokens.word[related], [related])


@registry.misc("spacy_seqsent.EdgCounts.v1")
class EdgCounts(FeatureKind):
    """Table 1: emoticons (EM), negators (NDA), lexicon words (BSL), and opinions by relation.

    Its lexicon is the language table's, with the opinion words of the training corpus.
    """

    name = "EDG"

    def __init__(self) -> None:
        self.restore({"words": {}})

    def fit(self, corpus: Corpus) -> None:
        seeds = seed_lexicon(corpus.batches[0].tokens.table).opinions
        totals: Counter[str] = Counter()
        for analysis in corpus:
            for pair in opinions_in(analysis):
                start, end = pair.opinion
                if end - start == 1 and not pair.negation and not pair.mood:
                    totals[analysis.tokens.words_at([start])[0]] += int(np.sign(pair.score))
        keepable = set(corpus.keepable_words.tolist())
        words = {
            word: float(np.sign(total))
            for word, total in totals.items()
            if total and hash_string(word) in keepable
        }
        words |= {word: score for word, score in seeds.items() if score and abs(score) > WEAK}
        self.restore({"words": words})

    def state(self) -> dict[str, Any]:
        return {"words": self._lexicon.opinions}

    def restore(self, state: Mapping[str, Any]) -> None:
        self._lexicon = Lexicon(dict(state["words"]))

    def extract(self, analysis: Analysis) -> Occurrences:
        tokens, opinions = analysis.tokens, opinions_in(analysis)
        negated_by = analysis.shared(negation)
        valence = self._lexicon.look_up(tokens)[1] * np.where(negated_by < 0, 1, -1)
        found = {"NDA": np.unique(negated_by[negated_by >= 0])}
        for side, sign, face in zip(_SIDES, (-1, 1), (":(", ":)"), strict=True):
            found[f"EM {side}"] = (tokens.masked == np.uint64(hash_string(face))).nonzero()[0]
            found[f"BSL {side}"] = (valence * sign > 0).nonzero()[0]
            for relation in ("VOB", "SBV", "ATT"):
                chosen = (p for p in opinions if (p.relation, p.polarity) == (relation, side))
                found[f"{relation} {side}"] = np.array([p.opinion[1] - 1 for p in chosen], np.intp)
        keys, positions = [], []
        for name, keys_by_step in zip(_TABLE_1, _COUNT_KEYS, strict=True):
            docs = tokens.doc[found[name]]
            count = np.arange(len(docs)) - docs.searchsorted(docs) + 1
            rows, steps = (count[:, None] == _STEPS).nonzero()
            keys.append(keys_by_step[steps])
            positions.append(found[name][rows])
        return Occurrences(np.concatenate(keys), [np.concatenate(positions)])

    def describe(self, analysis: Analysis, positions: list[int], key: int) -> str:
        return _COUNT_NAMES[key]
