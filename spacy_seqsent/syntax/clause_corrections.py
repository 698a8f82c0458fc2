"""A linear model that overrules the SBAR rules where a small parser usually misleads them."""

from functools import cache
from pathlib import Path

import numpy as np

from ..linear.index import mix
from .clause_tree import ClauseTree
from .tokens import Tokens

FORMAT = 1
BITS = 17
# Each feature joins a few of the facts that `gap_features` gathers about a gap between two words.
_TEMPLATES = """
    cut  cut,mark  cut,word  cut,word_before  word,word_after  word_before,word  word,dep
    word,tag_after  word_before,tag  tag_before,tag,tag_after  tag_before,tag,mark
    cut,opens,opens_form  cut,opens,opens_tag  opens,opens_form,governor_dep
    opens,opens_form,governor  opens,governor_tag,tag  cut,closes,closes_form
    closes,closes_tag,mark
    word,opens,opens_form  word_before,opens,opens_form  word,closes  cut,opens,closes
    cut,mark,opens,tag  cut,dep,head_dep,head_form  word,head_dep,head_form
    opener,n_verbs,mark  opener_tag,n_verbs,dep  opener_tag,n_verbs,tag,mark  cut,word,n_verbs
""".split()
_FACTS = sorted({fact for template in _TEMPLATES for fact in template.split(",")})
# Rows of the table of facts, padded with its last row, which is zero.
_ROWS = np.array([[*map(_FACTS.index, t.split(",")), -1, -1, -1][:4] for t in _TEMPLATES]).T
_SALTS = mix(np.arange(1, len(_TEMPLATES) + 1, dtype=np.uint64), np.uint64(1))[:, None]


def weights_path(lang: str) -> Path:
    return Path(__file__).parents[1] / "models" / lang / "clause_corrections.npz"


@cache
def _read_weights(lang: str) -> np.ndarray | None:
    if not weights_path(lang).exists():
        return None
    with np.load(weights_path(lang)) as saved:
        if saved["format"] != FORMAT:
            raise ValueError(
                f"{weights_path(lang)} is of another release. Reinstall spacy-seqsent."
            )
        return saved["weights"]


def correct(tokens: Tokens, tree: ClauseTree, cuts: np.ndarray) -> np.ndarray:
    """The cuts after correction; as they were, for a language with no bundled corrections."""
    weights = _read_weights(tokens.table.code)
    if weights is None:
        return cuts
    words, features = gap_features(tokens, tree, cuts)
    corrected = np.zeros(len(tokens), bool)
    # Integer weights, so that the sum is exact in any batch.
    corrected[words] = weights.take(features).sum(axis=0, dtype=np.int32) > 0
    return corrected


def gap_features(
    tokens: Tokens, tree: ClauseTree, cuts: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The word after each gap inside a sentence, and the gaps' features: (templates, gaps)."""
    word, tag, dep, head = tokens.word, tokens.tag, tokens.dep, tokens.head
    position, sentence = tokens.position, tokens.sentence
    words = tokens.is_word.nonzero()[0]
    gaps = (sentence[words[1:]] == sentence[words[:-1]]).nonzero()[0]
    before, at = words[gaps], words[gaps + 1]
    after = np.minimum(at + 1, len(tokens) - 1)
    after = np.where(sentence[after] == sentence[at], after, at)
    opens = _widest(tokens, tree.first)[at]
    closes = _widest(tokens, tree.last)[before]
    form = 4 * (position < head) + 2 * tree.is_finite + tree.has_subject
    # The word that opened the clause so far, and how many finite verbs have come since.
    starts = tokens.starts_sentence
    can_open = cuts | starts | tokens.dep_is("clause_marker") | tokens.tag_is("clause_wh")
    opener = np.maximum.accumulate(position * can_open)[before]
    n_verbs, n_cuts = tokens.tag_is("clause_finite").cumsum(), cuts.cumsum()
    facts = {
        "cut": n_cuts[at] > n_cuts[before],
        "mark": word[at - 1] * (at - before > 1),
        "word": word[at],
        "word_before": word[before],
        "word_after": word[after],
        "tag": tag[at],
        "tag_before": tag[before],
        "tag_after": tag[after],
        "dep": dep[at],
        "head_dep": dep[head[at]],
        "head_form": form[head[at]],
        "opens": dep[opens],
        "opens_tag": tag[opens],
        "opens_form": form[opens],
        "governor": word[head[opens]],
        "governor_tag": tag[head[opens]],
        "governor_dep": dep[head[opens]],
        "closes": dep[closes],
        "closes_tag": tag[closes],
        "closes_form": form[closes],
        "opener": word[opener],
        "opener_tag": tag[opener],
        "n_verbs": 2 * np.minimum(n_verbs[before] - n_verbs[opener], 2) + starts[opener],
    }
    table = np.zeros((len(_FACTS) + 1, len(at)), np.uint64)
    for row, name in enumerate(_FACTS):
        table[row] = facts[name]
    keys = _SALTS
    for rows in _ROWS:
        keys = mix(keys, table[rows])
    return at, (keys >> np.uint64(64 - BITS)).view(np.int64)


def _widest(tokens: Tokens, edge: np.ndarray) -> np.ndarray:
    """For each word, the head of the widest subtree that has it as this edge."""
    head, widest = tokens.head, tokens.position.copy()
    tops = (((edge[head] != edge) | (head == tokens.position)) & tokens.is_word).nonzero()[0]
    widest[edge[tops]] = tops
    return widest
