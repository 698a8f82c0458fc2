"""What a model may keep of its training texts: only what many reviews share, and no contact."""

import re
from collections.abc import Iterable, Sequence

import numpy as np

from ..linear.index import mix
from ..linear.presence import run_starts
from .tokens import Tokens

# A word or phrase is kept only if this many different reviews hold it.
MIN_REVIEWS = 5
# Different people do write the same short review, such as "Does what it says".
_MAX_STOCK_WORDS = 10
_ADDRESS = re.compile(r"@|://|www\.|\w\.[a-z]{2,}/|\w\.(?:com|net|org|gov|edu|co|io|info)\b")
# "10/10" and "2019" have fewer. A postcode, a phone number or an order number has as many or more.
_MIN_DIGITS = 5


def is_contact(tokens: Tokens) -> np.ndarray:
    """The tokens of e-mail and web addresses, and of long numbers, however they are cut."""
    _, first, word = np.unique(tokens.word, return_index=True, return_inverse=True)
    facts = [
        (bool(_ADDRESS.search(text)), sum(map(str.isdigit, text)), text.isascii())
        for text in tokens.words_at(first)
    ]
    is_address, n_digits, is_ascii = np.array(facts, int).reshape(-1, 3)[word].T
    starts = tokens.position == tokens.bounds[tokens.doc]

    touches = (tokens.start_char == np.roll(tokens.end_char, 1)) & ~starts
    chunk = (~(touches & (is_ascii & np.roll(is_ascii, 1) != 0))).cumsum()
    in_address = np.bincount(chunk, is_address)[chunk] > 0
    number = (starts | (tokens.is_word & (n_digits == 0))).cumsum()
    return in_address | ((np.bincount(number, n_digits)[number] >= _MIN_DIGITS) & (n_digits > 0))


def countable_tokens(batches: Iterable[Tokens]) -> list[np.ndarray]:
    """Per batch: the tokens that are no contact, and not in a copy of an earlier review."""
    seen: set[int] = set()
    countable = []
    for tokens in batches:
        is_name = tokens.is_title & ~tokens.starts_sentence
        # "I" is no name.
        is_name &= tokens.end_char - tokens.start_char > 1
        has_name = np.bincount(tokens.doc, is_name, tokens.n_docs) > 0
        counts = np.zeros(tokens.n_docs, bool)
        for doc, keys in enumerate(np.split(tokens.word * tokens.is_word, tokens.bounds[1:-1])):
            words = tuple(keys[keys != 0].tolist())
            is_stock_phrase = len(words) <= _MAX_STOCK_WORDS and not has_name[doc]
            counts[doc] = is_stock_phrase or hash(words) not in seen
            seen.add(hash(words))
        countable.append(counts[tokens.doc] & ~is_contact(tokens))
    return countable


def all_within(mask: np.ndarray, positions: Sequence[np.ndarray]) -> np.ndarray:
    """Whether all the tokens of each occurrence are in the mask. A position of -1 is no token."""
    padded = np.append(mask, True)
    return np.logical_and.reduce([padded[slot] for slot in positions])


def once_per_review(
    tokens: Tokens, keys: np.ndarray, positions: Sequence[np.ndarray], countable: np.ndarray | None
) -> np.ndarray:
    """The keys of a batch's countable occurrences, each as often as there are reviews with it."""
    first = positions[0]
    if countable is not None:
        counts = all_within(countable, positions)
        keys, first = keys[counts], first[counts]
    cells = mix(keys, tokens.doc.take(first).astype(np.uint64))
    order = cells.argsort()
    return keys.take(order[run_starts(cells.take(order))])


def frequent(keys: np.ndarray, min_count: int) -> np.ndarray:
    """The distinct keys that occur at least that often, in order. Sorts `keys` in place."""
    keys.sort()
    starts = run_starts(keys)
    starts[max(len(keys) - min_count + 1, 0) :] = False
    firsts = starts.nonzero()[0]
    distinct = keys[firsts]
    return distinct[keys[firsts + min_count - 1] == distinct]
