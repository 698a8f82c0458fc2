"""Chinese in either script, with the tags and dependency labels of spaCy's Chinese pipelines."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any

from .. import LanguageTable, emoji, merge_classes

TAGS = """AD AS BA CC CD CS DEC DEG DER DEV DT ETC FW IJ INF JJ LB LC M MSP NN NR NT OD ON P PN PU
SB SP URL VA VC VE VV X _SP""".split()
DEPS = """ROOT acl advcl:loc advmod advmod:dvp advmod:loc advmod:rcomp amod amod:ordmod appos
aux:asp aux:ba aux:modal aux:prtmod auxpass case cc ccomp compound:nn compound:vc conj cop dep det
discourse dobj etc mark mark:clf name neg nmod nmod:assmod nmod:poss nmod:prep nmod:range nmod:tmod
nmod:topic nsubj nsubj:xsubj nsubjpass nummod parataxis:prnmod punct xcomp""".split()

_HAN = re.compile("[\u3400-\u9fff]")
_KANA_OR_HANGUL = re.compile("[\u3040-\u30ff\uac00-\ud7af]")
# The training reviews have too few emoji to learn them from.
_EMOJI = {
    face: "好" if kind == ":)" else "差" for face, kind in emoji.STAND_INS.items() if len(face) == 1
}


@cache
def simplifier() -> Callable[[str], str]:
    from opencc import OpenCC

    return OpenCC("t2s").convert


def _normalise(word: str) -> str:
    return simplifier()(word) if _HAN.search(word) and word.isprintable() else word


def _nativeness(word: str) -> int:
    if _KANA_OR_HANGUL.search(word):
        return -3
    # Brand names and model numbers in Latin letters are common, so Chinese words outvote them.
    return 3 if _HAN.search(word) else -1


def make_tokenizer(segmenter: Any = "pkuseg") -> Callable[[Any], Any]:
    """The tokenizer "spacy_seqsent.ChineseTokenizer.v1"."""
    from .tokenizer import EitherScriptTokenizer

    return lambda nlp: EitherScriptTokenizer(nlp.vocab, segmenter=segmenter)


def make_table() -> LanguageTable:
    # Imported here, because spaCy imports this module with every registered tokenizer.
    from . import clauses, opinions, scope, themes

    parts = (clauses, scope, opinions)
    return LanguageTable(
        code="zh",
        tags=TAGS,
        deps=DEPS,
        word_classes=merge_classes(*(part.WORD_CLASSES for part in (*parts, themes))),
        tag_classes=merge_classes(*(part.TAG_CLASSES for part in parts)),
        dep_classes=merge_classes(*(part.DEP_CLASSES for part in parts)),
        normalise=_normalise,
        nativeness=_nativeness,
        stand_ins={"她": "他", "她们": "他们", **_EMOJI},
        unspaced=True,
    )
