"""Names a group of statements, in words that they use."""

from collections import Counter

import numpy as np

from .corpus import MIN_REVIEWS, StatementCorpus, Words
from .encoder import clarity, unit_rows
from .phrases import Phrases, phrases_of
from .wordings import Wording

# A name's length in words, or in characters for a language without spaces.
_LENGTHS = {" ": range(2, 5), "": range(3, 8)}
# The least similarity of a name to the centre of its statements.
_LEAST_FIT = 0.68
# A small group may be there by chance, so its statements must be this near its name on average.
_SMALL_SHARE, _LEAST_COHESION = 0.04, 0.55
# The probability from which a name shows its side.
_CLEAR_NAME = 0.5
# What is added to that similarity to choose among names.
_FAMILIAR, _WHOLE, _GAPPED, _COMMON, _CLEAR = 0.08, 0.03, -0.15, 0.3, 0.1
# For each word that narrows a name: "flight delayed" covers more than "flight delayed an hour".
_NARROWER = -0.05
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
        self._corpus, self._side = corpus, side
        self._n_statements = np.count_nonzero(
            corpus.statements.clarity[corpus.statements.side == side] > _CLEAR_NAME
        )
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
        # A gapped pair reads well only where it is all that is said: "staff rude".
        mined = [i for i in mined if wordings[i].is_run or wordings[i].whole >= MIN_REVIEWS]
        merit = [
            _WHOLE * min(wordings[i].whole, 3) if wordings[i].is_run else _GAPPED for i in mined
        ]
        self._phrases = phrases.take(np.array(mined, int)).followed_by(
            phrases_of(corpus.encoder, list(familiar), corpus.lang)
        )
        self._words = [*(wordings[i].words for i in mined), *familiar.values()]
        self._merit = np.array([*merit, *[0.0] * len(familiar)])
        self._merit += [_FAMILIAR * (text in familiar) for text in self._phrases.texts]
        if corpus.space:
            self._merit += [_NARROWER * max(len(corpus.content(w)) - 2, 0) for w in self._words]
        clear = clarity(self._phrases.kinds, side)
        self._is_clear = clear > _CLEAR_NAME
        self._merit += _CLEAR * clear - ~self._is_clear

    def __call__(self, rows: np.ndarray, vectors: np.ndarray, leading: Wording) -> str | None:
        """`leading` is the wording that most of these statements are nearest to."""
        read = rows[:_MOST_READ].tolist()
        mean = vectors.mean(axis=0, keepdims=True)
        centre, least_fit = unit_rows(mean)[0], _LEAST_FIT
        if len(rows) < _SMALL_SHARE * self._n_statements:
            least_fit = max(least_fit, _LEAST_COHESION / float(np.linalg.norm(mean)))
        corpus = self._corpus
        said = {(corpus.review[row], _stem(word)) for row in read for word in corpus.words[row]}
        used = Counter(stem for _, stem in said)
        fit, scores = self._phrases.vectors @ centre, {}
        for i in (fit > least_fit).nonzero()[0].tolist():
            count = min((used[_stem(word)] for word in corpus.content(self._words[i])), default=0)
            if count >= max(2, _LEAST_USE * len(read)):
                scores[i] = fit[i] + self._merit[i] + _COMMON * (count / len(read)) ** 0.5
        best = max(scores, key=scores.__getitem__, default=None)
        if best is not None and self._is_clear[best]:
            return self._phrases.texts[best]
        # What is asked for needs no side: "dark mode".
        statements = corpus.statements[read]
        if best is not None and (statements.request | statements.is_answer).mean() > 0.5:
            return self._phrases.texts[best]
        return self._lengthened(leading, read, centre, least_fit)

    def _lengthened(
        self, leading: Wording, rows: list[int], centre: np.ndarray, least_fit: float
    ) -> str | None:
        """The wording with the common words that stand beside it: "boring" as "very boring"."""
        corpus, size = self._corpus, len(leading.words)
        longer: Counter[Words] = Counter()
        for words in (corpus.words[row] for row in rows):
            for at in range(len(words)):
                if words[at : at + size] == leading.words:
                    starts, ends = range(max(at - 2, 0), at + 1), range(at + size, at + size + 3)
                    longer.update({words[start:end] for start in starts for end in ends})
        classes = corpus.classes
        not_first = corpus.gaps.difference(classes.get("intensifier", ()))
        not_first.update(classes.get("cannot_start", ()))
        not_last = corpus.gaps.union(classes.get("cannot_end", ()))
        harmless = corpus.own_nouns.union(classes.get("intensifier", ()), classes.get("excess", ()))
        counts = {
            corpus.space.join(words): count
            for words, count in longer.items()
            if len(words) in _LENGTHS[corpus.space]
            and words[0] not in not_first
            and words[-1] not in not_last
            and (count > 1 or set(words).difference(leading.words) <= harmless)
            and all(w in corpus.plain_words and corpus.counts[w] >= MIN_REVIEWS for w in words)
        }
        phrases = phrases_of(corpus.encoder, sorted(counts), corpus.lang)
        fit, clear = phrases.vectors @ centre, clarity(phrases.kinds, self._side)
        score = fit + _CLEAR * clear + [_WHOLE * (counts[t] - t.count(" ")) for t in phrases.texts]
        fitting = ((fit > least_fit) & (clear > _CLEAR_NAME)).nonzero()[0]
        return phrases.texts[fitting[score[fitting].argmax()]] if len(fitting) else None


def _stem(word: str) -> str:
    """Enough to take "waited" for "wait", and "crashing" for "crashes"."""
    return word[:4]
