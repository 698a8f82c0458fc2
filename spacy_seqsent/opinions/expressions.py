"""Which words express an opinion: the lexicon's, in the right sense, and a few constructions."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from ..lang import WordClass
from ..syntax.scope import WISH
from .lexicon import MODERATE, WEAK, Lexicon
from .scoring import Edges
from .tree import MAX_STEPS, Tree

# How far a negating cue may stand from a word and still form one expression with it.
CUE_REACH = 3


class Expression(NamedTuple):
    word: int
    span: Edges
    # Before negation; None for a word that is an opinion of some topics only.
    score: float | None
    # The lexicon's entry; "" where the construction is the opinion, as in "too sweet".
    entry: str = ""
    # Where the construction names its topic, as in "no legroom".
    topic: int | None = None


def expressions(tree: Tree, listed: np.ndarray, lexicon: Lexicon) -> Iterator[Expression]:
    """`listed` marks the tokens where an entry of the lexicon may start."""
    cued = tree.tokens.word_is(*_CONSTRUCTIONS)
    starts = (listed | cued).nonzero()[0]
    end, blamed = 0, None
    for i, is_listed, is_cued in zip(
        starts.tolist(), listed[starts].tolist(), cued[starts].tolist(), strict=True
    ):
        # "Quickly" is no praise in "runs out quickly".
        if i < end or (tree.head[i] == blamed and tree.word_is(i, "quantity")):
            continue
        found = _phrase(tree, i, lexicon) if is_listed else None
        if found is None and is_cued:
            found = _construction(tree, i, lexicon)
        if found is None and is_listed:
            found = _word(tree, i, lexicon)
        if found is not None:
            end, blamed = found.span[1], found.word if (found.score or 0) < 0 else None
            if found.score is not None or found.entry in lexicon.by_topic:
                yield found


def _phrase(tree: Tree, first: int, lexicon: Lexicon) -> Expression | None:
    for words in lexicon.phrases.get(tree.words[first], ()):
        end = first + len(words)
        if tree.words[first:end] == words and tree.beside(
            end - 1, max(first - end + 1, -MAX_STEPS)
        ):
            word = next((i for i in range(first, end) if not first <= tree.head[i] < end), first)
            entry = " ".join(words)
            return Expression(word, (first, end), lexicon.opinions[entry], entry)
    return None


def _word(tree: Tree, i: int, lexicon: Lexicon) -> Expression | None:
    text, start, end = tree.words[i], i, i + 1
    score = lexicon.opinions.get(text)
    if score is None and text not in lexicon.by_topic:
        return None
    is_hyphenated = tree.beside(i, 1) == "-" and tree.touches_previous(i + 1) and tree.beside(i, 2)
    if is_hyphenated and tree.word_is(i + 2, "cancels"):
        return Expression(i + 2, (i, i + 3), MODERATE)
    if not is_used_as_opinion(tree, i, lexicon):
        return None
    # "Eye-pleasing", "well-made".
    if tree.beside(i, -1) == "-" and tree.touches_previous(i) and tree.beside(i, -2):
        start -= 2
    if is_hyphenated:
        end += 2
        i += 2 * (tree.head[i] == i + 2)
    return Expression(i, (start, end), score, text)


def is_used_as_opinion(tree: Tree, i: int, lexicon: Lexicon) -> bool:
    text, kind, role, sets = tree.words[i], tree.kind[i], tree.role[i], tree.sets
    if tree.starts_name(i):
        return False
    if text in sets["opinion_as_verb"]:
        follows_subject = tree.beside(i, -1 - (tree.kind[i - 1] == "adverb")) in sets["speaker"]
        return (kind == "verb" or follows_subject) and tree.beside(i, -1) not in sets[
            "makes_polite"
        ]
    if text in sets["opinion_as_adverb"]:
        return role in ("adverb", "predicate") and kind != "" and tree.beside(i, 1) != ","
    if text in sets["opinion_as_adjective"] and kind != "adjective":
        return False
    if text in sets["opinion_as_predicate"] and role in ("attribute", "compound", "adverb"):
        return False
    # It only grades the word after it: "incredibly slow".
    if role == "adverb" and tree.kind[tree.head[i]] in ("adjective", "adverb"):
        return False
    if text in sets["intensifier"] and _score(tree, i, lexicon, 1):
        return False
    if kind == "noun":
        # "Noise" is no verdict in "noise level", "terrible noise" or "the noise is low".
        is_modifier = role == "compound" and _score(tree, i, lexicon) <= MODERATE
        # The table's own words are adjectives there, whatever the tagger says: "tender lamb".
        is_modifier = is_modifier and text not in sets["praise"] and text not in sets["blame"]
        is_judged = tree.role[i - 1] == "attribute" and abs(_score(tree, i, lexicon, -1)) > WEAK
        if role == "subject" and (predicate := tree.child(tree.head[i], "predicate")) is not None:
            is_judged = is_judged or tree.kind[predicate] == "adjective"
        # "Shame about the noise".
        if role == "prepositional_object" and tree.word_is(tree.head[i], "topic_preposition"):
            is_judged = is_judged or tree.word_is(tree.head[tree.head[i]], "judges_what_follows")
        if (
            is_modifier
            or is_judged
            or (role == "object" and tree.word_is(tree.head[i], "judges_object"))
        ):
            return False
    # A cue such as "lacks" speaks through the opinion word that it negates.
    return text not in sets["negation_trigger"] or not any(
        _score(tree, i, lexicon, offset) and tree.negated_by(i + offset) == i
        for offset in range(1, CUE_REACH + 1)
    )


def _score(tree: Tree, i: int, lexicon: Lexicon, offset: int = 0) -> float:
    return lexicon.opinions.get(tree.beside(i, offset)) or 0.0


def _construction(tree: Tree, i: int, lexicon: Lexicon) -> Expression | None:
    for word_class, read in _CONSTRUCTIONS.items():
        if tree.word_is(i, word_class) and (found := read(tree, i, lexicon)):
            return found
    return None


def _excess(tree: Tree, i: int, lexicon: Lexicon) -> Expression | None:
    """Too sweet; shakes too much. But "not too good" is plain negation."""
    word = i + 1
    if not tree.beside(i, 1) or (tree.negated_by(word) >= 0 and _score(tree, word, lexicon)):
        return None
    verb = tree.head[word]
    if tree.word_is(word, "quantity") and tree.kind[verb] == "verb":
        if _score(tree, verb, lexicon) or tree.negated_by(word) >= 0:
            return Expression(word, (i, word + 1), None)
        return Expression(word, (verb if verb == i - 1 else i, word + 1), -MODERATE)
    is_quality = tree.kind[word] in ("adjective", "adverb", "participle")
    return Expression(word, (i, word + 1), -MODERATE) if is_quality else None


def _sufficiency(tree: Tree, i: int, lexicon: Lexicon) -> Expression | None:
    """Thick enough; can't thank them enough."""
    word = tree.head[i]
    if tree.word_is(word, "courtesy") and word < i:
        return Expression(word, (word, word + 1), MODERATE)
    if (
        word == i - 1
        and tree.kind[word] == "adjective"
        and tree.words[word] not in lexicon.opinions
    ):
        return Expression(word, (word, i + 1), MODERATE)
    return None


