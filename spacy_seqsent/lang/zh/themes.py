"""What cutting statements and naming themes need to know of Chinese; see lang/en/themes.py."""

from .. import WordClasses

WORD_CLASSES: WordClasses = {
    "statement_opener": "而且 并且 所以 因为 虽然 另外".split(),
    "statement_separator": ["、", " ", "!", "?"],
    "statement_subject": "我 我们 希望 建议".split(),
    # Wordings are read by the character.
    "wording_gap": [*"的了啊呀吧呢吗哦也都还就是而且但和与我他她它们这那个"],
    "cannot_end": [*"不没无太很非挺比较有更最特超蛮真"],
    "cannot_start": [*"得地着过错常较别级"],
    "other_requests": ["其他建议"],
    "problem_frame": ["{}的问题"],
}
