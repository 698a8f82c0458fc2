"""Chinese classes for clauses, patterns and polarity features; see their namesakes in lang/en."""

from .. import DepClasses, TagClasses, WordClasses

# Words are normalised first, so the full-width marks read as the ASCII ones.
WORD_CLASSES: WordClasses = {
    "clause_punctuation": [*",;:()[]—…~", "...", "......", "——"],
    "clause_subordinator": "虽然 尽管 因为 由于 如果 要是 即使 除非 只要 既然 不管 无论".split(),
    "clause_contrast": "但 但是 可是 不过 然而 只是".split(),
    "clause_coordinator": "而且 并且 所以 然后".split(),
    "clause_subject_word": "我 我们 你 你们 他 她 它 他们".split(),
    "clause_connective": "但 但是 可是 不过 而且 所以 然后 就是".split(),
    "clause_opening_mark": "( [ “ 「 《".split(),
    # A Chinese comma parts clauses; lists have a mark of their own.
    "clause_separator": [",", ";"],
    "pattern_auxiliary": "是 有".split(),
    "pattern_function_word": "的 地 得 了 着 过 和 与 在 把 被 我 你 他 她 它 这 那 个".split(),
    "turn": "但 但是 可是 不过 然而 可惜".split(),
    "concession": "虽然 尽管 虽说".split(),
    "filler": "的 地 得 了 着 是 在 和 我 我们 你 他 她 它 这 那 个 也 都".split(),
}
TAG_CLASSES: TagClasses = {
    "clause_verb": "VA VC VE VV".split(),
    # Chinese marks no tense, so any verb can head a full clause.
    "clause_finite": "VA VC VE VV".split(),
    "pattern_excluded": """AS BA CC CD CS DEC DEG DER DEV DT ETC FW LB LC M MSP NR OD P PN SB
    URL""".split(),
}
DEP_CLASSES: DepClasses = {
    "clause_subordinate": ["acl", "advcl:loc", "ccomp"],
    "clause_subject": ["nsubj", "nsubjpass", "nsubj:xsubj"],
    "clause_auxiliary": ["aux:modal", "auxpass"],
    "clause_conjunct": ["conj"],
    "clause_conjunction": ["cc"],
    "clause_parataxis": ["parataxis:prnmod"],
    "clause_modifier": ["amod"],
}
