"""Settles between the extractor's pairs and the rules'."""

from typing import TYPE_CHECKING

from ..syntax.scope import WISH
from .extractor.decoding import best_rows
from .gold import POLARITIES
from .lexicon import PLAIN, Lexicon
from .links import relation_between
from .rules import Draft
from .scoring import Edges, overlap
from .tree import Tree

if TYPE_CHECKING:
    from .extractor.model import Extractor
    from .extractor.network import Found

_SIGNS = [{"positive": 1, "negative": -1, "neutral": 0}[name] for name in POLARITIES]
# With no topic and no opinion word, a remark is too faint to make a review `mixed`.
_IMPLIED_STRENGTH = 0.4


def mix_drafts(
    tree: Tree, by_rules: list[Draft], found: "Found", extractor: "Extractor", supplied: Lexicon
) -> list[Draft]:
    """The extractor's pairs, with less proof needed where a rule agrees; then the firm rules'."""
    rules_at: dict[int, list[Draft]] = {}
    for draft in by_rules:
        rules_at.setdefault(draft.word, []).append(draft)
    anchors, spans = found.anchors.tolist(), found.spans.tolist()
    probabilities, polarities = found.probability.tolist(), found.polarity.tolist()
    candidates: dict[int, Draft] = {}
    for row, ((head, word), (topic, span)) in enumerate(zip(anchors, spans, strict=True)):
        stated = None if head == word else (topic[0], topic[1])
        rule = _agreeing_rule(rules_at, stated, span)
        needed = extractor.threshold_with_rules if rule else extractor.threshold
        if probabilities[row] < needed or supplied.opinions.get(tree.words[word], 0) is None:
            continue
        if rule is None and tree.starts_name(word):
            continue
        # A firm rule knows the word's polarity even where it chose another topic.
        firm = (other for other in rules_at.get(word, ()) if other.is_firm)
        score = _score(tree, word, _SIGNS[polarities[row]], stated, rule or next(firm, None))
        relation = rule.relation if rule else stated and relation_between(tree, head, word)
        candidates[row] = Draft(
            rule.word if rule else word,
            (span[0], span[1]),
            stated and head,
            stated,
            relation,
            score,
        )
    drafts = [candidates[row] for row in best_rows(found, list(candidates))]
    return _with_firm_rules(drafts, by_rules, supplied)


def _agreeing_rule(
    rules_at: dict[int, list[Draft]], topic: Edges | None, span: Edges
) -> Draft | None:
    for i in range(*span):
        for rule in rules_at.get(i, ()):
            if overlap(topic, rule.topic) if topic and rule.topic else topic == rule.topic:
                return rule
    return None


def _score(tree: Tree, word: int, sign: int, topic: Edges | None, rule: Draft | None) -> float:
    if tree.mood(word) == WISH:
        return -PLAIN
    if rule is None:
        return sign * (PLAIN if topic else _IMPLIED_STRENGTH)
    if rule.is_firm or rule.score * sign > 0:
        return rule.score
    return sign * PLAIN


def _with_firm_rules(drafts: list[Draft], by_rules: list[Draft], supplied: Lexicon) -> list[Draft]:
    """A firm rule adds a pair that the extractor missed, and replaces an implied topic."""
    firm = [rule for rule in by_rules if rule.is_firm]
    if not firm:
        return drafts
    stated = {i for draft in drafts if draft.topic for i in range(*draft.span)}
    implied = {i for draft in drafts if not draft.topic for i in range(*draft.span)}
    added = [
        rule
        for rule in firm
        if rule.word not in stated and (rule.topic or rule.word not in implied)
    ]
    words = {rule.word for rule in added}
    return added + [
        draft for draft in drafts if draft.topic or words.isdisjoint(range(*draft.span))
    ]
