"""French clauses, negation and mood. The phrase notation is explained in lang/phrases.py."""

from .. import WordClasses
from ..generic import rules

ENDINGS = "e s es x ee ees er ez ent ait aient ais ons ement ements"
# Many type a space, or nothing, for the apostrophe.
VARIANTS = rules(
    """n>n' j>j' l>l' d>d' c>c' m>m' s>s' qu>qu' tres>très trés>très ca>ça meme>même malgre>malgré
    etait>était ete>été etre>être apres>après deja>déjà bcp>beaucoup pb>problème"""
)
# Origins, faiths and genders, which polarity features read as one word.
PEOPLE = """français anglais allemand espagnol italien turc polonais russe chinois chine japonais
indien arabe africain asiatique américain mexicain marocain algérien roumain portugais étranger
immigré musulman juif juive chrétien catholique gay lesbienne femme homme dame monsieur"""

_NEGATORS = "ne n' pas jamais rien aucun aucune sans ni guère peu rarement nullement non".split()
_BETTER = "plus|moins|mieux|meilleur|meilleure"
_CONTRASTS = "mais cependant toutefois pourtant néanmoins".split()
_VERBS = "marche|fonctionne|aime|recommande|sert|vaut|arrive|peux|peut|tient|charge"

WORD_CLASSES: WordClasses = {
    "clause_subordinator": """quand lorsque lorsqu' parce car puisque puisqu' quoique malgré sauf où
    dont qui tandis""".split(),
    "clause_weak_subordinator": "que qu' si comme".split(),
    "clause_contrast": "mais cependant toutefois néanmoins".split(),
    "clause_coordinator": "et ou donc puis alors".split(),
    "clause_subject_word": "je j' tu il elle on nous vous ils elles c' ce ça cela".split(),
    "clause_connective": """et ou mais donc puis alors aussi même surtout cependant toutefois
    pourtant néanmoins""".split(),
    "pattern_auxiliary": "est sont était étaient été être suis ai a ont avait avais avoir".split(),
    "negator": _NEGATORS,
    "negating_phrase": [
        f"[{'|'.join(_NEGATORS)}]",
        "[plus] de|d'|du|aucun|aucune|rien|moyen|possible",
        "[manque|loin|cessé|arrêté] de|d'",
        "[impossible|zéro] *",
    ],
    # Speech drops the "ne", which leaves the verb before the only cue.
    "trailing_negation": [f"$ {_VERBS} [pas|plus]", f"j'|je|ça|il|elle|on {_VERBS} [pas|plus]"],
    "false_negation": [
        "[sans] aucun|aucune? doute|hésiter|hésitation",
        "[pas|non] seulement",
        "un|petit|à|depuis|sous [peu]",
        "[ne|n'] * que|qu'",
        "[n'] hésitez|hésite|hésiterai|importe",
        "hésitez|hésite|hésiterai [pas]",
        "[rien] de? mieux|tel",
        "on [ne] peut plus|mieux",
        "en|de|le|la|les|beaucoup|peu|bien|encore|a|avec|depuis|pour [plus]",
        "ne|n'|jamais [manque|cessé|arrêté]",
        "[non] $",
    ],
    "wish": [
        f"[pourrait|devrait|pourraient|devraient|mériterait] être|d'|un|peu|faire? {_BETTER}",
        f"[aurait|auraient] pu|dû|du être|faire|un|peu? {_BETTER}",
        "[serait] très|vraiment? bien|mieux|top|génial|parfait|idéal|super|utile|sympa|pratique",
        "[aimerais|aimerai|aimerions|souhaiterais|faudrait]",
        "[aurais|aurions] aimé|préféré|souhaité|apprécié",
        f"[attendais|attendions|espérais] à? {_BETTER}",
    ],
    "condition": ["[si] je|j'|tu|vous|on|elle|ça|c'|ce|le|la|les", "[espère|espérons|espérant]"],
    "statement": ["même|comme [si]"],
    "contrast": [*_CONTRASTS, "car", "parce", "sauf", "malgré", "puisque"],
    "ends_negation": "et quand lorsque si qui où donc alors depuis".split(),
    "opens_question": "pourquoi comment quand où qui est quel quelle".split(),
    "definite": "le la les l' ce cet cette ces mon ma mes son sa ses".split(),
    "raises_negation": "pense crois trouve semble dirais".split(),
    "turn": [*_CONTRASTS, "malheureusement", "hélas"],
    "concession": ["malgré", "quoique", "certes"],
    "filler": """le la les l' un une des du de d' au aux à a en dans sur avec par pour et ou que qu'
    qui je j' tu il elle on nous vous ils elles me m' se s' y lui ce c' cet cette ces ça cela mon ma
    mes son sa ses notre nos votre vos leur est sont était étaient été être suis ai ont avait avais
    avons avoir""".split(),
    "determiner": "le la les l' mon ma mes notre nos votre vos leur".split(),
    "demonstrative": "ce cet cette ces".split(),
    "intensifier": """très vraiment super hyper tellement totalement complètement absolument
    extrêmement incroyablement si ultra""".split(),
    "downtoner": "peu assez plutôt légèrement relativement".split(),
    "excess": ["trop", "excessivement"],
}
