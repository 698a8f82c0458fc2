"""Where the user's own opinion words stand in a batch, for the polarity model to read."""

from collections.abc import Iterator

import numpy as np

from ..syntax.analysis import Analysis, OwnWord
from .lexicon import Lexicon


def own_words(analysis: Analysis, supplied: Lexicon) -> list[OwnWord]:
    """A later one overrules an earlier one that it overlaps."""
    return [*_listed(analysis, supplied), *_by_topic(analysis, supplied)]


def _listed(analysis: Analysis, supplied: Lexicon) -> Iterator[OwnWord]:
    tokens, end = analysis.tokens, 0
    words, sentence = tokens.words, tokens.sentence
    for start, word in enumerate(words):
        if start < end or (word not in supplied.opinions and word not in supplied.phrases):
            continue
        for phrase in (*supplied.phrases.get(word, ()), [word]):
            stop, entry = start + len(phrase), " ".join(phrase)
            is_here = words[start:stop] == phrase and sentence[start] == sentence[stop - 1]
            if is_here and entry in supplied.opinions:
                yield OwnWord(start, end := stop, int(np.sign(supplied.opinions[entry] or 0)))
                break


def _by_topic(analysis: Analysis, supplied: Lexicon) -> Iterator[OwnWord]:
    words = analysis.tokens.words
    for pair in analysis.opinions or () if supplied.by_topic else ():
        names = [pair.topic_name, *words[slice(*pair.topic)]] if pair.topic else []
        for i in range(*pair.opinion):
            scores = supplied.by_topic.get(words[i], {})
            if name := next((name for name in names if name in scores), None):
                yield OwnWord(i, i + 1, int(np.sign(scores[name])))
