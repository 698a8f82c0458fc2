"""What the opinion rules need to know of French. The word lists are model-written."""

from .. import WordClasses
from ..generic import inflected


def _adjectives(stems: str) -> list[str]:
    return inflected(stems, "", "e", "s", "es")


WORD_CLASSES: WordClasses = {
    "typical_praise": ["top"],
    "typical_blame": ["nul"],
    "strong_praise": [
        *_adjectives("""excellent parfait génial ravi exquis"""),
        *"""magnifique magnifiques superbe superbes formidable fantastique impeccable
        impeccables délicieux délicieuse délicieuses merveilleux merveilleuse
        exceptionnel exceptionnelle adore adoré top""".split(),
    ],
    "praise": [
        *_adjectives(
            """joli satisfait content charmant élégant performant intéressant accueillant
            souriant amusant précis clair compétent meilleur"""
        ),
        *"""bon bonne bons bonnes bien beau belle beaux belles super agréable agréables
        confortable confortables propre propres rapide rapides pratique pratiques
        facile simple utile efficace fiable solide robuste calme sympa sympathique
        aimable serviable chaleureux chaleureuse spacieux spacieuse copieux
        savoureux frais fraîche intuitif intuitive fluide stable abordable complet
        complète léger légère recommande aime aimé""".split(),
    ],
    "strong_blame": [
        *_adjectives("""dégoûtant infect"""),
        *"""nul nulle nuls nulles horrible horribles catastrophique lamentable exécrable
        déplorable inadmissible inacceptable arnaque honte déteste""".split(),
    ],
    "blame": [
        *_adjectives(
            """mauvais lent bruyant cassé abîmé déçu décevant compliqué froid impoli lourd
            confus"""
        ),
        *"""mal cher chère chers chères sale sales médiocre difficile inutile
        inutilisable fragile désagréable inconfortable défectueux défectueuse
        ennuyeux ennuyeuse fade vétuste moche pire instable pénible déception
        problème problèmes bug bugs panne erreur défaut bruit retard""".split(),
    ],
    "neutral_opinion": "moyen moyenne correct correcte passable".split(),
    "copula": "est sont était étaient semble reste".split(),
    "light_verb": "est sont était étaient très assez vraiment trop si".split(),
    "judges_object": "recommande déteste adore adoré aime aimé".split(),
    "person": "je j' tu nous vous on me m' fils fille mari femme gens".split(),
    "relative_pronoun": "qui que qu'".split(),
    "vague_topic": "ça cela ce c' chose choses tout rien fois part côté point truc".split(),
    "unnamed_topic": "produit produits article achat étoile étoiles jour jours".split(),
    "comparison": ["que"],
    "this_one": "celui-ci celle-ci".split(),
}
