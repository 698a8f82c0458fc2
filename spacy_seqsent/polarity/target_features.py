"""What each word says of a target, and how it is tied to the target.

What a word says comes from the polarity model, so a trained model and a user's words reach targets.
"""

from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from ..features.ngrams import is_denied
from ..features.own_words import polarity_words
from ..linear.index import KeyIndex
from ..syntax.analysis import Analysis
from .evidence import token_shares
from .labels import signed_labels
from .model import PolarityModel

# In tokens: a word further from the target says nothing of it.
REACH = 30
_LONGEST_PATH = 4
_DISTANCES = [0, 1, 2, 3, 4, 5, 5, 6, 6, 6, *[7] * 5, *[8] * REACH]


class Vocabulary(NamedTuple):
    """The words that have features of their own. No name is among them."""

    keys: KeyIndex
    # Per word, and last for any other: its group among words of like meaning, coarse to fine.
    groups: np.ndarray


class Term(NamedTuple):
    """Its value is a weighted sum of `values`, and `gates` decide how much of that counts."""

    kind: str
    positions: range
    gates: list[str]
    values: dict[str, float]


class Passages:
    """A batch of short Docs as plain lists. A word outside the vocabulary is read as any other."""

    def __init__(self, analysis: Analysis, model: PolarityModel, vocabulary: Vocabulary) -> None:
        tokens = self.tokens = analysis.tokens
        # The network's terms speak for the whole text, and a target needs each word's own.
        model = model.without_context()
        high, low = map(model.labels.index, signed_labels(tuple(model.labels)) or ())
        contrast = np.zeros((len(model.labels), tokens.n_docs))
        contrast[high], contrast[low] = 1, -1
        self.valence: list[float] = np.tanh(token_shares(model, analysis, contrast)).tolist()
        logs = np.log(model.predict(analysis).clauses + 1e-9)
        self.margin: list[float] = np.tanh((logs[:, high] - logs[:, low]) / 4).tolist()
        self.clause: list[int] = analysis.clause.tolist()
        self.sentence: list[int] = tokens.sentence.tolist()

        keys = analysis.shared(polarity_words)
        rows = vocabulary.keys.find(keys)
        self.word: list[int] = np.where(rows >= 0, keys, 0).tolist()
        self.groups: list[list[int]] = vocabulary.groups[rows].tolist()
        self.denied: list[bool] = analysis.shared(is_denied).tolist()
        self.head: list[int] = tokens.head.tolist()
        self.dep: list[int] = tokens.dep.tolist()
        # A name is a noun like any other.
        self.tag: list[int] = np.where(tokens.tag_is("is_noun"), -1, tokens.tag).tolist()
        self.in_compound: list[bool] = tokens.dep_is("as_compound").tolist()
        self.is_conjunct: list[bool] = tokens.dep_is("as_conjunct").tolist()
        # How many of each stand before a position.
        self.counts = [
            [0, *accumulate(marks.tolist())]
            for marks in (
                tokens.word_is("contrast", "concession", "comparison"),
                tokens.word_is("pause"),
                tokens.word_is("clause_coordinator"),
                tokens.tag_is("is_noun") & ~tokens.dep_is("as_compound"),
            )
        ]
        # By token of an opinion: the spans of its topics.
        self.topics: dict[int, list[tuple[int, int] | None]] = {}
        for pair in analysis.opinions or ():
            for i in range(*pair.opinion):
                self.topics.setdefault(i, []).append(pair.topic)

    def terms(self, target: int) -> Iterator[Term]:
        """`target` is the position of the target's head word."""
        tokens, word, head, dep = self.tokens, self.word, self.head, self.dep
        doc = tokens.doc.item(target)
        first, end = tokens.bounds[doc : doc + 2].tolist()
        near = range(max(first, target - REACH), min(end, target + REACH + 1))
        start = target
        while start > near.start and self.in_compound[start - 1]:
            start -= 1
        # In "unlike the Inn" and "better than the Inn", this word turns what is said round.
        top = head[target] if self.is_conjunct[target] else target
        role = f"{dep[top]} {word[head[top]]}" if tokens.parsed else self._marker(start, first)
        yield from self._direct_terms(range(start, target + 1), near, top, role)

        above = self._ancestors(target)
        for i in near:
            if i != target:
                ties = self._ties(target, i, start, above, role)
                yield Term("word", range(i, i + 1), ties, self._says(i, target, role))

    def _marker(self, start: int, first: int) -> str:
        before = start - 1
        if before > first and self.tokens.word_is("definite").item(before):
            before -= 1
        return f"after {self.word[before] if before >= first else ''}"

    def _direct_terms(self, name: range, near: range, top: int, role: str) -> Iterator[Term]:
        word, target, parsed = self.word, name[-1], self.tokens.parsed

        def term(kind: str, positions: range, values: dict[str, float]) -> Term:
            return Term(kind, positions, [f"{kind} {parsed}"], values)

        def at(i: int) -> int | None:
            return word[i] if i in near else None

        left, right = name.start - 1, target + 1
        kinds = {f"is {size} {group}": 1.0 for size, group in enumerate(self.groups[target])}
        # Waiters come up mostly in complaints, which must not count in a short, plain sentence.
        strongest = int(10 * max(abs(self.valence[i]) for i in near))
        gates = [f"length {min(len(near) // 4, 6)}", f"strongest {min(strongest, 5)}"]
        values = {f"is {word[i]}": len(name) ** -0.5 for i in name} | kinds
        yield Term("target", name, gates, values)
        place = [
            f"parsed {parsed}",
            f"role {role}",
            f"dep {self.dep[top]} {self.dep[self.head[top]]}",
            f"above {self.dep[top]} {word[self.head[self.head[top]]]}",
            f"under {self.dep[top]} {self.groups[self.head[top]][1]}",
            f"kind {self.groups[target][0]} {self.dep[top]}",
            f"left {at(left)}",
            f"left {at(left - 1)} {at(left)}",
            f"second left {at(left - 1)}",
            f"right {at(right)}",
            f"right {at(right)} {at(right + 1)}",
            f"around {at(left)} {at(right)}",
        ]
        around = range(max(left, near.start), min(right + 1, near.stop))
        yield term("place", around, dict.fromkeys(place, 0.7))
        own = [i for i in near if self.clause[i] == self.clause[target]]
        margin = self.margin[self.clause[target]]
        sides = {"praise": max(margin, 0), "blame": max(-margin, 0)}
        values = {f"clause {s} {k}": 2 * v for s, v in sides.items() for k in ("", self.dep[top])}
        yield term("clause", range(own[0], own[-1] + 1), values)

    def _says(self, i: int, target: int, role: str) -> dict[str, float]:
        side, strength = self.valence[i] > 0, abs(self.valence[i])
        margin = self.margin[self.clause[i]]
        return {
            f"word {self.word[i]} {self.denied[i]}": 1.0,
            f"group {self.groups[i][1]} {self.denied[i]}": 0.7,
            f"fine group {self.groups[i][2]} {self.denied[i]}": 0.7,
            f"of {self.groups[target][0]} {self.groups[i][1]}": 0.7,
            f"side {self.word[i]} {i < target}": 0.7,
            f"valence {side}": 8 * strength,
            f"strong {side}": 8 * strength**2,
            f"valence {side} {role} {i < target}": 2 * strength,
            f"in clause {margin > 0}": abs(margin),
        }

    def _ancestors(self, i: int) -> list[int]:
        chain = [i]
        while len(chain) <= 2 * _LONGEST_PATH and self.head[chain[-1]] != chain[-1]:
            chain.append(self.head[chain[-1]])
        return chain

    def _ties(self, target: int, i: int, start: int, above: list[int], role: str) -> list[str]:
        side, parsed = i < target, self.tokens.parsed
        low, high = (i + 1, max(start, i + 1)) if side else (target + 1, i)
        distance = _DISTANCES[high - low]
        contrasts, pauses, ands, nouns = (min(c[high] - c[low], 2) for c in self.counts)
        apart = min(abs(self.clause[i] - self.clause[target]), 2)
        if self.sentence[i] != self.sentence[target]:
            apart = 3
        ties = [
            f"distance {parsed} {side} {distance}",
            f"clauses {parsed} {side} {apart}",
            f"between {parsed} {side} {contrasts} {pauses} {ands} {nouns}",
            f"tie {side} {self.word[i]}",
            f"tie {side} {role}",
            f"tie group {side} {self.groups[i][0]}",
            f"tie kind {self.groups[target][0]}",
        ]
        if not parsed:
            return [*ties, f"next {side} {self.word[high - 1 if side else low] * (high > low)}"]
        ties += [f"tag {side} {self.tag[i]} {min(distance, 5)}", f"nouns {side} {nouns}"]
        if topics := self.topics.get(i):
            is_own = any(topic and topic[0] <= target < topic[1] for topic in topics)
            ties.append(f"opinion {is_own} {any(topics)}")
        chain = self._ancestors(i)
        shared = next((node for node in chain if node in above), None)
        if shared is None:
            return [*ties, "no path"]
        ups, downs = above[: above.index(shared)], chain[: chain.index(shared)]
        up, down = ([self.dep[node] for node in nodes] for nodes in (ups, downs[::-1]))
        ties += [f"steps {min(len(up), 4)} {min(len(down), 4)}", f"fork {up[-1:]} {down[:1]}"]
        ties += [f"up {up[:3]}", f"down {down[:3]}"]
        if len(up) + len(down) <= _LONGEST_PATH:
            ties.append(f"path {up} {down}")
        return ties
