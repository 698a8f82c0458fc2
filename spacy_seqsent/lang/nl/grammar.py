"""Dutch clauses, negation and mood. The phrase notation is explained in lang/phrases.py."""

from .. import WordClasses
from ..generic import rules

ENDINGS = "e en s t te ten d de den"
VARIANTS = rules("nie>niet niks>niets 't>het m'n>mijn z'n>zijn mn>mijn idd>inderdaad ni>niet")
# Origins, faiths and genders, which polarity features read as one word.
PEOPLE = """nederlands belgisch engels frans duits spaans italiaans turks pools russisch chinees
chinese china japans indiaas arabisch afrikaans aziatisch amerikaans mexicaans marokkaans surinaams
turk marokkaan buitenlander buitenlands moslim jood joods christen christelijk homo lesbisch vrouw
man dame meneer mevrouw"""

_NEGATORS = """niet geen nooit niets niemand nergens zonder noch nauwelijks amper weinig
zelden allesbehalve allerminst""".split()
_DEGREE = "wat|iets|wel|veel|een|stuk|beetje|nog|echt|ook?"
_CONTRASTS = "maar echter toch".split()
_VERBS = "werkt|werken|werkte|lukt|past|klopt|opent|start|laadt|doet"
_PARTICLES = "meer|echt|altijd|helemaal|zo?"

WORD_CLASSES: WordClasses = {
    "clause_subordinator": """omdat hoewel alhoewel terwijl wanneer want zodat waardoor doordat
    tenzij ondanks behalve zodra nadat voordat""".split(),
    "clause_weak_subordinator": "dat als toen sinds tot".split(),
    "clause_contrast": ["maar"],
    "clause_coordinator": "en of dus".split(),
    "clause_subject_word": "ik je jij hij zij ze we wij het er u".split(),
    "clause_connective": "en of maar dus ook echter toch alleen dan verder bovendien".split(),
    "pattern_auxiliary": "is zijn was waren ben heb heeft hebben had wordt werd worden".split(),
    "negator": _NEGATORS,
    "negating_phrase": [f"[{'|'.join(_NEGATORS)}]", "[verre] van", "[gebrek] aan"],
    # The verb comes first: "bevalt me niet".
    "trailing_negation": [
        f"[niet|nooit|nauwelijks|amper] {_PARTICLES} $",
        f"{_VERBS} het|helaas|ook|gewoon|helemaal|nog|vaak? [niet|nooit|nauwelijks] {_PARTICLES} "
        "en|met|bij|op|in|sinds|voor|na|zoals",
    ],
    "false_negation": [
        "[niet] alleen|enkel",
        "[zonder|geen] twijfel|wonder",
        "[zonder] meer $",
        "kan|kon [niet] beter|wachten",
        "[niet|nooit] meer? zonder|missen",
        "[niets] dan|beters",
    ],
    "wish": [
        f"[kan|kon|mag|mocht|zou|moet|had|mogen] {_DEGREE} beter|sneller|groter|schoner|ruimer",
        f"[had|hadden] ik|we|er? {_DEGREE} meer|beter verwacht|van|gehoopt",
        "[zou] het|wel|heel|erg? fijn|mooi|handig|leuk|prettig|beter|top zijn",
        "[zou|had] ik? graag|liever",
    ],
    "condition": ["[indien|tenzij|mits|hopelijk|zogenaamd]", "$ [als] je|u|ik|jullie"],
    "contrast": [*_CONTRASTS[:2], "hoewel", "omdat", "want", "behalve", "ondanks"],
    "ends_negation": "en als wanneer terwijl sinds dus".split(),
    "opens_question": "waarom hoe wat wie waar wanneer is kan heeft".split(),
    "definite": "de het deze dit die mijn onze".split(),
    "raises_negation": "denk vind vond geloof lijkt".split(),
    "turn": ["maar", "echter", "helaas"],
    "concession": ["hoewel", "alhoewel", "ondanks", "weliswaar"],
    "filler": """de het een ik je jij u hij zij ze we wij me mij ons zich hem haar mijn onze hun
    deze dit die dat er is zijn was waren ben heb heeft hebben had hadden wordt werd worden in op
    aan bij met van voor naar uit om en of als""".split(),
    "determiner": "de het mijn onze hun jullie".split(),
    "demonstrative": ["deze", "dit"],
    "intensifier": """heel erg zeer echt super ontzettend enorm absoluut totaal helemaal zo hele
    bijzonder extreem uiterst""".split(),
    "downtoner": "beetje wat iets vrij redelijk nogal tamelijk best".split(),
    "excess": ["te"],
}
