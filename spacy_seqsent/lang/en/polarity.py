"""English word classes that the polarity features use, and words that they read as one."""

from .. import WordClasses
from .scope import CONTRACTIONS

WORD_CLASSES: WordClasses = {
    # What follows one of these in a sentence outweighs what came before it.
    "turn": "but however nevertheless nonetheless unfortunately".split(),
    "concession": "although though despite albeit whilst".split(),
    # A user's own opinion words are read as these.
    "typical_praise": ["excellent"],
    "typical_blame": ["terrible"],
    # Gapped pairs reach over these.
    "filler": """a an the this that these those i me my we us our you your he him his she her it its
    they them their am is are was were be been being 's do does did have has had of to in on at by
    with from as and or there which who""".split(),
}

# Ratings such as "4.5/5" and "2/10" are read as high, middling or low.
_RATINGS = {
    f"{halves / 2:g}/{top}": "5/5" if halves >= 1.4 * top else "3/5" if halves >= top else "1/5"
    for top in (5, 10)
    for halves in range(2 * top + 1)
}
STAND_INS = {**dict.fromkeys([*CONTRACTIONS, "'t"], "not"), **_RATINGS, "★": "⭐"}
