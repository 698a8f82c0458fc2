"""What a text says, apart from how it was typed. The parser and every step read it this way."""

from functools import cache
from typing import NamedTuple

import numpy as np
from spacy.strings import get_string_id

from ..lang import Spelling, TypingHabits
from ..linear.index import KeyIndex
from ..linear.presence import run_starts
from .phrases import phrase_classes
from .tokens import Tokens, numbered
from .wrapping import count_line_breaks

# In tokens: how far a greeting or a sign-off reaches into the text.
_REACH = 30
# The same for a bare name after a dash or a blank line.
_SIGNATURE_REACH = 12
# "Thanks! Best regards, Ann. Sent from my phone" is three.
_MOST_SIGN_OFFS = 4
_GREETING, _SIGN_OFF = range(2)


class AsMeant(NamedTuple):
    """Each array has one value per token."""

    # A line break that the writer meant, as against one where a line was wrapped.
    is_break: np.ndarray
    is_greeting: np.ndarray
    is_sign_off: np.ndarray
    # The first token after such a break, after a greeting, or of a sign-off.
    opens: np.ndarray
    # By position: hashtags, and contractions that lost their apostrophe, as they were meant.
    respelt: dict[int, Spelling]
    # By position: a token that stands for a subject and its verb, as "its" does for "it's".
    fused: dict[int, tuple[Spelling, Spelling]]


def read(tokens: Tokens) -> AsMeant | None:
    """None where everything is meant as it is typed."""
    habits = tokens.table.typing_habits
    if habits is None or not tokens.size:
        return None
    is_space = tokens.is_space
    has_blanks = np.count_nonzero(is_space)
    respelt = _respellings(tokens, habits)
    triggers = tokens.word_is("greeting_trigger", "sign_off_trigger", "fused_trigger").nonzero()[0]
    if not (has_blanks or respelt or len(triggers)):
        return None
    breaks = count_line_breaks(tokens, habits) if has_blanks else np.zeros(tokens.size, np.int8)
    greeted, closed = _may_be_courteous(tokens, triggers, breaks)
    may_be_fused = np.count_nonzero(tokens.word_is("fused_trigger"))
    if not (has_blanks or respelt or greeted or closed or may_be_fused):
        return None
    is_greeting, is_sign_off = _courtesies(tokens, habits, breaks, greeted, closed)
    is_courtesy = is_greeting | is_sign_off
    fused = (
        _fused(tokens, habits, (~is_space | (breaks > 0)) & ~is_courtesy) if may_be_fused else {}
    )
    if not (has_blanks or respelt or fused or np.count_nonzero(is_courtesy)):
        return None
    # The first token that is shown from each break on, and from each edge of a courtesy on.
    shown, opens = (~is_space).nonzero()[0], np.zeros(tokens.size, bool)
    opens[shown] = run_starts(is_greeting[shown]) | run_starts(is_sign_off[shown])
    following = shown.searchsorted(breaks.nonzero()[0])
    opens[shown[following[following < len(shown)]]] = True
    firsts = shown.searchsorted(tokens.bounds)
    opens[shown[firsts[firsts < len(shown)]]] = False
    return AsMeant(breaks > 0, is_greeting, is_sign_off, opens, respelt, fused)


def as_meant(tokens: Tokens) -> Tokens:
    """Without blanks, greetings and sign-offs, and with contractions mended."""
    reading = read(tokens)
    if reading is None:
        return tokens
    doc, is_space = tokens.doc, tokens.is_space
    is_courtesy = reading.is_greeting | reading.is_sign_off
    kept = ~(is_space | is_courtesy)
    starts = tokens.find_sentence_starts(is_space & ~reading.is_break)
    sentence = numbered(starts)
    # Another pipe's sentence may run over a line break, which is then a pause in it.
    shown, breaks = kept.nonzero()[0], reading.is_break.nonzero()[0]
    following = shown.searchsorted(breaks)
    is_inner = (following > 0) & (following < len(shown))
    breaks, following = breaks[is_inner], following[is_inner]
    kept[breaks] = sentence[shown[following - 1]] == sentence[shown[following]]
    # A text of nothing but blanks is still a clause.
    firsts = shown.searchsorted(tokens.bounds)
    if np.count_nonzero(is_blank := firsts[1:] == firsts[:-1]):
        kept |= is_blank[doc]

    meant = tokens.select(kept, sentence, reading.respelt, reading.fused)
    typed = (~is_space).nonzero()[0]
    starts[typed] |= run_starts(is_courtesy[typed]) & reading.opens[typed]
    cuts = starts.nonzero()[0]
    meant.sentence_offsets = doc[cuts] << 32 | tokens.start_char[cuts]
    sign_offs = (reading.is_sign_off & ~is_space).nonzero()[0][::-1]
    meant.sign_offs = dict(
        zip(doc[sign_offs].tolist(), tokens.start_char[sign_offs].tolist(), strict=True)
    )
    return meant


@cache
def _cues(endings: frozenset[str]) -> KeyIndex:
    return KeyIndex(np.array(sorted(map(get_string_id, {*endings, "#"})), np.uint64))


