"""What cutting statements and naming themes need to know of Dutch; see lang/en/themes.py."""

from .. import WordClasses

WORD_CLASSES: WordClasses = {
    "statement_opener": "en omdat hoewel want terwijl ondanks".split(),
    "statement_separator": ["!", "?"],
    "statement_subject": ["graag"],
    "wording_gap": """heel erg zeer echt super ontzettend enorm zo best vrij wat ook nog al steeds
        altijd wel maar dan nu hier alles alle gewoon helaas toch even keer""".split(),
    "cannot_end": "geen zonder te veel alleen na over elke andere kan goede slechte lange".split(),
    "cannot_start": "meer af weer genoeg".split(),
    "says_little": """probleem problemen optie mogelijkheid functie graag zou kunnen goed beter
        slecht top fijn niet zien gebruiken twee""".split(),
    "other_requests": ["overige wensen"],
    "problem_frame": ["problemen met {}"],
}
