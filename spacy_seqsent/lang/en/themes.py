"""What cutting statements and naming themes need to know of English."""

from .. import Classes

WORD_CLASSES: Classes = {
    # A statement starts at each of these...
    "statement_opener": """and & although though because cuz which whereas whilst plus yet except
        despite""".split(),
    # ...and after these, as after "clause_punctuation".
    "statement_separator": ["....", "!", "!!", "!!!", "?", "*", "•"],
    # Never an object, so in a run-on sentence it opens a new statement.
    "statement_subject": "i we they he she please".split(),
}
