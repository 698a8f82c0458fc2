"""A batch of Docs as columns of arrays, which is what every step computes on."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from copy import copy
from functools import cache, cached_property
from itertools import accumulate

import numpy as np
from spacy.attrs import DEP, HEAD, IDX, IS_TITLE, LENGTH, NORM, ORTH, POS, SENT_START, TAG
from spacy.strings import get_string_id
from spacy.tokens import Doc

from ..lang import DepClass, LanguageTable, Spelling, TagClass, WordClass, check_class, get_table
from ..linear.compiled import compiled_unchecked
from ..linear.index import distinct
from ..linear.presence import run_starts
from .words import WORD_FIELDS, Strings, WordColumns, get_words, word_columns

# Plain ints: Doc.to_array probes each for attributes, which is slow on an enum.
_ATTRIBUTES: list[int | str] = list(
    map(int, (ORTH, NORM, TAG, IDX, LENGTH, SENT_START, IS_TITLE, DEP, HEAD))
)
# Large enough to hide the cost of a NumPy call, small enough to stay in the processor's cache.
BATCH_TOKENS = 20_000

# A token's record is its word's, then its text's hash, its norm's, twice its length plus one if it
# is in title case, and the distance to the next token.
RECORD_FIELDS = WORD_FIELDS + 4


def is_parsed(doc: Doc) -> bool:
    return len(doc) > 0 and doc[0].dep != 0


def batches(docs: Iterable[Doc], max_docs: int = BATCH_TOKENS) -> Iterator[list[Doc]]:
    """Runs of Docs that can share one `Tokens`: all parsed or all not, and not too many."""
    batch: list[Doc] = []
    size, batch_parsed = 0, False
    for doc in docs:
        parsed = is_parsed(doc)
        if batch and parsed != batch_parsed:
            yield batch
            batch, size = [], 0
        batch.append(doc)
        size, batch_parsed = size + len(doc), parsed
        if size >= BATCH_TOKENS or len(batch) >= max_docs:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


class Labels:
    """A label scheme as small integers. Id 0 is a missing label."""

    def __init__(self, labels: Collection[str]) -> None:
        self.names = sorted({"", *labels}, key=get_string_id)
        self.hashes = np.array([get_string_id(name) for name in self.names], np.uint64)

    def membership(self, members: Collection[str]) -> np.ndarray:
        return np.array([name in members for name in self.names])


@cache
def get_labels(table: LanguageTable, scheme: str) -> Labels:
    return Labels(table.tags if scheme == "tag" else table.deps)


@cache
def membership(table: LanguageTable, scheme: str, names: tuple[str, ...]) -> np.ndarray:
    for name in names:
        check_class(scheme, name)
    classes = getattr(table, f"{scheme}_classes")
    members = {member for name in names for member in classes.get(name, ())}
    return (get_words(table) if scheme == "word" else get_labels(table, scheme)).membership(members)


class Tokens:
    """The tokens of several Docs, end to end. A position is an index into these columns.

    It holds no Doc, so a training corpus can stay in memory in this form.
    """

    # The hash of each normalised word, and the same with stand-ins for words about people.
    word: np.ndarray
    masked: np.ndarray
    # The word's entry in the language's `WordTable`, and the wildcards of phrases that it fits.
    entry: np.ndarray
    wildcards: np.ndarray
    nativeness: np.ndarray
    # A word or a number, as against punctuation, whitespace and symbols.
    is_word: np.ndarray
    has_letters: np.ndarray
    is_number: np.ndarray
    # Emoji and emoticons are symbols, not punctuation.
    is_punctuation: np.ndarray
    # Whitespace, or an HTML line break.
    is_space: np.ndarray
    # A full stop or the like, or a line break.
    ends_sentence: np.ndarray
    # It holds several words.
    is_merged: np.ndarray

    def __init__(self, docs: Sequence[Doc]) -> None:
        bounds = np.array([0, *accumulate(map(len, docs))])
        self._begin(bounds, docs[0].vocab.strings, get_table(docs[0].lang_))
        self.parsed: bool = self.size == 0 or is_parsed(docs[0])
        attributes = _ATTRIBUTES if self.parsed else _ATTRIBUTES[:-2]
        if self.table.universal:
            attributes = [int(POS) if name == TAG else name for name in attributes]
        columns = np.concatenate([doc.to_array(attributes) for doc in docs]).T
        self.orth, self._norm, self._tag_hash = columns[:3].copy()
        self.start_char = columns[3].astype(np.int32)
        self.end_char = self.start_char + columns[4].astype(np.int32)
        self.given_start, self.is_title = columns[5].astype(np.int8), columns[6].astype(bool)
        if self.parsed:
            self._dep_hash, self._head_offset = columns[7].copy(), columns[8].astype(np.int32)
        for doc in docs:
            if doc.vocab.strings is not self.strings:
                self._adopt_strings(doc)
        self._set_words(self._look_up(self._norm))

    @classmethod
    def from_records(
        cls,
        records: np.ndarray,
        rows: np.ndarray,
        offsets: np.ndarray,
        bounds: np.ndarray,
        strings: Strings,
        table: LanguageTable,
    ) -> "Tokens":
        """Tokens with no tags and no parse. Token `i` has records[rows[i]], at offsets[i]."""
        tokens, size = cls.__new__(cls), len(rows)
        tokens._begin(bounds, strings, table)
        tokens.orth, tokens._norm = np.empty(size, np.uint64), np.empty(size, np.uint64)
        tokens.start_char, tokens.end_char = offsets, offsets.copy()
        tokens.is_title = np.empty(size, bool)
        _unpack(records, rows, tokens.orth, tokens._norm, tokens.end_char, tokens.is_title)
        tokens._tag_hash, tokens.given_start = np.zeros(size, np.uint64), np.zeros(size, np.int8)
        tokens._set_words(word_columns(records, rows))
        return tokens

    def _begin(self, bounds: np.ndarray, strings: Strings, table: LanguageTable) -> None:
        self.strings = strings
        self.table = table
        # Doc `i` holds the positions from bounds[i] up to bounds[i + 1].
        self.bounds = bounds
        self.n_docs = len(bounds) - 1
        self.size: int = bounds.item(-1)
        # A Doc with no tokens lacks nothing.
        self.parsed = self.size == 0
        self._dep_hash = np.zeros(self.size, np.uint64)
        self._head_offset = np.zeros(self.size, np.int32)
        # Set where tokens were left out. Each of the Docs' sentence starts, as doc << 32 | offset.
        self.sentence_offsets: np.ndarray | None = None
        # By Doc: the offset of a sign-off that was left out.
        self.sign_offs: dict[int, int] = {}

    def _look_up(self, norms: np.ndarray) -> WordColumns:
        keys, rows = distinct(norms)
        return word_columns(get_words(self.table).records(keys.tolist(), self.strings), rows)

    def _set_words(self, columns: WordColumns) -> None:
        vars(self).update(zip(columns._fields, columns, strict=True))

    def __len__(self) -> int:
        return self.size

    @cached_property
    def position(self) -> np.ndarray:
        return np.arange(self.size)

    @cached_property
    def doc(self) -> np.ndarray:
        """The index of each token's Doc."""
        if self.n_docs == 1:
            return np.zeros(self.size, np.intp)
        return np.arange(self.n_docs).repeat(self.bounds[1:] - self.bounds[:-1])

    @cached_property
    def words(self) -> list[str]:
        """Each token's normalised spelling."""
        keys, rows = distinct(self._norm)
        return np.array(get_words(self.table).texts(keys.tolist(), self.strings), object)[
            rows
        ].tolist()

    def texts_at(self, positions: np.ndarray | Sequence[int]) -> list[str]:
        """The tokens as they were written."""
        return [self.strings[orth] for orth in self.orth[positions].tolist()]

    def words_at(self, positions: np.ndarray | Sequence[int]) -> list[str]:
        return get_words(self.table).texts(self._norm[positions].tolist(), self.strings)

    @property
    def merged(self) -> np.ndarray:
        """The positions of the tokens that hold several words."""
        return self.is_merged.nonzero()[0]

    @cached_property
    def head(self) -> np.ndarray:
        """The position of each token's head; a root is its own."""
        return self.position + self._head_offset

    @property
    def is_tagged(self) -> bool:
        """Whether any token has a tag."""
        return bool(np.count_nonzero(self._tag_hash))

    @cached_property
    def tag(self) -> np.ndarray:
        """Indices into `get_labels(table, "tag").names`."""
        return self._label_ids("tag", self._tag_hash)

    @cached_property
    def dep(self) -> np.ndarray:
        """Indices into `get_labels(table, "dep").names`."""
        return self._label_ids("dep", self._dep_hash)

    @cached_property
    def starts_sentence(self) -> np.ndarray:
        return self.find_sentence_starts()

    def find_sentence_starts(self, ignored: np.ndarray | None = None) -> np.ndarray:
        """The Doc's own sentence starts; where it has no opinion, the word after a full stop."""
        ends = self.ends_sentence if ignored is None else self.ends_sentence & ~ignored
        starts = np.empty(self.size, bool)
        _find_starts(self.given_start, ends, self.is_word, self.bounds, self.parsed, starts)
        return starts

    @cached_property
    def sentence_starts(self) -> np.ndarray:
        """The position of each sentence's first token."""
        return self.starts_sentence.nonzero()[0]

    @cached_property
    def sentence(self) -> np.ndarray:
        """Each token's sentence, numbered through the batch."""
        return numbered(self.starts_sentence)

    def select(
        self,
        kept: np.ndarray,
        sentence: np.ndarray,
        respelt: Mapping[int, Spelling],
        fused: Mapping[int, tuple[Spelling, Spelling]],
    ) -> "Tokens":
        """Only these tokens, in these sentences. Those that are `respelt` get its norms, and each
        that is `fused` becomes a subject and a verb, which takes its place in the tree."""
        chosen, places = kept.nonzero()[0], np.array(list(fused), np.intp)
        if fused:
            chosen = np.insert(chosen, chosen.searchsorted(places), places)
        selection = copy(self)
        selection.forget_derived()
        for name, column in vars(selection).items():
            if isinstance(column, np.ndarray) and name != "bounds":
                setattr(selection, name, column.take(chosen))
        selection.size, selection.bounds = len(chosen), chosen.searchsorted(self.bounds)
        selection.given_start = run_starts(sentence[chosen]) * np.int8(2) - np.int8(1)
        if self.parsed:
            last_part = np.bincount(chosen).cumsum() - 1
            head = last_part[self._kept_heads(kept, chosen)]
            selection._head_offset = (head - selection.position).astype(np.int32)
        norms = {at: norm for at, (_, norm) in respelt.items() if kept[at]}
        if norms:
            selection._set_norms(chosen.searchsorted(list(norms)), norms.values())
        if fused:
            selection._part(chosen.searchsorted(places), fused.values())
        return selection

    def _part(self, subjects: np.ndarray, halves: Iterable[tuple[Spelling, Spelling]]) -> None:
        """Makes a subject and a verb of each of these tokens and its copy, which follows it."""
        verbs = subjects + 1
        both = np.array([subjects, verbs]).T.ravel()
        texts, norms = zip(*(half for pair in halves for half in pair), strict=True)
        self.orth[both] = [self.strings.add(text) for text in texts]
        self._set_norms(both, norms)
        cuts = self.start_char[subjects] + [len(text) for text in texts[::2]]
        self.end_char[subjects] = self.start_char[verbs] = cuts
        self.is_title[verbs] = False
        if self.parsed:
            is_main = self.tag_is("clause_verb")[verbs] & ~self.dep_is("clause_auxiliary")[verbs]
            self._head_offset[subjects[is_main]] = 1
            [tag] = self.table.tag_classes["fused_subject"]
            [dep] = self.table.dep_classes["fused_subject"]
            self._tag_hash[subjects] = get_string_id(tag)
            self._dep_hash[subjects] = get_string_id(dep)
            self.forget_derived()

    def _set_norms(self, places: np.ndarray, norms: Iterable[str]) -> None:
        self._norm[places] = [self.strings.add(norm) for norm in norms]
        for name, column in self._look_up(self._norm[places])._asdict().items():
            getattr(self, name)[places] = column

    def _kept_heads(self, kept: np.ndarray, chosen: np.ndarray) -> np.ndarray:
        """A token whose head is left out takes that one's head, or else becomes a root."""
        head = np.where(kept, self.position, self.head)
        for _ in range(self.size.bit_length() if not kept[self.head[chosen]].all() else 0):
            head = head[head]
        head = head[self.head[chosen]]
        return np.where(kept[head], head, chosen)

    def with_parse(self, tags: np.ndarray, deps: np.ndarray, head: np.ndarray) -> "Tokens":
        """With these labels' hashes and these heads. No two trees may be interleaved."""
        parsed = copy(self)
        parsed.forget_derived()
        parsed.parsed, parsed._tag_hash, parsed._dep_hash = True, tags, deps
        position = self.position
        parsed._head_offset = (head - position).astype(np.int32)
        # A sentence starts where no arc passes over the gap before a token.
        is_start = np.minimum.accumulate(head[::-1])[::-1] >= position
        is_start[1:] &= np.maximum.accumulate(head)[:-1] < position[1:]
        parsed.given_start = np.where(is_start, np.int8(1), np.int8(-1))
        return parsed

    def forget_derived(self) -> None:
        for name in _DERIVED:
            self.__dict__.pop(name, None)

    def word_is(self, *classes: WordClass) -> np.ndarray:
        """Whether each word is in any of these classes of the language's table."""
        return membership(self.table, "word", classes)[self.entry]

    def tag_is(self, *classes: TagClass) -> np.ndarray:
        return membership(self.table, "tag", classes)[self.tag]

    def dep_is(self, *classes: DepClass) -> np.ndarray:
        return membership(self.table, "dep", classes)[self.dep]

    def _label_ids(self, scheme: str, hashes: np.ndarray) -> np.ndarray:
        labels = get_labels(self.table, scheme)
        ids = labels.hashes[:-1].searchsorted(hashes)
        for unknown in set(hashes[labels.hashes[ids] != hashes].tolist()):
            label = self.strings[unknown]
            base = label.partition(":")[0]
            if not (self.table.universal and base in labels.names):
                raise ValueError(
                    f"The {scheme} label {label!r} is not in spacy-seqsent's table for "
                    f"{self.table.code!r}, which follows spaCy's own pipelines. Use one of those, "
                    "or register a table for this label scheme; see docs/extending.md."
                )
            ids[hashes == unknown] = labels.names.index(base)
        return ids

    def _adopt_strings(self, doc: Doc) -> None:
        for token in doc:
            for text in (token.text, token.norm_, token.tag_, token.dep_):
                self.strings.add(text)


