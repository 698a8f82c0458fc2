"""The teacher's parses as arrays, and the batches of altered segments that training sees."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np
from spacy.tokens import Doc

from spacy_seqsent.parser import spelling
from spacy_seqsent.parser.segments import segment_bounds, sure_starts

IGNORED = -100
MIN_LABEL_COUNT = 15
# Shares of passages rewritten as people also type them. The teacher's parse stays the target.
LOWER_CASED, UPPER_CASED, WITHOUT_FULL_STOPS, WITHOUT_LAST_STOP = 0.06, 0.02, 0.02, 0.1


@dataclass
class Batch:
    """Segments of one length, a row each. `head` is a column, and a root is its own head."""

    word: np.ndarray
    tag: np.ndarray
    dep: np.ndarray
    head: np.ndarray
    starts_sentence: np.ndarray


class Treebank:
    def __init__(self, docs: Iterable[Doc]) -> None:
        columns = []
        for doc in docs:
            columns.append(doc.to_array(["ORTH", "TAG", "POS", "DEP", "HEAD", "SENT_START"]))
            strings = doc.vocab.strings
        orth, tag, pos, dep, head, starts = np.concatenate(columns).T
        self.passage = np.arange(len(columns)).repeat([len(rows) for rows in columns])
        self.head = np.arange(len(orth)) + head.astype(np.int64)
        self.starts_sentence = starts == 1

        orths, orth_index = np.unique(orth, return_inverse=True)
        typed = [spelling.normalise(strings[key]) for key in orths.tolist()]
        cased = [[change(word) for word in typed] for change in (str, str.lower, str.upper)]
        words, word_index = np.unique(cased, return_inverse=True)
        self.words: list[str] = words.tolist()
        # Indices into `words`: each token as typed, in lower case and in upper case.
        self.casings = word_index.reshape(3, -1)[:, orth_index]
        self.kinds = np.array([spelling.kind(word) for word in self.words])

        # Tag and part of speech are one label: "is" is VBZ, and AUX or VERB.
        firsts, self.tag = _frequent_labels(tag + pos)
        self.tags = [[strings[int(tag[i])], strings[int(pos[i])]] for i in firsts]
        firsts, self.dep = _frequent_labels(dep)
        self.deps = [strings[int(dep[i])] for i in firsts]

    def batches(self, size: int, rng: np.random.Generator) -> Iterator[Batch]:
        """One epoch, in batches of about `size` tokens."""
        word, kept = self._alter(rng)
        position = np.where(kept, kept.cumsum() - 1, -1)
        head = position[self.head][kept]
        word, tag, dep, starts_sentence, passage = (
            column[kept]
            for column in (word, self.tag, self.dep, self.starts_sentence, self.passage)
        )
        kinds = self.kinds[word]
        starts = sure_starts(kinds) | (np.diff(passage, prepend=-1) != 0)
        bounds = segment_bounds(starts, kinds)
        lengths = np.diff(bounds)
        groups = []
        for length in np.unique(lengths):
            firsts = rng.permutation(bounds[:-1][lengths == length])
            # The odd segments sit this epoch out: torch compiles a kernel for each shape of batch.
            count = min(len(firsts), size // length)
            full = firsts[: len(firsts) // count * count].reshape(-1, count, 1)
            groups += list(full + np.arange(length))
        for index in rng.permutation(len(groups)):
            rows = groups[index]
            column = head[rows] - rows[:, :1]
            outside = (column < 0) | (column >= rows.shape[1])
            yield Batch(
                word[rows],
                tag[rows],
                np.where(outside, IGNORED, dep[rows]),
                np.where(outside, IGNORED, column),
                starts_sentence[rows],
            )

    def _alter(self, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
        """Each token's word in this epoch, and whether the token is kept."""
        case_draw, stop_draw = rng.random((2, self.passage[-1] + 1))[:, self.passage]
        casing = np.select([case_draw < LOWER_CASED, case_draw > 1 - UPPER_CASED], [1, 2])
        word = self.casings[casing, np.arange(len(casing))]
        is_last = np.diff(self.passage, append=-1) != 0
        dropped = (stop_draw < WITHOUT_FULL_STOPS) | (is_last & (stop_draw < WITHOUT_LAST_STOP))
        return word, ~(dropped & (self.kinds[word] & spelling.FULL_STOP != 0))


def _frequent_labels(keys: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """A token that has each frequent label, and every token's label number."""
    _, firsts, index, counts = np.unique(
        keys, return_index=True, return_inverse=True, return_counts=True
    )
    frequent = counts >= MIN_LABEL_COUNT
    return firsts[frequent], np.where(frequent, frequent.cumsum() - 1, IGNORED)[index]
