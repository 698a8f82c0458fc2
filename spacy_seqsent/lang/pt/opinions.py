"""What the opinion rules need to know of Portuguese. The word lists are model-written."""

from .. import WordClasses
from ..generic import inflected


def _adjectives(stems: str) -> list[str]:
    return inflected(stems, "o", "a", "os", "as")


WORD_CLASSES: WordClasses = {
    "typical_praise": ["show"],
    "typical_blame": ["ruim"],
    "strong_praise": [
        *_adjectives("""perfeit fantástic maravilhos ótim otim magnífic delicios"""),
        *"""excelente excelentes incrível incríveis espetacular impecável sensacional
        amei amo adorei adoro""".split(),
    ],
    "praise": [
        *_adjectives(
            """bonit limp rápid barat econômic prátic atencios simpátic gostos saboros
            fresc tranquil espaços lind intuitiv segur sólid robust satisfeit divertid
            complet modern educad prestativ"""
        ),
        *"""bom boa bons boas melhor melhores legal agradável confortável confortáveis
        fácil fáceis útil úteis confiável eficaz eficiente resistente pontual
        recomendo gostei gosto interessante elegante estável show leve aconchegante""".split(),
    ],
    "strong_blame": [
        *_adjectives("""péssim pessim nojent horroros ridícul"""),
        *"""horrível horríveis terrível lixo porcaria golpe desastre lamentável odiei
        odeio""".split(),
    ],
    "blame": [
        *_adjectives(
            """car lent suj barulhent velh quebrad defeituos chat complicad confus fei
            grosseir frac danificad decepcionad demorad enganos atrasad cansativ"""
        ),
        *"""mau má mal ruim ruins pior piores medíocre difícil inútil frágil
        desagradável desconfortável decepcionante decepção problema problemas falha
        falhas erro erros defeito barulho atraso instável trava travando""".split(),
    ],
    "neutral_opinion": "normal regular razoável aceitável mediano".split(),
    "copula": "é são era eram foi está estão estava estavam parece fica ficou".split(),
    "light_verb": "é são era foi está estão estava muito bem bastante tão super".split(),
    "judges_object": "recomendo odeio odiei adoro adorei amo amei".split(),
    "person": "eu ele ela nós você me filho filha marido esposa gente pessoas".split(),
    "relative_pronoun": "que qual".split(),
    "vague_topic": "isso isto coisa coisas tudo nada algo vez vezes parte tipo".split(),
    "unnamed_topic": "produto produtos item compra estrela estrelas dia dias".split(),
    "comparison": ["que"],
    "this_one": "este esta esse essa".split(),
}
