"""Learns a domain's topic words and opinion words from reviews with no annotated opinions.

The two lists grow each other along VOB, SBV and ATT, as in Qiu et al.'s double propagation: a noun
that opinion words describe is a topic, and a word that describes topics, and leans one way, is an
opinion word.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import bdtrc
from spacy.strings import hash_string

from ..syntax.analysis import Corpus
from ..syntax.scope import STATEMENT
from .expressions import is_used_as_opinion
from .lexicon import MIN_MENTIONS, MODERATE, WEAK, Lexicon
from .links import find_topics
from .topics import TopicNames, topic_span
from .tree import Tree

_ROUNDS = 3
# A word leans one way if this share of its uses does, and chance would rarely give as many.
_MIN_SHARE, _MAX_P_VALUE = 0.8, 0.005


class Use(NamedTuple):
    """One word, said of one topic in one review."""

    word: str
    topic: str
    doc: int
    # -1 if negated, else 1.
    sense: int
    # Another describing word joined to it by "and" or a comma.
    partner: str | None
    # False in a copy of an earlier review, or where its words hold a contact.
    is_countable: bool


def rating_sign(label: str | None) -> int:
    """1 for "positive" or 4 to 5 stars, -1 for "negative" or 1 to 2; else 0."""
    text = (label or "").lower()
    return (text in ("positive", "pos", "4", "5")) - (text in ("negative", "neg", "1", "2"))


def learn_domain(corpus: Corpus, start: Lexicon, names: TopicNames) -> Lexicon:
    """Only what is new: a word with a firm polarity in `start` keeps it."""
    uses = list(dict.fromkeys(_uses(corpus, start, names)))
    ratings = np.array([rating_sign(label) for label in corpus.labels])
    rated = {1, -1} <= set(ratings.tolist())
    scores = {word: score for word, score in start.opinions.items() if score and abs(score) > WEAK}
    learned = Lexicon()
    for _ in range(_ROUNDS):
        mentions = Counter(use.topic for use in uses if use.word in scores)
        learned.topics = [name for name, n in mentions.most_common() if n >= MIN_MENTIONS]
        topics = {*learned.topics, *start.topics}
        signs = ratings if rated else _signs_from_words(uses, scores, len(ratings))
        unknown = [
            use
            for use in uses
            if use.topic in topics and use.word not in start.opinions and use.word not in scores
        ]
        found = _leanings(((use.word, use) for use in unknown), signs)
        found = {**_from_partners(unknown, scores), **found}
        scores.update(found)
        learned.opinions.update(found)
    if rated:
        # "Long", and whatever else has no firm polarity of its own.
        open_uses = (
            use
            for use in uses
            if use.word not in scores and start.opinions.get(use.word, WEAK) is not None
        )
        for (word, topic), score in _leanings(
            (((u.word, u.topic), u) for u in open_uses), ratings
        ).items():
            if topic in topics:
                learned.by_topic.setdefault(word, {})[topic] = score
    return _keepable(learned, uses, corpus)


def _keepable(learned: Lexicon, uses: Sequence[Use], corpus: Corpus) -> Lexicon:
    """Without the words, topics and pairs of them that only a few reviews hold."""
    reviews = defaultdict(set)
    for use in uses:
        if use.is_countable:
            reviews[use.topic].add(use.doc)
            reviews[f"{use.word}\n{use.topic}"].add(use.doc)
    common_words = set(corpus.keepable_words.tolist())

    def is_common(entry: str) -> bool:
        return hash_string(entry) in common_words or len(reviews[entry]) >= corpus.min_reviews

    by_topic = {
        word: {topic: score for topic, score in scores.items() if is_common(f"{word}\n{topic}")}
        for word, scores in learned.by_topic.items()
    }
    return Lexicon(
        {word: score for word, score in learned.opinions.items() if is_common(word)},
        {word: scores for word, scores in by_topic.items() if scores},
        list(filter(is_common, learned.topics)),
    )


def _uses(corpus: Corpus, lexicon: Lexicon, names: TopicNames) -> Iterator[Use]:
    first_doc = 0
    for countable, analysis in zip(corpus.countable, corpus, strict=True):
        tokens = analysis.tokens
        if tokens.size:
            tree = Tree(analysis)
            # A tagger often takes an adjective that it has never seen for a noun.
            describes = tokens.dep_is("as_predicate") & tokens.tag_is("is_noun")
            describes[tokens.head[~tokens.dep_is("as_adverb", "as_conjunct")]] = False
            describes |= tokens.tag_is("is_adjective")
            describes &= tokens.has_letters
            describes &= ~tokens.word_is("not_in_topic", "negator") & (
                ~tokens.is_title | tokens.starts_sentence
            )
            for i in (describes | (lexicon.look_up(tokens)[1] != 0)).nonzero()[0].tolist():
                if tree.mood(i) == STATEMENT and is_used_as_opinion(tree, i, lexicon):
                    doc = first_doc + tokens.doc.item(i)
                    yield from _uses_at(tree, i, doc, lexicon, names, countable)
        first_doc += tokens.n_docs


def _uses_at(
    tree: Tree, i: int, doc: int, lexicon: Lexicon, names: TopicNames, countable: np.ndarray | None
) -> Iterator[Use]:
    if tree.beside(i, -1) in tree.sets["excess"]:
        return
    sense = -1 if tree.negated_by(i) >= 0 else 1
    other = tree.partner(i)
    partner = None if other is None else tree.words[other]
    for head, relation in find_topics(tree, i):
        span = topic_span(tree, head, lexicon, (i, i + 1))
        name = names.own_name(tree, head, span)
        if relation is not None and name is not None:
            counts = countable is None or bool(countable[[i, *range(*span)]].all())
            yield Use(tree.words[i], name, doc, sense, partner, counts)


def _signs_from_words(uses: Sequence[Use], scores: Mapping[str, float], n_docs: int) -> np.ndarray:
    """With no ratings, a review's known opinion words stand in for one."""
    totals = np.zeros(n_docs)
    for use in uses:
        totals[use.doc] += use.sense * scores.get(use.word, 0.0)
    return np.sign(totals).astype(int)