def _keeps_on(tree: Tree, i: int, lexicon: Lexicon) -> Expression | None:
    """Keeps closing; stopped printing. The second is a good thing that its cue negates."""
    subject, is_denied = tree.child(i, "subject"), tree.beside(i, 1) and tree.negated_by(i + 1) == i
    if subject is None or tree.word_is(subject, "person") or _score(tree, i, lexicon, 1):
        return None
    if is_denied:
        return Expression(i, (i, i + 2), -MODERATE)
    is_action = tree.beside(i, 1) and tree.kind[i + 1] == "verb" and tree.head[i + 1] == i
    if (
        is_action
        and not tree.word_is(i + 1, "should_happen")
        and tree.child(i + 1, "object") is None
    ):
        return Expression(i, (i, i + 2), -MODERATE)
    return None


def _failure(tree: Tree, i: int, lexicon: Lexicon) -> Expression | None:
    """Won't charge."""
    cue = tree.negated_by(i)
    if cue < 0 or not 0 < i - cue <= CUE_REACH or tree.kind[i] not in ("verb", "participle"):
        return None
    subject = tree.child(i, "subject")
    if subject is not None and tree.word_is(subject, "person"):
        return None
    for child in tree.children(i):
        if tree.role[child] in ("adverb", "predicate") and _score(tree, child, lexicon):
            return None
    return Expression(i, (i, i + 1), MODERATE)


def _advice(tree: Tree, i: int, lexicon: Lexicon) -> Expression | None:
    """Try the lamb; skip the dessert."""
    if tree.beside(i, -1) not in tree.sets["before_advice"] or tree.child(i, "object") is None:
        return None
    return Expression(i, (i, i + 1), -MODERATE if tree.word_is(i, "advises_against") else MODERATE)


def _wished_for(tree: Tree, i: int, lexicon: Lexicon) -> Expression | None:
    """Could be louder; should be more careful."""
    if tree.mood(i) != WISH:
        return None
    word = i + 1 if tree.role[i] == "adverb" and tree.head[i] == i + 1 else i
    return Expression(word, (i, word + 1), -MODERATE)


def _amount(tree: Tree, i: int, lexicon: Lexicon) -> Expression | None:
    """No legroom; hardly any wait; plenty of space."""
    noun = i + 1
    while noun - i < CUE_REACH and tree.beside(noun - 1, 1) in tree.sets["after_amount"]:
        noun += 1
    if not tree.beside(noun - 1, 1) or tree.kind[noun] != "noun":
        return None
    end = noun
    if tree.role[noun] == "compound" and tree.head[noun] == noun + 1:
        noun += 1
    is_denied = tree.negated_by(noun) == i
    if not tree.word_is(noun, "measure") or not (is_denied or tree.word_is(i, "plenty")):
        return None
    return Expression(i, (i, end), -WEAK if is_denied else WEAK, topic=noun)


# By the word class that cues them.
_CONSTRUCTIONS: dict[WordClass, Callable[[Tree, int, Lexicon], Expression | None]] = {
    "excess": _excess,
    "sufficiency": _sufficiency,
    "keeps_on": _keeps_on,
    "should_happen": _failure,
    "advises_for": _advice,
    "advises_against": _advice,
    "comparative": _wished_for,
    "amount": _amount,
}
