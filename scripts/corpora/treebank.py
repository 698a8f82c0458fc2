"""Read the bracketed trees of the multi-domain constituency treebank (MCTB)."""

from collections.abc import Iterator
from pathlib import Path

from nltk import Tree
from spacy.tokens import Doc
from spacy.vocab import Vocab

PUNCTUATION_TAGS = {".", ",", ":", "``", "''", "-LRB-", "-RRB-", "HYPH", "NFP"}
_BRACKETS = {"-LRB-": "(", "-RRB-": ")", "-LCB-": "{", "-RCB-": "}", "-LSB-": "[", "-RSB-": "]"}


def read_trees(data: Path, domain: str) -> Iterator[Tree]:
    """The trees of one domain, without the few lines whose brackets do not balance."""
    for line in (data / "mctb" / f"{domain}.cleaned.txt").read_text("utf-8").splitlines():
        try:
            tree = Tree.fromstring(line)
        except ValueError:
            continue
        if tree.leaves():
            yield tree


def words(tree: Tree) -> list[str]:
    return [_BRACKETS.get(word, word) for word in tree.leaves()]


def as_sentence(vocab: Vocab, text: list[str]) -> Doc:
    """A Doc that a parser must keep as one sentence of these tokens."""
    return Doc(vocab, words=text, sent_starts=[True] + [False] * (len(text) - 1))


def sbar_edges(tree: Tree) -> set[int]:
    """The token offsets at which an SBAR opens or closes."""
    leaves = tree.treepositions("leaves")
    edges = set()
    for node in tree.treepositions():
        if isinstance(tree[node], Tree) and tree[node].label() == "SBAR":
            inside = [i for i, leaf in enumerate(leaves) if leaf[: len(node)] == node]
            if inside:
                edges |= {inside[0], inside[-1] + 1}
    return edges
