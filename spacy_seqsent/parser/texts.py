"""From strings to the table of tokens that a pipeline's tokenizer would give, with no Docs."""

import re
from collections.abc import Callable, Sequence
from itertools import accumulate
from weakref import WeakKeyDictionary

import numpy as np
from spacy.attrs import NORM
from spacy.language import Language
from spacy.strings import StringStore
from spacy.tokenizer import Tokenizer

from ..lang import get_table
from ..syntax.tokens import TOKEN, Tokens, pack_token
from ..syntax.words import get_words
from .affixes import AffixSplitter, NeedsContext
from .spelling import HTML_BREAK
from .tokenizer import MAX_REMEMBERED_RUNS, MAX_RUN, LinearTokenizer, compose, has_markup

# A lone space between two tokens. The one in "<br />" is inside a token.
_SEPARATOR = re.compile(r" (?<=\S )(?=\S)(?!/>)")
# A run without whitespace and the space that it owns, or a run of whitespace.
_RUN = re.compile(r"(\S+)( ?)|(\s+)")
_BREAK = re.compile(f"({HTML_BREAK.pattern})( ?)")
# The last byte of a token's record.
_SPACE, _NO_SPACE = b"\1", b"\0"


def tokenize(nlp: Language, texts: Sequence[str]) -> Tokens:
    """The same table as `Tokens([nlp.make_doc(text) for text in texts])`, several times as fast.

    It makes Docs only for a few odd texts, and for a tokenizer that is not made of spaCy's rules.
    """
    if type(nlp.tokenizer) not in (Tokenizer, LinearTokenizer):
        return Tokens([nlp.make_doc(text) for text in texts])
    known = _caches.get(nlp)
    if known is None or len(known) > MAX_REMEMBERED_RUNS or known.rules != _rules_of(nlp):
        # Replaced, not cleared: another thread may be reading it.
        known = _caches[nlp] = _TokenCache(nlp)
    split, look_up, rows = _SEPARATOR.split, known.__getitem__, []
    for text in texts:
        try:
            if len(text) > nlp.max_length:
                raise NeedsContext  # And spaCy refuses it in its own words.
            rows.append(b"".join(map(look_up, split(text))))
        except NeedsContext:
            doc = nlp.make_doc(text)
            rows.append(b"".join(known.record(t.text, t.norm_, t.whitespace_) for t in doc))
    bounds = np.array([0, *accumulate(map(len, rows))]) // TOKEN.itemsize
    records = np.frombuffer(b"".join(rows), TOKEN)
    return Tokens.from_records(records, bounds, known.strings, known.table)


def _rules_of(nlp: Language) -> tuple[object, ...]:
    """All that a user may change between two calls."""
    tokenizer: Tokenizer = nlp.tokenizer  # type: ignore[assignment]
    return (
        type(tokenizer),
        tokenizer.prefix_search,
        tokenizer.suffix_search,
        tokenizer.infix_finditer,
        tokenizer.token_match,
        tokenizer.url_match,
        tokenizer.rules or {},
        nlp.vocab.lookups.get_table("lexeme_norm", {}),
    )


class _TokenCache(dict[str, bytes]):
    """The records of the tokens in each stretch of text between two separators."""

    def __init__(self, nlp: Language) -> None:
        *functions, special_cases, norms = _rules_of(nlp)
        self.rules = (*functions, dict(special_cases), dict(norms))  # type: ignore[call-overload]
        self.table = get_table(nlp.lang or "xx")
        # The pipeline's own store would keep every word for good.
        self.strings = StringStore()
        self._vocab = nlp.vocab
        self._default_norm: Callable[[str], str] = nlp.vocab.lex_attr_getters[NORM]  # type: ignore
        self._word_record = get_words(self.table).record
        self._split = AffixSplitter(nlp.tokenizer)  # type: ignore[arg-type]
        self._reads_markup = isinstance(nlp.tokenizer, LinearTokenizer)
        # By a token's text, and without their last byte.
        self._records: dict[str, bytes] = {}

    def __missing__(self, stretch: str) -> bytes:
        if stretch.isprintable() and " " not in stretch and "<" not in stretch:
            records = self._read_run(stretch)
        else:
            records = self._read_stretch(stretch)
        # A separator follows it. At the end of a text, that moves no token.
        records = records and records[:-1] + _SPACE
        if len(stretch) <= MAX_RUN:
            self[stretch] = records
        return records

    def record(self, text: str, norm: str | None, space: str = "") -> bytes:
        """Without a `norm`, the token has its lexeme's."""
        record = self._records.get(text) if norm is None else None
        if record is None:
            add, own = self.strings.add, norm or self._norm_of(text)
            key = add(own)
            word = self._word_record(key, own)
            record = pack_token(add(text), key, word, len(text), text.istitle())
            if norm is None and len(text) <= MAX_RUN:
                self._records[text] = record
        return record + (_SPACE if space else _NO_SPACE)

    def _norm_of(self, text: str) -> str:
        return self._vocab[text].norm_ if text in self._vocab else self._default_norm(text)

    def _read_stretch(self, stretch: str) -> bytes:
        """One that holds whitespace, or may hold HTML line breaks."""
        parts = _BREAK.split(stretch) if self._reads_markup else [stretch]
        records: list[bytes] = []
        for i in range(0, len(parts), 3):
            for word, space, blank in _RUN.findall(parts[i]):
                found = self.get(word or blank) or self._read_run(word or blank)
                records += found[:-1], _SPACE if space else _NO_SPACE
            if i + 1 < len(parts):
                records.append(self.record(parts[i + 1], None, parts[i + 2]))
        return b"".join(records)

    def _read_run(self, run: str) -> bytes:
        if len(run) > MAX_RUN:
            raise NeedsContext
        if not (self._reads_markup and has_markup(run)):
            return b"".join([self.record(text, norm) for text, norm in self._split(run)])
        plain, offsets = compose(run)
        if plain.split() != [plain]:
            raise NeedsContext
        records, end = [], 0
        for text, norm in self._split(plain):
            written = run[offsets[end] : offsets[end := end + len(text)]]
            records.append(self.record(written, norm or self._norm_of(text)))
        return b"".join(records)


_caches: WeakKeyDictionary[Language, _TokenCache] = WeakKeyDictionary()
