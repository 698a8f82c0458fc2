from .. import Classes

WORD_CLASSES: Classes = {}
TAG_CLASSES: Classes = {}
DEP_CLASSES: Classes = {}
