"""What cutting statements and naming themes need to know of Spanish; see lang/en/themes.py."""

from .. import WordClasses

WORD_CLASSES: WordClasses = {
    "statement_opener": "y e aunque porque además pues".split(),
    "statement_separator": ["!", "?"],
    "statement_subject": ["yo", "ojalá"],
    "wording_gap": """muy super súper tan realmente totalmente bastante mucho mucha muchos muchas
        algo bien ya también siempre aún todo toda todos todas pero si cuando porque hay tiene
        tienen tengo tenía así qué aquí ahora vez veces cosa cosas""".split(),
    "cannot_end": """no ni nunca sin más menos poco poca pocos demasiado demasiada demasiados solo
        sólo cada otro otra otros mismo hasta desde sobre entre puedo puede pueden deja hace hacer
        da buen gran mala ningún""".split(),
    "cannot_start": "nada tampoco".split(),
    "says_little": """problema problemas opción opciones favor poder quiero gustaría bueno buena
        malo mal mejor genial ver usar poner agregar añadir dos""".split(),
    "other_requests": ["otras peticiones"],
    "problem_frame": ["problemas con {}"],
}
