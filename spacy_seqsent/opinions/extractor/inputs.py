"""What the network reads of each token and of each candidate pair."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from itertools import product

import numpy as np

from ...lang import DepClass
from ...linear.index import mix
from ...linear.presence import run_starts
from ...syntax.analysis import Analysis
from ...syntax.scope import mood, negation

# How far a pair may reach, in tokens: inside a sentence, and across the parser's sentence edges.
REACH, REACH_ACROSS_SENTENCES = 30, 5
# A span reaches at most this many tokens to either side of its anchor.
MAX_EXTENT = 8
_PATH_STEPS = 5
_DISTANCE_BUCKETS = np.array([-15, -9, -6, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 7, 10, 16])
_PATH_SALTS = mix(np.arange(1, 2 * _PATH_STEPS + 1, dtype=np.uint64), np.uint64(1)) | np.uint64(1)
_TAG, _DEP = 1, 2
# A path climbs from the topic and from the opinion until they meet. These tables have a row for
# each pair of heights at which they may, then one for a pair that is too far apart.
_CLIMBS = np.array([*product(range(_PATH_STEPS), repeat=2), (_PATH_STEPS, _PATH_STEPS)])
_ON_PATH = (np.arange(_PATH_STEPS) < _CLIMBS[:, :, None]).reshape(len(_CLIMBS), -1)
_CLIMB_FEATURES = _CLIMBS @ (8, 1)
_HEAD_OFFSET_FEATURES = np.arange(9)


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

    def __getitem__(self, rows: slice) -> "Inputs":
        return Inputs(*(getattr(self, field.name)[rows] for field in fields(Inputs)))

    @staticmethod
    def join(parts: Sequence["Inputs"]) -> "Inputs":
        names = [field.name for field in fields(Inputs)]
        return Inputs(*(np.concatenate([getattr(part, name) for part in parts]) for name in names))

    @cached_property
    def doc(self) -> np.ndarray:
        """Each token's Doc, from 1. Zeros follow, for a look past either end of the batch."""
        doc = np.zeros(len(self) + MAX_EXTENT, np.intp)
        np.add.accumulate(self.starts_doc, dtype=np.intp, out=doc[:-MAX_EXTENT])
        return doc

    @cached_property
    def head(self) -> np.ndarray:
        return np.arange(len(self)) + self.links[:, 0]

    def shifted(self, positions: np.ndarray, offsets: np.ndarray) -> np.ndarray:
        """Positions moved by offsets. Outside the Doc is the padding token, after the last."""
        moved, doc = positions + offsets, self.doc
        moved[doc[moved] != doc[positions]] = len(self)
        return moved

    def neighbours(self, offsets: np.ndarray) -> np.ndarray:
        """For each token and the padding: the tokens at these offsets, then the linked ones."""
        size = len(self)
        own = np.arange(size)[:, None]
        found = np.empty((size + 1, len(offsets) + self.links.shape[1]), np.intp)
        found[:size, : len(offsets)] = self.shifted(own, offsets)
        found[:size, len(offsets) :] = np.where(self.links, own + self.links, size)
        found[size] = size
        return found


