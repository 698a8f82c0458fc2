"""English word classes that the polarity features use."""

from .. import Classes

WORD_CLASSES: Classes = {
    # What follows one of these in a sentence outweighs what came before it.
    "turn": "but however nevertheless nonetheless unfortunately".split(),
    "concession": "although though despite albeit whilst".split(),
    # Gapped pairs reach over these.
    "filler": """a an the this that these those i me my we us our you your he him his she her it its
    they them their am is are was were be been being 's do does did have has had of to in on at by
    with from as and or there which who""".split(),
}
