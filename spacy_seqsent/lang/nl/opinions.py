"""What the opinion rules need to know of Dutch. The word lists are model-written."""

from .. import WordClasses
from ..generic import inflected


def _adjectives(stems: str) -> list[str]:
    return inflected(stems, "", "e")


WORD_CLASSES: WordClasses = {
    "typical_praise": ["top"],
    "typical_blame": ["ruk"],
    "strong_praise": [
        *_adjectives(
            """perfect uitstekend fantastisch geweldig prachtig heerlijk voortreffelijk
            schitterend verrukkelijk"""
        ),
        *"""top subliem super""".split(),
    ],
    "praise": [
        *_adjectives(
            """goed mooi fijn leuk lekker vriendelijk handig makkelijk gemakkelijk rustig
            gezellig stevig prettig duidelijk overzichtelijk ruim vers modern nuttig
            vlot attent keurig degelijk smakelijk voordelig gebruiksvriendelijk blij
            beter"""
        ),
        *"""prima schoon schone snel snelle goedkoop goedkope betrouwbaar betrouwbare
        comfortabel comfortabele behulpzaam behulpzame aangenaam aangename tevreden
        netjes stabiel beste aanrader aanbevelen""".split(),
    ],
    "strong_blame": [
        *_adjectives(
            """verschrikkelijk vreselijk afschuwelijk schandalig belachelijk dramatisch
            walgelijk"""
        ),
        *"""waardeloos waardeloze ruk troep rommel ramp oplichting""".split(),
    ],
    "blame": [
        *_adjectives(
            """slecht onvriendelijk lelijk saai moeilijk lastig onhandig onduidelijk
            ingewikkeld teleurstellend teleurgesteld verouderd beschadigd lawaaierig
            gehorig irritant vervelend defect koud taai flauw matig onbeleefd"""
        ),
        *"""duur dure traag trage vies vieze vuil vuile kapot kapotte zwak zwakke
        nutteloos smakeloos onbetrouwbaar teleurstelling tegenvaller afrader
        probleem problemen fout fouten storing lawaai vertraging""".split(),
    ],
    "neutral_opinion": "gemiddeld redelijk oké".split(),
    "copula": "is zijn was waren lijkt blijft".split(),
    "light_verb": "is zijn was waren heel erg zeer echt zo te".split(),
    "judges_object": "aanbevelen haat".split(),
    "person": "ik je we wij u me mij ons zoon dochter man vrouw mensen".split(),
    "relative_pronoun": "die dat".split(),
    "vague_topic": "het dit dat ding dingen alles niets iets keer deel".split(),
    "unnamed_topic": "product producten artikel aankoop ster sterren dag dagen".split(),
    "comparison": ["dan"],
    "this_one": "deze dit".split(),
}
