"""Mines the wordings that several reviews share: runs of words, and gapped pairs."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from .corpus import MIN_SUPPORT, StatementCorpus, WordTuple

_LONGEST, _LONGEST_UNSPACED, _REACH = 5, 7, 3
_CLOSED = 0.75


class Wording(NamedTuple):
    words: WordTuple
    # The reviews that hold it, among those searched.
    support: int
    # Those of them in which it is a whole statement, but for words such as "the" and "very".
    whole: int
    # How often it opens a statement, or how often it ends one, whichever is less.
    at_edge: int
    # False for two words that stand apart, as in "fries … cold".
    is_run: bool


def shared_wordings(corpus: StatementCorpus, rows: Sequence[int]) -> list[Wording]:
    """The wordings of these statements that enough reviews hold, commonest first."""
    usable = {word for word in corpus.plain_words if corpus.counts[word] >= MIN_SUPPORT}
    content = usable - corpus.gaps
    firsts = content.difference(corpus.classes.get("cannot_start", ()))
    lasts = content.difference(corpus.classes.get("cannot_end", ()))
    telling = lasts.difference(corpus.classes.get("says_little", ()))
    longest = _LONGEST if corpus.space else _LONGEST_UNSPACED

    runs: dict[int, set[WordTuple]] = defaultdict(set)
    pairs: dict[int, set[WordTuple]] = defaultdict(set)
    wholes: dict[int, set[WordTuple]] = defaultdict(set)
    initials: Counter[WordTuple] = Counter()
    finals: Counter[WordTuple] = Counter()
    for row in rows:
        review, words = corpus.review[row], corpus.words[row]
        add, said = runs[review].add, corpus.content(words)
        if not said:
            continue
        opening, closing = words.index(said[0]), len(words) - words[::-1].index(said[-1])
        for start, first in enumerate(words):
            if first in firsts:
                for end, last in enumerate(words[start : start + longest], start + 1):
                    if last in lasts:
                        add(words[start:end])
                        if start == opening:
                            initials[words[start:end]] += 1
                        if end == closing:
                            finals[words[start:end]] += 1
                    elif last not in usable:
                        break
        wholes[review].add(said)
        if corpus.space:
            for gap in range(1, _REACH + 1):
                pairs[review].update(zip(said, said[gap:], strict=False))

    whole = Counter(chain.from_iterable(wholes.values()))
    support = dict(_frequent(runs))
    # "Within walking" is only ever the start of "within walking distance".
    unfinished = {
        part
        for words, n in support.items()
        for part in _shorter(words, firsts, lasts)
        if n >= _CLOSED * support.get(part, 0)
    }
    found = [
        Wording(words, n, whole[corpus.content(words)], min(initials[words], finals[words]), True)
        for words, n in support.items()
        if not telling.isdisjoint(words) and (words not in unfinished or len(words) == 1)
    ]
    found += _intensified(corpus, rows, {w.words for w in found if len(w.words) == 1})
    spanned = {(words[0], words[-1]) for words in support}
    found += [
        Wording(words, n, whole[words], 0, False)
        for words, n in _frequent(pairs)
        if words not in spanned and words[0] in firsts and len(telling.intersection(words)) == 2
    ]
    return sorted(found, key=lambda wording: (-wording.support, wording.words))


def _intensified(
    corpus: StatementCorpus, rows: Sequence[int], single: set[WordTuple]
) -> list[Wording]:
    """A word with what stresses it, since a name needs two: "very boring"."""
    intensifiers = set(corpus.classes.get("intensifier", ()))
    pairs: dict[int, set[WordTuple]] = defaultdict(set)
    for row in rows:
        ending = corpus.words[row][-2:]
        if ending[1:] in single and ending[0] in intensifiers:
            pairs[corpus.review[row]].add(ending)
    return [Wording(words, n, 0, n, True) for words, n in _frequent(pairs)]


def _shorter(words: WordTuple, firsts: set[str], lasts: set[str]) -> tuple[WordTuple, WordTuple]:
    """The longest runs that start later, and that end earlier."""
    start = next((i for i in range(1, len(words)) if words[i] in firsts), len(words))
    end = next((i for i in range(len(words) - 1, 0, -1) if words[i - 1] in lasts), 0)
    return words[start:], words[:end]


def _frequent(by_review: dict[int, set[WordTuple]]) -> Iterator[tuple[WordTuple, int]]:
    counts = Counter(chain.from_iterable(by_review.values()))
    return ((words, count) for words, count in counts.items() if count >= MIN_SUPPORT)
