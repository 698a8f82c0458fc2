"""What cutting statements and naming themes need to know of English."""

from .. import WordClasses

WORD_CLASSES: WordClasses = {
    # A statement starts at each of these...
    "statement_opener": """and & although though because cuz which whereas whilst plus yet except
        despite""".split(),
    # ...and after these, as after "clause_punctuation".
    "statement_separator": ["....", "!", "!!", "!!!", "?", "*", "•"],
    # Never an object, so in a run-on sentence it opens a new statement.
    "statement_subject": "i we they he she please".split(),
    # A wording may pass over these, as over a "filler", and neither starts nor ends with one.
    "wording_gap": """very really so super extremely quite pretty absolutely totally completely
        incredibly definitely just also still even always actually simply literally rather fairly
        somewhat truly kind sort bit little lot lots way much all some any now then here but if when
        because what how than about for like will would could can should get got getting gets i'm
        i've i'd i'll it's its that's they're there's you're we're im ive thats he's she's we've
        they've you'll one ones thing things well s m d ve ll re""".split(),
    # These need a word after them, and "cannot_start" one before.
    "cannot_end": """not no never too more less most only without don't dont doesn't doesnt didn't
        didnt can't cant cannot won't wont isn't isnt wasn't wasnt aren't weren't couldn't wouldn't
        haven't hasn't keeps keep kept every another other many into after before while please
        wish make makes made take takes took need needs within under over through during
        until since own same such don doesn didn isn wasn won couldn t""".split(),
    "cannot_start": "up out off back again either enough anymore ever t".split(),
    # A wording needs one word that is none of these, which show only that something is amiss or
    # is wanted.
    "says_little": """problem problems issue issues add added adding option options feature features
        able ability allow allows allowed want wanted wants hope give gave nice love great good
        better bad see use possible way put let know two few several seem seems
        fix fixed something anything nothing think comes mind improve improved""".split(),
    # A stock name may say "poor" for reviews that use other words, but not these: reviews that only
    # tell of their pets do not ask to "allow pets".
    "must_be_said": ["add", "allow"],
    # Reviews call what they review "this hotel", and its parts "the pool".
    "demonstrative": ["this", "these"],
    "determiner": "the my our their your".split(),
    # The name of the theme that takes the requests which fit no other.
    "other_requests": ["other requests"],
    # The name of a theme whose complaints share only the thing that they are about.
    "problem_frame": ["problems with {}"],
}
