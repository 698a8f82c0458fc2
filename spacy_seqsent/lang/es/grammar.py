"""Spanish clauses, negation and mood. The phrase notation is explained in lang/phrases.py."""

from .. import WordClasses
from ..generic import rules

ENDINGS = """a o e as os es s isimo isima isimos isimas mente amente ado ada ados adas ido ida idos
idas ar er ir an en aba aban aron ieron io ando iendo amos emos imos"""
VARIANTS = rules(
    """q>que k>que ke>que xq>porque pq>porque porq>porque x>por tb>también tambien>también mas>más
    asi>así ademas>además ojala>ojalá deberia>debería deberian>deberían podria>podría
    podrian>podrían seria>sería estaria>estaría gustaria>gustaría jamas>jamás mui>muy
    súper>super"""
)
# Origins, faiths and genders, which polarity features read as one word.
PEOPLE = """español española inglés francés alemán italiano turco polaco ruso chino japonés indio
árabe africano asiático americano mexicano marroquí rumano venezolano colombiano argentino peruano
gitano extranjero inmigrante musulmán judío cristiano católico gay lesbiana mujer hombre señora
señor"""

_NEGATORS = """no ni nunca jamás nada nadie ningún ninguno ninguna tampoco sin apenas poco poca
pocos pocas""".split()
_BETTER = "más|menos|mejor|mejores|mayor"
_CONTRASTS = "pero sino embargo obstante".split()

WORD_CLASSES: WordClasses = {
    "clause_subordinator": "aunque porque cuando mientras donde si pues excepto salvo".split(),
    "clause_weak_subordinator": "que como".split(),
    "clause_contrast": ["pero", "sino"],
    "clause_coordinator": "y e o además entonces luego".split(),
    "clause_subject_word": "yo me te se nos no es está son era fue tiene hay".split(),
    "clause_connective": """y e o pero sino además también entonces luego así aun aún incluso solo
    sólo sin embargo ya""".split(),
    "pattern_auxiliary": """es son era eran fue fueron ser sido está están estaba estar he ha han
    había""".split(),
    "negator": _NEGATORS,
    "negating_phrase": [
        f"[{'|'.join(_NEGATORS)}]",
        "[deja|dejó|dejo|dejado|dejaron|dejan] de",
        "[falta|lejos] de",
        "[cero|imposible] *",
    ],
    "false_negation": [
        "[sin] embargo|duda|dudas|dudarlo|lugar",
        "[no] obstante|solo|sólo|solamente",
        "un|unos|unas|hace|al|a|por [poco|pocos|pocas]",
        "[no] se? puede|puedo|podría|podía estar|ser|pedir|haber|sido? más|mejor",
        "[no] dudes|duden|dudaré|dudaría|dudéis",
        "[nada] más|mejor",
        "[no] para|paro|paran|deja|dejo de",
        "no|nunca [deja|dejó|dejo|dejan]",
    ],
    "wish": [
        "[ojalá]",
        f"[podría|podrían|debería|deberían] ser|estar|haber|sido|tener|un|poco|algo? {_BETTER}",
        "[podría|podrían|debería|deberían] mejorar",
        "[sería|estaría] muy? bueno|bien|genial|mejor|ideal|perfecto|útil que|si|poder",
        "me|nos [gustaría|encantaría]",
        "[hubiera|habría|hubiese] gustado|preferido",
        f"[esperaba|esperábamos] algo|mucho|un|poco|que|fuera|fuese? {_BETTER}",
    ],
    "condition": ["[si|supuestamente] *", "[espero|esperemos] que"],
    "statement": ["que|lo|como|eso [si|esperaba]", "[si] bien|que"],
    "contrast": [*_CONTRASTS, "aunque", "porque", "excepto", "salvo", "pues"],
    "ends_negation": "y e cuando mientras si donde ya".split(),
    "opens_question": "¿ qué cómo cuándo dónde quién alguien".split(),
    "definite": "el la los las este esta estos estas ese esa mi mis su sus".split(),
    "raises_negation": "creo parece pienso diría considero".split(),
    "turn": [*_CONTRASTS, "lamentablemente", "desgraciadamente"],
    "concession": ["aunque", "pese", "pesar"],
    "filler": """el la los las un una unos unas lo le les me te se nos mi mis tu tus su sus yo él
    ella ellos este esta estos estas ese esa eso esto es son era eran fue fueron ser sido está están
    estaba estaban estoy he ha han has hemos había de del a al en con por para y e o u que
    como""".split(),
    "determiner": "el la los las mi mis su sus nuestro nuestra".split(),
    "demonstrative": "este esta estos estas".split(),
    "intensifier": """muy super realmente totalmente completamente absolutamente extremadamente
    sumamente increíblemente tan bien verdaderamente""".split(),
    "downtoner": "algo poco poquito bastante ligeramente relativamente".split(),
    "excess": ["demasiado", "excesivamente"],
}