def _leanings(keyed_uses: Iterable[tuple], signs: np.ndarray) -> dict:
    """A score for each key whose uses side with the reviews of one polarity."""
    n_positive, n_negative = int((signs > 0).sum()), int((signs < 0).sum())
    if not n_positive or not n_negative:
        return {}
    docs = defaultdict(set)
    for key, use in keyed_uses:
        if use.sense > 0 and signs[use.doc]:
            docs[key].add(use.doc)
    found = {}
    for key, voters in docs.items():
        n = len(voters)
        positive = int((signs[list(voters)] > 0).sum())
        for score, votes, size in (
            (MODERATE, positive, n_positive),
            (-MODERATE, n - positive, n_negative),
        ):
            chance = size / (n_positive + n_negative)
            # As if there were as many reviews on either side.
            share = votes / chance / (votes / chance + (n - votes) / (1 - chance))
            is_clear = votes >= max(MIN_MENTIONS, n / 2) and share >= _MIN_SHARE
            if is_clear and bdtrc(votes - 1, n, chance) <= _MAX_P_VALUE:
                found[key] = score
    return found


def _from_partners(uses: Sequence[Use], scores: Mapping[str, float]) -> dict[str, float]:
    """Words joined by "and" tend to agree (Hatzivassiloglou and McKeown 1997)."""
    partners: dict[str, set[tuple[int, bool]]] = defaultdict(set)
    for use in uses:
        if use.partner is not None and use.partner in scores:
            partners[use.word].add((use.doc, scores[use.partner] > 0))
    totals = Counter(use.word for use in uses)
    found = {}
    for word, votes in partners.items():
        share = sum(is_positive for _, is_positive in votes) / len(votes)
        is_common = len(votes) >= max(MIN_MENTIONS, totals[word] / 5)
        if is_common and max(share, 1 - share) >= _MIN_SHARE:
            found[word] = MODERATE if share > 0.5 else -MODERATE
    return found
