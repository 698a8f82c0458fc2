"""Tells the line breaks that a writer meant from those where a line was only wrapped."""

import numpy as np

from ..lang import TypingHabits
from .tokens import Tokens

# In characters. Shorter lines are a list, and longer ones are paragraphs.
_NARROWEST, _WIDEST = 25, 200
# A line is full if the next word would have taken it past this share of the longest line.
_FULL = 0.9


def count_line_breaks(tokens: Tokens, habits: TypingHabits) -> np.ndarray:
    """Per token: 1 for a line break that was meant, 2 for a paragraph break, and otherwise 0."""
    counts = np.zeros(tokens.size, np.int8)
    breaks = (tokens.is_space & tokens.ends_sentence).nonzero()[0]
    if not len(breaks):
        return counts
    counts[breaks] = [
        1 if text.isspace() and len(f"{text} ".splitlines()) == 2 else 2
        for text in tokens.texts_at(breaks)
    ]
    # Only a lone break between two tokens of one text can be a wrap.
    doc, is_shown = tokens.doc[breaks], np.append(~tokens.is_space, False)
    is_inner = (breaks > tokens.bounds[doc]) & (breaks + 1 < tokens.bounds[doc + 1])
    lone = is_inner & (counts[breaks] == 1) & is_shown[breaks - 1] & is_shown[breaks + 1]
    if np.count_nonzero(lone):
        is_full = _ends_full_line(tokens, breaks)[lone]
        counts[breaks[lone][_is_wrap(tokens, habits, breaks[lone], counts, is_full)]] = 0
    return counts


def _is_wrap(
    tokens: Tokens, habits: TypingHabits, breaks: np.ndarray, counts: np.ndarray, full: np.ndarray
) -> np.ndarray:
    before, after, doc = breaks - 1, breaks + 1, tokens.doc[breaks]
    texts = tokens.texts_at(after)
    is_lower = np.array([text[0].islower() for text in texts])
    # Inside a sentence, only names and "I" have a capital.
    opens = np.array([t.istitle() and t != "I" and not habits.may_be_name(t) for t in texts])
    # Unlike the items of a list, prose opens with a capital or closes with a full stop.
    is_stop = tokens.ends_sentence & ~tokens.is_space
    ends = np.append((is_stop | (counts > 1)).nonzero()[0], tokens.size)
    end = ends[ends.searchsorted(after)]
    is_closed = (end < tokens.bounds[doc + 1]) & np.append(is_stop, False)[end]
    is_prose = is_closed | tokens.is_title[tokens.bounds[doc]]

    is_sure = tokens.word_is("never_ends_line")[before]
    is_sure |= tokens.word_is("seldom_ends_line")[before] & ~opens
    is_sure |= is_lower & (full | is_prose & ~is_stop[before])
    is_wrapped_text = np.bincount(doc, is_sure & full)[doc] > 0
    is_likely = full & ~opens & (is_closed | is_wrapped_text)
    return (is_sure | is_likely) & ~(tokens.word_is("bullet")[after] & ~is_wrapped_text)


def _ends_full_line(tokens: Tokens, breaks: np.ndarray) -> np.ndarray:
    """For each line break: whether the word after it would not have fitted before it."""
    start, end, doc = tokens.start_char, tokens.end_char, tokens.doc
    opens_line = tokens.position == tokens.bounds[doc]
    opens_line[1:][breaks[breaks < tokens.size - 1]] = True
    firsts = opens_line.nonzero()[0]
    lengths = np.maximum.reduceat(np.where(tokens.is_space, start, end), firsts) - start[firsts]
    widths = np.zeros(tokens.n_docs, int)
    np.maximum.at(widths, doc[firsts], lengths)

    ends_word = np.append((start[1:] != end[:-1]) | tokens.is_space[1:], True).nonzero()[0]
    after = np.minimum(breaks + 1, tokens.size - 1)
    next_length = end[ends_word[ends_word.searchsorted(after)]] - start[after]
    needed, width = lengths[opens_line.cumsum()[breaks] - 1] + 1 + next_length, widths[doc[breaks]]
    return (needed > _FULL * width) & (width >= _NARROWEST) & (width <= _WIDEST)
