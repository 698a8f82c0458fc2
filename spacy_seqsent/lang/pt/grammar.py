"""Portuguese clauses, negation and mood. The phrase notation is explained in lang/phrases.py."""

from .. import WordClasses
from ..generic import rules

ENDINGS = """a o e as os es s issimo issima issimos issimas mente amente ado ada ados adas ido ida
idos idas ar er ir am em ava avam aram eram ou ei eu iu ando endo indo amos emos"""
VARIANTS = rules(
    """n>não ñ>não naum>não q>que pq>porque vc>você vcs>vocês voce>você voces>vocês tb>também
    tbm>também tambem>também mt>muito mto>muito mta>muita pra>para p>para ta>está tá>está
    porem>porém so>só ja>já tao>tão ngm>ninguém td>tudo agr>agora"""
)
# Origins, faiths and genders, which polarity features read as one word.
PEOPLE = """português portuguesa brasileiro inglês francês alemão espanhol italiano turco russo
chinês china japonês indiano árabe africano asiático americano mexicano argentino nordestino cigano
estrangeiro imigrante muçulmano judeu cristão católico evangélico gay lésbica mulher homem senhora
senhor moça rapaz"""

_NEGATORS = """não nem nunca jamais nada ninguém nenhum nenhuma tampouco sem pouco pouca poucos
poucas""".split()
_BETTER = "mais|menos|melhor|melhores|maior"
_CONTRASTS = "mas porém contudo entretanto todavia entanto".split()

WORD_CLASSES: WordClasses = {
    "clause_subordinator": "embora porque quando enquanto onde pois apesar exceto".split(),
    "clause_weak_subordinator": "que como se".split(),
    "clause_contrast": "mas porém contudo entretanto todavia".split(),
    "clause_coordinator": "e ou então aí".split(),
    "clause_subject_word": "eu ele ela eles você me não é está foi tem fica".split(),
    "clause_connective": "e ou mas porém também então aí ainda até só assim entanto".split(),
    "pattern_auxiliary": "é são era eram foi foram ser sido está estão estava estar".split(),
    "negator": _NEGATORS,
    "negating_phrase": [
        f"[{'|'.join(_NEGATORS)}]",
        "[parou|pararam|deixou|deixaram|falta|longe] de",
        "[zero|impossível|impossivel] *",
    ],
    "false_negation": [
        "[sem] dúvida|dúvidas|duvida|duvidas|igual|falar|contar",
        "[não] só|apenas|somente",
        "um|uns|há|aos|por [pouco|poucos]",
        "[não] poderia|podia|posso estar|ser|ter|sido|pedir? mais|melhor",
        "[não] vejo a hora",
        "[não] para|paro|consigo|consegui|conseguia parar? de",
        "[nada] melhor",
        "não|nunca [parou|deixou|deixaram]",
    ],
    "wish": [
        f"[poderia|podia|poderiam|deveria|devia|deveriam] ser|estar|ter|sido|um|pouco? {_BETTER}",
        "[poderia|podia|poderiam|deveria|deveriam|precisa|precisam] melhorar",
        "[seria|ficaria] muito|bem? bom|ótimo|melhor|ideal|perfeito|legal|útil|interessante",
        "[gostaria|queria] muito? que",
        f"[esperava|esperávamos] algo|muito|bem|um|pouco|que|fosse? {_BETTER}",
    ],
    "condition": ["$ [se|caso] *", "[espero|tomara] que", "[supostamente]"],
    "statement": ["que|como|eu [esperava] $"],
    "contrast": [*_CONTRASTS, "embora", "porque", "exceto", "pois"],
    "ends_negation": "e quando enquanto onde".split(),
    "opens_question": "como quando onde quem alguém cadê qual será".split(),
    "definite": "o a os as este esta esse essa meu minha seu sua".split(),
    "raises_negation": "acho achei parece penso diria considero".split(),
    "turn": [*_CONTRASTS, "infelizmente"],
    "concession": ["embora", "apesar"],
    "filler": """o a os as um uma uns umas me te se nos lhe meu minha meus minhas seu sua seus suas
    eu ele ela eles elas você este esta esse essa isso isto é são era eram foi foram ser sido está
    estão estava estou de do da dos das em no na nas ao aos à com por pelo pela para e ou que
    como""".split(),
    "determiner": "o a os as meu minha seu sua nosso nossa".split(),
    "demonstrative": "este esta estes estas esse essa esses essas".split(),
    "intensifier": """muito super realmente totalmente completamente absolutamente extremamente
    incrivelmente tão bem mega""".split(),
    "downtoner": "meio pouco pouquinho bastante ligeiramente relativamente".split(),
    "excess": ["demasiado", "excessivamente"],
}