def _respellings(tokens: Tokens, habits: TypingHabits) -> dict[int, Spelling]:
    """Of contractions and of hashtags, which are two tokens each."""
    respelt: dict[int, Spelling] = {}
    for cue in (_cues(habits.endings).find(tokens.orth) >= 0).nonzero()[0].tolist():
        is_hash = tokens.texts_at([cue]) == ["#"]
        first, second = (
            (cue, cue + 1) if is_hash else (cue - 1 - tokens.is_space.item(cue - 1), cue)
        )
        doc = tokens.doc.item(cue)
        if (
            first < tokens.bounds.item(doc)
            or second >= tokens.bounds.item(doc + 1)
            or first in respelt
        ):
            continue
        texts = tokens.texts_at([first, second])
        if meant := habits.hashtag(texts[1]) if is_hash else habits.contraction(*texts):
            respelt.update({second: meant[1], first: meant[0]} if meant[0] else {second: meant[1]})
    return respelt


def _fused(
    tokens: Tokens, habits: TypingHabits, is_read: np.ndarray
) -> dict[int, tuple[Spelling, Spelling]]:
    """Judged by the words that are read, so that spacing and sign-offs have no say."""
    triggers, fused = (tokens.word_is("fused_trigger") & is_read).nonzero()[0], {}
    among = None if is_read.all() else is_read.nonzero()[0]
    kinds = phrase_classes(tokens, triggers, "not_fused", "fused_contraction", among=among)
    triggers = triggers[kinds == 1]
    for at, text in zip(triggers.tolist(), tokens.texts_at(triggers), strict=True):
        for ending in filter(text.endswith, habits.endings):
            subject, verb = habits.contraction(text.removesuffix(ending), ending) or (None, None)
            if subject and verb:
                fused[at] = subject, verb
    return fused


def _may_be_courteous(
    tokens: Tokens, triggers: np.ndarray, breaks: np.ndarray
) -> tuple[set[int], set[int]]:
    """The Docs that may open with a greeting, and those that may close with a sign-off."""
    greeted: set[int] = set()
    closed: set[int] = set()
    doc_at, bound = tokens.doc.item, tokens.bounds.item
    cues = phrase_classes(tokens, triggers, "greeting_cue", "sign_off_cue")
    for i in (cues >= 0).nonzero()[0].tolist():
        at, cue = triggers.item(i), cues.item(i)
        first, end = bound(doc := doc_at(at)), bound(doc + 1)
        is_dash = not tokens.is_word.item(at)
        reach = _SIGNATURE_REACH if is_dash else 2 * _REACH
        if cue == _GREETING and at - first <= tokens.is_space.item(first):
            greeted.add(doc)
        # A dash before a signature follows a full stop or a blank, and never a bare word.
        elif (
            cue == _SIGN_OFF
            and end - at <= reach
            and not (is_dash and tokens.strings[tokens.orth.item(at - 1)].isalnum())
        ):
            closed.add(doc)
    for at in (breaks > 1).nonzero()[0].tolist():
        if bound(doc_at(at) + 1) - at <= _SIGNATURE_REACH:
            closed.add(doc_at(at))
    return greeted, closed


def _courtesies(
    tokens: Tokens, habits: TypingHabits, breaks: np.ndarray, greeted: set[int], closed: set[int]
) -> tuple[np.ndarray, np.ndarray]:
    """The tokens of greetings and of sign-offs. A text that says nothing else has none."""
    is_greeting, is_sign_off = np.zeros((2, tokens.size), bool)
    closes = tokens.word_is("sign_off_trigger") | (breaks > 1)

    def texts_at(positions: np.ndarray) -> list[str]:
        found = zip(tokens.texts_at(positions), breaks[positions].tolist(), strict=True)
        return ["\n" * n_breaks or text for text, n_breaks in found]

    for doc in greeted | closed:
        first, end = tokens.bounds[doc : doc + 2].tolist()
        is_shown = ~tokens.is_space[first:end]
        letters = (is_shown & tokens.has_letters[first:end]).nonzero()[0] + first
        if not len(letters):
            continue
        start, stop = is_shown.argmax(), len(is_shown) - is_shown[::-1].argmax()
        is_shown[start:stop] |= breaks[first + start : first + stop] > 0
        body = is_shown.nonzero()[0] + first
        if doc in greeted and (length := habits.count_greeting(texts_at(body[:_REACH]))):
            if body[length - 1] >= letters[-1]:
                continue
            body = body[length:]
            is_greeting[first : body[0]] = True
        for _ in range(_MOST_SIGN_OFFS if doc in closed else 0):
            last = body[-_REACH:]
            length = habits.count_sign_off(texts_at(last)) if np.count_nonzero(closes[last]) else 0
            if not length or not np.count_nonzero(tokens.has_letters[body[:-length]]):
                break
            is_sign_off[body[-length] : end] = True
            body = body[:-length]
            body = body[: len(body) - tokens.is_space[body[::-1]].argmin()]
    return is_greeting, is_sign_off
