"""From strings to the table of tokens that a pipeline's tokenizer would give, with no Docs."""

from collections.abc import Sequence
from itertools import accumulate
from threading import Lock
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
from spacy.attrs import NORM
from spacy.language import Language
from spacy.strings import get_string_id
from spacy.tokenizer import Tokenizer

from ..lang import get_table
from ..linear.compiled import compiled_unchecked
from ..syntax.tokens import RECORD_FIELDS, Tokens
from ..syntax.words import WORD_FIELDS, OwnStrings, get_words
from .affixes import AffixSplitter, NeedsContext, Piece
from .characters import CharacterTokenizer
from .plain_english import PlainEnglish
from .runs import Runs, RunTable, cut_runs, given_runs
from .spelling import HTML_BREAK
from .tokenizer import MAX_REMEMBERED_RUNS, MAX_RUN, LinearTokenizer, compose, has_markup

_KNOWN_TOKENIZERS = (Tokenizer, LinearTokenizer, CharacterTokenizer)


def tokenize(nlp: Language, texts: Sequence[str]) -> Tokens:
    """The same table as `Tokens([nlp.make_doc(text) for text in texts])`, many times as fast.

    It makes Docs only around odd runs, and for a tokenizer of another library's.
    """
    tokenizer: Any = nlp.tokenizer
    if type(tokenizer) not in _KNOWN_TOKENIZERS or max(map(len, [*texts, ""])) > nlp.max_length:
        return Tokens([nlp.make_doc(text) for text in texts])
    if isinstance(tokenizer, CharacterTokenizer):
        runs = given_runs(texts, map(tokenizer.spans, texts))
    else:
        runs = cut_runs(texts, isinstance(tokenizer, LinearTokenizer))
    rules = _rules_of(nlp)
    with _lock:
        known = _caches.get(nlp)
        if known is None or known.rules != rules:
            known = _caches[nlp] = _TokenCache(nlp, MAX_REMEMBERED_RUNS + len(runs.rows))
        if known.cut_plain is not None:
            runs = known.cut_plain(runs)
        if not known.has_room(len(runs.rows)):
            known = _caches[nlp] = _TokenCache(nlp, MAX_REMEMBERED_RUNS + len(runs.rows))
        return known.tokenize(runs)


def _rules_of(nlp: Language) -> tuple[Any, ...]:
    """All that a user may change between two calls."""
    tokenizer: Any = nlp.tokenizer
    norms = list(nlp.vocab.lookups.get_table("lexeme_norm", {}).values())
    if isinstance(tokenizer, CharacterTokenizer):
        return tokenizer, norms
    cases, counts_changes = tokenizer.rules or {}, type(tokenizer) is LinearTokenizer
    return (
        tokenizer,
        tokenizer.prefix_search,
        tokenizer.suffix_search,
        tokenizer.infix_finditer,
        tokenizer.token_match,
        tokenizer.url_match,
        # Comparing all the special cases would add a twentieth to the time of one sentence.
        (tokenizer.n_additions, len(cases)) if counts_changes else list(cases.values()),
        norms,
    )


