"""What cutting statements and naming themes need to know of German; see lang/en/themes.py."""

from .. import WordClasses

WORD_CLASSES: WordClasses = {
    "statement_opener": "und weil obwohl denn trotz sowie aber".split(),
    "statement_separator": ["!", "?"],
    "statement_subject": ["bitte"],
    "wording_gap": """sehr wirklich echt total absolut extrem ziemlich so ganz etwas auch noch schon
        immer mal ja doch aber wenn weil da dann jetzt hier alles alle einfach leider gibt was wie
        seit""".split(),
    "cannot_end": """kein keine keinen keiner ohne zu viel viele nur nach über jede jeden andere
        kann lässt gute guter gutes schlechte schlechter schlechtes lange""".split(),
    "cannot_start": "mehr ab wieder genug".split(),
    "says_little": """problem probleme option möglichkeit funktion bitte wäre würde könnte können
        gut besser schlecht super toll schön nicht sehen nutzen zwei""".split(),
    "other_requests": ["weitere Wünsche"],
    "problem_frame": ["Probleme mit {}"],
}
