"""Settles between the extractor's pairs and the rules'."""

from collections.abc import Iterator
from itertools import compress
from typing import TYPE_CHECKING

import numpy as np

from ..syntax.analysis import Analysis
from ..syntax.scope import WISH, mood
from .gold import POLARITIES
from .lexicon import MODERATE, WEAK, Lexicon
from .links import relation_between
from .rules import Candidate
from .scoring import Edges, overlap
from .tree import Tree

if TYPE_CHECKING:
    from .extractor.model import Extractor
    from .extractor.network import CandidateArrays

_SIGNS = [{"positive": 1, "negative": -1, "neutral": 0}[name] for name in POLARITIES]
# The extractor learned to pass over side remarks, and a text of this many tokens has none.
_SHORT_TEXT = 20

RulesByWord = dict[int, list[Candidate]]
TopicsByToken = dict[int, tuple[Edges | None, ...]]


def where_rules_count(
    analysis: Analysis, found: "CandidateArrays", word_scores: np.ndarray, supplied: Lexicon
) -> np.ndarray:
    """The tokens where a rule could agree with the extractor or be firm; the rest are skipped."""
    tokens, (starts, ends) = analysis.tokens, found.spans[:, 1].T
    size = tokens.size + 1
    edges = np.bincount(starts, minlength=size) - np.bincount(ends, minlength=size)
    counts = edges[:-1].cumsum() > 0
    # Phrases, and words whose polarity depends on the topic, have little or no score of their own.
    counts |= (abs(word_scores) <= WEAK) | (analysis.shared(mood) == WISH)
    counts |= analysis.shared(_in_short_text)
    if supplied.opinions or supplied.by_topic:
        counts |= supplied.look_up(tokens)[0]
    return counts


def _in_short_text(analysis: Analysis) -> np.ndarray:
    tokens = analysis.tokens
    return (np.bincount(tokens.doc, ~tokens.is_space) <= _SHORT_TEXT)[tokens.doc]


def mix_candidates(
    tree: Tree,
    by_rules: list[Candidate],
    found: "CandidateArrays",
    extractor: "Extractor",
    supplied: Lexicon,
) -> list[Candidate]:
    """The extractor's pairs, with less proof needed where a rule agrees; then the firm rules'."""
    rules_at: RulesByWord = {}
    for candidate in by_rules:
        rules_at.setdefault(candidate.word, []).append(candidate)
    candidates, agreed = [], []
    # For each token, the topics of the pairs taken so far whose opinion holds it.
    topics_at: TopicsByToken = {}
    for head, word, topic, span, sign, probability in _best_first(found):
        rule = _agreeing_rule(rules_at, topic, span)
        needed = extractor.threshold_with_rules if rule else extractor.threshold
        if (
            probability < needed
            or _is_repeat(topics_at, topic, span)
            or supplied.opinions.get(tree.words[word], 0) is None
        ):
            continue
        agrees = rule is not None
        if rule is not None:
            word, relation = rule.word, rule.relation
        elif tree.starts_name(word) or tree.word_is(word, "courtesy"):
            continue
        else:
            relation = relation_between(tree, head, word) if topic else None
            # A firm rule knows the word's polarity even where it chose another topic.
            rule = next((other for other in rules_at.get(word, ()) if other.is_firm), None)
        for i in range(*span):
            topics_at[i] = (*topics_at.get(i, ()), topic)
        score, span = _score(tree, word, sign, rule), _trimmed(tree, span)
        if topic:
            candidates.append(Candidate(word, span, head, _trimmed(tree, topic), relation, score))
        else:
            candidates.append(Candidate(word, span, None, None, relation, score))
        agreed.append(agrees)
    candidates = _without_parted(tree, _without_crossed(candidates, agreed))
    is_short = tree.analysis.shared(_in_short_text).item
    firm = [r for r in by_rules if r.is_firm or (abs(r.score) > WEAK and is_short(r.word))]
    return _without_named(_with_firm_rules(candidates, firm))