_DERIVED = [name for name, member in vars(Tokens).items() if isinstance(member, cached_property)]


def numbered(starts: np.ndarray) -> np.ndarray:
    """From where each part starts to the number of each token's part."""
    numbers = np.empty(len(starts), np.intp)
    _count_starts(starts, numbers)
    return numbers


@compiled_unchecked
def _count_starts(starts: np.ndarray, numbers: np.ndarray) -> None:
    number = -1
    for i in range(len(starts)):
        number += starts[i]
        numbers[i] = number


@compiled_unchecked
def _find_starts(
    given: np.ndarray,
    ends: np.ndarray,
    is_word: np.ndarray,
    bounds: np.ndarray,
    parsed: bool,
    starts: np.ndarray,
) -> None:
    for doc in range(len(bounds) - 1):
        has_word = has_ended = False
        for i in range(bounds[doc], bounds[doc + 1]):
            follows_stop = is_word[i] & has_ended & (given[i] == 0) & (not parsed)
            starts[i] = follows_stop | (given[i] == 1) | (i == bounds[doc])
            has_word |= is_word[i]
            has_ended = has_word & (ends[i] | has_ended & (not is_word[i]))


@compiled_unchecked
def _unpack(
    records: np.ndarray,
    rows: np.ndarray,
    orth: np.ndarray,
    norm: np.ndarray,
    ends: np.ndarray,
    is_title: np.ndarray,
) -> None:
    """`ends` holds the tokens' starts at first."""
    for i in range(len(rows)):
        orth[i], norm[i] = records[rows[i], -4], records[rows[i], -3]
        packed = np.int64(records[rows[i], -2])
        ends[i] += packed >> 1
        is_title[i] = packed & 1
