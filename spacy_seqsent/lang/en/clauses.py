"""What the clause splitters and the sub-sequence filter need to know of English.

Another language fills in the same class names, and may leave out any that it has no use for.
"""

from .. import DepClasses, TagClasses, WordClasses

WORD_CLASSES: WordClasses = {
    # The lexical splitter cuts after these marks...
    "clause_punctuation": [*",;:()[]—–…", "--", "---", "..", "..."],
    # ...and before these words, which open a subordinate clause wherever they stand.
    "clause_subordinator": """although because cuz if though unless when whenever where whereas
        wherever whether which while whilst who whom whose""".split(),
    # These open one only before a "clause_subject_word": "since I moved", not "since May".
    "clause_weak_subordinator": "after as before cause once since than that till until".split(),
    # With `coordination`, these start a clause wherever they stand...
    "clause_contrast": "but however".split(),
    # ...and these before a "clause_subject_word".
    "clause_coordinator": "and or plus so then yet".split(),
    "clause_subject_word": "he i it she there they we you".split(),
    # With `coordination`, a run of these is no clause by itself: "and even | if it works".
    "clause_connective": """also and but especially even except however just now only or plus so
        then yet""".split(),
    # A mark that belongs to the clause after it even when no space comes before it.
    "clause_opening_mark": "( [".split(),
    # With `coordination`, the dependency splitter cuts after these whatever the parse says.
    "clause_separator": [";"],
    # The AUX of the thesis's Table 4.2, which is no Penn tag.
    "pattern_auxiliary": """'s am are be been being did do does doing done had has have having is
        was were""".split(),
    # Stands in for "pattern_excluded" where there is no tagger.
    "pattern_function_word": """a about across after against all along although among an and another
        any around as at because before behind between both but by despite down during each either
        every except for from half he her hers herself him himself his i if in into it its itself
        me mine my myself neither no nor of off on one onto or our ours ourselves out over per since
        some than that the their theirs them themselves there these they this those though three
        through to toward towards two under unless until up upon us we whether which while with
        within without you your yours yourself""".split(),
}

TAG_CLASSES: TagClasses = {
    "clause_verb": "MD VB VBD VBG VBN VBP VBZ".split(),
    "clause_finite": "MD VBD VBP VBZ".split(),
    # Question and relative words.
    "clause_wh": "WDT WP WP$ WRB".split(),
    # Table 4.2 of the thesis. Words with these tags are left out of patterns.
    "pattern_excluded": "CC CD DT EX FW IN LS NNP NNPS PDT POS PRP PRP$ RP SYM TO WDT".split(),
}

DEP_CLASSES: DepClasses = {
    # Heads an SBAR if it is finite with a subject, or opens with a marker or a "clause_wh" word.
    "clause_subordinate": "acl advcl ccomp csubj csubjpass pcomp relcl xcomp".split(),
    # Always heads an SBAR.
    "clause_relative": ["relcl"],
    "clause_marker": ["mark"],
    "clause_subject": "csubj csubjpass expl nsubj nsubjpass".split(),
    "clause_auxiliary": "aux auxpass".split(),
    # Heads a coordinated clause if it has a subject of its own.
    "clause_conjunct": ["conj"],
    "clause_conjunction": ["cc"],
    # Always heads a coordinated clause.
    "clause_parataxis": ["parataxis"],
    # Stands before its noun, so a comma or "but" after it parts no clauses.
    "clause_modifier": ["amod"],
}
