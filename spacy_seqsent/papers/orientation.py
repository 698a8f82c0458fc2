"""Lemmas, and semantic orientation by pointwise mutual information, after Mullen et al."""

from collections.abc import Mapping
from functools import cache
from typing import Any

import numpy as np
import spacy
from spacy.language import Language
from spacy.strings import hash_string
from spacy.tokens import Doc
from spacy.util import registry

from ..features import FeatureKind, Occurrences
from ..lang import TagClass
from ..linear.index import KeyIndex, mix
from ..syntax.analysis import Analysis, Corpus
from ..syntax.subsequences import passes_tag_filter
from ..syntax.tokens import Tokens

# Adjectives stay as they are: "best" and "worst" say more than "good" and "bad".
_INFLECTED: dict[str, tuple[TagClass, ...]] = {
    "NOUN": ("is_noun",),
    "VERB": ("is_verb", "is_participle"),
}
ANCHORS = ("excellent", "poor")
_N_BANDS = 8
_SMOOTHING = 1.0


@cache
def _lemmatizer(lang: str) -> Language:
    nlp = spacy.blank(lang)
    nlp.add_pipe("lemmatizer", config={"mode": "rule"})
    try:
        nlp.initialize()
    except ValueError as error:
        raise ValueError(
            f"Fitting lemma features needs lemma rules for {lang!r}. For English, install "
            "spacy-lookups-data; otherwise take the kind out of 'features'."
        ) from error
    return nlp


def _forms(tokens: Tokens, pos: str) -> tuple[np.ndarray, np.ndarray]:
    """Where words have this part of speech, and the hash of each such word with it."""
    positions = (passes_tag_filter(tokens) & tokens.tag_is(*_INFLECTED[pos])).nonzero()[0]
    return positions, mix(tokens.word[positions], np.uint64(hash_string(pos)))


@registry.misc("spacy_seqsent.Lemmas.v1")
class Lemmas(FeatureKind):
    """Unigrams with nouns and verbs as lemmas. The model keeps the common words' lemmas."""

    name = "lemma"

    def __init__(self) -> None:
        self.restore({"forms": np.zeros(0, np.uint64), "lemmas": np.zeros(0, np.uint64)})

    def restore(self, state: Mapping[str, Any]) -> None:
        self._forms, self._lemmas = KeyIndex(state["forms"]), state["lemmas"]

    def state(self) -> dict[str, Any]:
        return {"forms": self._forms.keys, "lemmas": self._lemmas}

    def fit(self, corpus: Corpus) -> None:
        nlp = _lemmatizer(corpus.batches[0].tokens.table.code)
        lemmas: dict[int, int] = {}
        for pos in _INFLECTED:
            words: dict[int, str] = {}
            for analysis in corpus:
                positions, forms = _forms(analysis.tokens, pos)
                kept = np.isin(analysis.tokens.word[positions], corpus.keepable_words)
                positions, forms = positions[kept], forms[kept]
                words.update(zip(forms.tolist(), analysis.tokens.words_at(positions), strict=True))
            doc = nlp(Doc(nlp.vocab, words=list(words.values()), pos=[pos] * len(words)))
            lemmas.update(zip(words, (hash_string(token.lemma_) for token in doc), strict=True))
        forms, hashes = np.array(sorted(lemmas.items()), np.uint64).reshape(-1, 2).T.copy()
        self.restore({"forms": forms, "lemmas": hashes})

    def extract(self, analysis: Analysis) -> Occurrences:
        tokens = analysis.tokens
        keys = tokens.word.copy()
        for pos in _INFLECTED:
            positions, forms = _forms(tokens, pos)
            rows = self._forms.find(forms)
            keys[positions[rows >= 0]] = self._lemmas[rows[rows >= 0]]
        kept = passes_tag_filter(tokens).nonzero()[0]
        return Occurrences(keys[kept], [kept])


@registry.misc("spacy_seqsent.SemanticOrientation.v1")
class SemanticOrientation(FeatureKind):
    """The band that a text's mean orientation falls in, over its adjectives and adverbs.

    A word's orientation is its PMI with "excellent" less its PMI with "poor". Training texts
    stand in for a search engine's pages: a hit is a text that holds both words.
    """

    name = "orientation"

    def __init__(self) -> None:
        empty = np.zeros(0)
        self.restore({"words": empty.astype(np.uint64), "orientation": empty, "edges": empty})

    def restore(self, state: Mapping[str, Any]) -> None:
        self._words = KeyIndex(state["words"])
        self._orientation, self._edges = state["orientation"], state["edges"]

    def state(self) -> dict[str, Any]:
        return {"words": self._words.keys, "orientation": self._orientation, "edges": self._edges}

    def fit(self, corpus: Corpus) -> None:
        words, anchored, n_anchored = [], [], np.zeros(2)
        for analysis in corpus:
            tokens, positions = analysis.tokens, _value_words(analysis.tokens)
            holds = np.zeros((tokens.n_docs, 2))
            for side, anchor in enumerate(ANCHORS):
                holds[tokens.doc[tokens.word == np.uint64(hash_string(anchor))], side] = 1
            cells = mix(tokens.word[positions], tokens.doc[positions].astype(np.uint64))
            positions = positions[np.unique(cells, return_index=True)[1]]
            words.append(tokens.word[positions])
            anchored.append(holds[tokens.doc[positions]])
            n_anchored += holds.sum(axis=0)
        if not n_anchored.all():
            raise ValueError(
                f"Semantic orientation needs training texts with each of the words {ANCHORS}. Add "
                "English reviews, or take the kind out of 'features'."
            )
        keys, word = np.unique(np.concatenate(words), return_inverse=True)
        hits = np.array([np.bincount(word, side) for side in np.concatenate(anchored).T])
        high, low = hits / n_anchored[:, None] + _SMOOTHING / n_anchored.mean()
        kept = np.isin(keys, corpus.keepable_words)
        orientation = np.log2(high / low)[kept]
        self.restore({"words": keys[kept], "orientation": orientation, "edges": np.zeros(0)})
        means = np.concatenate([self._means(analysis.tokens)[1] for analysis in corpus])
        if len(means):
            self._edges = np.quantile(means, np.arange(1, _N_BANDS) / _N_BANDS)

    def extract(self, analysis: Analysis) -> Occurrences:
        positions, means = self._means(analysis.tokens)
        bands = self._edges.searchsorted(means).astype(np.uint64)
        return Occurrences(mix(bands, np.uint64(1)), [positions])

    def describe(self, analysis: Analysis, positions: list[int], key: int) -> str:
        keys = mix(np.arange(_N_BANDS, dtype=np.uint64), np.uint64(1)).tolist()
        return f"band {keys.index(key) + 1} of {_N_BANDS}"

    def _means(self, tokens: Tokens) -> tuple[np.ndarray, np.ndarray]:
        """The words that have an orientation, and for each the mean over its text."""
        positions = _value_words(tokens)
        rows = self._words.find(tokens.word[positions])
        positions, values = positions[rows >= 0], self._orientation[rows[rows >= 0]]
        docs = tokens.doc[positions]
        return positions, np.bincount(docs, values)[docs] / np.bincount(docs)[docs]


def _value_words(tokens: Tokens) -> np.ndarray:
    return tokens.tag_is("is_adjective", "is_adverb").nonzero()[0]
