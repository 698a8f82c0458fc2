"""What the opinion rules need to know of German. The word lists are model-written."""

from .. import WordClasses
from ..generic import inflected


def _adjectives(stems: str) -> list[str]:
    return inflected(stems, "", "e", "en", "er", "es", "em")


WORD_CLASSES: WordClasses = {
    "typical_praise": ["top"],
    "typical_blame": ["mies"],
    "strong_praise": [
        *_adjectives(
            """perfekt hervorragend ausgezeichnet fantastisch großartig genial wunderbar
            wunderschön exzellent traumhaft erstklassig köstlich"""
        ),
        *"""top spitze klasse begeistert liebe""".split(),
    ],
    "praise": [
        *_adjectives(
            """gut toll schön sauber schnell freundlich bequem günstig praktisch lecker
            ruhig gemütlich zuverlässig stabil robust hochwertig angenehm hilfsbereit
            kompetent übersichtlich intuitiv nett frisch geräumig modern hilfreich
            nützlich preiswert pünktlich spannend hübsch zufrieden empfehlenswert
            einwandfrei besser"""
        ),
        *"""super prima beste besten bester bestes empfehlen empfehle gefällt gefallen""".split(),
    ],
    "strong_blame": [
        *_adjectives("""schrecklich furchtbar katastrophal grauenhaft ekelhaft unverschämt mies"""),
        *"""miserabel miserable schrott müll katastrophe frechheit betrug abzocke hasse""".split(),
    ],
    "blame": [
        *_adjectives(
            """schlecht langsam schmutzig dreckig laut unfreundlich unbequem kaputt defekt
            billig langweilig kompliziert umständlich unübersichtlich unzuverlässig
            instabil nutzlos unbrauchbar mangelhaft minderwertig enttäuschend enttäuscht
            veraltet beschädigt schwach nervig ärgerlich überteuert fehlerhaft"""
        ),
        *"""teuer teure teuren teures enttäuschung problem probleme fehler mangel mängel
        lärm verspätung""".split(),
    ],
    "neutral_opinion": "okay mittelmäßig durchschnittlich".split(),
    # TIGER labels an article as it does an adjective.
    "not_in_topic": [
        *"der die das den dem des".split(),
        *_adjectives("ein kein mein sein ihr unser dies jed all ganz ander"),
    ],
    "copula": "ist sind war waren wirkt bleibt".split(),
    "light_verb": "ist sind war waren sehr ziemlich wirklich echt so zu".split(),
    "judges_object": "empfehle empfehlen liebe hasse mag".split(),
    "person": "ich du wir man mir uns sohn tochter mann frau leute".split(),
    "relative_pronoun": "der die das welche".split(),
    "vague_topic": "es das ding dinge alles nichts etwas mal teil sache".split(),
    "unnamed_topic": "produkt produkte artikel kauf stern sterne tag tage".split(),
    "comparison": ["als"],
    "this_one": "dieser diese dieses".split(),
}
