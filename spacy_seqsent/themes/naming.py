"""Names a group of statements, in words that they use."""

from collections import Counter

import numpy as np

from .corpus import StatementCorpus
from .encoder import clarity, unit_rows
from .phrases import Phrases, phrases_of
from .wordings import Wording

# A name's length in words, or in characters for a language without spaces.
_LENGTHS = {" ": range(2, 5), "": range(3, 8)}
# The least similarity of a name to the centre of its statements.
_LEAST_FIT = 0.68
# What is added to that similarity to choose among names.
_FAMILIAR, _WHOLE, _GAPPED, _COMMON, _CLEAR = 0.08, 0.03, -0.15, 0.25, 0.1
# The share of its statements that must use each word of a name.
_LEAST_USE = 0.04
_MOST_READ = 300


class Namer:
    """Chooses among a side's mined wordings, and the encoder's examples of natural names.

    Those examples give the words an order, such as "wrong order" for "got my order wrong".
    """

    def __init__(
        self, corpus: StatementCorpus, side: int, wordings: list[Wording], phrases: Phrases
    ) -> None:
        self._corpus = corpus
        lengths = _LENGTHS[corpus.space]
        familiar = {name: corpus.split(name) for name in corpus.encoder.names}
        familiar = {
            name: words
            for name, words in familiar.items()
            if len(words) in lengths and all(word in corpus.counts for word in words)
        }
        if not corpus.space:
            # Single characters are too common to show that a word is in use.
            said = "\n".join(corpus.texts)
            familiar = {name: words for name, words in familiar.items() if name in said}
        mined = [i for i, wording in enumerate(wordings) if len(wording.words) in lengths]
        merit = [
            _WHOLE * min(wordings[i].whole, 3) if wordings[i].is_run else _GAPPED for i in mined
        ]
        self._phrases = phrases.take(np.array(mined, int)).followed_by(
            phrases_of(corpus.encoder, list(familiar), corpus.lang)
        )
        self._words = [*(wordings[i].words for i in mined), *familiar.values()]
        self._merit = np.array([*merit, *[0.0] * len(familiar)])
        self._merit += [_FAMILIAR * (text in familiar) for text in self._phrases.texts]
        clear = clarity(self._phrases.kinds, side)
        self._merit += np.where(clear > 0.5, _CLEAR * clear, -0.2)

    def __call__(self, rows: np.ndarray, vectors: np.ndarray) -> str | None:
        corpus, read = self._corpus, rows[:_MOST_READ].tolist()
        fit = self._phrases.vectors @ unit_rows(vectors.sum(axis=0, keepdims=True))[0]
        said = {(corpus.review[row], _stem(word)) for row in read for word in corpus.words[row]}
        used = Counter(stem for _, stem in said)
        best, best_score = None, -np.inf
        for i in (fit > _LEAST_FIT).nonzero()[0].tolist():
            counts = [used[_stem(word)] for word in corpus.content(self._words[i])]
            if min(counts, default=0) < max(2, _LEAST_USE * len(read)):
                continue
            score = fit[i] + self._merit[i] + _COMMON * (min(counts) / len(read)) ** 0.5
            if score > best_score:
                best, best_score = self._phrases.texts[i], score
        return best


def _stem(word: str) -> str:
    """Enough to take "waited" for "wait", and "crashing" for "crashes"."""
    return word[:4]