def _best_first(
    found: "CandidateArrays",
) -> Iterator[tuple[int, int, Edges | None, Edges, int, float]]:
    """Each pair's anchors, spans, sign and probability. A stated topic beats an implied one."""
    is_stated = found.anchors[:, 0] != found.anchors[:, 1]
    order = (-found.probability - is_stated).argsort(kind="stable")
    # By column, as a list for each row would keep the garbage collector busy.
    for head, word, first, last, start, end, polarity, probability in zip(
        *found.anchors[order].T.tolist(),
        *found.spans[order].reshape(-1, 4).T.tolist(),
        found.polarity[order].tolist(),
        found.probability[order].tolist(),
        strict=True,
    ):
        topic = None if head == word else (first, last)
        yield head, word, topic, (start, end), _SIGNS[polarity], probability


def _is_repeat(topics_at: TopicsByToken, topic: Edges | None, span: Edges) -> bool:
    for i in range(*span):
        for other in topics_at.get(i, ()):
            if topic is None or (other is not None and overlap(topic, other)):
                return True
    return False


def _agreeing_rule(rules_at: RulesByWord, topic: Edges | None, span: Edges) -> Candidate | None:
    """The strongest, where the span holds several."""
    best = None
    for i in range(*span):
        for rule in rules_at.get(i, ()):
            agrees = overlap(topic, rule.topic) if topic and rule.topic else topic == rule.topic
            if agrees and (best is None or abs(rule.score) > abs(best.score)):
                best = rule
    return best


def _score(tree: Tree, word: int, sign: int, rule: Candidate | None) -> float:
    """Of the opinion's own words. The polarity model replaces it, where there is one."""
    if tree.mood(word) == WISH:
        return -MODERATE
    return rule.score if rule and (rule.is_firm or abs(rule.score) != WEAK) else sign * MODERATE


def _trimmed(tree: Tree, span: Edges) -> Edges:
    """Without a full stop or a comma at either end, and from the start of a word."""
    (start, end), marks = span, tree.sets["pause"]
    while end - start > 1 and tree.words[start] in marks:
        start += 1
    while end - start > 1 and tree.words[end - 1] in marks:
        end -= 1
    return tree.word_start(start), end


def _without_crossed(candidates: list[Candidate], agreed: list[bool]) -> list[Candidate]:
    """Drops (sound, bad) from "good sound and bad mic": rules and extractor agree on both pairs."""
    sure = [candidate for candidate in compress(candidates, agreed) if candidate.topic]
    topics, words = (
        {candidate.topic_head for candidate in sure},
        {candidate.word for candidate in sure},
    )
    return [
        candidate
        for candidate, agrees in zip(candidates, agreed, strict=True)
        if agrees or candidate.topic_head not in topics or candidate.word not in words
    ]


def _without_parted(tree: Tree, candidates: list[Candidate]) -> list[Candidate]:
    """Drops (cast, drags) from "the cast is fine but the plot drags", where a topic is nearer."""
    if len(candidates) < 2:
        return candidates
    parted = [
        each.topic_head is not None and tree.has_contrast_between(each.topic_head, each.word)
        for each in candidates
    ]
    served = {
        each.word
        for each, apart in zip(candidates, parted, strict=True)
        if each.topic and not apart
    }
    return [
        each
        for each, apart in zip(candidates, parted, strict=True)
        if not (apart and each.word in served)
    ]


def _without_named(candidates: list[Candidate]) -> list[Candidate]:
    """A word that is another opinion's topic is no opinion: "the twist caught me off guard"."""
    heads = {candidate.topic_head for candidate in candidates}
    return [candidate for candidate in candidates if candidate.topic or candidate.word not in heads]


def _with_firm_rules(candidates: list[Candidate], firm: list[Candidate]) -> list[Candidate]:
    """A firm rule adds a pair that the extractor missed, and replaces an implied topic."""
    if not firm:
        return candidates
    covered = {i for candidate in candidates for i in range(*candidate.span)}
    with_topic = {i for candidate in candidates if candidate.topic for i in range(*candidate.span)}
    added = [rule for rule in firm if rule.word not in (with_topic if rule.topic else covered)]
    words = {rule.word for rule in added}
    return added + [
        each for each in candidates if each.topic or words.isdisjoint(range(*each.span))
    ]
