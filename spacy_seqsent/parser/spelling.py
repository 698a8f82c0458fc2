"""What the parser reads from a token's spelling, out of context."""

import html
import re
import unicodedata

# Bits of a token's kind.
BLANK, FULL_STOP, PAUSE, CAPITALISED = 1, 2, 4, 8
N_FEATURES = 5
# Nothing this long is a word, so its start stands for it.
MAX_WORD_LENGTH = 40

HTML_BREAK = re.compile(r"<(?:br|BR) ?/?>")

_TYPOGRAPHY = str.maketrans("’‘`´“”—–", "''''\"\"--", "\ufe0f\ufeff\u200b")
_STRETCH = re.compile(r"(.)\1{3,}")
_DIGIT = re.compile(r"\d")
# The teacher's text has emoticons but hardly any emoji, and both do the same job in a sentence.
_EMOJI_STAND_IN = ":)"
# Spellings of ready-tokenised corpora, which spaCy's tokenizer does not make.
_TREEBANK = {"-LRB-": "(", "-RRB-": ")", "''": '"', "'t": "n't"}


def normalise(text: str) -> str:
    """One spelling for the ways of typing a token, with its case kept."""
    text = text[:MAX_WORD_LENGTH]
    if not text.isalpha() or not text.isascii():
        text = html.unescape(text).translate(_TYPOGRAPHY)
        text = _DIGIT.sub("0", unicodedata.normalize("NFKC", _TREEBANK.get(text, text)))
        if text and unicodedata.category(text[0]) in ("So", "Sk"):
            return _EMOJI_STAND_IN
    return _STRETCH.sub(r"\1\1\1", text) if _STRETCH.search(text) else text


def features(word: str) -> tuple[str, ...]:
    """The names of a normalised word's embeddings. The first is the word itself."""
    lower = word.lower()
    return (
        lower,
        f"suffix {lower[-2:]}",
        f"suffix {lower[-4:]}",
        f"prefix {lower[:2]}",
        _shape(word),
    )


def kind(word: str) -> int:
    """A normalised word's bits, from which segments are cut."""
    if word[:1].isupper():
        return CAPITALISED
    if not word.strip() or HTML_BREAK.fullmatch(word):
        return BLANK
    if word == "." or not word.strip("!?"):
        return FULL_STOP
    return PAUSE if word[0] in ",;:." else 0


def _shape(word: str) -> str:
    if word.islower():
        case = "lower"
    elif word.isupper():
        case = "upper"
    else:
        case = "title" if word.istitle() else "other"
    content = "letters" if word.isalpha() else "digits" if "0" in word else "symbols"
    return f"shape {case} {content}"
