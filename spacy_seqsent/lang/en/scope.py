"""English cues of negation and mood. The phrase notation is explained in lang/phrases.py."""

from .. import DepClasses, TagClasses, WordClasses
from ..phrases import triggers

# "'t" is what is left of "n't" in text that was tokenised as "didn 't".
_NOT = "not|'t"
# These stay one token where the apostrophe is missing or unusual, or the word is in capitals.
CONTRACTIONS = """cannot dont doesnt didnt isnt wasnt arent werent wont wouldnt cant couldnt
shouldnt havent hasnt hadnt aint""".split()
_NEGATORS = "|".join(
    [
        _NOT,
        *"no never none nothing nobody noone nowhere neither nor without w/o".split(),
        *"hardly barely scarcely rarely seldom".split(),
        *CONTRACTIONS,
    ]
)
_BE = "am|is|are|was|were|be|been|being|'s"
_DEGREE = "a|bit|little|lot|much|tad|touch|slightly|somewhat|even|far|way|so|any|just?"
_ADVERB = "*ly|just|also|even|still|have|of?"
COMPARATIVES = """more less better worse bigger brighter cheaper cleaner clearer closer cooler
crisper darker deeper easier faster finer firmer fresher greater harder higher hotter kinder larger
lighter longer louder lower nicer quicker quieter safer sharper shorter simpler slimmer smaller
smarter smoother softer stronger sweeter taller thicker thinner tighter tougher warmer wider
heavier spicier sturdier friendlier roomier""".split()
_COMPARATIVE = "|".join(["*ier", *COMPARATIVES])


def _cannot(rest: str) -> list[str]:
    return [f"can|could|couldn [{_NOT}] {rest}", f"[cannot|cant|couldnt] {rest}"]


_NEGATING = [
    f"[{_NEGATORS}]",
    # An apostrophe that was spaced out, not decoded, or garbled into letters that end with "™".
    "*n|*nt '|\ufffd|tm [t]",
    "[far] from",
    "[less] *",
    "[anything] but",
    "[zero] *",
    "[lack|lacks|lacked|lacking] *",
    "[fail|fails|failed|refuse|refuses|refused|unable] to",
    "[free|devoid] of|from",
    "[stopped|stops|quit|quits] *ing",
    "[instead] of",
    "[doubt] it|that|this|they|i",
    # What used to be so no longer is.
    "[used] to love|like|enjoy|adore|hate|dislike|be|work|have|taste",
]
_FALSE_NEGATION = [
    # What these name lies outside an earlier negation: "no faults other than a noisy fan".
    "[other] than",
    "[apart|aside] from",
    f"[{_NOT}] only|just|merely",
    f"[{_NOT}] to mention",
    "or|why [not] $",
    "if [not] the",
    ", if [not]",
    "[no] excuse|thanks",
    "or|much|for|no [less]",
    f"[{_NOT}|cannot|cant] {_ADVERB} recommend|praise|thank|stress|say|get|rave|speak ... enough",
    *_cannot(f"{_ADVERB} do|done enough"),
    "[never] have|i|we? * so well|soundly|comfortably|hard",
    f"[nowhere] else? have|has|will i|we|you ... {_COMPARATIVE}",
    "[no] end of",
    "make [no] mistake",
    "[not] for nothing",
    "for [nothing] is|was|do|does",
    f"is|was|are|were [{_NOT}] this|that|it|these|they ... ?",
    f"[{_NOT}|cannot|cant] recommend|praise|speak|rate ... more|too highly",
    *_cannot(f"{_ADVERB} be|been|get {_DEGREE} {_COMPARATIVE}"),
    *_cannot(f"{_ADVERB} ask|asked|wish|wished|hope|hoped for"),
    *_cannot(f"{_ADVERB} love|like|enjoy|recommend|hate|agree ... more"),
    *_cannot("wait|stop|help|believe|resist|beat"),
    f"[{_NOT}] get|gets any|much? better|worse than",
    f"[never|{_NOT}] been|felt|looked|sounded|tasted|had|seen|eaten|read a|an? {_COMPARATIVE}",
    "[never] been|felt|had|seen|eaten|read|met|tasted|experienced anything? so|such",
    f"will [{_NOT}|never] find a|an? {_COMPARATIVE}",
    "[nothing] is? better|worse than",
    "[nothing] short|less of|than",
    "[nothing] beats",
    "[no] denying|doubt|question|wonder|matter",
    "[without] a|any? doubt|question|exception",
    f"never|{_NOT}|rarely [fail|fails|failed] to",
    f"never|{_NOT}|no|without a|any? [doubt|stopped|stops|lack|lacks]",
    "[less] than a|an|one|two|three|half|*0|*5",
    "so|as|thus|by|how|too|not [far]",
    f"{_BE}|get|got|getting [used]",
    "to [none]",
    "impossible|hard [not] to",
    *_cannot(f"{_ADVERB} begin|to? describe|tell|express|say ... how"),
    *_cannot("put ... down"),
]
_ANSWERS = [
    "? [no|nope|nah|never|hardly] way|chance? $",
    "? [far] from it",
    "? [not] a|for|single? one|once|second|moment $",
    "? [not] in the slightest|least",
    "? [not] really|at|all|quite|so|much|very|exactly|a|bit|even|close? $",
]
_TRAILING = [f"it|this|they|he|she is|was|are|were|'s [{_NOT}] $"]

