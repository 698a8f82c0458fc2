"""The phrases that one side's themes can be made of: mined wordings, and stock names.

Stock names are model-written, and come with the encoder. They order words naturally, as "wrong
order" does for "got my order wrong". They also gather what a small corpus says in too many ways
for any one wording to be shared.
"""

from collections import Counter
from itertools import chain

import numpy as np

from .corpus import MIN_SUPPORT, StatementCorpus
from .kinds import Kind, clarity, specificity
from .phrases import Phrases, phrases_of
from .theme import COMPLAINT, PRAISE, REQUEST
from .wordings import Wording, shared_wordings

# The probability from which a statement, or a phrase, names something on its side.
CLEAR = 0.5
_MOST_MINED = 2000
# A word is wholly general if this share of a side's stock names have it.
_GENERAL_SHARE = 0.008


class Candidates:
    """The first `phrases` are the `mined` ones, and the rest are stock names."""

    def __init__(self, corpus: StatementCorpus, rows: np.ndarray, side: int) -> None:
        """`rows` are the side's clear statements."""
        self._corpus = corpus
        self.mined, phrases, is_clear = _clear_wordings(corpus, rows, side)
        by_kind = corpus.encoder.stock_names
        names = by_kind[PRAISE] if side > 0 else sorted({*by_kind[COMPLAINT], *by_kind[REQUEST]})
        words = list(map(corpus.split, names))
        if corpus.space:
            shared = {own for own, n in corpus.root_counts.items() if n >= MIN_SUPPORT}.issuperset
            stock = [n for n, own in zip(names, words, strict=True) if shared(corpus.roots(own))]
        else:
            # Single characters are too common to show that a word is in use.
            said = "\n".join(corpus.texts)
            stock = [name for name in names if said.count(name) >= MIN_SUPPORT]
        self.phrases = phrases.followed_by(phrases_of(corpus.encoder, stock, corpus.lang))
        #: Whether each names a fault or a merit by itself, as "cold" does and "fries" does not.
        self.is_clear = np.append(is_clear, np.ones(len(stock), bool))

        counts = Counter(chain.from_iterable(words))
        shares = {word: count / len(names) / _GENERAL_SHARE for word, count in counts.items()}
        #: From 0 to 1, by the root: how many stock names have a word.
        self.generality = {
            corpus.root(word): min(shares[word], 1)
            for word in sorted(shares, key=counts.__getitem__)
        }
        general = [word for word, share in shares.items() if share > 0.5]
        is_thing = phrases_of(corpus.encoder, general, corpus.lang).kinds[:, Kind.HEADING] > 0.3
        #: The roots of general words that name no thing, such as "poor" and "can't".
        self.qualifiers = corpus.roots([general[i] for i in (~is_thing).nonzero()[0]])
        #: Those that a name may have though its reviews do not.
        self.implied = self.qualifiers - corpus.roots(corpus.classes.get("must_be_said", ()))

    def roots(self, phrase: int) -> set[str]:
        return self._corpus.roots(self._corpus.split(self.phrases.texts[phrase]))


def _clear_wordings(
    corpus: StatementCorpus, rows: np.ndarray, side: int
) -> tuple[list[Wording], Phrases, np.ndarray]:
    mined = shared_wordings(corpus, rows.tolist())
    mined = [wording for wording in mined if corpus.own_nouns.isdisjoint(wording.words)]
    mined.sort(key=lambda wording: -wording.support * (1 + wording.is_run) - 4 * wording.whole)
    del mined[_MOST_MINED:]
    phrases = phrases_of(corpus.encoder, [corpus.join(w.words) for w in mined], corpus.lang)
    is_clear = clarity(phrases.kinds, side) > CLEAR
    # A mere noun will do where it is asked for, or where a survey's question gives it a side.
    asking = rows[corpus.statements.request[rows] | corpus.statements.is_answer[rows]]
    asked = {w.words: w.support for w in shared_wordings(corpus, asking.tolist()) if w.is_run}
    stands_alone = [asked.get(wording.words, 0) > wording.support / 2 for wording in mined]
    names_thing = specificity(phrases.kinds) > CLEAR
    is_clear |= names_thing & np.array(stands_alone, bool)
    # Faults are worded in so many ways that a noun, such as "ads", may be all that they share.
    is_noun = (phrases.kinds[:, Kind.HEADING] > CLEAR) & (side < 0)
    kept = (is_clear | is_noun).nonzero()[0]
    return [mined[i] for i in kept], phrases.take(kept), is_clear[kept]
