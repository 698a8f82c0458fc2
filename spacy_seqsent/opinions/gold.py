"""Annotated opinions and targets on a Doc, for training and scoring.

Opinions are two parallel span groups, so they survive `DocBin` and JSON and are never confused with
a pipe's predictions.
"""

from collections.abc import Iterable

from spacy.tokens import Doc, Span

from ..syntax.analysis import OpinionOffsets

TOPICS_KEY, OPINIONS_KEY = "gold_topics", "gold_opinions"
TARGETS_KEY = "gold_targets"
GOLD_KEYS = frozenset({OPINIONS_KEY, TARGETS_KEY})
POLARITIES = ("positive", "negative", "neutral")


def set_gold(doc: Doc, triplets: Iterable[tuple[Span | None, Span, str]]) -> None:
    """Annotate a Doc with (topic, opinion, polarity). A topic of None is implied."""
    topics, opinions = [], []
    for topic, opinion, polarity in triplets:
        topics.append(opinion if topic is None else topic)
        opinions.append(Span(doc, opinion.start, opinion.end, label=polarity))
    doc.spans[TOPICS_KEY], doc.spans[OPINIONS_KEY] = topics, opinions
    gold_opinions(doc)


def gold_opinions(doc: Doc) -> list[OpinionOffsets] | None:
    """None for a Doc that is not annotated, as against one annotated as having no opinion."""
    if OPINIONS_KEY not in doc.spans:
        return None
    topics, opinions = doc.spans.get(TOPICS_KEY, ()), doc.spans[OPINIONS_KEY]
    if len(topics) != len(opinions):
        raise ValueError(
            f"doc.spans[{TOPICS_KEY!r}] must have one span for each in doc.spans[{OPINIONS_KEY!r}]"
            f", but has {len(topics)} for {len(opinions)} in {doc.text[:50]!r}. Use set_gold()."
        )
    found = []
    for topic, opinion in zip(topics, opinions, strict=True):
        if opinion.label_ not in POLARITIES or not len(topic) or not len(opinion):
            raise ValueError(
                f"The gold opinion ({topic.text!r}, {opinion.text!r}, {opinion.label_!r}) needs "
                f"spans that are not empty, and one of the polarities {', '.join(POLARITIES)}."
            )
        edges, topic_edges = (opinion.start, opinion.end), (topic.start, topic.end)
        stated = None if topic_edges == edges else topic_edges
        found.append(OpinionOffsets(stated, edges, None, opinion.label_, 0.0, None, None, None))
    return found


def gold_targets(doc: Doc) -> list[tuple[Span, str]]:
    """The spans of `gold_targets` with their labels, then the topics whose gold opinions agree."""
    targets = [(span, span.label_) for span in doc.spans.get(TARGETS_KEY, ())]
    for span, label in targets:
        if label not in POLARITIES or not len(span):
            raise ValueError(
                f"The gold target {span.text!r} has the label {label!r}. Each span of "
                f"doc.spans[{TARGETS_KEY!r}] needs words, and one of {', '.join(POLARITIES)}."
            )
    said: dict[tuple[int, int], set[str]] = {}
    for opinion in gold_opinions(doc) or ():
        if opinion.topic:
            said.setdefault(opinion.topic, set()).add(opinion.polarity)
    return targets + [
        (doc[slice(*topic)], min(own)) for topic, own in said.items() if len(own) == 1
    ]