_WISHES = [
    "[wish|wished|wishing] i|it|they|the|this|there|that|we|he|she|these|its|their|my|for",
    "[if] only",
    f"[could|might] {_ADVERB} be|been {_DEGREE} {_COMPARATIVE}|improved",
    f"[could] {_ADVERB} use|used|do|done|stand {_DEGREE} {_COMPARATIVE}|with|without|some|to",
    f"[should|ought] to? {_ADVERB} be|been {_DEGREE} {_COMPARATIVE}",
    "[should] *ly|not? have|of been|included|come|made|had",
    "[need|needs|needed] to be",
    f"[need|needs|needed] {_DEGREE} {_COMPARATIVE}|improvement|work",
    f"[would|'d] {_ADVERB} be|been {_DEGREE} {_COMPARATIVE}|nice",
    f"[would|'d] {_ADVERB} be|been *ly|so? great|good|perfect|ideal|helpful|useful|fine if|with",
    f"[would|'d] {_ADVERB} been *ly|so? great|good|perfect|ideal|helpful|useful|fine",
    f"[would|'d] {_ADVERB} liked|preferred|loved|appreciated|prefer|expected",
    f"[would|'d] {_ADVERB} like|love|appreciate {_DEGREE} {_COMPARATIVE}",
    f"[would|'d] {_ADVERB} like|love it|them|this? if",
    f"[expected|expecting|wanted] something|it|to|be? {_DEGREE} {_COMPARATIVE}",
    "[could] have|of been a|an|so|really? great|good|wonderful|brilliant|excellent|perfect|fun",
    "[hoped|hoping] for",
    "[ought] to be",
    "was|were [supposed|meant] to be",
]
_CONDITIONS = [
    "[if|unless|whether|assuming|supposedly|hopefully]",
    "[provided|providing] that",
    "as|so [long] as",
    "[supposed|meant] to",
    "[hope|hoped|hoping] *",
    "[thought|figured|afraid|worried|assumed] ... would|'d|might",
    "[expected|expecting] it|this|them|the ... to",
    "[looking|searching] for",
]
_QUESTIONS = [
    "$ does|has|can [anyone|anybody]",
    "[wonder|wondering] why|how|what",
]
# They look like a cue of mood, and state a fact.
_STATEMENTS = [
    "even|as [if]",
    "when|if|where i|you|we [need]",
    "[if] not|anything",
    "[could] be|have|been? worse",
    "[wish] i|we ... sooner|earlier|ago",
    "could|can have? [wish|wished|hope|hoped] for",
    "not|never|'t|no [need|needs|needed|expected|expecting|wanted|hoped]",
    "than|as|what|everything|all i|we|had|was? [expected|expecting|hoped|hoping|wanted|needed]",
    "what|everything|all i|we|was|were|am? [looking|searching]",
    "[?] yes|yep|absolutely|definitely|no|nope|nah|never|hardly $",
    "[?] far from it",
    "[?] not really|in|at|quite|so|very|exactly",
]
_ASKS = ["[?|??|???|?!|!?]"]

WORD_CLASSES: WordClasses = {
    "negator": _NEGATORS.split("|"),
    "negation_trigger": triggers(_NEGATING, _FALSE_NEGATION, _ANSWERS),
    "negating_phrase": _NEGATING,
    "false_negation": _FALSE_NEGATION,
    "denying_answer": _ANSWERS,
    "trailing_negation": _TRAILING,
    "mood_trigger": triggers(_WISHES, _CONDITIONS, _QUESTIONS, _ASKS),
    "wish": _WISHES,
    "condition": _CONDITIONS,
    "question": _QUESTIONS,
    "asks": _ASKS,
    "statement": _STATEMENTS,
    "pause": [*", . ; : ! ? ( ) -- --- – — .. ... .... !! !!! ?? ??? ?! !?".split(), "\n"],
    "contrast": "but however although though yet except whereas because".split(),
    "ends_negation": "and & while since until if unless when which who despite plus".split(),
    "opens_question": """is are was were do does did can could will would should has have why how
    what who where which""".split(),
    "definite": "the this that these those such my our your his her its their".split(),
    "raises_negation": """think thought believe say said feel felt find found seem seems seemed
    suppose imagine call consider considered sure make makes made get keep keeps doubt""".split(),
}
TAG_CLASSES: TagClasses = {"superlative": ["JJS", "RBS"]}
DEP_CLASSES: DepClasses = {
    "marks_its_head": "neg det advmod preconj cc aux nummod amod quantmod".split(),
    "negatable_subject": ["nsubj", "nsubjpass"],
    "can_be_given": ["dobj", "pobj", "nsubj", "dative"],
    "complement_clause": ["ccomp"],
    "passes_negation": """acomp attr dobj xcomp advmod oprd amod conj prep pobj pcomp compound aux
    auxpass prt npadvmod det nmod dep""".split(),
}
