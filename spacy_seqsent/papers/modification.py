"""Modification and negation features of opinion words, after Wilson et al."""

import numpy as np
from spacy.strings import hash_string
from spacy.util import registry

from ..features import FeatureKind, Occurrences
from ..lang import WordClass
from ..linear.index import mix
from ..syntax.analysis import Analysis
from ..syntax.scope import negation

_PRIORS: dict[str, tuple[WordClass, ...]] = {
    "positive": ("praise", "strong_praise"),
    "negative": ("blame", "strong_blame"),
}
_CONTEXTS = (
    "in any context",
    "after an adjective",
    "after an adverb",
    "after an intensifier",
    "after a downtoner",
    "modified by an opinion word",
    "negated",
)
_CONTEXT_KEYS = np.array([hash_string(context) for context in _CONTEXTS], np.uint64)
_PRIOR_KEYS = np.array([hash_string(prior) for prior in _PRIORS], np.uint64)
_NAMES = {
    int(key): f"{prior} word {context}"
    for prior, prior_key in zip(_PRIORS, _PRIOR_KEYS, strict=True)
    for context, key in zip(_CONTEXTS, mix(_CONTEXT_KEYS, prior_key), strict=True)
}


@registry.misc("spacy_seqsent.Modification.v1")
class Modification(FeatureKind):
    """Each context of a listed opinion word: once with the word, once with its prior polarity."""

    name = "modification"

    def extract(self, analysis: Analysis) -> Occurrences:
        tokens = analysis.tokens
        is_negative = tokens.word_is(*_PRIORS["negative"])
        is_clue = tokens.word_is(*_PRIORS["positive"]) | is_negative
        clues = is_clue.nonzero()[0]
        before = np.where(tokens.starts_sentence[clues], -1, clues - 1)
        modifier = np.full(len(tokens), -1)
        modifiers = clues[tokens.dep_is("as_attribute", "as_adverb")[clues]]
        modifier[tokens.head[modifiers]] = modifiers
        # One row for each of _CONTEXTS: the token that gives each clue that context, or -1.
        causes = np.array(
            [
                clues,
                np.where(tokens.tag_is("is_adjective")[before], before, -1),
                np.where(tokens.tag_is("is_adverb")[before], before, -1),
                np.where(tokens.word_is("intensifier")[before], before, -1),
                np.where(tokens.word_is("downtoner")[before], before, -1),
                modifier[clues],
                analysis.shared(negation)[clues],
            ]
        )
        context, clue = (causes >= 0).nonzero()
        cause, clue = causes[context, clue], clues[clue]
        cause = np.where(cause == clue, -1, cause)
        subjects = [tokens.word[clue], _PRIOR_KEYS[is_negative[clue].astype(int)]]
        keys = np.concatenate([mix(_CONTEXT_KEYS[context], subject) for subject in subjects])
        return Occurrences(keys, [np.tile(clue, 2), np.tile(cause, 2)])

    def describe(self, analysis: Analysis, positions: list[int], key: int) -> str:
        if key in _NAMES:
            return _NAMES[key]
        keys = mix(_CONTEXT_KEYS, analysis.tokens.word[positions[0]]).tolist()
        return f"{analysis.tokens.words_at(positions[:1])[0]} {_CONTEXTS[keys.index(key)]}"
