"""German clauses, negation and mood. The phrase notation is explained in lang/phrases.py."""

from .. import WordClasses
from ..generic import rules

ENDINGS = "e en er es em s t te ten et ete ung ungen"
VARIANTS = rules(
    """nich>nicht net>nicht nit>nicht garnicht>nicht nix>nichts fuer>für waere>wäre haette>hätte
    koennte>könnte wuerde>würde daß>dass"""
)
# Origins, faiths and genders, which polarity features read as one word.
PEOPLE = """deutsch englisch französisch spanisch italienisch türkisch polnisch russisch chinesisch
japanisch indisch arabisch afrikanisch asiatisch amerikanisch mexikanisch griechisch rumänisch
syrisch türke pole russe chinese china inder araber afrikaner asiate amerikaner ausländer
ausländisch muslim muslimisch jude jüdisch christ christlich schwul lesbisch frau mann dame herr"""

_NEGATORS = """nicht nichts nie niemals niemand kein keine keinen keinem keiner keines keinerlei
keinesfalls keineswegs ohne weder kaum selten wenig""".split()
_BETTER = "*er|mehr"
_DEGREE = "etwas|ein|bisschen|wenig|noch|aber|ruhig|deutlich|viel|auch|mir|ich|es?"
_CONTRASTS = "aber jedoch allerdings sondern dennoch trotzdem".split()
_VERBS = "funktioniert|funktionieren|funktionierte|geht|ging|klappt|passt|hält|lohnt|startet|lädt"
_PARTICLES = "mehr|wirklich|immer|richtig|so|ganz?"

WORD_CLASSES: WordClasses = {
    "clause_subordinator": """weil obwohl wenn dass falls sobald nachdem bevor während ob sodass
    wobei denn außer""".split(),
    "clause_weak_subordinator": "da als wie bis damit seit".split(),
    "clause_contrast": ["sondern"],
    "clause_coordinator": "und oder aber doch".split(),
    "clause_subject_word": "ich du er sie es wir man das leider".split(),
    "clause_connective": """und oder aber doch jedoch allerdings auch nur also dann außerdem zudem
    sondern""".split(),
    "pattern_auxiliary": """ist sind war waren bin sein habe hat haben hatte wird wurde
    werden""".split(),
    "negator": _NEGATORS,
    "negating_phrase": [f"[{'|'.join(_NEGATORS)}]", "[alles] andere als", "[null] *"],
    # The verb comes first: "gefällt mir nicht".
    "trailing_negation": [
        f"[nicht|nie|kaum|nichts] {_PARTICLES} $",
        f"{_VERBS} es|leider|aber|gar|überhaupt|auch|einfach|sich? [nicht|nie|kaum] {_PARTICLES} "
        "und|mit|bei|auf|in|im|seit|für|zu|wie|nach|an",
    ],
    "false_negation": [
        "[nicht] nur",
        "ein|klein [wenig]",
        "[ohne|kein|keine] zweifel|frage|wunder",
        "[nicht] besser|zufriedener|glücklicher sein",
        "[nicht] mehr? missen",
        "[nichts] besseres",
    ],
    "wish": [
        f"[könnte|könnten|dürfte|sollte|sollten|müsste] {_DEGREE} {_BETTER} sein",
        f"[hätte|hätten] {_DEGREE} {_BETTER} sein|erwartet|gewünscht|erhofft|vorgestellt",
        "[hätte|hätten|würde] ... gewünscht|wünschen|erhofft",
        "[wäre] es|sehr|noch|echt? schön|toll|gut|super|besser|hilfreich|wünschenswert|praktisch",
        "[schön|toll|gut|super|besser|hilfreich|wünschenswert] wäre",
        "[wünschte]",
    ],
    "condition": ["[falls|sofern|angeblich|hoffentlich|wenn]"],
    "statement": ["auch|selbst|immer [wenn]"],
    "contrast": [*_CONTRASTS, "obwohl", "weil", "denn", "außer"],
    "ends_negation": "und wenn da dass seit".split(),
    "opens_question": "warum wieso weshalb wie was wer wo wann ist gibt kann hat".split(),
    "definite": "der die das den dem dieser diese dieses mein meine".split(),
    "raises_negation": "glaube denke finde scheint".split(),
    "turn": [*_CONTRASTS, "leider"],
    "concession": ["obwohl", "trotz", "zwar"],
    "filler": """der die das den dem des ein eine einen einem einer eines ich du er sie es wir ihr
    man mir mich uns sich ihn ihm mein meine meinen meinem meiner dieser diese dieses diesem diesen
    ist sind war waren bin sein habe hab hat haben hatte wird wurde werden in im an am auf bei beim
    mit von vom zum zur für aus und oder dass als""".split(),
    "determiner": "der die das den dem mein meine unser unsere".split(),
    "demonstrative": "dieser diese dieses diesem diesen".split(),
    "intensifier": """sehr wirklich echt total absolut extrem äußerst richtig völlig unglaublich so
    besonders mega super""".split(),
    "downtoner": "etwas bisschen ziemlich recht relativ eher ganz".split(),
    "excess": ["zu", "allzu"],
}
