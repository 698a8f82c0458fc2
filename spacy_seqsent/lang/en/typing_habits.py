"""How English is typed: lost apostrophes, wrapped lines, greetings and sign-offs."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cache

from spacy.attrs import NORM, ORTH
from spacy.lang.en.stop_words import STOP_WORDS
from spacy.lang.en.tokenizer_exceptions import TOKENIZER_EXCEPTIONS

from .. import Spelling, WordClasses
from ..phrases import triggers
from .hashtags import Hashtags

# Every greeting and sign-off holds one of these phrases, so most texts need no closer reading.
_GREETING_CUES = [
    "[hi|hello|hey|hiya|greetings|dear]",
    "[good|to] morning|afternoon|evening|day|whom",
    "[good|to] $",
]
_SIGN_OFF_CUES = [
    "[thanks|thank|thx|ty|tia|cheers|regards|rgds|sincerely|faithfully|yours|respectfully]",
    "[wishes|warmly|outlook|-|--|–|—|~]",
    "take [care]",
    "nice|good|great [day]",
    "all the [best]",
    "$ the [best]",
    "[best|sent] $",
    "[sent] from",
    "$ [care|day|best]",
]

WORD_CLASSES: WordClasses = {
    # A line that ends with one of these goes on in the next.
    "never_ends_line": """, a an and as at because but by from if my of or our than the their with
    your""".split(),
    # The same, unless the next line opens with a capital.
    "seldom_ends_line": """not never hardly very so too really quite is are was were be been have
    has had would could to for in on i we they""".split(),
    "bullet": "- -- * + • · – — ✓ ✔ ✅ ❌".split(),
    "greeting_trigger": triggers(_GREETING_CUES),
    "greeting_cue": _GREETING_CUES,
    "sign_off_trigger": triggers(_SIGN_OFF_CUES),
    "sign_off_cue": _SIGN_OFF_CUES,
}

# The patterns read tokens in lower case, each followed by a space. "^" stands before a capital, and
# "^^" before a word that may be a name. A line break is "¶", and a blank line is "¶¶".
_NAME = r"(?:\^\^\S+ )"
_MARKS = r"(?:(?:[-–—,.!:;~]+|¶+|:\)|[🙂😊🙏]) )"
_BREAK = "(?:¶+ )"


def _any(phrases: str) -> str:
    spelt = (
        "".join(rf"\^*{re.escape(word)} " for word in phrase.split())
        for phrase in phrases.split(";")
    )
    return f"(?:{'|'.join(spelt)})"


_HI = _any("hi; hello; hey; hiya; greetings")
_GOOD_DAY = _any("good morning; good afternoon; good evening; good day; to whom it may concern")
_ADDRESSEE = _any("""there; all; everyone; everybody; guys; folks; team; support; sir; sirs; madam;
    or; and; /; customer; service; services; care; developer; developers; dev; devs; manager;
    management; staff; owner; mr; mrs; ms; mr.; mrs.; ms.""")
_ADDRESSEES = f"(?:{_ADDRESSEE}|{_NAME}){{1,5}}"
_GREETING = (
    f"(?:(?:(?:{_HI}|{_GOOD_DAY})(?:{_ADDRESSEES})?|{_any('dear')}{_ADDRESSEES}){_MARKS}+"
    f"|{_HI}{_ADDRESSEE}*(?={_any('i; my; we; our; the; this; please')}))+"
)

_THANKS = _any("many; with")[:-1] + "|)" + _any("thanks; thank you; thx; ty; tia; cheers")
_THANKS += (
    _any("""again; a lot; so much; very much; in advance; kindly; for your time; for reading;
    for listening; for your help; for your attention""")
    + "{0,2}"
)
# Nothing but a signature follows these.
_FORMAL = (
    f"(?:{_any('thanks and; thanks &; with')}?{_any('best; kind; kindest; warm; warmest')}?"
    + _any("regards; rgds")
    + f"|{_any('yours')}?{_any('sincerely; faithfully; respectfully')}{_any('yours')}?"
    + f"|{_any('yours truly; best wishes; warm wishes; all the best')})"
)
_FAREWELL = _any("take care; have a nice day; have a good day; have a great day")
# These are plain words too, so they close a text only before a name.
_BARE = _any("best; yours; warmly")
_SIGNATURE = rf"(?:{_NAME}(?:{_NAME}|{_MARKS}|[&()] |and |from |x+ ){{0,12}})"
_SHORT_LINE = r"[^\s¶]+ (?:[^\s¶.!?][^\s¶]* ){0,5}(?:\. )?"
_SIGN_OFFS = [
    f"(?:{_THANKS}|{_FAREWELL})(?:{_MARKS}*{_SIGNATURE}?|, {_BREAK}{_SHORT_LINE})",
    f"{_FORMAL}(?:{_MARKS}*{_SIGNATURE}?|(?:, {_BREAK}?|{_BREAK}){_SHORT_LINE}"
    f"(?:{_BREAK}{_SHORT_LINE}){{0,3}})",
    f"{_BARE}, {_BREAK}?{_SIGNATURE}",
    _any("sent from my; sent from mail for; sent from outlook for; get outlook for")
    + rf"(?:[^\s¶]+ ){{1,3}}{_MARKS}*",
]
_SIGN_OFF = "(?:" + "|".join(_SIGN_OFFS) + ")"
_ENDING = (
    # "No, thanks" is a verdict.
    rf"(?:(?<=[-–—,.!?;)¶\U0001f300-\U0001faff] )(?<!\bno [,-] ){_SIGN_OFF}"
    rf"|(?<= )(?<!\bno )(?<!\bno [,-] )(?=\^){_SIGN_OFF}(?<![.!?] )"
    rf"|(?:(?<=[.!?] )(?:{_BREAK}?[-–—~]+ |¶¶ )|¶¶ [-–—~]+ ){_NAME}{{1,3}}(?:\. )?)$"
)
# On first use, as they are slow to compile and most texts need neither.
_compiled = cache(re.compile)


class English:
    def __init__(
        self, words: Sequence[str], opinion_words: Collection[str], names: Collection[str]
    ) -> None:
        """`names` are words that are names too, such as "Joy"."""
        self._hashtags = Hashtags(words, opinion_words)
        self._plain_words = {*STOP_WORDS, *opinion_words, "pros", "cons"} - set(names)
        self._contractions = dict(_contractions())
        tails = {tail for _, tail in self._contractions} | {"nt"}
        self.endings = frozenset({*tails, *map(str.upper, tails)})

    def contraction(self, word: str, ending: str) -> tuple[Spelling | None, Spelling] | None:
        found = self._contractions.get((word, ending))
        if found or word.isupper():
            return found or self._contractions.get((word.lower(), ending.lower()))
        if ending == "nt":
            return None, ("n't", "not")
        is_possessive = ending == "s" and word.isalpha() and word.lower() != "size"
        return (None, ("'s", "'s")) if is_possessive else None

    def hashtag(self, tag: str) -> tuple[Spelling | None, Spelling] | None:
        return self._hashtags.read(tag)

    def may_be_name(self, text: str) -> bool:
        word = text.lower()
        is_initial = len(word) == 1 and word != "i"
        return text[0].isupper() and (is_initial or word not in self._plain_words)

    def count_greeting(self, texts: Sequence[str]) -> int:
        found = _compiled(_GREETING).match(self._marked(texts))
        return found[0].count(" ") if found else 0

    def count_sign_off(self, texts: Sequence[str]) -> int:
        found = _compiled(_ENDING).search(self._marked(texts))
        return found[0].count(" ") if found else 0

    def _marked(self, texts: Sequence[str]) -> str:
        return "".join(
            f"{'¶' * len(text)} "
            if text[0] == "\n"
            else f"{'^' * (text[0].isupper() + self.may_be_name(text))}"
            f"{text[:40].lower().replace(' ', '_')} "
            for text in texts
        )


def _contractions() -> Iterator[tuple[tuple[str, str], tuple[Spelling, Spelling]]]:
    """From the two sides of the apostrophe to the tokens that spaCy makes of the whole."""
    for text, tokens in TOKENIZER_EXCEPTIONS.items():
        word, _, ending = text.partition("'")
        if len(tokens) == 2 and word.isalpha() and ending in ("t", "s", "m", "d", "re", "ve", "ll"):
            first, second = ((t[ORTH], t.get(NORM, t[ORTH].lower())) for t in tokens)
            yield (word, ending), (first, second)
