"""What the opinion rules need to know of Spanish. The word lists are model-written."""

from .. import WordClasses
from ..generic import inflected


def _adjectives(stems: str) -> list[str]:
    return inflected(stems, "o", "a", "os", "as")


WORD_CLASSES: WordClasses = {
    "typical_praise": ["genial"],
    "typical_blame": ["fatal"],
    "strong_praise": [
        *_adjectives(
            """perfect fantástic maravillos estupend magnífic buenísim delicios exquisit"""
        ),
        *"""excelente excelentes genial geniales increíble increíbles espectacular
        impecable inmejorable encanta encantan encantó encantado encantada""".split(),
    ],
    "praise": [
        *_adjectives(
            """buen bonit cómod limpi rápid barat económic práctic sencill atent simpátic
            ric sabros fresc tranquil ampli precios lind hermos intuitiv segur sólid
            robust liger content satisfech divertid entretenid clar complet modern
            luminos acogedor"""
        ),
        *"""buen bien mejor mejores amable amables agradable agradables fácil fáciles
        útil útiles fiable eficaz eficiente resistente puntual profesional
        recomendable recomiendo gusta gustan gustó gustado interesante elegante
        estable""".split(),
    ],
    "strong_blame": [
        *_adjectives("""pésim malísim asqueros espantos nefast"""),
        *"""horrible horribles terrible terribles fatal basura estafa asco desastre
        lamentable odio""".split(),
    ],
    "blame": [
        *_adjectives(
            """mal car lent suci ruidos incómod viej rot defectuos aburrid complicad confus
            fe antipátic maleducad groser insípid sos escas dañad decepcionad anticuad
            engaños floj"""
        ),
        *"""mal peor peores mediocre difícil difíciles inútil inútiles frágil endeble
        desagradable decepcionante decepción deficiente pobre problema problemas
        fallo fallos falla error errores ruido retraso inestable""".split(),
    ],
    "neutral_opinion": "normal regular aceptable".split(),
    "copula": "es son era eran fue está están estaba estaban parece resulta".split(),
    "light_verb": "es son era fue está están estaba muy bastante tan super".split(),
    "judges_object": "recomiendo odio adoro".split(),
    "person": "yo tú él ella nosotros me nos hijo hija marido mujer gente".split(),
    "relative_pronoun": "que cual".split(),
    "vague_topic": "esto eso cosa cosas todo nada algo vez veces verdad parte tipo".split(),
    "unnamed_topic": "producto productos artículo compra estrella estrellas día días".split(),
    "comparison": ["que"],
    "this_one": "este esta".split(),
}
