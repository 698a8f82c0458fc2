"""Cuts one run of characters as a spaCy `Tokenizer` would, from its rules and with no Doc.

Most of the tokenizer's own time goes into the lexemes of new words, which no step reads.
"""

import re
from collections.abc import Container
from functools import cache

from spacy.attrs import NORM, ORTH, intify_attrs
from spacy.tokenizer import Tokenizer

from .tokenizer import QUICK_ENGLISH, STOCK_ENGLISH

# A token's text, and the norm that a special case gives it.
Piece = tuple[str, str | None]

# No English rule cuts "A330", "16.30" or "8/8/14".
_NUMBERED = re.compile(r"[A-Za-z]*[0-9]+(?:[.,:/][0-9]+)*")


class NeedsContext(Exception):
    """The run cannot be tokenised apart from the rest of its text."""


def _never(text: str) -> tuple[()]:
    return ()


class AffixSplitter:
    def __init__(self, tokenizer: Tokenizer) -> None:
        self.cases = dict(tokenizer.rules or {})
        self._find_prefix = tokenizer.prefix_search or _never
        self._find_suffix = tokenizer.suffix_search or _never
        self._find_infixes = tokenizer.infix_finditer or _never
        self._is_token = tokenizer.token_match or _never
        self._is_url = tokenizer.url_match or _never
        # The first words of special cases such as the Spanish "EE. UU.".
        self._openings = {
            words[0] for case in self.cases if (words := case.split()) and words != [case]
        }
        self.longest_case = max(map(len, self.cases), default=0)
        finders = (self._find_prefix, self._find_suffix, self._find_infixes)
        patterns = tuple(getattr(getattr(f, "__self__", None), "pattern", None) for f in finders)
        # Whether its affixes are the stock English ones, which never cut a run of letters.
        self.is_english = patterns in (STOCK_ENGLISH, QUICK_ENGLISH)
        self.is_english &= not (tokenizer.token_match or self._openings)
        if self.is_english:
            # Not the prefixes: the quick ones leave "US$5" whole.
            suffixes, infixes = map(re.compile, QUICK_ENGLISH[1:])
            self._find_suffix, self._find_infixes = suffixes.search, infixes.finditer
        self._special_case = cache(self._read_case)
        self._cut_by_affixes = cache(lambda case: [text for text, _ in self._split(case, ())])

    def is_one_word(self, run: str) -> bool:
        """True is sure, and False may only mean that it takes the rules to tell."""
        is_plain = run.isascii() and (run.isalpha() or _NUMBERED.fullmatch(run) is not None)
        return is_plain and self.is_english and run not in self.cases

    def __call__(self, run: str) -> list[Piece]:
        """`run` holds only whitespace, or none."""
        pieces = self._split(run, self.cases)
        if len(pieces) > 1 or run in self._openings:
            self._check_last_pass(pieces)
        return pieces

    def _split(self, text: str, cases: Container[str]) -> list[Piece]:
        """Prefixes and suffixes come off in turn, until a special case or a core is left."""
        prefixes: list[Piece] = []
        suffixes: list[Piece] = []
        while text and text not in cases and not self._is_token(text):
            if self.is_one_word(text):
                return [*prefixes, (text, None), *reversed(suffixes)]
            start = len(match[0]) if (match := self._find_prefix(text)) else 0
            end = len(text)
            if not (start and text[start:] in cases) and (match := self._find_suffix(text[start:])):
                end -= len(match[0])
                start = 0 if text[:end] in cases else start
            if start:
                prefixes.append((text[:start], None))
            if end < len(text):
                suffixes.append((text[end:], None))
            elif not start:
                break
            text = text[start:end]
        core = self._special_case(text) if text in cases else self._split_core(text)
        return prefixes + core + suffixes[::-1] if prefixes or suffixes else core

    def _read_case(self, text: str) -> list[Piece]:
        return [(token[ORTH], token.get(NORM)) for token in map(intify_attrs, self.cases[text])]

    def _split_core(self, text: str) -> list[Piece]:
        pieces: list[Piece] = []
        start = 0
        for infix in self._find_infixes(text):
            if infix.start():
                pieces += [(part, None) for part in (text[start : infix.start()], infix[0]) if part]
                start = infix.end()
        if pieces and (self._is_token(text) or self._is_url(text)):
            return [(text, None)]
        if start < len(text):
            pieces.append((text[start:], None))
        return pieces

    def _check_last_pass(self, pieces: list[Piece]) -> None:
        """The tokenizer ends by mending the special cases that it cut, as in "good:)". It looks
        across spaces for them, and where two matches overlap it drops one."""
        texts = [text for text, _ in pieces]
        for start, end in self._cases_within(texts):
            case = "".join(texts[start:end])
            is_cut_alike = texts[start:end] == self._cut_by_affixes(case)
            if is_cut_alike and pieces[start:end] != self._special_case(case):
                raise NeedsContext
        if self._openings and any("".join(texts[i:]) in self._openings for i in range(len(texts))):
            raise NeedsContext

    def _cases_within(self, texts: list[str]) -> list[tuple[int, int]]:
        """The start and end of each stretch of tokens that spells a special case."""
        found, cases = [], self.cases
        for start, joined in enumerate(texts):
            if joined in cases:
                found.append((start, start + 1))
            for end, text in enumerate(texts[start + 1 : start + self.longest_case], start + 2):
                if (joined := joined + text) in cases:
                    found.append((start, end))
        return found
