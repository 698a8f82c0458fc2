from .. import Classes

WORD_CLASSES: Classes = {}