def read_inputs(
    analysis: Analysis, word_scores: np.ndarray, *, spelling: bool, read: np.ndarray | None = None
) -> Inputs:
    """`spelling` adds each word's first and last character, for a network without word vectors.

    `read` has the positions of the tokens to read, where that is not all of them.
    """
    tokens = analysis.tokens
    rows: np.ndarray | slice = slice(None)
    position, head = tokens.position, tokens.head
    if read is not None:
        rows, position, rank = read, position[: len(read)], np.full(tokens.size, -1)
        rank[read] = position
        head = rank[head[read]]
        head = np.where(head < 0, position, head)
    links = np.zeros((len(head), 3), np.intp)
    links[:, 0] = to_head = head - position
    roles: tuple[DepClass, ...] = ("opinion_subject", "opinion_complement")
    for column, role in enumerate(roles, 1):
        children = tokens.dep_is(role)[rows].nonzero()[0]
        links[head[children], column] = -to_head[children]
    starts_sentence = run_starts(tokens.sentence[rows])
    negated = analysis.shared(negation) >= 0
    columns = [
        tokens.word[rows],
        tokens.tag[rows],
        tokens.dep[rows],
        _HEAD_OFFSET_FEATURES.take(to_head + 4, mode="clip"),
        (np.sign(word_scores) + 1 + 3 * negated + 6 * analysis.shared(mood))[rows],
        tokens.is_title[rows] + 2 * starts_sentence,
    ]
    if spelling:
        columns += [np.array([ord(word[end]) for word in tokens.words])[rows] for end in (0, -1)]
    features = np.empty((len(head), len(columns)), np.uint64)
    for column, values in enumerate(columns):
        features[:, column] = values
    return Inputs(
        features,
        links,
        run_starts(tokens.doc[rows]),
        starts_sentence,
        tokens.word_is("pause", "contrast")[rows],
        (tokens.tag_is("content_tag") & ~tokens.word_is("negator", "light_verb"))[rows],
    )


def candidate_pairs(inputs: Inputs, is_anchor: np.ndarray) -> np.ndarray:
    """Each opinion with each topic in reach, and with itself, which stands for an implied topic.

    `is_anchor` is by token and role, and the result by role and pair.
    """
    topics, opinions = is_anchor[:, 0].nonzero()[0], is_anchor[:, 1].nonzero()[0]
    first = topics.searchsorted(opinions - REACH)
    counts = topics.searchsorted(opinions + REACH, side="right") - first
    opinion = opinions.repeat(counts)
    topic = topics[np.arange(len(opinion)) + (first - counts.cumsum() + counts).repeat(counts)]
    sentence = inputs.starts_sentence.cumsum()
    near = (abs(topic - opinion) <= REACH_ACROSS_SENTENCES) & (
        inputs.doc[topic] == inputs.doc[opinion]
    )
    keep = ((sentence[topic] == sentence[opinion]) | near) & (topic != opinion)
    return np.concatenate([[topic[keep], opinion[keep]], [opinions, opinions]], axis=1)


def pair_inputs(
    inputs: Inputs, pairs: np.ndarray, likely: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The tokens that a pair reads, and its features. `likely` marks rival topics and opinions."""
    (topic, opinion), size, head = pairs, pairs.shape[1], inputs.head
    chains = np.empty((2, _PATH_STEPS, size), np.intp)
    chains[:, 0] = above = pairs
    for step in range(1, _PATH_STEPS):
        chains[:, step] = above = head[above]
    meets = np.ones((len(_CLIMBS), size), bool)
    meets[:-1] = (chains[0, :, None] == chains[1]).reshape(_PATH_STEPS**2, size)
    meeting = meets.argmax(axis=0)
    nodes = chains.reshape(2 * _PATH_STEPS, size).T
    path = inputs.features[:, _DEP][nodes] * _ON_PATH[meeting]

    counted = np.array([*likely[: len(inputs)].T, inputs.is_pause, inputs.starts_sentence])
    totals = np.add.accumulate(counted, axis=1, dtype=np.intp)
    low, high = np.minimum(topic, opinion), np.maximum(topic, opinion)
    between = totals.take(np.maximum(high - 1, low), axis=1) - totals.take(low, axis=1)
    is_after = topic > opinion
    tags = inputs.features[:, _TAG]
    features = np.empty((size, 2 * _PATH_STEPS + 8), np.uint64)
    features[:, 0] = path @ _PATH_SALTS + is_after
    features[:, 1] = _DISTANCE_BUCKETS.searchsorted(topic - opinion, side="right")
    features[:, 2] = _CLIMB_FEATURES[meeting]
    features[:, 3] = mix(tags[topic], tags[opinion]) + is_after
    features[:, 4:8] = (2 * np.minimum(between, 3) + is_after).T
    features[:, 8:] = path
    sources = np.array([topic, opinion, nodes[np.arange(size), meeting // _PATH_STEPS]])
    sources[0, topic == opinion] = sources[2, meeting == _PATH_STEPS**2] = len(inputs)
    return sources.T, features
