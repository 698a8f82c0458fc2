"""Read a Doc as the answer to a question that asked for praise, or for a complaint."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from spacy.tokens import Doc, Span

from ..columns.answers import denies_the_question
from ..columns.roles import Role
from ..syntax.analysis import OpinionOffsets
from ..themes.statements import Statements

POLARITIES: dict[Role, str] = {"praise": "positive", "complaint": "negative"}
SIGNS: dict[Role, int] = {"praise": 1, "complaint": -1}

#: How much of an answer's probabilities the question decides.
_ROLE_SHARE = 2 / 3
#: The score with which a sentence, and a bare phrase, overrules its question.
_CLEAR_SENTENCE, _CLEAR_PHRASE = 0.2, 0.6
_FINITE_VERBS = {"VBD", "VBP", "VBZ"}
_COMPARATIVES = {"JJR", "RBR"}
_ASKING = set("could should would need needs needed please wish maybe perhaps more less".split())
_VAGUE = set("thing things everything nothing something anything lot bit all none thanks".split())
_LONGEST_BARE_ANSWER = 12


def takes_role(span: Span, role: Role, score: float) -> bool:
    """Whether words with this score are on the side that their column asked for.

    They are, unless they plainly say the opposite. Under "What could we improve?", "Friendlier
    staff" is a complaint, and "The staff were lovely" is not.
    """
    # The model reads "Nothing could have been better" by its negation.
    if _asks(span) if role == "complaint" else denies_the_question(span.text):
        return True
    is_sentence = any(token.tag_ in _FINITE_VERBS for token in span)
    return -SIGNS[role] * score < (_CLEAR_SENTENCE if is_sentence else _CLEAR_PHRASE)


def _asks(span: Span) -> bool:
    words = [token.lower_ for token in span]
    # "Could not have been kinder" and "would recommend" ask for nothing.
    if {"not", "n't", "n’t", "recommend"}.intersection(words):
        return False
    is_order = len(span) > 0 and span[0].tag_ == "VB" and not words[0].startswith("thank")
    return is_order or any(t.tag_ in _COMPARATIVES or t.lower_ in _ASKING for t in span)


def probabilities_under(doc: Doc, role: Role | None) -> dict[str, float]:
    view = doc._.seqsent
    found: dict[str, float] = view.probabilities
    if role is None or not {"positive", "negative"} <= found.keys():
        return found
    if not takes_role(doc[:], role, view.score):
        return found
    if view.score * SIGNS[role] < 0:
        found |= {"positive": found["negative"], "negative": found["positive"]}
    side = POLARITIES[role]
    return {k: (1 - _ROLE_SHARE) * p + _ROLE_SHARE * (k == side) for k, p in found.items()}


def opinions_under(
    doc: Doc, role: Role | None, name_topic: Callable[[list[str]], str]
) -> list[OpinionOffsets]:
    """The Doc's opinions in character offsets, each on the side that the role gives it."""
    opinions: list[OpinionOffsets] = list(doc._.seqsent.opinion_offsets)
    if role is None or doc._.seqsent.label is None:
        return opinions
    sided = []
    is_answer = takes_role(doc[:], role, doc._.seqsent.score)
    clauses = iter(doc._.seqsent.clauses)
    clause = next(clauses, None)
    for opinion in sorted(opinions, key=lambda opinion: opinion.opinion):
        while clause is not None and clause.end_char <= opinion.opinion[0]:
            clause = next(clauses, None)
        if clause is not None and (is_answer or _asks(clause)):
            opinion = _on_the_side(opinion, role, clause)
        sided.append(opinion)
    if is_answer and len(doc) <= _LONGEST_BARE_ANSWER:
        bare = {x.opinion: x for x in _bare_opinions(doc, role, opinions, name_topic)}
        sided = [*(x for x in sided if x.opinion not in bare), *bare.values()]
    return sorted(sided, key=lambda opinion: opinion.opinion)


def set_sides_under(doc: Doc, role: Role, statements: Statements) -> None:
    """An answer's statements take its role. The question then makes even "Parking" specific."""
    is_answer = takes_role(doc[:], role, doc._.seqsent.score)
    for statement in statements:
        span = doc.char_span(statement.start, statement.end, alignment_mode="expand")
        assert span is not None
        if (is_answer or _asks(span)) and takes_role(span, role, span._.seqsent.score):
            statement.side = SIGNS[role]
            statement.request &= role == "complaint"
            statement.is_answer = len(doc) <= _LONGEST_BARE_ANSWER and not statement.is_verdict
            statement.specificity = max(statement.specificity, statement.is_answer)
            statement.clarity = statement.specificity


def _on_the_side(opinion: OpinionOffsets, role: Role, clause: Span) -> OpinionOffsets:
    # In "Great view but no lift", or in any plain statement, an opinion means what it says.
    is_plain = any(t.tag_ in _FINITE_VERBS or t.lower_ == "but" for t in clause)
    stands = is_plain or not takes_role(clause, role, clause._.seqsent.score)
    if opinion.score * SIGNS[role] <= 0 and stands and not (role == "complaint" and _asks(clause)):
        return opinion
    score = SIGNS[role] * (abs(opinion.score) or _ROLE_SHARE)
    mood = "wish" if opinion.mood and role == "complaint" else opinion.mood
    return opinion._replace(polarity=POLARITIES[role], score=score, mood=mood)


def _bare_opinions(
    doc: Doc, role: Role, found: Sequence[OpinionOffsets], name_topic: Callable[[list[str]], str]
) -> Iterator[OpinionOffsets]:
    """The answer "Parking" has no opinion word, so its topic stands for one."""
    if any(t.tag_ in _FINITE_VERBS for t in doc[1:]):
        return
    for is_noun, run in groupby(doc, lambda t: t.pos_ in ("NOUN", "PROPN") and t.is_alpha):
        tokens = list(run)
        start, end = tokens[0].idx, tokens[-1].idx + len(tokens[-1])
        if not is_noun or tokens[-1].dep_ in ("pobj", "dobj") or tokens[-1].lower_ in _VAGUE:
            continue
        # "Noise" is an opinion word too, and as an answer it is also the topic.
        others = (x for x in found if x.topic or x.opinion != (start, end))
        taken = (span for x in others for span in (x.topic, x.opinion) if span)
        if not any(a < end and start < b for a, b in taken):
            name = name_topic([token.lower_ for token in tokens])
            score = SIGNS[role] * _ROLE_SHARE
            yield OpinionOffsets(
                (start, end), (start, end), None, POLARITIES[role], score, None, None, name
            )
