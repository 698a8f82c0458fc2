"""Contractions that are other words without their apostrophe: "its", "ill", "were" and "well".

The words around them often tell which is meant. The possessive "its", for one, needs a noun.
"""

from .. import DepClasses, TagClasses, WordClasses
from ..phrases import triggers


def _any(words: str) -> str:
    return "|".join(words.split())


_PREPOSITION = _any("of on in for with to by at from into about through despite than")
# No possessive stands before these.
_NO_NOUN = _any("""a an the my your our his her their this that these those no not never nothing
something everything anything all me you him them us it i what how why where when because
as like for to from with without about at by in on of been being got gotten gonna going supposed
just so too also still really always already almost only even such quite pretty rather kinda
sorta definitely probably actually absolutely totally simply basically literally usually
obviously honestly worth ok okay alright there here now under up off out beyond somewhat mostly
ready is was does did works""")
_ADVERB = _any("*ly very super way much more most less far well real kind sort of")
_ADJECTIVE = _any("""*ful *less *ous *ive *able *ible *ish *ic *ed *ier good great nice fine bad
best worst better worse perfect excellent amazing awesome fantastic wonderful brilliant superb
cool fun easy hard difficult simple quick fast slow cheap pricey small big large huge tiny heavy
loud quiet soft strong sturdy solid flimsy cute handy comfy compact lightweight convenient
accurate inaccurate decent poor awful sad true free safe clear new annoying frustrating confusing
disappointing boring interesting important buggy broken dead gone done made built""")
_AFTER_PREDICATE = _any(
    "to for that but and or when if because how as at in on with so now enough i"
)
_OPENER = _any(". ! ? ... but because since when if so that think guess now")

_CONTRACTED = [
    f"[its] {_NO_NOUN}",
    "[its] one|far|full|kind|sort|part of|from",
    f"[its] {_ADVERB}? *er|more|less than",
    "[its] more|less * than",
    f"[its] {_ADVERB}? {_ADJECTIVE} $",
    f"[its] {_ADVERB}? {_ADJECTIVE} {_AFTER_PREDICATE}",
    f"[its] {_ADVERB}? *ing|*ed a|an|the|my|me|all|it|up|out|well|fine|great|good|properly",
]
# As a clause opens, a possessive's noun would need a verb after it.
for _before in (_OPENER, "$"):
    _CONTRACTED += [
        f"{_before} [its] very|super|way|much|well|kind|sort|time",
        f"{_before} [its] {_ADVERB}? *ing $",
        f"{_before} [its] {_ADVERB}? *ing {_AFTER_PREDICATE}",
    ]
_CONTRACTED.append(f"{_OPENER} [its] {_ADVERB}? * .|!|...|a|an|the|my|me")
_VERB = _any("""be have never not just get go keep stay stick give take try see buy use need update
change make do say add let continue probably definitely certainly""")
_CONTRACTED += [
    f"[ill] {_VERB}",
    ".|!|but|so|guess|think|hope|maybe [well] be|have|never|see|keep|stay|stick|try|buy|need",
    ".|!|but|so|because|since|now|think|guess [were] *ly|very|so|not|still|all? *ing|happy|glad",
]

_AS_TYPED = [
    f"{_PREPOSITION} [its] *ly|very|most? {_ADJECTIVE}",
    f"{_PREPOSITION} [its] only|still|almost|rather|pretty|all|worth",
    "[its] very? own",
    "*ly|very|so|is|was|were|be|been|am|get|gets|got|became|fell|felt|feel|me|him|her|an [ill]",
    "[its] all|so|no|in|on|off|up|out|under|to|like|well|not|ready -",
    "[its] only *? is|was",
    "[its] only flaw|fault|drawback|downside|problem|weakness|purpose|job|use|redeeming",
    "do|does|did|doing|done|tries|tried [its] best",
    "[its] speed|cable|table|music|mic|fabric|logic|finish|feed|bed|drive|carrier|rating|packaging",
]

WORD_CLASSES: WordClasses = {
    "fused_trigger": triggers(_CONTRACTED),
    "fused_contraction": _CONTRACTED,
    "not_fused": _AS_TYPED,
}
# The labels of the pronoun, once it is parted from its verb.
TAG_CLASSES: TagClasses = {"fused_subject": ["PRP"]}
DEP_CLASSES: DepClasses = {"fused_subject": ["nsubj"]}
