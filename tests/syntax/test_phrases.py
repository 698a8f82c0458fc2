"""The compiled phrase matcher, against the notation read as a regular expression."""

import re
from dataclasses import replace

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import Doc

from spacy_seqsent.lang import get_table
from spacy_seqsent.syntax import tokens as tokens_module
from spacy_seqsent.syntax.phrases import phrase_classes
from spacy_seqsent.syntax.tokens import Tokens

VOCAB = spacy.blank("en").vocab
SLOTS = {
    "a": "a ",
    "a|b": "[ab] ",
    "a|b?": "([ab] ){0,3}",
    "*": "[a-z]+ ",
    "*ly": "[a-z]+ly ",
    "...": "([a-z]+ ){0,6}",
    "$": ",? ",
}
sides = st.lists(st.sampled_from(list(SLOTS)), max_size=3)
words = st.lists(st.sampled_from(["a", "b", "ly", "only", ","]), max_size=10)


def fits(slots, outwards, reach):
    window = "".join(f"{word} " for word in [*outwards, *[""] * reach][:reach])
    return bool(re.match("".join(SLOTS[slot] for slot in slots), window))


@given(sides, sides, st.lists(st.tuples(words, words), min_size=1, max_size=6))
def test_a_phrase_matches_as_its_notation_says(before, after, contexts):
    classes = {"wish": [" ".join([*before, "[x]", *after])]}
    table = replace(get_table("en"), word_classes=classes, normalise=str)
    docs = [Doc(VOCAB, [*left, "x", *right]) for left, right in contexts]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tokens_module, "get_table", lambda _: table)
        tokens = Tokens(docs)
    triggers = tokens.bounds[:-1] + [len(left) for left, _ in contexts]
    assert phrase_classes(tokens, triggers, "condition", "wish").tolist() == [
        1 if fits(before[::-1], left[::-1], 3) and fits(after, right, 9) else -1
        for left, right in contexts
    ]
