"""The classes that all languages share: punctuation, and the labels of Universal Dependencies."""

from . import DepClasses, TagClasses, WordClasses

TAGS = """ADJ ADP ADV AUX CCONJ CONJ DET EOL INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SPACE SYM
VERB X""".split()
# Any other subtype, such as "obl:arg", is read as its base.
DEPS = """ROOT acl acl:relcl advcl advmod amod appos aux case cc ccomp clf compound conj cop csubj
dep det discourse dislocated expl fixed flat goeswith iobj list mark nmod nsubj nummod obj obl
orphan parataxis punct reparandum root vocative xcomp""".split()

_MARKS = "!! !!! !!!! ?? ??? ?! !? ! ? 。 ¡ ¿ । ؟".split()
_PAUSES = [*",;:()[]—–…、،", "--", "---", "..", "...", "...."]

WORD_CLASSES: WordClasses = {
    "clause_punctuation": _PAUSES,
    "clause_opening_mark": "( [ ¡ ¿ « „ 「".split(),
    "clause_separator": [";"],
    "pause": [*_PAUSES, *_MARKS, ".", "\n"],
    "asks": ["[?|??|???|?!|!?]"],
    "mood_trigger": "? ?? ??? ?! !?".split(),
    "label_mark": [":", "-", "="],
}
TAG_CLASSES: TagClasses = {
    # A predicate with a copula heads its clause.
    "clause_verb": ["VERB", "AUX", "ADJ"],
    "clause_finite": ["VERB", "AUX"],
    "pattern_excluded": "ADP CCONJ CONJ DET NUM PRON PROPN SCONJ SYM X".split(),
    "content_tag": "NOUN PROPN ADJ VERB ADV".split(),
    "is_noun": ["NOUN", "PROPN"],
    "is_adjective": ["ADJ"],
    "is_verb": ["VERB", "AUX"],
    "is_adverb": ["ADV"],
    "is_number": ["NUM"],
    "stative": ["ADJ"],
}
DEP_CLASSES: DepClasses = {
    "clause_subordinate": "acl acl:relcl advcl ccomp csubj xcomp".split(),
    "clause_relative": ["acl:relcl"],
    "clause_marker": ["mark"],
    "clause_subject": ["nsubj", "csubj"],
    "clause_auxiliary": ["aux", "cop"],
    "clause_conjunct": ["conj"],
    "clause_conjunction": ["cc"],
    "clause_parataxis": ["parataxis"],
    "clause_modifier": ["amod"],
    "marks_its_head": "advmod det cc aux case mark amod nummod obj fixed".split(),
    "negatable_subject": ["nsubj"],
    "complement_clause": ["ccomp"],
    "passes_negation": """obj iobj xcomp advmod amod conj obl nmod case cop aux det compound fixed
    mark dep""".split(),
    "as_subject": ["nsubj", "csubj"],
    "as_object": ["obj"],
    "as_attribute": ["amod"],
    "as_compound": ["compound", "flat"],
    "as_adverb": ["advmod"],
    "as_conjunct": ["conj"],
    "as_relative": ["acl", "acl:relcl"],
    "as_open_clause": ["xcomp", "advcl"],
    "determiner": ["det"],
    "opinion_subject": ["nsubj", "csubj"],
    "opinion_complement": ["obj", "xcomp"],
}
