from .. import Classes

WORD_CLASSES: Classes = {}
STAND_INS: dict[str, str] = {}
