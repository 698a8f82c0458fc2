"""The benepar splitter: cuts at the SBAR nodes of a real constituency parse."""

import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import Any

import numpy as np
from spacy.util import registry

from ..extras import from_extra
from .clauses import Splitter
from .tokens import Tokens

# Parsing takes cubic time, so a longer sentence is parsed in pieces.
MAX_WORDS = 120
_MAX_WORD_LENGTH = 40
_CLAUSE_LABELS = {"S", "SINV", "SQ", "SBARQ"}


@cache
def _load_parser(model: str) -> Any:
    with from_extra("benepar", "The benepar splitter"):
        import benepar
    try:
        parser = benepar.Parser(model)
    except LookupError as error:
        raise ValueError(
            f"benepar has no model {model!r}. Fetch it with benepar.download({model!r}), or set "
            "the splitter's 'model' to the folder of a trained one."
        ) from error
    # benepar restores the mode after each call, which would turn dropout on under another thread.
    parser._parser.eval()
    return parser


class BeneparSplitter:
    """It calls benepar's parser itself, so tags stay as they are and Docs still serialise."""

    def __init__(self, model: str) -> None:
        self.model = model

    def __call__(self, tokens: Tokens, coordination: bool) -> np.ndarray:
        parser = _load_parser(self.model)
        cuts = np.zeros(len(tokens) + 1, bool)
        kept = (~tokens.is_space).nonzero()[0]
        sentences = np.split(kept, np.diff(tokens.sentence[kept]).nonzero()[0] + 1)
        waiting = [positions for positions in sentences if len(positions) > 1]
        while waiting:
            positions = waiting.pop()
            tree = _parse(parser, tokens, positions)
            if tree is not None:
                cuts[np.append(positions, len(tokens))[list(_edges(tree, coordination))]] = True
            elif len(positions) > 1:
                middle = _split_point(tokens, positions)
                waiting += [positions[:middle], positions[middle:]]
        return cuts[:-1]


def _parse(parser: Any, tokens: Tokens, positions: np.ndarray) -> Any:
    """The tree, or None if there are more words or sub-words than the parser takes.

    One sentence at a time: padding in a batch would make results depend on the other sentences.
    """
    from benepar import InputSentence

    network = parser._parser
    # Its table of positions also holds the sentence's start and end.
    if len(positions) > min(MAX_WORDS, network.config["hparams"].get("encoder_max_len", 512) - 2):
        return None
    words = [_readable(text) for text in tokens.texts_at(positions)]
    spaces = [*(tokens.start_char[positions[1:]] > tokens.end_char[positions[:-1]]).tolist(), False]
    sentence = InputSentence(words=words, space_after=spaces)
    try:
        # Cutting words into sub-words fails in only one way: there are too many.
        network.encode(sentence)
    except ValueError:
        return None
    return parser.parse(sentence)


def _readable(text: str) -> str:
    """benepar fails on a word that its sub-word tokenizer drops, such as a control character."""
    text = unicodedata.normalize("NFC", text[:_MAX_WORD_LENGTH]).replace("\ufffd", "")
    return "".join(char for char in text if unicodedata.category(char)[0] in "LNPS") or "-"


def _split_point(tokens: Tokens, positions: np.ndarray) -> int:
    """After the punctuation mark nearest to the middle, if the middle half has one."""
    middle = len(positions) // 2
    marks = tokens.is_punctuation[positions[:-1]].nonzero()[0] + 1
    marks = marks[abs(marks - middle) <= middle // 2]
    return int(marks[abs(marks - middle).argmin()]) if len(marks) else middle


def _edges(tree: Any, coordination: bool) -> Iterator[int]:
    """The word offsets where an SBAR opens or closes, and where coordinated clauses meet."""
    waiting = [(tree, 0)]
    while waiting:
        node, start = waiting.pop()
        children = [child for child in node if not isinstance(child, str)]
        offsets = np.cumsum([start, *(len(child.leaves()) for child in children)]).tolist()
        labels = [child.label() for child in children]
        if node.label() == "SBAR":
            yield from (start, offsets[-1])
        if coordination and node.label() in _CLAUSE_LABELS:
            # Right after each clause but the last, so that a conjunction goes with the next one.
            ends = [offsets[i + 1] for i, label in enumerate(labels) if label in _CLAUSE_LABELS]
            yield from ends[:-1]
        waiting += zip(children, offsets, strict=False)


@registry.misc("spacy_seqsent.BeneparSplitter.v1")
def make_benepar_splitter(model: str = "benepar_en3") -> Splitter:
    return BeneparSplitter(model)