class _TokenCache:
    """The records of the tokens of each run that has been seen.

    A run's number is the row of its first record, shifted up by 32 bits, plus its count of them.
    """

    def __init__(self, nlp: Language, n_runs: int) -> None:
        self.rules = _rules_of(nlp)
        self._tokenizer, self._vocab = nlp.tokenizer, nlp.vocab
        self._language = get_table(nlp.lang or "xx")
        self._default_norm = nlp.vocab.lex_attr_getters[NORM]  # type: ignore[attr-defined]
        self._has_own_norms = nlp.vocab.lookups.has_table("lexeme_norm")
        self._words = get_words(self._language)
        # Without rules, every run is one token.
        self._split = AffixSplitter(nlp.tokenizer) if isinstance(nlp.tokenizer, Tokenizer) else None
        self.cut_plain = None
        if self._split and self._split.is_english:
            self.cut_plain = PlainEnglish(self._split.cases)
        self._reads_markup = isinstance(nlp.tokenizer, LinearTokenizer)
        # The pipeline's own store would keep every word for good.
        self._strings = OwnStrings()
        self._runs = RunTable(n_runs)
        self._records, self._n_records = np.empty((2 * n_runs, RECORD_FIELDS), np.uint64), 0

    def has_room(self, n_runs: int) -> bool:
        return n_runs <= self._runs.room and self._n_records <= 4 * MAX_REMEMBERED_RUNS

    def tokenize(self, runs: Runs) -> Tokens:
        places, unknown = self._runs.look_up(runs)
        is_complete = True
        if len(unknown):
            spans = runs.rows.take(unknown, axis=0).tolist()
            found = [self._read_run(runs.joined[start:end]) for start, end, _ in spans]
            self._runs.numbers[places[unknown]] = self._store(found)
            is_complete = all(found)
        numbers = self._runs.numbers[places]
        if not is_complete:
            self._read_in_context(runs, numbers)
        rows, offsets = np.empty(len(runs.joined), np.intp), np.empty(len(runs.joined), np.int32)
        bounds = np.empty(len(runs.text_starts), np.intp)
        n = _expand(runs.rows, runs.text_starts, numbers, self._records, rows, offsets, bounds)
        return Tokens.from_records(
            self._records, rows[:n], offsets[:n], bounds, self._strings, self._language
        )

    def _read_in_context(self, runs: Runs, numbers: np.ndarray) -> None:
        """Has the tokenizer cut the text around each run whose number is 0, as one long run."""
        stretches, docs = self._surroundings(runs, (numbers == 0).nonzero()[0]), []
        for first, end in stretches:
            start, stop = runs.rows.item(first, 0), runs.rows.item(end - 1, 1)
            docs.append(
                self._tokenizer(runs.joined[start : stop + runs.joined.startswith(" ", stop)])
            )
            numbers[first:end] = 0
        tokens = [list(doc) for doc in docs]
        pieces: list[Sequence[Piece]] = [[(t.text, t.norm_) for t in own] for own in tokens]
        numbers[[first for first, _ in stretches]] = self._store(pieces)
        widths = [len(token) + len(token.whitespace_) for own in tokens for token in own]
        self._records[self._n_records - len(widths) : self._n_records, -1] = widths

    def _store(self, runs: list[Sequence[Piece]]) -> list[int]:
        """Each run's number, which is 0 for one with no tokens."""
        counts = list(map(len, runs))
        starts = list(accumulate(counts, initial=self._n_records))
        if starts[-1] > len(self._records):
            self._records = np.resize(self._records, (2 * starts[-1], RECORD_FIELDS))
        norm_of = self._norm_of if self._has_own_norms else self._default_norm
        texts = [text for pieces in runs for text, _ in pieces]
        norms = [norm or norm_of(text) for pieces in runs for text, norm in pieces]
        keys = list(map(get_string_id, norms))
        self._strings.update(zip(keys, norms, strict=True))
        add = self._strings.add
        orths = [keys[i] if text == norms[i] else add(text) for i, text in enumerate(texts)]
        shapes = [len(text) << 1 | text.istitle() for text in texts]
        added = self._records[starts[0] : starts[-1]]
        added[:, :WORD_FIELDS] = self._words.records(keys, self._strings)
        added.T[WORD_FIELDS:] = orths, keys, shapes, list(map(len, texts))
        self._n_records = starts[-1]
        return [count and starts[i] << 32 | count for i, count in enumerate(counts)]

    def _read_run(self, run: str) -> Sequence[Piece]:
        """Its tokens, or none if they may depend on its neighbours."""
        split = self._split
        if split and len(run) > MAX_RUN:
            return ()
        if split is None or split.is_one_word(run):
            return ((run, None),)
        try:
            if self._reads_markup and has_markup(run):
                return self._read_markup(run, split)
            return split(run)
        except NeedsContext:
            return ()

    def _read_markup(self, run: str, split: AffixSplitter) -> list[Piece]:
        if HTML_BREAK.fullmatch(run):
            return [(run, None)]
        plain, offsets = compose(run)
        if plain.split() != [plain]:
            raise NeedsContext
        pieces: list[Piece] = []
        end = 0
        for text, norm in split(plain):
            written = run[offsets[end] : offsets[end := end + len(text)]]
            pieces.append((written, norm or self._norm_of(text)))
        return pieces

    def _norm_of(self, text: str) -> str:
        is_edited = self._has_own_norms and text in self._vocab
        return self._vocab[text].norm_ if is_edited else self._default_norm(text)

    def _surroundings(self, runs: Runs, odd: np.ndarray) -> list[list[int]]:
        """Ranges of runs that hold these, and all that a special case could reach from them."""
        starts, ends = runs.rows[:, 0].copy(), runs.rows[:, 1].copy()
        text = runs.text_starts.searchsorted(starts[odd], side="right")
        # A space may follow each of a case's characters.
        reach = 2 * (self._split.longest_case + 1) if self._split else 0
        lows = np.maximum(starts[odd] - reach, runs.text_starts[text - 1])
        highs = np.minimum(ends[odd] + reach, runs.text_starts[text] - 1)
        firsts, lasts = ends.searchsorted(lows, side="right"), starts.searchsorted(highs)
        # Runs with no space between them may be the pieces of one, so they stay together.
        touches = starts[1:] == ends[:-1]
        edges = np.concatenate([[True], ~touches, [True]]).nonzero()[0]
        firsts = edges[edges.searchsorted(firsts, side="right") - 1]
        lasts = edges[edges.searchsorted(lasts)]
        apart = firsts[1:] >= lasts[:-1]
        return np.transpose(
            [firsts[np.append(True, apart)], lasts[np.append(apart, True)]]
        ).tolist()


@compiled_unchecked
def _expand(
    runs: np.ndarray,
    text_starts: np.ndarray,
    numbers: np.ndarray,
    records: np.ndarray,
    rows: np.ndarray,
    offsets: np.ndarray,
    bounds: np.ndarray,
) -> int:
    """Each token's row of the records and its offset in its text, and each text's first token."""
    count = run = 0
    for text in range(len(text_starts) - 1):
        bounds[text] = count
        while run < len(runs) and runs[run, 0] < text_starts[text + 1]:
            offset, first = runs[run, 0] - text_starts[text], numbers[run] >> 32
            for row in range(first, first + (numbers[run] & 0xFFFFFFFF)):
                rows[count], offsets[count] = row, offset
                offset += np.int64(records[row, -1])
                count += 1
            run += 1
    bounds[-1] = count
    return count


_caches: WeakKeyDictionary[Language, _TokenCache] = WeakKeyDictionary()
_lock = Lock()
