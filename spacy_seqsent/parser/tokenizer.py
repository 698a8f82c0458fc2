"""spaCy's tokenizer, made linear on unbroken runs of symbols and able to read stray HTML."""

import html
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np
from spacy import util
from spacy.attrs import NORM, ORTH, SPACY
from spacy.lang.en.punctuation import TOKENIZER_INFIXES
from spacy.lang.punctuation import TOKENIZER_PREFIXES, TOKENIZER_SUFFIXES
from spacy.language import Language
from spacy.tokenizer import Tokenizer
from spacy.tokens import Doc

from ..lang import UNSPACED
from .characters import CharacterTokenizer
from .spelling import HTML_BREAK

# The stock rules take time quadratic in the length of a run without spaces.
MAX_RUN = 100
MAX_REMEMBERED_RUNS = 100_000

# One character written as several: an HTML entity, or a letter and its combining accents.
_ENTITY = r"&#?[0-9A-Za-z]{2,8};"
_ACCENT = "[\u0300-\u036f]"
_SPELT_OUT = re.compile(rf"{_ENTITY}|[A-Za-z]{_ACCENT}{{1,3}}")
_MARKUP = re.compile(f"{HTML_BREAK.pattern}|{_ENTITY}|{_ACCENT}")
_LONG_RUN = re.compile(rf"(?<!\S)\S{{{MAX_RUN + 1},}}")
# Leaps from space to space, and stops short only at a long run. Far quicker than a search.
_SPACED = re.compile(rf"(?:.{{0,{MAX_RUN}}}\s)*", re.DOTALL)
_URL_START = r"(?:https?://|www\.)"
# A long run is cut at an address, or else where a word starts. Neither is ever cut itself.
_PIECE = re.compile(
    rf"{_URL_START}[!-~]*[0-9A-Za-z/]|.{{1,{MAX_RUN}}}?(?={_URL_START}|\Z)"
    rf"|.{{1,{MAX_RUN}}}(?<![^\W_])(?=[^\W_])|[^\W_]{{{MAX_RUN},}}|.{{{MAX_RUN}}}"
)
# No stock English suffix or infix starts with a letter or a blank, but for a unit after a number.
_AFFIX_START = r"(?:(?![A-Za-z\s])|(?<=[0-9]))"


def _affix_patterns(*rules: Sequence[Any] | None) -> tuple[str, ...]:
    """As spaCy's `compile_prefix_regex` and its like join them. Compiling these takes long."""
    forms = ("^{}", "{}$", "{}")
    return tuple(
        "|".join(form.format(piece) for piece in pieces or () if piece.strip())
        for form, pieces in zip(forms, rules, strict=True)
    )


# For prefixes, suffixes and infixes. The quick ones give up sooner. They match the same, but for
# the prefixes "US$", "A$" and "C$", and saved pipelines hold them.
STOCK_ENGLISH = _affix_patterns(TOKENIZER_PREFIXES, TOKENIZER_SUFFIXES, TOKENIZER_INFIXES)
QUICK_ENGLISH = tuple(
    f"{anchor}{_AFFIX_START}(?:{pattern})"
    for anchor, pattern in zip(("^", "", ""), STOCK_ENGLISH, strict=True)
)


class LinearTokenizer(Tokenizer):
    """The stock tokens on ordinary text. Other text is tokenised in pieces."""

    # How many special cases were ever added, which tells a cache of tokens when it is stale.
    n_additions = 0

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        # Set here because a pickled Tokenizer forgets it.
        super().__init__(*args, **{"max_cache_size": MAX_REMEMBERED_RUNS, **kwargs})

    def add_special_case(self, string: str, substrings: Any) -> None:
        self.n_additions += 1
        super().add_special_case(string, substrings)

    def __call__(self, text: str) -> Doc:
        if not has_markup(text) and not _has_long_run(text):
            return super().__call__(text)
        parts: list[np.ndarray] = []
        for piece, is_token in _pieces(text):
            if parts and piece.startswith(" "):
                parts[-1][-1, 1] = True
                piece = piece[1:]
            if piece:
                doc = Doc(self.vocab, [piece], [False]) if is_token else self._tokenize_piece(piece)
                parts.append(doc.to_array([ORTH, SPACY, NORM]))
        orths, spaces, norms = np.concatenate(parts).T
        return Doc(self.vocab, orths.tolist(), spaces.tolist()).from_array([NORM], norms)

    def _tokenize_piece(self, text: str) -> Doc:
        """Cut "isn&#39;t" where "isn't" is cut, and keep its spelling."""
        if not has_markup(text):
            return super().__call__(text)
        plain, offsets = compose(text)
        read = super().__call__(plain)
        words = [text[offsets[token.idx] : offsets[token.idx + len(token)]] for token in read]
        doc = Doc(self.vocab, words, read.to_array(SPACY).tolist())
        return doc.from_array([NORM], read.to_array(NORM))


def has_markup(text: str) -> bool:
    return ("<" in text or "&" in text or not text.isascii()) and bool(_MARKUP.search(text))


def _has_long_run(text: str) -> bool:
    spaced = _SPACED.match(text) if len(text) > MAX_RUN else None
    return spaced is not None and len(text) - spaced.end() > MAX_RUN


def _pieces(text: str) -> Iterator[tuple[str, bool]]:
    """Parts of the text that are quick to tokenise, and whether each is one token as it is."""
    for i, part in enumerate(re.split(f"({HTML_BREAK.pattern})", text)):
        start = 0
        for run in _LONG_RUN.finditer(part) if _has_long_run(part) else ():
            yield part[start : run.start()], False
            yield from ((piece, len(piece) > MAX_RUN) for piece in _PIECE.findall(run[0]))
            start = run.end()
        yield part[start:], i % 2 == 1


def compose(text: str) -> tuple[str, list[int]]:
    """The text with spelt-out characters as single ones, and each one's offset in `text`."""
    parts: list[str] = []
    offsets: list[int] = []
    start = 0
    for match in _SPELT_OUT.finditer(text):
        character = unicodedata.normalize("NFC", html.unescape(match[0]))
        if len(character) == 1:
            # A plain space would belong to no token, and its spelling would be lost.
            parts += text[start : match.start()], character.replace(" ", "\xa0")
            offsets += range(start, match.start() + 1)
            start = match.end()
    return "".join([*parts, text[start:]]), [*offsets, *range(start, len(text) + 1)]


@util.registry.tokenizers("spacy_seqsent.Tokenizer.v1")
def create_tokenizer() -> Callable[[Language], Callable[[str], Doc]]:
    return _make_tokenizer


def _make_tokenizer(nlp: Language) -> Callable[[str], Doc]:
    if nlp.lang in UNSPACED:
        return CharacterTokenizer(nlp.vocab, nlp.lang)
    defaults = nlp.Defaults
    patterns = _affix_patterns(defaults.prefixes, defaults.suffixes, defaults.infixes)
    is_stock = nlp.lang == "en" and patterns == STOCK_ENGLISH
    prefixes, suffixes, infixes = map(re.compile, QUICK_ENGLISH if is_stock else patterns)
    return LinearTokenizer(
        nlp.vocab,
        rules=defaults.tokenizer_exceptions,
        prefix_search=prefixes.search,
        suffix_search=suffixes.search,
        infix_finditer=infixes.finditer,
        token_match=defaults.token_match,
        url_match=defaults.url_match,
    )
