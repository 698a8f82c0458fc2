"""What cutting statements and naming themes need to know of Chinese; see lang/en/themes.py."""

from .. import Classes

WORD_CLASSES: Classes = {
    "statement_opener": "而且 并且 所以 因为 虽然 另外".split(),
    "statement_separator": ["、", " ", "!", "?"],
    "statement_subject": "我 我们 希望 建议".split(),
}
