"""What the network reads of each token and of each candidate pair."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cached_property

import numpy as np

from ...linear.index import mix
from ...syntax.analysis import Analysis
from ...syntax.scope import mood, negation

# How far a pair may reach, in tokens: inside a sentence, and across the parser's sentence edges.
REACH, REACH_ACROSS_SENTENCES = 30, 5
_PATH_STEPS = 5
_DISTANCE_BUCKETS = np.array([-15, -9, -6, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 7, 10, 16])
_PATH_SALTS = mix(np.arange(1, 2 * _PATH_STEPS + 1, dtype=np.uint64), np.uint64(1)) | np.uint64(1)
_TAG, _DEP = 1, 2


@dataclass
class Inputs:
    """One row per token. Links are offsets, so the rows of any Docs can be joined into a batch."""

    # uint64, one kind per column; the word comes first.
    features: np.ndarray
    # Offsets to the head, to the subject and to the complement; 0 where there is none.
    links: np.ndarray
    starts_doc: np.ndarray
    starts_sentence: np.ndarray
    is_pause: np.ndarray
    is_content: np.ndarray

    def __len__(self) -> int:
        return len(self.features)

    def take(self, rows: np.ndarray) -> "Inputs":
        return Inputs(*(getattr(self, field.name)[rows] for field in fields(self)))

    @staticmethod
    def join(parts: Sequence["Inputs"]) -> "Inputs":
        names = [field.name for field in fields(Inputs)]
        return Inputs(*(np.concatenate([getattr(part, name) for part in parts]) for name in names))

    @cached_property
    def position(self) -> np.ndarray:
        return np.arange(len(self))

    @cached_property
    def doc(self) -> np.ndarray:
        """Each token's Doc, then 0 for the padding token, which stands after the last."""
        return np.append(self.starts_doc.cumsum(), 0)

    @cached_property
    def head(self) -> np.ndarray:
        return self.position + self.links[:, 0]

    def shifted(self, positions: np.ndarray, offsets: np.ndarray) -> np.ndarray:
        """Positions moved by offsets; the padding token where that leaves the Doc."""
        moved = np.minimum(np.maximum(positions + offsets, -1), len(self))
        return np.where(self.doc[moved] == self.doc[positions], moved, len(self))

    def neighbours(self, offsets: np.ndarray) -> np.ndarray:
        """For each token and the padding: the tokens at these offsets, then the linked ones."""
        size, own = len(self), self.position[:, None]
        found = np.full((size + 1, len(offsets) + self.links.shape[1]), size)
        found[:size, : len(offsets)] = self.shifted(own, offsets)
        found[:size, len(offsets) :] = np.where(self.links, own + self.links, size)
        return found


def read_inputs(analysis: Analysis, word_scores: np.ndarray, *, spelling: bool) -> Inputs:
    """`spelling` adds each word's first and last character, for a network without word vectors."""
    tokens = analysis.tokens
    position, head = tokens.position, tokens.head
    links = np.zeros((tokens.size, 3), np.int32)
    links[:, 0] = head - position
    for column, role in ((1, "opinion_subject"), (2, "opinion_complement")):
        children = tokens.dep_is(role).nonzero()[0]
        links[head[children], column] = children - head[children]
    negated = analysis.shared(negation) >= 0
    valence = np.sign(word_scores).astype(np.intp) + 1
    columns = [
        tokens.tag,
        tokens.dep,
        np.minimum(np.maximum(links[:, 0], -4), 4) + 4,
        valence + 3 * negated + 6 * analysis.shared(mood),
        tokens.is_title + 2 * tokens.starts_sentence,
    ]
    if spelling:
        columns += [np.array([ord(word[end]) for word in tokens.words]) for end in (0, -1)]
    features = np.empty((tokens.size, 1 + len(columns)), np.uint64)
    for column, values in enumerate((tokens.word, *columns)):
        features[:, column] = values
    starts_doc = np.zeros(tokens.size + 1, bool)
    starts_doc[tokens.bounds] = True
    return Inputs(
        features,
        links,
        starts_doc[:-1],
        tokens.starts_sentence,
        tokens.word_is("pause", "contrast"),
        tokens.tag_is("content_tag") & ~tokens.word_is("negator", "light_verb"),
    )


def candidate_pairs(
    inputs: Inputs, topics: np.ndarray, opinions: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Each opinion with each topic in reach, and with itself, which stands for an implied topic."""
    first = topics.searchsorted(opinions - REACH)
    counts = topics.searchsorted(opinions + REACH, side="right") - first
    opinion = opinions.repeat(counts)
    topic = topics[np.arange(len(opinion)) + (first - counts.cumsum() + counts).repeat(counts)]
    sentence = inputs.starts_sentence.cumsum()
    near = (abs(topic - opinion) <= REACH_ACROSS_SENTENCES) & (
        inputs.doc[topic] == inputs.doc[opinion]
    )
    keep = ((sentence[topic] == sentence[opinion]) | near) & (topic != opinion)
    return np.concatenate([topic[keep], opinions]), np.concatenate([opinion[keep], opinions])


def pair_inputs(
    inputs: Inputs, topic: np.ndarray, opinion: np.ndarray, likely: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The tokens that a pair reads, and its features. `likely` marks rival topics and opinions."""
    chains = np.empty((len(topic), 2, _PATH_STEPS), np.intp)
    chains[:, 0, 0], chains[:, 1, 0] = topic, opinion
    for step in range(1, _PATH_STEPS):
        chains[:, :, step] = inputs.head[chains[:, :, step - 1]]
    meets = (chains[:, 0, :, None] == chains[:, 1, None, :]).reshape(len(topic), _PATH_STEPS**2)
    connected = meets.any(axis=1)
    climbs = np.where(connected, np.divmod(meets.argmax(axis=1), _PATH_STEPS), _PATH_STEPS).T
    ancestor = chains[np.arange(len(topic)), 0, climbs[:, 0] % _PATH_STEPS]
    on_path = np.arange(_PATH_STEPS) < climbs[:, :, None]
    path = (inputs.features[:, _DEP][chains] * on_path).reshape(len(topic), 2 * _PATH_STEPS)

    low, high = np.minimum(topic, opinion), np.maximum(topic, opinion)
    counted = np.column_stack([likely[: len(inputs)], inputs.is_pause, inputs.starts_sentence])
    totals = counted.cumsum(axis=0, dtype=np.int32)
    between = np.minimum(totals[np.maximum(high - 1, low)] - totals[low], 3)
    is_after = topic > opinion
    tags = inputs.features[:, _TAG]
    features = np.empty((len(topic), 2 * _PATH_STEPS + 8), np.uint64)
    features[:, 0] = path @ _PATH_SALTS + is_after
    features[:, 1] = _DISTANCE_BUCKETS.searchsorted(topic - opinion, side="right")
    features[:, 2] = climbs[:, 0] * 8 + climbs[:, 1]
    features[:, 3] = mix(tags[topic], tags[opinion]) + is_after
    features[:, 4:8] = 2 * between + is_after[:, None]
    features[:, 8:] = path
    padding = len(inputs)
    sources = np.empty((len(topic), 3), np.intp)
    sources[:, 0] = np.where(topic == opinion, padding, topic)
    sources[:, 1] = opinion
    sources[:, 2] = np.where(connected, ancestor, padding)
    return sources, features
